"""Each check fails a game that breaks it. The games are that of `new-game`, with one change."""

import pytest

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli import main
from adjudicator.conformance.sample import Sample
from adjudicator.conformance.suite import CHECKS, run_check
from tests.installing import install_project

LOT, SCORING, ASKING = "t.turn = t.lot(t.seats)", "t.points[t.turn] += 1", "if t.turn in t.playing"
OFF_THE_TABLE = 't._n = getattr(t, "_n", 0) + 1; t.points[t.turn] += t._n'
IN_THE_MODULE = "CARDS[len(CARDS)] = 0; t.points[t.turn] += len(CARDS)"
# The check, a part of its problem, and what is replaced by what.
FAULTS = [
    ("cases", "points", SCORING, "t.points[t.turn] += 2"),
    ("seat_counts", "with 5 seats", LOT, f"{LOT}; assert len(t.seats) < 5"),
    ("seat_counts", "none of 5 random matches ends", "t.move(move.card, t.played[t.turn])", "pass"),
    ("seats_out", "is held", ASKING, "if True"),
    (
        "options",
        "its seat can't see",
        "t.ask(t.turn, offers)",
        't.ask(t.turn, [sdk.offer("play", sdk.Pick("card", t.stock[:1]))])',
    ),
    ("refusals", "nonsense", "not can_beat, BEAT", 'not can_beat, "nonsense"'),
    ("refusals", "best", ", best=best", ""),
    ("determinism", "another process", "t.pool.values()", "map(t.pool.get, set(t.pool))"),
    ("determinism", "another process", LOT, 't.turn = __import__("secrets").choice(t.seats)'),
    ("determinism", "another process", SCORING, IN_THE_MODULE),
    ("restore", "when it is restored", SCORING, OFF_THE_TABLE),
    ("positions", "can't be read back", SCORING, "t.points[t.turn] -= 1"),
    ("audit", "fails its audit", SCORING, IN_THE_MODULE),
    ("secrecy", "has not seen", "best=best", "best=t.stock[0].face"),
    ("secrecy", "has not seen", LOT, "t.turn = max(t.seats, key=lambda s: t.hand[s][0].face.id)"),
    ("rewinds", "after a rewind", SCORING, OFF_THE_TABLE),
    (
        "reshuffles",
        "leaves the unseen cards as they were",
        "t.shuffle(t.stock)",
        'await t.ask("a", [sdk.offer("play")])',
    ),
]


@pytest.fixture
def changed(tmp_path, monkeypatch):
    def changed(game: str, old: str, new: str) -> Sample:
        assert main(["new-game", str(tmp_path / "project"), "--id", game]) == 0
        install_project(site := tmp_path / "site", tmp_path / "project")
        source = (path := site / f"{game}_game" / "__init__.py").read_text()
        assert source.count(old) == 1
        path.write_text(source.replace(old, new).replace("def deal", "async def deal"))
        monkeypatch.syspath_prepend(site)
        monkeypatch.setenv("PYTHONPATH", str(site))
        (path.parent / "game.yaml").write_text("move_cap: 100")
        return Sample(GameRegistry(), game, effort=0.2)

    return changed


@pytest.mark.parametrize("number", range(len(FAULTS)), ids=[each[0] for each in FAULTS])
def test_a_check_fails_a_game_that_breaks_it(changed, number):
    check, problem, old, new = FAULTS[number]
    assert problem in (run_check(changed(f"fault{number}", old, new), check).problem or "")


def test_every_check_has_such_a_game():
    assert {each[0] for each in FAULTS} == CHECKS.keys()

"""A match is ruled for ever by the revision that it began with."""

from contextlib import closing

import pytest

from adjudicator import sdk
from adjudicator.client import Client, move
from adjudicator.sdk.editions import editions_of
from tests.conftest import TOKEN, Server
from tests.installing import install

RACE = """
from adjudicator import sdk

class Table(sdk.Table[sdk.Card[sdk.Face]]):
    distance: int = 0

    def stride(self) -> int:
        return STRIDE

game = sdk.Game("race", Table, revision=REVISION)
RUNNING = game.rule("running", "A run or a rest is one turn.")
game.move_kind("run")
game.move_kind("rest")

@game.procedure(RUNNING, start=True)
async def turn(t: Table) -> str:
    if (await t.ask("a", [sdk.offer("run"), sdk.offer("rest")])).kind == "run":
        t.distance += t.stride()
    return "turn"
"""
FIRST = RACE.replace("STRIDE", "1").replace("REVISION", "1")
FIXED = RACE.replace("STRIDE", "10").replace("REVISION", "2")
KEPT = """
class FirstTable(Table):
    def stride(self) -> int:
        return 1

game.earlier_revision(1, FirstTable)
"""


@pytest.fixture
def release(tmp_path, monkeypatch):
    install(site := tmp_path / "site", "race", "race:game")
    (site / "race").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(site))
    return (site / "race/__init__.py").write_text


def begin(organiser):
    created = organiser.create_match("race")
    organiser.with_token(created.tokens["b"]).join(created.match.id)
    return created


def play(organiser, created, *kinds):
    seat = organiser.with_token(created.tokens["a"]).join(created.match.id)
    for kind in kinds:
        next(seat.decisions())
        seat.submit(move(kind))
    return organiser.get(created.match.id).view.table.values["distance"].number


def test_an_old_match_plays_on_and_is_sound_after_a_fix(release, tmp_path, cli, cold_cli):
    release(FIRST)
    with closing(Server(tmp_path / "data")) as server, Client(server.address, TOKEN) as organiser:
        old, unaffected = begin(organiser), begin(organiser)
        assert play(organiser, old, "rest", "run") == 1
        play(organiser, unaffected, "rest")
    release(FIXED + KEPT)
    with closing(Server(tmp_path / "data")) as server, Client(server.address, TOKEN) as organiser:
        assert play(organiser, old, "run") == 2
        assert play(organiser, new := begin(organiser), "run") == 10
        remote, case = ("--server", server.address), tmp_path / "case.yaml"
        audited = cli("audit", "--latest-rules", "--json", *remote)
        cli("what-if", old.match.id, "--move", "a: run", "--save", case, *remote)
    # The opening, two joins and a rest come before the first run.
    assert [(line["match"], line["verdict"], line["parts_at"]) for line in audited.lines] == [
        (old.match.id, "sound", 5),
        (unaffected.match.id, "sound", None),
        (new.match.id, "sound", None),
    ]
    saved = case.read_text()
    (newest := tmp_path / "newest.yaml").write_text(saved.replace("revision: 1\n", ""))
    (later := tmp_path / "later.yaml").write_text(saved.replace("revision: 1", "revision: 3"))
    ruled = cold_cli("rule", case, newest, later, "--json")
    assert [line["position"]["distance"] for line in ruled.lines] == [3, 12]
    assert "revision 3" in ruled.err


def test_every_earlier_revision_must_be_declared():
    exec(FIXED, names := {})
    with pytest.raises(Exception, match=r"earlier_revision\(1"):
        editions_of(names["game"])


def test_revisions_lie_over_each_other_and_reach_every_edition():
    class Table(sdk.Table[sdk.Card[sdk.Face]]):
        def figures(self):
            return ["today"]

    def changing(name):
        class Changed(Table):
            def figures(self):
                return [name, *super().figures()]

        return Changed

    game = sdk.Game("g", Table, edition="new", since="2020-01-01", revision=3)
    game.procedure(game.rule("rule", "A rule."), start=True)(lambda t: "")
    game.earlier_revision(2, changing("second"))
    game.earlier_revision(1, changing("first"))
    game.earlier_edition("old", changing("old")).earlier_revision(1, changing("old, first"))

    def figures(edition, revision):
        table = editions_of(game)[edition].at_revision(revision).game.layout.table
        return object.__new__(table).figures()

    assert figures("new", 3) == ["today"]
    assert figures("new", 1) == ["first", "second", "today"]
    assert figures("old", 2) == ["old", "second", "today"]
    assert figures("old", 1) == ["old, first", "old", "first", "second", "today"]

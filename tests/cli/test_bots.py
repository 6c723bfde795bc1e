"""simulate --bot"""

import pytest

BOTS = """
from adjudicator.client import move, random_move

def peeking(view, rng):
    print("thinking")
    for name, zone in view.table.zones.items():
        if name.endswith(".hand"):
            own = name[0] == view.decision.seat
            assert sum(bool(card.kind) for card in zone.cards) == zone.size * own
    assert view.decision.id == view.step and view.decision.prompt.en and view.decision.rule
    return random_move(view.decision, rng)

def quitting(view, rng):
    return move("concede")

def cheating(view, rng):
    return move("play", card="c999")

def silent(view, rng):
    pass
"""


@pytest.fixture
def simulate(cli, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)

    def simulate(*bots, more=()):
        flags = [word for bot in bots for word in ("--bot", bot)]
        command = "simulate", "highlander", "--matches", 2, "--json", *flags, *more
        return cli(*command, PYTHONPATH=str(tmp_path))

    return simulate


@pytest.mark.parametrize("served", [False, True])
def test_a_bot_plays_its_seat_from_that_seats_view(simulate, server, served):
    more = ["--server", server.address] if served else []
    played = simulate("mine:peeking", "mine:quitting", more=more).lines
    assert [(line["winner"], line["ending"]) for line in played] == [("a", "concession")] * 2
    refused = simulate("random", "mine:cheating", more=more)
    assert refused.status == 2 and "the bot mine:cheating made an illegal move" in refused.err


def test_a_seed_fixes_a_bots_matches(simulate):
    first, second = (simulate("mine:peeking") for _ in range(2))
    assert first.lines == second.lines and first.lines[0]["ending"] == "rule"


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        (["mine.py"], "write MODULE:FUNCTION"),
        (["absent:choose"], "No module named 'absent'"),
        (["mine:absent"], "no attribute 'absent'"),
        (["mine:silent"], "must return a Move"),
        (["random"] * 3, "once for each of the 2"),
    ],
)
def test_a_wrong_bot_is_named_with_the_cause(simulate, bots, cause):
    refused = simulate(*bots)
    assert refused.status == 2 and cause in refused.err

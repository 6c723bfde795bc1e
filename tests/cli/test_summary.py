"""The summary that `simulate` ends with."""

import pytest

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.shared.decks import Brought
from adjudicator.cli.simulate.playing import Plan, Played, Usage
from adjudicator.cli.simulate.summary import summary, wilson_interval


@pytest.mark.parametrize(
    ("wins", "matches", "interval"),
    # With no wins, the upper end is z² / (n + z²); with half, the half-width is z / (2√(n + z²)).
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_the_interval(wins, matches, interval):
    assert wilson_interval(wins, matches) == pytest.approx(interval, abs=1e-4)


def test_the_summary_counts_by_seat_and_by_deck():
    decks = [Brought("red", {"main": ["hb01-001", "hb01-002"]}, b"")]
    plan = Plan(GameRegistry().get("holobeat"), {}, 0, 100, decks)
    matches = [
        Played("1", 10, "a", "", None, "rule", {"a": "red", "b": "green"}),
        Played("2", 20, "b", "", None, "rule", {"a": "green", "b": "red"}),
        Played("3", 30, "a", "", None, "time", {"a": "green", "b": "green"}),
        Played("4", 100, None, "", None, None, {"a": "red", "b": "green"}),
    ]
    usage = Usage({("1", "a"): {"hb01-001"}, ("2", "a"): {"hb01-001"}, ("2", "b"): {"hb01-001"}})
    lines = [line.en for line in summary(plan, matches, usage, saw_effects=False)]
    card = plan.rulebook.definitions.cards["hb01-001"].title.en
    assert [line.partition(" (95%")[0] for line in lines] == [
        "4 matches: a won 2, b won 1, 0 drawn, 1 stopped at the move cap, 0 faults.",
        "Seat a won 2 of 4: 50.0%",
        "Seat b won 1 of 4: 25.0%",
        "Deck green won 0 of 3: 0.0%",
        "Deck red won 2 of 3: 66.7%",
        f"Seats that played {card} won 2 of 3: 66.7%",
        "Moves: shortest 10, median 25, mean 40.0, longest 100",
        "Endings: rule 2, time 1",
        "Cards never played (1): レオまる",
    ]


def test_one_move_plays_at_most_one_card(cli, server):
    for where in ([], ["--server", server.address]):
        printed = cli("simulate", "highlander", "--matches", 1, "--max-moves", 1, *where)
        assert "Cards never played (24)" in printed.out or "Cards never played (25)" in printed.out
        whole = cli("simulate", "highlander", "--matches", 12, *where)
        assert "Every card was played." in whole.out

"""The figures of the worked examples in appendix C of the Magic Tournament Rules, and the cut."""

from fractions import Fraction
from itertools import count

import pytest

from adjudicator.competition.cut import bracket, final_order, rounds_for
from adjudicator.competition.standings import TableResult, standings

STRANGERS = (f"stranger {number}" for number in count())


def series(player, won, lost, drawn=0, against=None):
    other = against or next(STRANGERS)
    winner = player if won > lost else other if lost > won else "draw"
    return TableResult((player, other), (won, lost), drawn, winner)


def record(player, wins, losses, draws):
    scores = [(2, 0)] * wins + [(0, 2)] * losses + [(1, 1)] * draws
    return [series(player, *score) for score in scores]


def standing(player, results):
    players = dict.fromkeys(each for result in results for each in result.players)
    return next(each for each in standings(players, results) if each.player == player)


def against(*records):
    """Results in which "me" has met opponents who ended with these records."""
    results = []
    for number, (wins, losses, draws) in enumerate(records):
        name = f"opponent {number}"
        results += [series(name, 2, 0, against="me"), *record(name, wins - 1, losses, draws)]
    return results


@pytest.mark.parametrize(("played", "points"), [((6, 2, 0), 18), ((4, 2, 2), 14)])
def test_points(played, points):
    assert standing("me", record("me", *played)).points == points


@pytest.mark.parametrize(("played", "share"), [((5, 2, 1), "16/24"), ((1, 3, 0), "0.33")])
def test_an_opponents_share_of_series(played, share):
    assert standing("me", against(played)).omw == Fraction(share)


def test_an_opponents_bye_counts_as_a_win():
    results = [*against((2, 2, 0)), TableResult(["opponent 0"])]
    assert standing("me", results).omw == Fraction(9, 15)


@pytest.mark.parametrize(
    ("scores", "share"),
    [
        ([(2, 0), (2, 1), (1, 2), (2, 0)], "21/30"),
        ([(1, 2), (1, 2), (0, 2), (1, 2)], "0.33"),
        ([(2, 0, 1)], "7/9"),
    ],
)
def test_the_share_of_matches(scores, share):
    results = [series("me", *score) for score in scores]
    assert standing("me", results).gw == Fraction(share)
    assert standing(results[0].players[1], results).ogw == Fraction(share)


def test_the_opponents_mean_share_leaves_out_a_bye():
    later = [(7, 1, 0), (1, 3, 1), (3, 3, 1), (6, 2, 0), (5, 2, 1), (4, 3, 1), (6, 1, 1)]
    assert round(standing("me", against((4, 4, 0), *later)).omw, 2) == Fraction("0.62")
    assert round(standing("me", [TableResult(["me"]), *against(*later)]).omw, 2) == Fraction("0.63")


def test_a_bye_is_a_win_by_two_to_nothing():
    me = standing("me", [TableResult(["me"]), series("me", 0, 1)])
    assert (me.points, me.gw) == (3, Fraction(6, 9))


def test_each_tiebreaker_decides_only_what_those_before_it_leave_level():
    results = [
        # Of the three on 3 points, a has the best opponent, and b won by more than c did.
        series("a", 2, 1, against="w"), series("w", 2, 0, against="z"), TableResult(["w"]),
        series("c", 2, 1, against="y"), series("b", 2, 0, against="x"),
    ]  # fmt: skip
    order = [each.player for each in standings("zyxwcba", results)]
    assert order[:4] == ["w", "a", "b", "c"]


def test_players_who_are_level_keep_their_order_and_both_can_lose():
    level = standings("cab", [TableResult("ab", (0, 0))])
    assert [(each.player, each.points) for each in level] == [("c", 0), ("a", 0), ("b", 0)]


def test_the_best_seeds_meet_last():
    assert bracket("12345678", 1, "12345678") == [tuple(t) for t in ("18", "45", "27", "36")]
    assert bracket("12345678", 2, "8426") == [("4", "8"), ("2", "6")]
    assert bracket("12345678", 3, "82") == [("2", "8")]


def test_a_short_bracket_or_a_drop_gives_byes():
    assert bracket("123456", 1, "123456") == [("1",), ("4", "5"), ("2",), ("3", "6")]
    assert bracket("1234", 1, "123") == [("1",), ("2", "3")]
    assert [rounds_for(players) for players in (0, 1, 2, 3, 4, 5, 8, 9)] == [0, 0, 1, 2, 2, 3, 3, 4]


def test_the_cut_ranks_first_by_how_far_each_got():
    assert final_order("123456", {"1": 1, "2": 2, "3": 1, "4": 3}) == list("421356")

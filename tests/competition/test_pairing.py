"""Swiss pairings, against what the rules ask for rather than against our weights."""

from collections import Counter
from random import Random

import pytest
import rustworkx

from adjudicator.competition.pairing import Entrant, has_greatest_weight, pair


def rounds(players, seed, count):
    """Each round's entrants and key, in an event with draws and drops."""
    dice = Random(seed)
    entrants = {f"p{number}": Entrant(f"p{number}") for number in range(players)}
    for _ in range(count):
        key = dice.randbytes(32)
        yield dict(entrants), key
        for table in pair(entrants.values(), key):
            points = (3,) if len(table) == 1 else dice.choice([(3, 0), (0, 3), (3, 0), (1, 1)])
            for player, gained in zip(table, points, strict=True):
                old = entrants[player]
                met = {*old.opponents, *table} - {player}
                entrants[player] = Entrant(
                    player, old.points + gained, met, old.had_bye or len(table) == 1
                )
        if len(entrants) > 2 and dice.random() < 0.4:
            del entrants[dice.choice(sorted(entrants))]


def flaws(tables, entrants):
    """Worst first: rematches and second byes, the bye's points, and the squared gaps in points."""
    seated = [[entrants[player] for player in table] for table in tables]
    return (
        sum(t[0].had_bye if len(t) == 1 else t[1].id in t[0].opponents for t in seated),
        sum(t[0].points for t in seated if len(t) == 1),
        sum((t[0].points - t[-1].points) ** 2 for t in seated),
    )


def every_pairing(players):
    if len(players) % 2:
        for bye in players:
            yield from ([*rest, (bye,)] for rest in every_pairing([p for p in players if p != bye]))
    elif not players:
        yield []
    for other in players[1:] if len(players) % 2 == 0 else ():
        others = [player for player in players[1:] if player != other]
        yield from ([(players[0], other), *rest] for rest in every_pairing(others))


def best_on_the_complete_graph(entrants):
    players = [*entrants, *[None] * (len(entrants) % 2)]
    graph = rustworkx.generators.complete_graph(len(players))
    for index, (one, other, _) in graph.edge_index_map().items():
        table = [players[end] for end in (one, other) if players[end]]
        repeats, bye, gaps = flaws([table], entrants)
        graph.update_edge_by_index(index, 10**15 - repeats * 10**12 - bye * 10**6 - gaps)
    matched = rustworkx.max_weight_matching(graph, weight_fn=int)
    return [[players[end] for end in ends if players[end]] for ends in matched]


@pytest.mark.parametrize("players", range(2, 66))
def test_everyone_is_seated_once_and_no_pairing_has_fewer_flaws(players):
    for entrants, key in rounds(players, seed=players, count=7):
        tables = pair(entrants.values(), key)
        assert sorted(player for table in tables for player in table) == sorted(entrants)
        assert [len(table) for table in tables] == [2] * (len(entrants) // 2) + [1] * (
            len(entrants) % 2
        )
        small = len(entrants) <= 8
        others = every_pairing(list(entrants)) if small else [best_on_the_complete_graph(entrants)]
        assert flaws(tables, entrants) == min(flaws(other, entrants) for other in others)


def test_the_order_of_entry_changes_nothing_and_the_key_does():
    *_, (entrants, key) = rounds(21, seed=1, count=3)
    tables = pair(entrants.values(), key)
    assert pair(reversed(entrants.values()), key) == tables
    assert pair(entrants.values(), b"another key") != tables


def test_in_round_one_any_opponent_and_the_bye_are_equally_likely():
    entrants = [Entrant(player) for player in "abcdefghi"]
    tables = (table for number in range(900) for table in pair(entrants, str(number).encode()))
    met = Counter(frozenset(table) for table in tables if "a" in table)
    # Each of the nine has a chance of 1 in 9, so 100 give or take 9.4.
    assert len(met) == 9 and min(met.values()) > 65 and max(met.values()) < 135


def test_only_the_drawn_pairing_has_the_greatest_weight():
    *_, (entrants, key) = rounds(7, seed=2, count=2)
    drawn = pair(entrants.values(), key)
    passing = [
        tables
        for tables in every_pairing(list(entrants))
        if has_greatest_weight(entrants.values(), key, tables)
    ]
    assert [set(map(frozenset, each)) for each in passing] == [set(map(frozenset, drawn))]
    assert not has_greatest_weight(entrants.values(), key, drawn[1:])
    assert not has_greatest_weight(entrants.values(), key, [*drawn, ("stranger",)])


def test_nobody_or_one_player():
    assert pair([], b"key") == []
    assert pair([Entrant("a", had_bye=True)], b"key") == [("a",)]

"""The shuffle, the checking of slots, and what Highlander's seats may see."""

from collections import Counter
from hashlib import sha256
from itertools import permutations

import pytest

from adjudicator.cases.moves import read_move
from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine import legality, shuffling
from adjudicator.engine.decisions import Decision, Move, Need, Option, Slot
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.facts import Moved
from adjudicator.engine.seats import JUDGE, SPECTATOR, VIEWER_OF
from adjudicator.engine.table import Table
from adjudicator.engine.text import Text
from adjudicator.engine.visibility import seen_as, view_of
from tests.conformance.driver import Driver

HIGHLANDER = GameRegistry().get("highlander")
DEFINITIONS = HIGHLANDER.definitions
A, B = VIEWER_OF["a"], VIEWER_OF["b"]
KEY = bytes(range(32))


def reference_hash(*parts: bytes) -> bytes:
    return sha256(b"".join(len(part).to_bytes(4, "big") + part for part in parts)).digest()


def reference_shuffle(key: bytes, number: int, size: int) -> list[int]:
    """SHA-256 in counter mode, then Fisher–Yates with rejection sampling."""
    stream = b"".join(reference_hash(key, b"%d" % number, b"%d" % n) for n in range(size))
    cards = list(range(size))
    while size > 1:
        word, stream = int.from_bytes(stream[:4], "big"), stream[4:]
        if word // size < 2**32 // size:
            cards[size - 1], cards[word % size] = cards[word % size], cards[size - 1]
            size -= 1
    return cards


@pytest.mark.parametrize("size", [0, 1, 2, 9, 25, 300])
@pytest.mark.parametrize("number", [0, 1, 12])
def test_the_shuffle_matches_a_second_implementation(size, number):
    assert list(shuffling.permutation(KEY, number, size)) == reference_shuffle(KEY, number, size)


def test_a_match_is_dealt_from_the_seed_and_both_seats_bytes():
    driver = Driver(HIGHLANDER, first="b")
    match_log, kinds = driver.match.match_log, list(DEFINITIONS.cards)
    parts = match_log.opening.seed, match_log.joins["a"].random, match_log.joins["b"].random
    key = reference_hash(b"adjudicator.shuffle.1", *parts)
    deck = [kinds[place] for place in reference_shuffle(key, 0, 25)]
    dealt = {z: [c.kind for c in cards] for z, cards in driver.match.referee.table.zones.items()}
    assert dealt["b.hand"] == [*deck[:5], deck[10]]
    assert (dealt["a.hand"], dealt["deck"]) == (deck[5:10], deck[11:])


def test_shuffles_and_lots_are_uniform():
    def chi_squared(counts, outcomes):
        mean = counts.total() / len(outcomes)
        return sum((counts[outcome] - mean) ** 2 / mean for outcome in outcomes)

    orders = Counter(shuffling.permutation(KEY, number, 4) for number in range(12_000))
    lots = Counter(shuffling.lot(KEY, number, 6) for number in range(6_000))
    # The 99.9th percentiles for 23 and 5 degrees of freedom.
    assert chi_squared(orders, list(permutations(range(4)))) < 49.7
    assert chi_squared(lots, range(6)) < 20.5


def test_words_that_would_favour_small_results_are_rejected():
    # With no rejection, half of these would fall in the first third.
    low = sum(shuffling.lot(KEY, number, 3 * 2**30) < 2**30 for number in range(3_000))
    assert 900 < low < 1_100


def ruled(position, *moves):
    return rule_on(HIGHLANDER, position, [read_move(DEFINITIONS, move) for move in moves], {})


def resolving(card):
    return {"a": {"play": card}}, {"b": "pass"}, {"a": "pass"}


def told(ruling, viewer):
    """The facts of the moves, as one viewer learns them."""
    facts = (fact for _, _, facts in ruling.played for fact in facts)
    return [seen for fact in facts if (seen := seen_as(fact, DEFINITIONS.layout, viewer))]


def faces(ruling, zone, viewer):
    return [card.kind for card in view_of(ruling.run.table, DEFINITIONS, viewer).zones[zone].cards]


def test_the_card_that_the_bag_buries_stays_hidden():
    position = {"a": {"hand": ["鞄", "盾"]}, "deck": ["剣", "槍"]}
    ruling = ruled(position, *resolving("鞄"), {"a": {"choose": ["盾"]}})
    for viewer, kind in ((A, "shield"), (JUDGE, "shield"), (B, ""), (SPECTATOR, "")):
        moved = [fact for fact in told(ruling, viewer) if type(fact) is Moved]
        [buried] = [fact for fact in moved if fact.cause.rule == "effect.bury"]
        assert (buried.kind, bool(buried.handle)) == (kind, bool(kind))
        assert ("shield" in repr(told(ruling, viewer))) == bool(kind)
    assert faces(ruling, "deck", A) == faces(ruling, "deck", B) == []


def test_the_seal_shows_the_hand_to_its_player_only_during_the_choice():
    ruling = ruled({"a": {"hand": ["封"]}, "b": {"hand": ["銃", "盾"]}}, *resolving("封")[:2])
    assert faces(ruling, "b.hand", A) == []
    ruling.play([("a", Move("pass"))])
    assert sorted(faces(ruling, "b.hand", A)) == ["gun", "shield"]
    assert faces(ruling, "b.hand", SPECTATOR) == []
    ruling.play([("a", Move("choose", {"cards": ("銃",)}))])
    assert (faces(ruling, "b.hand", A), faces(ruling, "b.hand", B)) == ([], ["shield"])
    assert faces(ruling, "removed", SPECTATOR) == ["gun"]
    assert "shield" not in repr(told(ruling, SPECTATOR))


def test_the_seal_does_not_give_away_the_order_of_the_hand():
    learnt = set()
    for hand in permutations(["銃", "盾", "実"]):
        ruling = ruled({"a": {"hand": ["封"]}, "b": {"hand": list(hand)}}, *resolving("封"))
        [option] = ruling.run.decision.options
        during = repr((view_of(ruling.run.table, DEFINITIONS, A), option))
        ruling.play([("a", Move("choose", {"cards": ("銃",)}))])
        assert ruling.accepted == 4
        learnt.add((during, repr(told(ruling, A))))
    assert len(learnt) == 1


@pytest.mark.parametrize(("name", "cards"), [("a", 6), ("b", 5), ("spectator", 0), ("judge", 25)])
def test_the_first_view_is_filtered(name, cards):
    update, snapshot, _ = Driver(HIGHLANDER, first="a").sent[name][-1]
    zones = snapshot.table.zones
    assert [zones[zone].size for zone in ("a.hand", "b.hand", "deck")] == [6, 5, 14]
    in_view = {card.kind for zone in zones.values() for card in zone.cards}
    in_facts = {kind for f in update.facts for kind in (f.moved.kind, f.created.card.kind) if kind}
    assert in_view == in_facts and len(in_view) == cards
    assert any(fact.shuffled.order for fact in update.facts) == (name == "judge")


def test_the_phases_are_announced_publicly():
    ruling = ruled({"turn": "a", "deck": ["剣"]}, {"a": "pass"}, {"b": "pass"})
    phases = [fact.value for fact in told(ruling, SPECTATOR) if getattr(fact, "key", "") == "phase"]
    assert phases == ["end", "draw", "main"]


RED = Need(Text("red", "赤"), {"y": 1, "z": 2}, 2, "need")


def verdict(slot: Slot, picks: str):
    """The picks that a slot takes, or the rule by which it refuses them."""
    decision = Decision("a", "choice", "asked", [Option("choose", Text("C", "選"), {}, [slot])])
    move = Move("choose", {"cards": tuple(picks)})
    checked = legality.check(decision, Table(DEFINITIONS.layout), DEFINITIONS, "a", move)
    return "".join(checked.all("cards")) if isinstance(checked, Move) else checked.rule


@pytest.mark.parametrize(
    ("constraints", "picks", "wanted"),
    [
        ({}, "yx", "yx"),
        ({}, "", "slot"),
        ({}, "xyz", "slot"),
        ({}, "xx", "slot"),
        ({"candidates_rule": "pool"}, "w", "pool"),
        ({"repeats": True}, "xx", "xx"),
        ({"repeats": True}, "xxx", "slot"),
        ({"needs": [RED]}, "z", "z"),
        ({"needs": [RED]}, "xy", "need"),
        ({"needs": [RED], "repeats": True}, "yy", "yy"),
        ({"needs": [RED], "automatic": True}, "", "z"),
        ({"needs": [RED], "automatic": True}, "y", "need"),
        ({"automatic": True, "preferred": ("y", "x")}, "", "yx"),
        ({"automatic": True}, "z", "z"),
    ],
)
def test_a_slot_keeps_its_stated_constraints(constraints, picks, wanted):
    assert verdict(Slot("cards", ["x", "y", "z"], 1, 2, "slot", **constraints), picks) == wanted


@pytest.mark.parametrize(
    "slot",
    [
        Slot("cards", ["x", "y", "z"], 2, 2, "slot", needs=[RED]),
        Slot("cards", ["x"], 3, 3, "slot", repeats=True),
        Slot("cards", ["x", "y"], 1, 2, "slot", needs=[RED], repeats=True),
    ],
)
def test_a_slots_default_is_legal(slot):
    default = "".join(slot.default())
    assert verdict(slot, default) == default


@pytest.mark.parametrize("move", [Move("dance"), Move("pass", {"card": ("剣",)})])
def test_a_move_that_the_game_has_no_words_for_is_malformed_not_illegal(move):
    with pytest.raises(InvalidInput, match="unknown"):
        ruled({}).run.submit("a", move)

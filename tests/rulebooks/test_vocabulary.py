"""What the shared vocabulary promises beyond a single case: fair picks, and no card that leaks."""

from collections import Counter

import pytest

from adjudicator.cases.ruling import rule_on
from adjudicator.catalog.cards import add_cards
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.decisions import Move
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.facts import LotDrawn

REGISTRY = GameRegistry()
HAND = ["店", "鞄", "蘇"]
UNITS = {
    "holobeat": {"kind": "holobito", "colours": ["red"], "cost": 1, "power": 1, "trigger": "entry"},
    "fairy_tale": {"type": "unit", "toughness": 1},
    "gate_ruler": {"type": "unit", "hp": 1},
    "grid_battle": {"type": "character", "colour": "red", "toughness": 1},
}
FACES_IN_HAND = {
    "holobeat": {"in": "hand", "kind": "waza"},
    "fairy_tale": {"in": "hand", "type": "unit"},
    "gate_ruler": {"in": "hand", "type": "unit"},
    "grid_battle": {"in": "hand", "type": "spell"},
}


def with_card(game, **card):
    rulebook = REGISTRY.get(game)
    cards = add_cards(rulebook.definitions.cards, [{"name": "X", **card}], rulebook.edition)
    return rulebook.with_definitions(rulebook.definitions.with_cards(cards))


def test_a_random_pick_is_even_and_its_lot_tells_nothing_of_the_hands_order():
    does = {"do": "move", "cards": {"in": "hand", "whose": "opponent"}, "to": "removed"}
    rulebook = with_card("highlander", effect=[does | {"random": 1}])
    position = {"a": {"hand": ["X"]}, "b": {"hand": HAND}}
    moves = [("a", Move("play", {"card": ("X",)})), ("b", Move("pass")), ("a", Move("pass"))]
    picks = Counter()
    for seed in range(450):
        ruling = rule_on(rulebook, position, moves, {}, seed)
        [lot] = [fact for fact in ruling.played[-1][2] if type(fact) is LotDrawn]
        [removed] = ruling.run.table.zones["removed"]
        picks[lot.result, removed.kind] += 1
    # Each of the 9 pairs is expected 50 times, with a standard deviation of 6.7.
    assert len(picks) == 9
    assert all(25 <= count <= 75 for count in picks.values())


@pytest.mark.parametrize("game", UNITS)
def test_no_new_card_tells_what_is_in_a_hand(game):
    gives, faces = {"atk" if game == "gate_ruler" else "power": 1}, FACES_IN_HAND[game]
    modify = {"do": "modify", "cards": "self", "gives": gives}

    def leaking(selector):
        yield {"gives": gives, "if": selector}
        yield {"gives": gives, "for_each": selector}
        yield {"when": "enter", "effect": [modify | {"for_each": selector}]}
        yield {"when": "enter", "effect": [modify | {"cards": selector, "random": 1}]}

    for by_size, by_face in zip(leaking("hand"), leaking(faces), strict=True):
        with_card(game, **UNITS[game], abilities=[by_size])
        with pytest.raises(InvalidInput, match="but not test its cards"):
            with_card(game, **UNITS[game], abilities=[by_face])


@pytest.mark.parametrize("game", ["holobeat", "fairy_tale", "gate_ruler"])
def test_a_leaking_card_that_a_match_has_pinned_still_loads(game):
    gives = {"atk" if game == "gate_ruler" else "power": 1}
    card = UNITS[game] | {"abilities": [{"gives": gives, "if": FACES_IN_HAND[game]}]}
    assert REGISTRY.get(game).edition.read_card(card).abilities[0].condition.place == "hand"


@pytest.mark.parametrize(
    ("does", "cause"),
    [
        ({"do": "move", "cards": "hand", "to": "removed", "random": 1, "choose": 1}, "can't go"),
        ({"do": "move", "cards": "hand", "to": "removed", "random": 21}, "maximum of 20"),
        ({"do": "move", "cards": "hand", "to": "removed", "for_each": "hand"}, "no such field"),
        ({"do": "reduce", "who": "you", "amount": "cards_moved", "for_each": "hand"}, "a number"),
    ],
)
def test_fields_that_make_no_sense_together_are_refused(does, cause):
    with pytest.raises(InvalidInput, match=cause):
        with_card("highlander", effect=[does])

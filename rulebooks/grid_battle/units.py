"""A unit is several cards that act as one: how it moves, changes its main card and leaves."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from adjudicator.engine.decisions import Decision, Refusal, Slot
from adjudicator.engine.game import Why, by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common import triggers
from rulebooks.grid_battle.board import SQUARES, distance
from rulebooks.grid_battle.game import GridBattle

# The marks that belong to the unit, whichever card is on top.
UNIT_MARKS: Final = ("damage", "exhausted", "moved", "attacked", "made", "lasting")
OCCUPIED = Text("That square is occupied.", "そのマスにはすでにユニットがいます。")
TOO_FAR = Text(
    "That is {steps} steps away, and the range is 1.",
    "距離が{steps}マスありますが、届くのは1マスです。",
)


def square_slot(game: GridBattle, rule: str, refused: Mapping[str, Refusal]) -> Slot:
    labels = {s: game.definitions.zones[s].label for s in SQUARES if s not in refused}
    return Slot("square", list(labels), 1, 1, rule, excluded=refused, labels=labels)


def occupied(game: GridBattle, rule: str) -> dict[str, Refusal]:
    return dict.fromkeys(filter(game.zones.get, SQUARES), Refusal(rule, OCCUPIED))


@cache
def out_of_range(square: str, rule: str) -> Mapping[str, Refusal]:
    """The squares that a unit on this one can't reach."""
    steps = {other: distance(square, other) for other in SQUARES}
    return {other: Refusal(rule, TOO_FAR.fill(steps=n)) for other, n in steps.items() if n > 1}


def destinations(game: GridBattle, unit: Card) -> Slot:
    refused = {**occupied(game, "move.range"), **out_of_range(unit.zone, "move.range")}
    return square_slot(game, "move.range", refused)


def _follow(game: GridBattle, old_handle: str, card: Card, why: Why) -> None:
    """What is on the chain keeps its hold on a unit whose handle changes."""
    for item in game.chain:
        for mark in ("source", "target"):
            if item.marks.get(mark) == old_handle:
                game.mark(item, mark, card.handle, why)


def relocate(game: GridBattle, unit: Card, square: str, why: Why) -> None:
    for option in game.equipment(unit):
        game.mark(option, "square", square, "option.host")
    for card in list(game.zones[unit.zone]):
        old_handle = card.handle
        game.move(card, square, why, marks=card.marks)
        _follow(game, old_handle, card, why)
        triggers.follow(game, old_handle, card.handle, why)


def cover(game: GridBattle, unit: Card, card: Card) -> None:
    """The card becomes the unit's main card, and the old one an Extend."""
    marks = {mark: unit.marks[mark] for mark in UNIT_MARKS if mark in unit.marks}
    game.move(card, unit.zone, "extend.main", index=0, marks=marks)
    _follow(game, unit.handle, card, "extend.main")
    game.announce("buried", "extend.buried", card=unit)
    # Sorted, because a restored match has the same marks in another order.
    for mark in sorted(unit.marks):
        game.mark(unit, mark, None, "extend.buried")


def take_off(game: GridBattle, unit: Card, zone: str, why: Why) -> None:
    """The whole stack goes to a zone of its owner's."""
    for option in game.equipment(unit):
        game.discard(option, "option.host")
    for card in list(game.zones[unit.zone]):
        game.move(card, f"{card.owner}.{zone}", why)


def lose(game: GridBattle, unit: Card, why: Why, *, destroyed: bool = False) -> Asking[None]:
    """Destroy or discard a unit, unless it has an Extend to give up instead."""
    extends = game.extends(unit)
    if not extends:
        if destroyed:
            for card in game.parts(unit):
                game.set_off(card, "destroyed")
        take_off(game, unit, "discards", why)
        return
    game.announce("saved", why, card=unit)
    if len(extends) > 1:
        slot = Slot("cards", [card.handle for card in extends], 1, 1, "extend.choice")
        offers = [game.option("choose", slots=[slot])]
        move = yield Decision(unit.owner, "give_up_extend", "extend.choice", offers, unit.kind)
        extends = game.cards(move.all("cards"))
    game.discard(extends[0], by("extend.instead", unit))
    game.mark(unit, "damage", None, "extend.instead")

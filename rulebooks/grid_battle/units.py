"""A unit is several cards that act as one: how it moves, changes its main card and leaves."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from adjudicator.sdk import Handle, Pick, Refusal, Text, Why, by
from rulebooks.grid_battle.board import SQUARES, Square, distance
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import Table

# The marks that belong to the unit, whichever card is on top.
UNIT_MARKS: Final = ("damage", "exhausted", "moved", "attacked", "made", "lasting")
OCCUPIED = Text("That square is occupied.", "そのマスにはすでにユニットがいます。")
TOO_FAR = Text(
    "That is {steps} steps away, and the range is 1.",
    "距離が{steps}マスありますが、届くのは1マスです。",
)


def pick_square(rule: str, refused: Mapping[str, Refusal]) -> Pick | None:
    free = [square for square in SQUARES if square not in refused]
    return Pick("square", free, rule=rule, excluded=refused) if free else None


def occupied(t: Table, rule: str) -> dict[str, Refusal]:
    return dict.fromkeys(filter(t.squares.get, SQUARES), Refusal(rule, OCCUPIED))


@cache
def out_of_range(square: str, rule: str) -> Mapping[str, Refusal]:
    """The squares that are too far from this one."""
    away = {other: distance(square, other) for other in SQUARES}
    return {other: Refusal(rule, TOO_FAR, steps=n) for other, n in away.items() if n > 1}


def out_of_reach(t: Table, unit: Card) -> dict[str, Refusal]:
    """The squares to which a unit can't move."""
    return {**occupied(t, "move.range"), **out_of_range(unit.zone.id, "move.range")}


def _follow(t: Table, old: Handle, card: Card, why: Why) -> None:
    """What is on the chain keeps its hold on a unit whose handle changes."""
    with t.because(why):
        for item in t.chain:
            if item.source == old:
                item.source = card.handle
            if item.target == old:
                item.target = card.handle


def relocate(t: Table, unit: Card, square: Square, why: Why) -> None:
    with t.because("option.host"):
        for equipped in t.options_of(unit):
            equipped.square = square
    for card in unit.zone:
        old = t.move_as_it_is(card, t.squares[square], why)
        _follow(t, old, card, why)
        t.follow(old, card, why)


def cover(t: Table, unit: Card, card: Card, why: Why = "extend.main") -> None:
    """The card becomes the unit's main card, and the old one an Extend."""
    marks = {mark: unit.marks.get(mark) for mark in UNIT_MARKS}
    t.move(card, unit.zone, why, index=0, marks=marks)
    _follow(t, unit.handle, card, why)
    with t.because("extend.buried"):
        t.announce("buried", card=unit)
        # Sorted, because a restored match has the same marks in another order.
        for mark in sorted(unit.marks):
            delattr(unit, mark)


def take_off(t: Table, unit: Card, to: str, why: Why) -> None:
    """The whole stack goes to a zone of its owner's."""
    for equipped in t.options_of(unit):
        t.discard(equipped, "option.host")
    for card in unit.zone:
        t.move(card, t.zone(card.owner, to), why)


async def lose(t: Table, unit: Card, why: Why, *, destroyed: bool = False) -> None:
    """Destroy or discard a unit, unless it has an Extend to give up instead."""
    if not (extends := unit.extends):
        for card in t.parts(unit) if destroyed else ():
            t.set_off(card, "destroyed")
        take_off(t, unit, "discards", why)
        return
    t.announce("saved", why, card=unit)
    main = None
    if len(extends) > 1:
        offers = [t.choice(Pick("cards", extends), "extend"), *t.reorder_offers(unit)]
        rule = "extend.choice"
        move = await t.ask(unit.owner, offers, rule, prompt="give_up_extend", about=unit.face)
        extends, main = move.cards("cards"), move.card if move.kind == "reorder" else None
    t.discard(extends[0], by("extend.instead", unit))
    with t.because("extend.instead"):
        del unit.damage
    if main:
        old = main.handle
        cover(t, unit, main, "extend.reorder")
        t.follow(old, main, "extend.reorder")

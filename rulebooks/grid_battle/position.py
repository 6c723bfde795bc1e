"""Where a case's position starts, and what it need not say."""

from adjudicator.sdk import BadPosition, Text
from rulebooks.grid_battle import settling
from rulebooks.grid_battle.table import Table, game


@game.position
async def from_position(t: Table) -> str:
    _check(t)
    t.fill_in(turn="a", turn_number=1, phase="play")
    for seat in t.seats:
        if not t.is_set("max_hand", seat):
            t.max_hand[seat] = t.opening_hand
    await settling.settle(t)
    return f"{t.phase}_phase"


def _check(t: Table) -> None:
    for square, stack in t.squares.items():
        for index, card in enumerate(stack):
            if not hasattr(card, "owner") or card.owner != stack[0].owner:
                cause = Text(
                    "give each card of a unit the same owner: {card: NAME, owner: a}",
                    "1つのユニットのカードは、すべて同じ持ち主にしてください",
                )
                raise BadPosition(cause, path=(square, index))
            if not card.face.is_unit:
                cause = Text(
                    f"{card.face.title.ja} is not a unit",
                    f"{card.face.title.ja}はユニットではありません",
                )
                raise BadPosition(cause, path=(square, index))
    for seat in t.seats:
        held = [unit.zone.id for unit in t.units(seat)]
        for index, card in enumerate(t.equipment[seat]):
            if card.face.type != "option" or card.square not in held:
                cause = Text(
                    "expected an Option, with the `square` of one of this seat's units",
                    "置けるのはオプションだけで、自分のユニットがいる「マス」の指定が必要です",
                )
                raise BadPosition(cause, path=(seat, "equipment", index))
    # Last, so that the rest is checked when a judge corrects a table that has a chain.
    if t.chain:
        cause = Text(
            "start with an empty chain, and build it with moves",
            "チェーンには直接カードを置けません",
        )
        raise BadPosition(cause, path=("chain",))

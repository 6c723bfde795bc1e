"""Carries out an effect, by the function that a game registers for each sort of instruction."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Generic, TypeAlias, TypeVar

from rulebooks.common.instructions import Draw, Instruction, Modify, OnCards, WithAmount
from rulebooks.common.table import AnyResolution

This = TypeVar("This", bound=AnyResolution)
Ins = TypeVar("Ins", bound=Instruction[Any])
OnC = TypeVar("OnC", bound=OnCards[Any])
Act: TypeAlias = Callable[[Ins, This], bool | Awaitable[bool]]
Apply: TypeAlias = Callable[[OnC, This, list[Any]], Awaitable[None] | None]
Takes: TypeAlias = Callable[[OnC, This, Any], object]


class Verbs(Generic[This]):
    def __init__(self) -> None:
        self._acts: dict[type, Act[Any, This]] = {}

    def plain(self, sort: type[Ins]) -> Callable[[Act[Ins, This]], Act[Ins, This]]:
        """Decorate the function that does it, and says whether anything was done."""
        return lambda act: self._acts.setdefault(sort, act)

    def on_cards(
        self,
        sort: type[OnC],
        takes: Takes[OnC, This] = lambda does, this, card: True,
        *,
        first: Callable[[OnC, This], None] = lambda does, this: None,
    ) -> Callable[[Apply[OnC, This]], Apply[OnC, This]]:
        """Decorate the function that is given the cards, if there are any.

        `takes` says whether the rules let it act on a card that its selector admits. `first`
        happens before any card is picked.
        """

        def register(apply: Apply[OnC, This]) -> Apply[OnC, This]:
            async def act(does: OnC, this: This) -> bool:
                first(does, this)
                fitting = [card for card in this.select(does.cards) if takes(does, this, card)]
                cards, shown = await _pick(does, this, fitting)
                if cards and (asking := apply(does, this, cards)):
                    await asking
                this.table.conceal(shown, this.by(this.table.LOOK_RULE))
                this.affected += len(cards)
                return bool(cards)

            self._acts[sort] = act
            return apply

        return register

    def modify(
        self, sort: type[Modify[Any, Any]], takes: Takes[Any, This], until: str, rule: str
    ) -> None:
        @self.on_cards(sort, takes)
        def grant(does: Modify[Any, Any], this: This, cards: list[Any]) -> None:
            for card in cards:
                this.table.grant(card, does.gives.amounts, until, this, rule)

    async def carry_out(self, effect: Iterable[Instruction[Any]], this: This) -> None:
        for does in effect:
            if does.if_done in (None, this.done):
                this.times = times(does, this)
                outcome = this.times > 0 and self._acts[type(does)](does, this)
                this.done = outcome if isinstance(outcome, bool) else await outcome


def times(does: Instruction[Any], this: AnyResolution) -> int:
    """What an instruction's amount is multiplied by. At 0 the instruction is skipped."""
    if not this.holds(does.condition):
        return 0
    return this.count(does.for_each) if isinstance(does, WithAmount) else 1


def draw(does: Draw[Any], this: AnyResolution) -> bool:
    count = does.count * this.times
    return bool(this.table.draw(this.seat(does.who), count, this.by("effect.draw")))


async def _pick(
    does: OnCards[Any], this: AnyResolution, fitting: list[Any]
) -> tuple[list[Any], list[Any]]:
    """The cards to act on, and those that the chooser was shown in order to pick them."""
    if does.random:
        return _at_random(this, fitting, does.random), []
    if not (does.choose or does.in_order):
        return fitting, []
    t, chooser, place = this.table, this.seat(does.by), this.in_place(does.cards)
    # Not asking would tell the opponent that none of the hidden cards fits.
    if does.choose and (fitting or not all(card.is_public for card in place)):
        fewest, most = does.choose.min, does.choose.max
    elif not does.choose and len(place) > 1:
        fewest = most = len(fitting)
    else:
        return fitting, []
    unseen = [card for card in place if not card.can_be_picked_by(chooser)]
    t.reveal(unseen, this.by(t.LOOK_RULE), to=chooser)
    cards = await this.choose(chooser, fitting, fewest, most, _purpose(does), ordered=does.in_order)
    return cards, unseen


def _purpose(does: Any) -> str:
    """Such as `destroy` or `move.hand`."""
    if not does.choose:
        return "order"
    return f"{does.do}.{does.to}" if hasattr(does, "to") else str(does.do)


def _at_random(this: AnyResolution, cards: list[Any], count: int) -> list[Any]:
    if len(cards) <= count:
        return cards
    t, why, zones = this.table, this.by("effect.random"), dict.fromkeys(c.zone for c in cards)
    # Everyone sees the position that a lot picks, which in a hand would tell when it was drawn.
    if hands := [zone for zone in zones if zone.id == "hand"]:
        for hand in hands:
            t.shuffle(hand, why)
        cards = [card for zone in zones for card in zone if card in cards]
    return [cards.pop(t.lot(range(len(cards)), why)) for _ in range(count)]

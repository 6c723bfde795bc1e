"""The steps that an effect is made of. `do` names each one in a card file."""

from abc import abstractmethod
from collections.abc import Generator, Iterable
from typing import Any, Generic, Literal, TypeVar

from pydantic import Field

from adjudicator.engine.definitions import Model
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import EVERYONE, VIEWER_OF, only
from adjudicator.engine.table import Card
from rulebooks.common.resolution import G, Resolution, Who
from rulebooks.common.selectors import Count, Range, Selector

S = TypeVar("S", bound=Selector[Any])


class Step(Model, Generic[G, S]):
    condition: S | None = Field(None, alias="if")
    if_done: bool | None = Field(None, description="Only if the step before did something, or not.")

    def applies(self, this: Resolution[G]) -> bool:
        return not self.condition or self.condition.holds(this)

    @abstractmethod
    def act(self, this: Resolution[G]) -> bool | Asking[bool]:
        """Do it, and say whether anything was done."""


def carry_out(steps: Iterable[Step[G, Any]], this: Resolution[G]) -> Asking[None]:
    for step in steps:
        if step.if_done in (None, this.done):
            outcome = step.applies(this) and step.act(this)
            this.done = (yield from outcome) if isinstance(outcome, Generator) else outcome


class Draw(Step[G, S], Generic[G, S]):
    """A player draws."""

    do: Literal["draw"]
    who: Who = "you"
    count: Count = 1

    def act(self, this: Resolution[G]) -> bool:
        return this.game.draw(this.seat(self.who), self.count, this.by("effect.draw")) > 0


class OnCards(Step[G, S], Generic[G, S]):
    """A step that acts on all the selected cards, or on those that a player chooses."""

    cards: S
    choose: Range | None = Field(None, description="How many. `{max: 1}` is a 'may'.")
    by: Who = Field("you", description="Who chooses.")
    in_order: bool = Field(False, description="The chooser says in which order.")

    @abstractmethod
    def apply(self, this: Resolution[G], cards: list[Card]) -> Asking[None] | None: ...

    def can_take(self, card: Card, this: Resolution[G]) -> bool:
        """Whether the rules let this step act on a card that its selector admits."""
        return True

    def act(self, this: Resolution[G]) -> Asking[bool]:
        game, chooser, pool = this.game, this.seat(self.by), self.cards.pool(this)
        cards = [c for c in pool if self.cards.admits(c, this) and self.can_take(c, this)]
        unseen: list[Card] = []
        if wanted := self._wanted(pool, cards):
            unseen = [c for c in pool if not game.table.has_handle(c, VIEWER_OF[chooser])]
            game.reveal(unseen, this.by(game.LOOK_RULE), to=only(chooser))
            cards = yield from this.choose(chooser, cards, *wanted, ordered=self.in_order)
        if cards:
            yield from self.apply(this, cards) or ()
        game.conceal(unseen, this.by(game.LOOK_RULE))
        this.affected += len(cards)
        return bool(cards)

    def _wanted(self, pool: list[Card], fitting: list[Card]) -> tuple[int, int] | None:
        """The fewest and the most cards to ask for, if there is anything to ask."""
        if self.choose is None:
            return (len(fitting), len(fitting)) if self.in_order and len(pool) > 1 else None
        # Not asking would tell the opponent that none of the hidden cards fits.
        if fitting or any(card.seen_by != EVERYONE for card in pool):
            return self.choose.min, self.choose.max
        return None


def refuse_subject(steps: Iterable[Step[Any, Any]]) -> None:
    """A waiting effect keeps no subject, so a step that named it would silently find nothing."""
    selectors = (each for step in steps for each in (step.condition, getattr(step, "cards", None)))
    if any(selector and selector.place == "subject" for selector in selectors):
        raise ValueError("`subject` works only in an ability's own `if`")

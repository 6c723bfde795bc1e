"""The places and verbs of Highlander's effects. An effect's subject is the card's target."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common import steps
from rulebooks.common.resolution import Resolution, Who
from rulebooks.common.selectors import Count, Selector
from rulebooks.highlander.game import Highlander, player_of

This: TypeAlias = Resolution[Highlander]


class Cards(Selector[Highlander]):
    """The cards in a hand, or the removed ones."""

    place: Literal["hand", "removed"] = Field(alias="in")

    def cards_in_place(self, this: This, seat: Seat) -> list[Card]:
        return this.game.hand(seat) if self.place == "hand" else this.game.zones["removed"]


class Draw(steps.Draw[Highlander, Cards]):
    """A player draws."""


class Damage(steps.Step[Highlander, Cards]):
    """The opponent takes damage."""

    do: Literal["damage"]
    amount: Count

    def act(self, this: This) -> bool:
        this.game.change_life(this.seat("opponent"), -self.amount, this.by("effect.damage"))
        return True


def damage_of(game: Highlander, card: Card) -> int:
    """What a card in the chain would deal as things stand, if each step that it tries succeeds."""
    if "changed" in card.marks:
        return 0
    this = Resolution(game, player_of(card), card.kind, card)
    total, done = 0, False
    for step in game.printed[card.kind].effect:
        if step.if_done in (None, done):
            done = step.applies(this)
            total += step.amount if done and isinstance(step, Damage) else 0
    return total


class Gain(steps.Step[Highlander, Cards]):
    """The card's player gains life."""

    do: Literal["gain"]
    amount: Count

    def act(self, this: This) -> bool:
        this.game.change_life(this.you, self.amount, this.by("effect.gain"))
        return True


class Reduce(steps.Step[Highlander, Cards]):
    """A player loses life, which is not damage."""

    do: Literal["reduce"]
    who: Who
    amount: Count | Literal["target_damage", "cards_moved"]

    def act(self, this: This) -> bool:
        if self.amount == "target_damage":
            assert this.subject is not None
            amount = damage_of(this.game, this.subject)
        else:
            amount = this.affected if self.amount == "cards_moved" else self.amount
        this.game.change_life(this.seat(self.who), -amount, this.by("effect.reduce"))
        return amount > 0


class Negate(steps.Step[Highlander, Cards]):
    """The target will do nothing."""

    do: Literal["negate"]

    def act(self, this: This) -> bool:
        assert this.subject is not None
        this.game.mark(this.subject, "negated", True, this.by("effect.negate"))
        return True


class Change(steps.Step[Highlander, Cards]):
    """The target will only make its own player lose life."""

    do: Literal["change"]
    loss: Count

    def act(self, this: This) -> bool:
        assert this.subject is not None
        this.game.mark(this.subject, "changed", self.loss, this.by("effect.change"))
        return True


class Move(steps.OnCards[Highlander, Cards]):
    """Cards leave the game, go under the deck, or come to the hand of the card's player."""

    do: Literal["move"]
    to: Literal["removed", "deck_bottom", "hand"]

    def apply(self, this: This, cards: list[Card]) -> None:
        zone, rule = {
            "removed": ("removed", "effect.remove"),
            "deck_bottom": ("deck", "effect.bury"),
            "hand": (f"{this.you}.hand", "effect.revive"),
        }[self.to]
        for card in cards:
            this.game.move(card, zone, this.by(rule))


Step: TypeAlias = Annotated[
    Draw | Damage | Gain | Reduce | Negate | Change | Move, Field(discriminator="do")
]

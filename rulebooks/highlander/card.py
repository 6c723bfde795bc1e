"""What a Highlander card says. An effect's subject is the card's target."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator import sdk
from adjudicator.sdk import Model
from rulebooks.common import instructions
from rulebooks.common.instructions import OnCards, Who, WithAmount
from rulebooks.common.selectors import Count, Selector

Tag: TypeAlias = Literal["damage", "healing", "defence"]


class Cards(Selector):
    """The cards in a hand, or the removed ones."""

    place: Literal["hand", "removed"] = Field(alias="in")


class Draw(instructions.Draw[Cards]):
    """A player draws."""


class Damage(WithAmount[Cards]):
    """The opponent takes damage."""

    do: Literal["damage"]
    amount: Count


class Gain(WithAmount[Cards]):
    """The card's player gains life."""

    do: Literal["gain"]
    amount: Count


class Reduce(WithAmount[Cards]):
    """A player loses life, which is not damage."""

    do: Literal["reduce"]
    who: Who
    amount: Count | Literal["target_damage", "cards_moved"]


class Negate(instructions.Instruction[Cards]):
    """The target will do nothing."""

    do: Literal["negate"]


class Change(instructions.Instruction[Cards]):
    """The target will only make its own player lose life."""

    do: Literal["change"]
    loss: Count


class Send(OnCards[Cards]):
    """Cards leave the game, go under the deck, or come to the hand of the card's player."""

    do: Literal["move"]
    to: Literal["removed", "deck_bottom", "hand"]


Instruction: TypeAlias = Annotated[
    Draw | Damage | Gain | Reduce | Negate | Change | Send, Field(discriminator="do")
]


class Target(Model):
    """Which cards in the chain a card may name."""

    tag: Tag | None = None
    opponents: bool = False
    # The card does nothing if its target has been negated or changed by then.
    intact: bool = False


class Face(sdk.Face):
    tags: tuple[Tag, ...] = ()
    target: Target | None = None
    effect: tuple[Instruction, ...]

    @model_validator(mode="after")
    def _has_the_target_it_uses(self) -> Self:
        for does in self.effect:
            reads_target = isinstance(does, Reduce) and does.amount == "target_damage"
            if self.target is None and (reads_target or isinstance(does, Negate | Change)):
                raise ValueError(f"`do: {does.do}` needs the card to have a `target`")
        return self

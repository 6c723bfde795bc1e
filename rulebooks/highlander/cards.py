"""What a Highlander card says."""

from typing import Literal, Self, TypeAlias

from pydantic import model_validator

from adjudicator.engine.definitions import Model
from rulebooks.highlander.effects import Change, Negate, Reduce, Step

Tag: TypeAlias = Literal["damage", "healing", "defence"]


class Target(Model):
    """Which cards in the chain a card may name."""

    tag: Tag | None = None
    opponents: bool = False
    # The card does nothing if its target has been negated or changed by then.
    intact: bool = False


class HighlanderCard(Model):
    tags: tuple[Tag, ...] = ()
    target: Target | None = None
    effect: tuple[Step, ...]

    @model_validator(mode="after")
    def _has_the_target_it_uses(self) -> Self:
        for step in self.effect:
            reads_target = isinstance(step, Reduce) and step.amount == "target_damage"
            if self.target is None and (reads_target or isinstance(step, Negate | Change)):
                raise ValueError(f"`do: {step.do}` needs the card to have a `target`")
        return self

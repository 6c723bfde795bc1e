"""The instructions that an effect is made of. `do` names each one's verb in a card file."""

from functools import cached_property
from typing import Annotated, Generic, Literal, Self, TypeAlias, TypeVar

from pydantic import Field, model_validator

from adjudicator.sdk import Model
from rulebooks.common.selectors import Count, Few, Range, S, Selector, check_countable

Who: TypeAlias = Literal["you", "opponent"]
Change: TypeAlias = Annotated[int, Field(ge=-1_000_000, le=1_000_000, strict=True)]


class Gives(Model):
    """A game lists its modifiers as fields. A flag counts as 1."""

    @cached_property
    def amounts(self) -> list[tuple[str, int]]:
        given = ((name, getattr(self, name)) for name in type(self).model_fields)
        return [(name, int(amount)) for name, amount in given if amount]


G = TypeVar("G", bound=Gives)


class Instruction(Model, Generic[S]):
    condition: S | None = Field(None, alias="if")
    if_done: bool | None = Field(None, description="Only if the one before did something, or not.")

    @property
    def selectors(self) -> list[Selector]:
        return [field for _, field in self if isinstance(field, Selector)]


class WithAmount(Instruction[S], Generic[S]):
    """An instruction whose `amount`, `count` or `gives` can be multiplied."""

    for_each: S | None = Field(None, description="Multiplies its amount by a number of cards.")

    @model_validator(mode="after")
    def _counts_what_all_can_see(self) -> Self:
        check_countable(self.for_each, "for_each")
        if self.for_each and not isinstance(getattr(self, "amount", 1), int):
            raise ValueError("with `for_each`, the `amount` is a number")
        return self


class Draw(WithAmount[S], Generic[S]):
    do: Literal["draw"]
    who: Who = "you"
    count: Count = 1


class OnCards(Instruction[S], Generic[S]):
    """It acts on all the selected cards, or on those that a player or chance picks."""

    cards: S
    choose: Range | None = Field(None, description="How many. `{max: 1}` is a 'may'.")
    by: Who = Field("you", description="Who chooses.")
    in_order: bool = Field(False, description="The chooser says in which order.")
    random: Few | None = Field(None, description="How many are picked at random.")

    @model_validator(mode="after")
    def _is_picked_one_way(self) -> Self:
        if self.random:
            check_countable(self.cards, "random")
            if self.choose or self.in_order:
                raise ValueError("`random` can't go with `choose` or `in_order`")
        return self


class Modify(WithAmount[S], OnCards[S], Generic[S, G]):
    do: Literal["modify"]
    gives: G

"""Selectors name cards by place and traits. With a `count`, one is also a condition."""

from abc import abstractmethod
from functools import cached_property
from typing import Annotated, Any, Generic, Literal, Self, TypeAlias

from pydantic import ConfigDict, Field, model_validator

from adjudicator.engine.definitions import Model
from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common.resolution import G, Resolution

Count: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]


class Range(Model):
    """From `min` to `max`. A bare number means exactly that."""

    model_config = ConfigDict(json_schema_extra={"type": ["object", "integer"]})

    min: Count = 0
    max: Count = 1_000_000

    @model_validator(mode="before")
    @classmethod
    def _from_number(cls, written: object) -> object:
        return {"min": written, "max": written} if isinstance(written, int) else written

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        if self.min > self.max:
            raise ValueError("min is above max")
        return self

    def __contains__(self, number: int) -> bool:
        return self.min <= number <= self.max


class Selector(Model, Generic[G]):
    """The cards `in` a place that have every trait given. A bare word names just the place."""

    model_config = ConfigDict(json_schema_extra={"type": ["object", "string"]})

    place: str = Field(alias="in")
    whose: Literal["you", "opponent", "both"] = "you"
    top: Count | None = Field(None, description="Only so many from the top of the place.")
    count: Range = Field(Range(min=1), description="How many cards a condition wants.")

    @model_validator(mode="before")
    @classmethod
    def _from_place(cls, written: object) -> object:
        return {"in": written} if isinstance(written, str) else written

    @abstractmethod
    def cards_in_place(self, this: Resolution[G], seat: Seat) -> list[Card]: ...

    def trait(self, name: str, card: Card, this: Resolution[G]) -> Any:
        """A card's value for one of the fields that a subclass adds."""
        raise NotImplementedError(name)

    @cached_property
    def traits(self) -> dict[str, Any]:
        names = [name for name in type(self).model_fields if name not in Selector.model_fields]
        return {name: wanted for name in names if (wanted := getattr(self, name)) is not None}

    def pool(self, this: Resolution[G]) -> list[Card]:
        """The cards in the place, whatever their traits."""
        first = opponent(this.you) if self.whose == "opponent" else this.you
        cards = self.cards_in_place(this, first)[: self.top]
        if self.whose == "both":
            cards += self.cards_in_place(this, opponent(this.you))[: self.top]
        # A shared zone is both seats' place.
        return list(dict.fromkeys(cards)) if len(cards) > 1 else cards

    def admits(self, card: Card, this: Resolution[G]) -> bool:
        return bool(self._fitting([card], this))

    def _fitting(self, cards: list[Card], this: Resolution[G]) -> list[Card]:
        for name, wanted in self.traits.items():
            cards = [card for card in cards if _fits(wanted, self.trait(name, card, this))]
        return cards

    def select(self, this: Resolution[G]) -> list[Card]:
        return self._fitting(self.pool(this), this)

    def holds(self, this: Resolution[G]) -> bool:
        return len(self.select(this)) in self.count


def _fits(wanted: Range | str | bool, actual: Any) -> bool:
    if isinstance(wanted, str):
        return wanted in actual
    return wanted == bool(actual) if isinstance(wanted, bool) else actual in wanted

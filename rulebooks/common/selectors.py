"""Selectors name cards by place and traits. With a `count`, one is also a condition."""

from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias, TypeVar

from pydantic import ConfigDict, Field, model_validator

from adjudicator.sdk import Model

Count: TypeAlias = Annotated[int, Field(ge=0, le=1_000_000, strict=True)]
Figure: TypeAlias = Annotated[int, Field(ge=0, le=99, strict=True)]
Few: TypeAlias = Annotated[int, Field(ge=1, le=20, strict=True)]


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


class Selector(Model):
    """The cards `in` a place that have every trait given. A bare word names just the place."""

    model_config = ConfigDict(json_schema_extra={"type": ["object", "string"]})

    # The places whose faces a seat may not see, and the traits that tell nothing of a face.
    HIDDEN: ClassVar[tuple[str, ...]] = ("deck", "hand")
    OPEN_TRAITS: ClassVar[tuple[str, ...]] = ()
    UNTARGETABLE: ClassVar[tuple[str, ...]] = ("deck", "hand", "target", "subject")
    # The traits that a modifier can change.
    FIGURES: ClassVar[tuple[str, ...]] = ()

    place: str = Field(alias="in")
    whose: Literal["you", "opponent", "both"] = "you"
    top: Count | None = Field(None, description="Only so many from the top of the place.")
    count: Range = Field(Range(min=1), description="How many cards a condition wants.")

    @model_validator(mode="before")
    @classmethod
    def _from_place(cls, written: object) -> object:
        return {"in": written} if isinstance(written, str) else written

    @cached_property
    def traits(self) -> dict[str, Any]:
        """What it asks of a card, out of the fields that a game adds."""
        names = [name for name in type(self).model_fields if name not in Selector.model_fields]
        return {name: wanted for name in names if (wanted := getattr(self, name)) is not None}

    @cached_property
    def how_many(self) -> Range:
        """As a target or a cost, a selector wants one card unless it has a `count`."""
        return self.count if "count" in self.model_fields_set else Range(min=1, max=1)

    @property
    def reads_figures(self) -> bool:
        return bool(self.traits.keys() & self.FIGURES)

    @property
    def reads_hidden_faces(self) -> bool:
        return self.place in self.HIDDEN and bool(self.traits.keys() - self.OPEN_TRAITS)


S = TypeVar("S", bound=Selector)


def check_countable(selector: Selector | None, field: str) -> None:
    """Everyone learns how many cards such a selector finds."""
    if selector and selector.reads_hidden_faces:
        raise ValueError(f"`{field}` may take all of `{selector.place}`, but not test its cards")

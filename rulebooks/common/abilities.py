"""Effects, modes and abilities, as a card says them."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic, Self, TypeVar, cast

from pydantic import Field, model_validator

from adjudicator.sdk import Model
from rulebooks.common.instructions import G, Instruction
from rulebooks.common.selectors import S, check_countable

# A game's own union of instructions.
Ins = TypeVar("Ins", bound=Instruction[Any])


class Effect(Model, Generic[Ins]):
    effect: tuple[Ins, ...] = ()

    @model_validator(mode="after")
    def _names_no_subject(self) -> Self:
        # A waiting effect keeps no subject, so an instruction would silently find nothing.
        if any(each.place == "subject" for one in self.effect for each in one.selectors):
            raise ValueError("`subject` works only in an ability's own `if`")
        return self


class Mode(Effect[Ins], Generic[S, Ins]):
    target: S | None = None

    @model_validator(mode="after")
    def _targets_what_all_can_see(self) -> Self:
        if self.target and self.target.place in self.target.UNTARGETABLE:
            raise ValueError(f"a target can't be in `{self.target.place}`")
        return self


M = TypeVar("M", bound=Mode[Any, Any])


class Modal(Model, Generic[M]):
    """Mixed into a game's mode: one effect, or several `modes` of which its player picks one."""

    modes: tuple[M, ...] = ()

    @model_validator(mode="after")
    def _has_modes_or_an_effect(self) -> Self:
        if self.modes and (self.mode(0).effect or self.mode(0).target):
            raise ValueError("with `modes`, each mode has its own `target` and `effect`")
        return self

    @cached_property
    def mode_numbers(self) -> range:
        """From 1, or just 0 where there is nothing to pick."""
        return range(1, len(self.modes) + 1) if self.modes else range(1)

    def mode(self, number: int) -> M:
        return self.modes[number - 1] if number else cast(M, self)


class Ability(Model, Generic[S, G]):
    """Mixed into a game's effect. It is triggered with `when`, and static with `gives`."""

    when: str | None = None
    gives: G | None = None
    to: S = Field("self", validate_default=True)
    for_each: S | None = Field(None, description="Multiplies what it gives by a number of cards.")
    condition: S | None = Field(None, alias="if")

    @model_validator(mode="after")
    def _follows_from_the_table(self) -> Self:
        if self.for_each and not self.gives:
            raise ValueError("an ability's own `for_each` goes with `gives`")
        check_countable(self.for_each, "for_each")
        read = (self.to, self.condition, self.for_each) if self.gives else ()
        if any(each and each.reads_figures for each in read):
            *others, last = self.to.FIGURES
            raise ValueError(f"a static ability can't depend on {', '.join(others)} or {last}")
        return self

    @property
    def event(self) -> str | None:
        return self.when

    @property
    def rule(self) -> str:
        """What its modifiers cite."""
        return "effect.static"


def refuse_leaks(abilities: Iterable[Ability[Any, Any]]) -> None:
    """For `Face.check_new`. Everyone sees what a static ability gives, and so its condition."""
    for ability in abilities:
        if ability.gives and ability.condition and ability.condition.reads_hidden_faces:
            place = ability.condition.place
            raise ValueError(f"a static ability's `if` may count `{place}`, but not test its cards")

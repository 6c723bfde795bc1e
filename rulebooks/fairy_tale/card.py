"""What a card says."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator.engine.definitions import Model
from rulebooks.common.selectors import Count
from rulebooks.common.steps import refuse_subject
from rulebooks.fairy_tale.selectors import Cards, Colour, This, Type, World
from rulebooks.fairy_tale.steps import Gives, Step, Token

Event: TypeAlias = Literal[
    "played", "enter", "ally_enters", "attack", "block", "hits_player",
    "destroyed", "ally_destroyed", "turn_start", "turn_end",
]  # fmt: skip
Figure: TypeAlias = Annotated[int, Field(ge=0, le=99, strict=True)]


class Mode(Model):
    """An effect, and what it targets."""

    target: Cards | None = None
    effect: tuple[Step, ...] = ()

    @model_validator(mode="after")
    def _targets_what_all_can_see(self) -> Self:
        if self.target and self.target.place in ("deck", "hand", "target", "subject"):
            raise ValueError(f"a target can't be in `{self.target.place}`")
        refuse_subject(self.effect)
        return self


class Modal(Mode):
    """One effect, or several `modes` of which its player picks one."""

    modes: tuple[Mode, ...] = ()

    @model_validator(mode="after")
    def _has_modes_or_an_effect(self) -> Self:
        if self.modes and (self.effect or self.target):
            raise ValueError("with `modes`, each mode has its own `target` and `effect`")
        return self

    @cached_property
    def mode_numbers(self) -> range:
        """From 1, or just 0 where there is nothing to pick."""
        return range(1, len(self.modes) + 1) if self.modes else range(1)

    def mode(self, number: int) -> Mode:
        return self.modes[number - 1] if number else self


class Cost(Model):
    """What an activation takes."""

    cost: Figure = Field(0, description="C, paid with Factors.")
    life: Count = 0
    sleep: Cards | None = Field(None, description="Active cards of one's own to put to sleep.")
    discard_self: bool = False

    @model_validator(mode="after")
    def _sleeps_own_entities(self) -> Self:
        if self.sleep and (
            self.sleep.place not in ("self", "host", "field") or self.sleep.whose != "you"
        ):
            raise ValueError("`sleep` takes `self`, `host` or cards in one's own `field`")
        return self


class Ability(Modal):
    """Triggered (`when`), activated (`activate`) or static (`gives`)."""

    when: Event | None = None
    once_by_name: bool = Field(False, description="Triggers once a turn across one's copies.")
    activate: Cost | None = None
    at_will: bool = Field(False, description="随意")
    own_turn: bool = False
    gives: Gives | None = None
    to: Cards = Cards.model_validate("self")
    condition: Cards | None = Field(None, alias="if")

    @model_validator(mode="after")
    def _is_of_one_sort(self) -> Self:
        if [self.when, self.activate, self.gives].count(None) != 2:
            raise ValueError("an ability has exactly one of `when`, `activate` and `gives`")
        if bool(self.gives) == bool(self.effect or self.modes):
            raise ValueError("an ability has an `effect` unless it is static, with `gives`")
        if not self.activate and (self.at_will or self.own_turn):
            raise ValueError("`at_will` and `own_turn` go with `activate`")
        if self.gives and any(each and each.reads_figures for each in (self.to, self.condition)):
            raise ValueError("a static ability can't depend on power or toughness")
        return self

    @property
    def rule(self) -> str:
        return "effect.static"

    def works(self, this: This) -> bool:
        return self.condition is None or self.condition.holds(this)


class FairyTaleCard(Modal):
    """An action or Exceed has an `effect`. A link's `target` is what it is attached to."""

    type: Type
    world: World | None = Field(None, description="Without one, any deck may hold it.")
    colours: tuple[Colour, ...] = ()
    factors: Figure = Field(0, description="F")
    cost: Figure = Field(0, description="C")
    power: Figure = 0
    toughness: Figure = 0
    subtypes: tuple[str, ...] = ()
    character: str = ""
    legend: bool = False
    token: bool = False
    quick: bool = Field(False, description="クイック")
    rebirth: bool = Field(False, description="再誕")
    requires: Cards | None = Field(None, description="An Exceed's condition.")
    abilities: tuple[Ability, ...] = ()

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        one_off = self.type in ("action", "exceed")
        if one_off != bool(self.effect or self.modes) or (one_off and self.abilities):
            raise ValueError(
                "an action or Exceed has an `effect`, and other cards have `abilities`"
            )
        if not one_off and (self.type == "link") != bool(self.target):
            raise ValueError(
                "of the cards that stay in play, a link and only a link has a `target`"
            )
        if (
            self.type == "link"
            and self.target
            and (
                self.target.place != "field"
                or self.target.how_many.max != 1
                or not self.target.how_many.min
            )
        ):
            raise ValueError("a link's `target` is one card in `field`")
        if (self.rebirth or self.requires) and self.type != "exceed":
            raise ValueError("`rebirth` and `requires` are for Exceeds")
        if self.type in ("exceed", "world") and not self.world:
            raise ValueError("an Exceed or a World needs a `world`")
        if (self.legend or self.token) and self.type != "unit":
            raise ValueError("`legend` and `token` are for units")
        return self

    def named_cards(self) -> Iterator[str]:
        for holder in (self, *self.abilities):
            for mode in (holder, *holder.modes):
                yield from (step.card for step in mode.effect if isinstance(step, Token))

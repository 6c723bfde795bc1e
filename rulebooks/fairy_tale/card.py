"""What a card says."""

from collections.abc import Iterator
from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator import sdk
from adjudicator.sdk import Model
from rulebooks.common import abilities
from rulebooks.common.selectors import Count, Figure, Range
from rulebooks.fairy_tale.vocabulary import Cards, Colour, Gives, Instruction, Token, Type, World

Event: TypeAlias = Literal[
    "played", "enter", "ally_enters", "attack", "block", "hits_player",
    "destroyed", "ally_destroyed", "turn_start", "turn_end",
]  # fmt: skip


class Mode(abilities.Mode[Cards, Instruction]):
    """An effect, and what it targets."""


class Modal(abilities.Modal[Mode], Mode):
    pass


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


class Ability(abilities.Ability[Cards, Gives], Modal):
    """Triggered (`when`), activated (`activate`) or static (`gives`)."""

    when: Event | None = None
    once_by_name: bool = Field(False, description="Triggers once a turn across one's copies.")
    activate: Cost | None = None
    at_will: bool = Field(False, description="随意")
    own_turn: bool = False

    @model_validator(mode="after")
    def _is_of_one_sort(self) -> Self:
        if [self.when, self.activate, self.gives].count(None) != 2:
            raise ValueError("an ability has exactly one of `when`, `activate` and `gives`")
        if bool(self.gives) == bool(self.effect or self.modes):
            raise ValueError("an ability has an `effect` unless it is static, with `gives`")
        if not self.activate and (self.at_will or self.own_turn):
            raise ValueError("`at_will` and `own_turn` go with `activate`")
        return self


class Face(Modal, sdk.Face):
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
        one_off, host = self.type in ("action", "exceed"), self.type == "link" and self.target
        if one_off != bool(self.effect or self.modes) or (one_off and self.abilities):
            raise ValueError(
                "an action or Exceed has an `effect`, and other cards have `abilities`"
            )
        if not one_off and (self.type == "link") != bool(self.target):
            raise ValueError(
                "of the cards that stay in play, a link and only a link has a `target`"
            )
        if host and (host.place != "field" or host.how_many != Range(min=1, max=1)):
            raise ValueError("a link's `target` is one card in `field`")
        if (self.rebirth or self.requires) and self.type != "exceed":
            raise ValueError("`rebirth` and `requires` are for Exceeds")
        if self.type in ("exceed", "world") and not self.world:
            raise ValueError("an Exceed or a World needs a `world`")
        if (self.legend or self.token) and self.type != "unit":
            raise ValueError("`legend` and `token` are for units")
        return self

    def check_new(self) -> None:
        abilities.refuse_leaks(self.abilities)

    def named_cards(self) -> Iterator[str]:
        for holder in (self, *self.abilities):
            for mode in (holder, *holder.modes):
                yield from (does.card for does in mode.effect if isinstance(does, Token))

"""What a card says."""

from functools import cached_property
from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator import sdk
from adjudicator.sdk import Model
from rulebooks.common import abilities
from rulebooks.common.selectors import Figure
from rulebooks.grid_battle.resources import Colour, Cost
from rulebooks.grid_battle.vocabulary import Cards, Gives, Instruction, Type

Event: TypeAlias = Literal["enter", "destroyed", "start_phase", "end_phase"]


class Effect(abilities.Mode[Cards, Instruction]):
    """Instructions, and the one card that they target."""

    @model_validator(mode="after")
    def _keeps_secrets(self) -> Self:
        if any(does.condition and does.condition.reads_hidden_faces for does in self.effect):
            raise ValueError("an `if` may count a hand or a deck, but not test its cards")
        return self


class Price(Model):
    """The three kinds of cost that an ability may have."""

    cost: Cost = Cost()
    extend: bool = Field(False, description="Discard one of the unit's Extends.")
    exhaust: bool = False


class Ability(abilities.Ability[Cards, Gives], Effect):
    """Played (`play`), triggered (`when`), static (`gives`) or an `upkeep` cost."""

    play: Price | None = None
    repeatable: bool = Field(False, description="It may be played more than once a turn.")
    when: Event | None = None
    upkeep: Cost | None = None

    @model_validator(mode="after")
    def _is_of_one_sort(self) -> Self:
        if [self.play, self.when, self.upkeep, self.gives].count(None) != 3:
            raise ValueError("an ability has exactly one of `play`, `when`, `upkeep` and `gives`")
        if bool(self.play or self.when) != bool(self.effect):
            raise ValueError("`effect` goes with `play` or `when`, and they need one")
        if not self.play and (self.target or self.repeatable):
            raise ValueError("`target` and `repeatable` go with `play`")
        if self.condition and self.condition.reads_hidden_faces:
            raise ValueError("an `if` may count a hand or a deck, but not test its cards")
        if self.gives and bool(self.gives.discount) != (self.to.place == "hand"):
            raise ValueError("`discount`, and nothing else, is given `to` cards in a hand")
        return self

    @property
    def event(self) -> str | None:
        return "upkeep" if self.upkeep else self.when

    @property
    def rule(self) -> str:
        restricts = self.gives and (self.gives.no_move or self.gives.no_attack)
        return "card.restriction" if restricts else "effect.static"


class Extend(Model):
    """What a unit card costs and gives as an Extend."""

    cost: Cost = Cost()
    on_common: bool = Field(False, description="It goes under a common unit.")
    abilities: tuple[Ability, ...] = ()


class Requirement(Model):
    power: Figure = 0
    wit: Figure = 0


class Face(Effect, sdk.Face):
    """A spell has an `effect`. Units and Options have `abilities`."""

    type: Type
    colour: Colour
    cost: Cost = Cost()
    resource: Figure = Field(1, description="What discarding it gives.")
    resource_colours: tuple[Colour, ...] = Field((), description="By default, its own colour.")
    power: Figure = Field(0, description="力")
    wit: Figure = Field(0, description="知")
    speed: Figure = Field(0, description="速")
    toughness: Figure = Field(0, description="体")
    subtypes: tuple[str, ...] = ()
    unique: str = Field("", description="The name that its versions share.")
    epithet: str = Field("", description="二つ名")
    rally: Cost | None = Field(None, description="再起: the cost of readying it.")
    requires: Requirement | None = None
    abilities: tuple[Ability, ...] = ()
    extend: Extend | None = None

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        spell = self.type == "spell"
        if spell != bool(self.effect) or (self.abilities if spell else self.target):
            raise ValueError("a spell has an `effect` and may `target`; others have `abilities`")
        if self.is_unit != bool(self.toughness):
            raise ValueError("a unit, and only a unit, has `toughness`")
        if not self.is_unit and (self.unique or self.epithet or self.rally or self.extend):
            raise ValueError("`unique`, `epithet`, `rally` and `extend` are for units")
        if bool(self.unique) != bool(self.extend and not self.extend.on_common):
            raise ValueError("a `unique` unit has `extend`; another's `extend` is `on_common`")
        if self.requires and self.type != "option":
            raise ValueError("`requires` is for Options")
        return self

    @property
    def is_unit(self) -> bool:
        return self.type in ("character", "building")

    @cached_property
    def figures(self) -> dict[str, int]:
        return {name: getattr(self, name) for name in Cards.FIGURES}

    @cached_property
    def as_main(self) -> dict[int, Ability]:
        """By their numbers in a move: `abilities` first, then `rally`, then the Extend's."""
        abilities = list(self.abilities)
        if self.rally:
            written = {"play": {"cost": self.rally}, "if": {"in": "self", "exhausted": True}}
            ready = {"do": "ready", "cards": "self"}
            abilities.append(Ability.model_validate({**written, "effect": [ready]}))
        return dict(enumerate(abilities, 1))

    @cached_property
    def as_extend(self) -> dict[int, Ability]:
        return dict(enumerate(self.extend.abilities if self.extend else (), len(self.as_main) + 1))

    def ability(self, number: int) -> Ability:
        return (self.as_main | self.as_extend)[number]

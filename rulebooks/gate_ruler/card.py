"""What a card says."""

from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from adjudicator import sdk
from adjudicator.sdk import Model
from rulebooks.common import abilities
from rulebooks.common.selectors import Few, Figure
from rulebooks.gate_ruler.vocabulary import Cards, Gives, Instruction, Type

Timing: TypeAlias = Literal["normal", "instant", "attacked", "damage"]
Occasion: TypeAlias = Literal[
    "overdrive", "touchdown", "counter", "enter", "attack", "destroyed", "turn_start", "turn_end"
]
Keyword: TypeAlias = Literal[
    "pierce", "vigilance", "intercept", "retaliate", "double_attack", "soulguard",
    "defence_summon", "open_card", "equip",
]  # fmt: skip
Elsewhere: TypeAlias = tuple[Literal["graveyard", "damage"], ...]


class Mode(abilities.Mode[Cards, Instruction]):
    """An effect, when it may be used, and what it targets."""

    timing: Timing | None = None
    first: tuple[Instruction, ...] = Field((), description="What comes before a 'then choose'.")
    divide: Figure = Field(0, description="Points of damage to share among the targets.")

    @model_validator(mode="after")
    def _has_the_target_it_needs(self) -> Self:
        if (self.divide or self.first) and not self.target:
            raise ValueError("`divide` and `first` need a `target`")
        return self

    @cached_property
    def deals_damage(self) -> bool:
        return any("damage" in each.do for each in (*self.first, *self.effect))


class Modal(abilities.Modal[Mode], Mode):
    also_from: Elsewhere = Field((), description="Other zones from which it can be played.")


class Cost(Model):
    energy: Figure = 0
    discard: Figure = 0
    souls: Figure = 0
    rest: bool = False


class Ability(abilities.Ability[Cards, Gives], Modal):
    """Automatic (`when`), activated (`timing`) or static (`gives`)."""

    when: Occasion | None = None
    cost: Cost | None = None
    once: bool = Field(False, description="Activated once a turn at most.")

    @model_validator(mode="after")
    def _is_of_one_sort(self) -> Self:
        if [self.when, self.timing, self.gives].count(None) != 2:
            raise ValueError("an ability has exactly one of `when`, `timing` and `gives`")
        if bool(self.gives) == bool(self.effect or self.modes):
            raise ValueError("an ability has an `effect` unless it is static, with `gives`")
        if (self.once or self.also_from) and not self.timing:
            raise ValueError("`once` and `also_from` go with `timing`")
        if self.gives and (self.cost or self.gives.next_reduced or self.gives.next_negated):
            raise ValueError("a static ability has no `cost` and can't wait for the next damage")
        return self


class RulerRules(Model):
    """How a ruler plays, and what its deck may hold. A limit that is null doesn't apply."""

    life: Annotated[int, Field(ge=1, le=99, strict=True)]
    hand: Figure | None = Field(None, description="The opening hand. Without it, no hand at all.")
    energy: Figure = Field(0, description="Without any, cards cost nothing.")
    readies: Figure = 0
    draws: Figure = 0
    first_draws: Figure | None = Field(None, description="Instead, on the match's first turn.")
    drives: Figure = 0
    first_drives: Figure | None = Field(None, description="Instead, on the match's first turn.")
    summons: Figure | None = None

    attack_zones: Annotated[int, Field(ge=1, le=4, strict=True)] = 2
    defence_zones: Annotated[int, Field(ge=0, le=1, strict=True)] = 1
    set_zones: Figure = 3

    sets: Figure | None = Field(None, description="Cards set in a turn.")
    events_from_set: bool = False
    events_on_own_turn: bool = Field(False, description="It plays none on the opponent's turn.")
    level_cap: Figure | None = Field(None, description="On the units in play.")
    cost: Figure | None = Field(None, description="What every card costs, whatever its level.")
    energy_only_at_start: bool = Field(False, description="No effect readies its energy.")
    rests_as_energy: bool = Field(False, description="On the opponent's turn, to pay 1.")
    readies_at_turn_end: bool = False
    counter_from_hand: Few | None = Field(
        None, description="It may use a CNT from the hand on taking this much battle damage."
    )

    deck_size: Annotated[int, Field(ge=1, le=200, strict=True)] = 50
    deck_levels: Annotated[int, Field(ge=0, le=999, strict=True)] | None = None
    copies: Few = Field(4, description="Cards of one name in its deck.")
    counters: Figure | None = Field(16, description="Cards with CNT in its deck.")
    factions: Figure | None = Field(2, description="Factions in its deck.")
    legends: Figure | None = Field(2, description="Legends in its deck.")
    negative_levels: bool = Field(True, description="Its deck may hold levels below 0.")


class Face(Modal, sdk.Face):
    """An event has an `effect`. Other cards have `abilities`, as may an event for OD and CNT."""

    type: Type
    faction: str = Field("", description="Without one, any deck may hold it.")
    level: Annotated[int, Field(ge=-99, le=99, strict=True)] = 0
    atk: Figure = 0
    hp: Figure = 0
    stk: Figure = 0
    legend: bool = False
    keywords: tuple[Keyword, ...] = ()
    equip_if: Cards | None = Field(None, description="The condition of its 装着.")
    abilities: tuple[Ability, ...] = ()
    rules: RulerRules | None = None

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        if (self.type == "event") != bool(self.effect or self.modes):
            raise ValueError("an event, and only an event, has an `effect` or `modes`")
        if self.type != "event" and (self.timing or self.target):
            raise ValueError("only an event has a `timing` or `target` of its own")
        if (self.type == "ruler") != bool(self.rules):
            raise ValueError("a ruler, and only a ruler, has `rules`")
        if (self.type == "unit") != bool(self.hp):
            raise ValueError("a unit, and only a unit, has `hp`")
        if self.type != "unit" and {"equip", "defence_summon"} & set(self.keywords):
            raise ValueError("`equip` and `defence_summon` are for units")
        return self

    def check_new(self) -> None:
        abilities.refuse_leaks(self.abilities)

    @cached_property
    def instructions(self) -> list[Instruction]:
        """All those of an event's own effect."""
        return [each for mode in (self, *self.modes) for each in (*mode.first, *mode.effect)]

    @cached_property
    def has_activated_ability(self) -> bool:
        return any(ability.timing for ability in self.abilities)

    @cached_property
    def works_elsewhere(self) -> bool:
        """Whether it, or an ability of its, can be played from the graveyard or damage zone."""
        return any(modal.also_from for modal in (self, *self.abilities))

    def having(self, occasion: Occasion) -> list[Ability]:
        return [ability for ability in self.abilities if ability.when == occasion]

"""The places, traits, modifiers and verbs that effects are written in."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rulebooks.common import instructions
from rulebooks.common.instructions import Change, OnCards, Who, WithAmount
from rulebooks.common.selectors import Count, Few, Range, Selector

Type: TypeAlias = Literal["ruler", "unit", "event", "field"]
Place: TypeAlias = Literal[
    "self", "target", "ruler", "units", "field", "side", "gate",
    "deck", "hand", "drive", "damage", "graveyard",
]  # fmt: skip
Level: TypeAlias = Annotated[int, Field(ge=-99, le=1_000_000, strict=True)]


class Levels(Range):
    """From `min` to `max`, which may be below 0. A bare number means exactly that."""

    min: Level = -99
    max: Level = 1_000_000


class Cards(Selector):
    """Cards by place and traits. A player's `side` is their units and fields."""

    OPEN_TRAITS = ("other",)

    place: Place = Field("self", alias="in")
    type: Type | None = None
    faction: str | None = None
    level: Levels | None = Field(None, description="An ability has the level of its card.")
    rested: bool | None = None
    attacking: bool | None = None
    attacked: bool | None = None
    equipped: bool | None = None
    defender: bool | None = Field(None, description="It is in a defence zone.")
    ability: bool | None = Field(None, description="It is an ability on the gate.")
    other: bool | None = Field(None, description="It is not the card whose effect this is.")


class Gives(instructions.Gives):
    atk: Change = 0
    hp: Change = 0
    stk: Change = 0
    pierce: bool = Field(False, description="貫通")
    vigilance: bool = Field(False, description="警戒")
    intercept: bool = Field(False, description="迎撃")
    retaliate: bool = Field(False, description="反撃")
    double_attack: bool = Field(False, description="2回攻撃")
    soulguard: bool = Field(False, description="ソウルガード")
    no_attack: bool = False
    no_damage: bool = False
    no_battle_damage: bool = False
    no_effect_damage: bool = False
    next_negated: bool = False
    next_reduced: Count = 0
    # Given to a ruler, these bind its player.
    summons: Change = 0
    level_cap: Change = 0
    no_units: bool = False
    no_special_summon: bool = False
    no_events: bool = False


class Draw(instructions.Draw[Cards]):
    """A player draws, if their ruler has a hand."""


class Supply(WithAmount[Cards]):
    """You drive cards, ready energy or gain summon rights."""

    do: Literal["drive", "energy", "summon_rights"]
    count: Few = 1


class DamageRuler(WithAmount[Cards]):
    """Effect damage to a ruler, equipped or not."""

    do: Literal["damage_ruler"]
    who: Who = "opponent"
    amount: Few


class Damage(WithAmount[Cards], OnCards[Cards]):
    """Effect damage to units."""

    do: Literal["damage"]
    amount: Few


class DividedDamage(instructions.Instruction[Cards]):
    """Each target takes its share of `divide`."""

    do: Literal["divided_damage"]


class Destroy(OnCards[Cards]):
    """Units or fields are destroyed."""

    do: Literal["destroy"]


class Send(OnCards[Cards]):
    """Cards go to a zone of their owner's. That is not destruction."""

    do: Literal["move"]
    to: Literal["hand", "graveyard", "deck_top", "deck_bottom"]


class Negate(OnCards[Cards]):
    """Cards and abilities leave the gate unresolved."""

    do: Literal["negate"]


class Turn(OnCards[Cards]):
    """Cards in play are rested or readied. A defender stays rested."""

    do: Literal["rest", "ready"]


class Modify(instructions.Modify[Cards, Gives]):
    """Cards in play get modifiers for this turn."""


class Shift(OnCards[Cards]):
    """Units move to an empty zone on their own side."""

    do: Literal["shift"]
    to: Literal["attack", "defence"]


class Bring(OnCards[Cards]):
    """A player special summons cards, or gains control of them, in play or out of it."""

    do: Literal["summon", "control"]
    who: Who = "you"


class Soul(OnCards[Cards]):
    """Cards become souls of the first card in play that `host` names."""

    do: Literal["soul"]
    host: Cards = Cards.model_validate("self")


class Play(OnCards[Cards]):
    """You play your own cards, whatever their timing, for no energy and no summon right."""

    do: Literal["play"]


Instruction: TypeAlias = Annotated[
    Draw | Supply | DamageRuler | Damage | DividedDamage | Destroy | Send | Negate | Turn
    | Modify | Shift | Bring | Soul | Play,
    Field(discriminator="do"),
]  # fmt: skip

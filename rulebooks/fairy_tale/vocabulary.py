"""The places, traits, modifiers and verbs that effects are written in."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rulebooks.common import instructions
from rulebooks.common.instructions import Change, OnCards, Who, WithAmount
from rulebooks.common.selectors import Count, Few, Range, Selector

Colour: TypeAlias = Literal["white", "blue", "black", "red", "green"]
World: TypeAlias = Literal["fableune", "ignaria"]
Type: TypeAlias = Literal["unit", "action", "link", "relic", "order", "exceed", "world"]
Place: TypeAlias = Literal[
    "self", "target", "subject", "host", "field", "sources", "sources_and_field",
    "deck", "hand", "factors", "graveyard",
]  # fmt: skip


class Cards(Selector):
    """Cards by place and traits. `sources` are the cards on the stack, without the abilities."""

    OPEN_TRAITS = ("life", "other")
    FIGURES = ("power", "toughness")

    place: Place = Field("self", alias="in")
    type: Type | None = None
    colour: Colour | None = None
    world: World | None = None
    subtype: str | None = None
    character: str | None = None
    factors: Range | None = Field(None, description="Its F.")
    cost: Range | None = Field(None, description="Its C.")
    power: Range | None = None
    toughness: Range | None = None
    life: Range | None = Field(None, description="Its owner's life.")
    token: bool | None = None
    legend: bool | None = None
    asleep: bool | None = None
    attacking: bool | None = None
    blocking: bool | None = None
    other: bool | None = Field(None, description="It is not the card whose effect this is.")


class Gives(instructions.Gives):
    power: Change = 0
    toughness: Change = 0
    guard: bool = Field(False, description="警護")
    haste: bool = Field(False, description="速攻")
    no_attack: bool = False
    no_block: bool = False
    deals_no_damage: bool = False


class Draw(instructions.Draw[Cards]):
    """A player draws, and loses if the deck is too short."""

    count: Few = 1
    up_to: bool = False


class Life(WithAmount[Cards]):
    """A player gains life, or loses it, which is not damage."""

    do: Literal["gain", "lose"]
    who: Who = "you"
    amount: Count


class DamagePlayer(WithAmount[Cards]):
    """This card deals damage to a player."""

    do: Literal["damage_player"]
    who: Who = "opponent"
    amount: Count


class Damage(WithAmount[Cards], OnCards[Cards]):
    """This card deals damage to units."""

    do: Literal["damage"]
    amount: Count


class Destroy(OnCards[Cards]):
    """Entities are destroyed."""

    do: Literal["destroy"]


class Send(OnCards[Cards]):
    """Cards go to their owner's zone. A source sent to the graveyard never resolves."""

    do: Literal["move"]
    to: Literal[
        "hand", "graveyard", "deck_bottom", "field", "factor", "active_factor", "asleep_factor"
    ]


class SleepOrWake(OnCards[Cards]):
    """Entities or Factors go to sleep, or wake."""

    do: Literal["sleep", "wake"]


class Modify(instructions.Modify[Cards, Gives]):
    """Entities or sources get modifiers for this turn."""


class Token(WithAmount[Cards]):
    """Tokens enter this card's player's field."""

    do: Literal["token"]
    card: str = Field(description="The id of a card that has `token: true`.")
    count: Few = 1


class Liberation(instructions.Instruction[Cards]):
    """This card's player may liberate once more."""

    do: Literal["liberation"]


Instruction: TypeAlias = Annotated[
    Draw | Life | DamagePlayer | Damage | Destroy | Send | SleepOrWake | Modify | Token
    | Liberation,
    Field(discriminator="do"),
]  # fmt: skip

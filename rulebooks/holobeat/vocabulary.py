"""The places, traits, modifiers and verbs that effects are written in."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rulebooks.common import instructions
from rulebooks.common.instructions import Change, OnCards, WithAmount
from rulebooks.common.selectors import Count, Range, Selector

Colour: TypeAlias = Literal["red", "green", "blue"]
Kind: TypeAlias = Literal["holobito", "waza"]
Place: TypeAlias = Literal[
    "self", "user", "facing", "subject", "lines", "under", "waza",
    "deck", "hand", "hearts", "ena", "graveyard", "looking",
]  # fmt: skip


class Cards(Selector):
    """Cards by place and traits. `user` is the holobito in the effect's own line."""

    HIDDEN = ("deck", "hand", "hearts", "looking")
    OPEN_TRAITS = ("down", "leads", "other")
    FIGURES = ("cost", "power", "doubles_facing")

    place: Place = Field("user", alias="in")
    kind: Kind | None = None
    colour: Colour | None = None
    tribe: str | None = Field(None, min_length=1, description="A part of the tribe's name.")
    cost: Range | None = None
    power: Range | None = None
    line: Range | None = None
    under: Range | None = Field(None, description="How many under-cards it has.")
    waza: Range | None = Field(None, description="How many waza it has in use.")
    down: bool | None = None
    used: bool | None = None
    boosted: bool | None = None
    faced: bool | None = Field(None, description="A holobito faces it.")
    leads: bool | None = Field(None, description="Its player is this round's leader.")
    other: bool | None = Field(None, description="It is not the card whose effect this is.")
    same_name: bool | None = Field(None, description="It has the name of that card.")
    adjacent: bool | None = Field(None, description="It is in a line next to the effect's.")
    taller_than_facing: bool | None = Field(None, description="It has more under-cards.")
    doubles_facing: bool | None = Field(None, description="It has twice the power, or more.")


class Gives(instructions.Gives):
    power: Change = 0
    cost: Change = 0
    damage: Change = Field(0, description="Added to the damage that a win deals to the player.")
    barrier: Count = 0
    double_damage: bool = False
    indestructible: bool = False
    unhurt_by_loss: bool = False
    ena_when_destroyed: bool = False
    no_base: bool = False
    no_waza: bool = False
    no_boost: bool = False
    no_added_power: bool = Field(False, description="Waza and boosts add no power to it.")


class GivesForTheRound(Gives):
    no_effects: bool = False


class Draw(instructions.Draw[Cards]):
    """A player draws."""


class Send(OnCards[Cards]):
    """Cards go to their owner's zone. The top card of a stack goes alone."""

    do: Literal["move"]
    to: Literal[
        "hand", "graveyard", "looking", "deck_top", "deck_bottom",
        "used_ena", "unused_ena", "down_heart",
    ]  # fmt: skip
    shown: bool = False


class Show(OnCards[Cards]):
    """Cards are shown to the opponent, and stay where they are."""

    do: Literal["show"]


class Turn(OnCards[Cards]):
    """Holobito or hearts recover or become down; ena become unused or used."""

    do: Literal["recover", "down", "refresh", "spend"]


class Harm(OnCards[Cards]):
    """Holobito take 1 damage, or are destroyed."""

    do: Literal["damage", "destroy"]


class DamagePlayer(WithAmount[Cards]):
    """The opposing player takes damage."""

    do: Literal["damage_player"]
    amount: Count = 1
    can_finish: bool = True


class Modify(instructions.Modify[Cards, GivesForTheRound]):
    """Holobito get modifiers for the rest of the round."""


class Summon(OnCards[Cards]):
    """Holobito cards enter the innermost empty line, for free."""

    do: Literal["summon"]


class UseWaza(OnCards[Cards]):
    """The holobito in the effect's line, or in the next, uses waza for free."""

    do: Literal["use"]
    next_line: bool = False


class Tuck(OnCards[Cards]):
    """Holobito cards go to the very bottom of a stack that their player chooses."""

    do: Literal["tuck"]


class Trade(OnCards[Cards]):
    """A holobito trades lines with its owner's holobito in the effect's line."""

    do: Literal["trade"]


class Confront(OnCards[Cards]):
    """This holobito moves into the empty line in front of an opposing one."""

    do: Literal["confront"]


Instruction: TypeAlias = Annotated[
    Draw | Send | Show | Turn | Harm | DamagePlayer | Modify | Summon | UseWaza | Tuck | Trade
    | Confront,
    Field(discriminator="do"),
]  # fmt: skip

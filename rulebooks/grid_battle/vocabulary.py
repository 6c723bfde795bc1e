"""The places, traits, modifiers and verbs that effects are written in."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from rulebooks.common import instructions
from rulebooks.common.instructions import Change, OnCards, WithAmount
from rulebooks.common.selectors import Figure, Range, Selector
from rulebooks.grid_battle.board import Square
from rulebooks.grid_battle.resources import Colour

Type: TypeAlias = Literal["character", "building", "spell", "option"]
Place: TypeAlias = Literal[
    "self", "target", "board", "equipment", "chain", "deck", "hand", "discards", "removed"
]


class Cards(Selector):
    """Cards by place and traits. For an Extend or an Option, `self` is its unit."""

    UNTARGETABLE = ("deck", "hand", "self", "target")
    FIGURES = ("power", "wit", "speed", "toughness")

    place: Place = Field("self", alias="in")
    type: Type | None = None
    colour: Colour | None = None
    subtype: str | None = None
    unique: str | None = Field(None, description="The name of a unique unit.")
    epithet: str | None = Field(None, description="On any card of the unit.")
    power: Range | None = None
    wit: Range | None = None
    speed: Range | None = None
    toughness: Range | None = None
    extends: Range | None = None
    square: Square | None = None
    adjacent: bool | None = None
    exhausted: bool | None = None
    other: bool | None = Field(None, description="It is not `self`.")


class Gives(instructions.Gives):
    power: Change = 0
    wit: Change = 0
    speed: Change = 0
    toughness: Change = 0
    discount: Figure = Field(0, description="Off the cost of setting a card in the hand.")
    move_discount: Figure = 0
    makes: Figure = Field(0, description="Resources of the unit's colour, once a turn.")
    max_hand: Figure = 0
    wins: bool = Field(False, description="Its controller meets a win condition.")
    no_move: bool = False
    no_attack: bool = False


class Damage(WithAmount[Cards], OnCards[Cards]):
    """Damages units, by default for the 力 of the card that says so."""

    do: Literal["damage"]
    amount: Figure | None = None


class Destroy(OnCards[Cards]):
    do: Literal["destroy"]


class Heal(OnCards[Cards]):
    do: Literal["heal"]


class Turn(OnCards[Cards]):
    """Readies or exhausts units."""

    do: Literal["ready", "exhaust"]


class Modify(instructions.Modify[Cards, Gives]):
    """Gives units modifiers until the turn ends."""


class Shift(OnCards[Cards]):
    """Puts each unit on an empty square beside it, which you choose."""

    do: Literal["shift"]


class Send(OnCards[Cards]):
    """Sends cards, or whole units, to a zone of their owner's."""

    do: Literal["move"]
    to: Literal["hand", "discards", "removed"]


class Cancel(OnCards[Cards]):
    """Takes cards and abilities off the chain, unresolved."""

    do: Literal["counter"]


class RaiseMaxHand(WithAmount[Cards]):
    """Raises your maximum hand for the rest of the match."""

    do: Literal["raise_max_hand"]
    amount: Figure = 1


class Draw(instructions.Draw[Cards]):
    """A player draws, with a continue if the deck runs out."""


Instruction: TypeAlias = Annotated[
    Damage | Destroy | Heal | Turn | Modify | Shift | Send | Cancel | RaiseMaxHand | Draw,
    Field(discriminator="do"),
]

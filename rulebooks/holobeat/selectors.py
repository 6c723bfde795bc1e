"""The places and traits by which a Holobeat effect names cards."""

from typing import Any, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common.resolution import Resolution
from rulebooks.common.selectors import Range, Selector
from rulebooks.holobeat.game import LINES, Holobeat, line_of

This: TypeAlias = Resolution[Holobeat]
Colour: TypeAlias = Literal["red", "green", "blue"]
Kind: TypeAlias = Literal["holobito", "waza"]
Place: TypeAlias = Literal[
    "self", "user", "facing", "subject", "lines", "under", "waza",
    "deck", "hand", "hearts", "ena", "graveyard", "looking",
]  # fmt: skip


class Cards(Selector[Holobeat]):
    """Cards by place and traits. `user` is the holobito in the effect's own line."""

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

    def cards_in_place(self, this: This, seat: Seat) -> list[Card]:
        game = this.game
        match self.place:
            case "self":
                return [this.card] if this.card else []
            case "subject":
                return [this.subject] if this.subject else []
            case "user":
                return game.stack(seat, this.spot)[:1]
            case "facing":
                return game.stack(opponent(seat), this.spot)[:1]
            case "lines":
                return game.all_holobito(seat)
            case "under":
                return [card for line in LINES for card in game.stack(seat, line)[1:]]
            case "waza":
                return game.waza(seat, this.spot)
        return game.zone(seat, self.place)

    def trait(self, name: str, card: Card, this: This) -> Any:
        game, seat, line = this.game, card.owner, line_of(card)
        match name:
            case "kind":
                return game.printed[card.kind].kind
            case "colour":
                return game.printed[card.kind].colours
            case "tribe":
                return "/".join(game.printed[card.kind].tribes)
            case "cost":
                return game.cost(card)
            case "power":
                return game.power(card)
            case "line":
                return line
            case "under":
                return len(game.stack(seat, line)[1:])
            case "waza":
                return len(game.waza(seat, line))
            case "down" | "used":
                return name in card.marks
            case "boosted":
                return len(game.waza_zone(seat, line)) > len(game.waza(seat, line))
            case "faced":
                return game.facing(card)
            case "leads":
                return seat == game.lead
            case "other":
                return card is not this.card
            case "same_name":
                return card.kind == this.kind
            case "adjacent":
                return line and abs(line - this.spot) == 1
            case "taller_than_facing":
                return len(game.stack(seat, line)[1:]) > len(game.stack(opponent(seat), line)[1:])
            case "doubles_facing":
                facing = game.facing(card)
                return facing and game.power(card) >= 2 * game.power(facing)
        return super().trait(name, card, this)

    @property
    def reads_figures(self) -> bool:
        return bool(self.traits.keys() & {"cost", "power", "doubles_facing"})

"""The places and traits by which an effect names cards."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common.resolution import Resolution
from rulebooks.common.selectors import Range, Selector
from rulebooks.gate_ruler.game import GateRuler, place_of

This: TypeAlias = Resolution[GateRuler]
Type: TypeAlias = Literal["ruler", "unit", "event", "field"]
Place: TypeAlias = Literal[
    "self", "target", "ruler", "units", "field", "side", "gate",
    "deck", "hand", "drive", "damage", "graveyard",
]  # fmt: skip


class Cards(Selector[GateRuler]):
    """Cards by place and traits. A player's `side` is their units and fields."""

    place: Place = Field("self", alias="in")
    type: Type | None = None
    faction: str | None = None
    level: Range | None = Field(None, description="An ability has the level of its card.")
    rested: bool | None = None
    attacking: bool | None = None
    attacked: bool | None = None
    equipped: bool | None = None
    defender: bool | None = Field(None, description="It is in a defence zone.")
    ability: bool | None = Field(None, description="It is an ability on the gate.")
    other: bool | None = Field(None, description="It is not the card whose effect this is.")

    def cards_in_place(self, this: This, seat: Seat) -> list[Card]:
        game = this.game
        match self.place:
            case "self" | "target":
                named = [this.card] if self.place == "self" else this.targets
                # Not a stand-in that an earlier step has taken off the gate.
                return [game.top_of(c) for c in named if c and c.handle in game.table.cards]
            case "ruler":
                return [game.acting_ruler(seat)]
            case "units":
                return game.units(seat)
            case "side":
                return game.units(seat) + game.zone(seat, "field")
            case "gate":
                played = (c for c in game.gate if c.owner == seat and "amount" not in c.marks)
                return [card for card in played if card is not this.card]
        return game.zone(seat, self.place)

    def trait(self, name: str, card: Card, this: This) -> Any:
        match name:
            case "type" | "faction":
                return (getattr(this.game.printed[card.kind], name),)
            case "level":
                return this.game.level(card)
            case "defender":
                return place_of(card) == "defence"
            case "ability":
                return "source" in card.marks
            case "other":
                return card is not this.card
        return name in card.marks

    @cached_property
    def how_many(self) -> Range:
        """As a target, a selector wants one card unless it has a `count`."""
        return self.count if "count" in self.model_fields_set else Range(min=1, max=1)

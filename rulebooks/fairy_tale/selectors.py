"""The places and traits by which an effect names cards."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common.resolution import Resolution
from rulebooks.common.selectors import Range, Selector
from rulebooks.fairy_tale.game import FairyTale

This: TypeAlias = Resolution[FairyTale]
Colour: TypeAlias = Literal["white", "blue", "black", "red", "green"]
World: TypeAlias = Literal["fableune", "ignaria"]
Type: TypeAlias = Literal["unit", "action", "link", "relic", "order", "exceed", "world"]
Place: TypeAlias = Literal[
    "self", "target", "subject", "host", "field", "sources", "sources_and_field",
    "deck", "hand", "factors", "graveyard",
]  # fmt: skip


class Cards(Selector[FairyTale]):
    """Cards by place and traits. `sources` are the cards on the stack, without the abilities."""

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

    def cards_in_place(self, this: This, seat: Seat) -> list[Card]:
        game = this.game
        match self.place:
            case "self":
                return [this.card] if this.card else []
            case "subject":
                return [this.subject] if this.subject else []
            case "target":
                # Not one that an earlier step of the effect has made vanish.
                return [card for card in this.targets if card.handle in game.table.cards]
            case "host":
                host = this.card and game.marked(this.card, "host")
                return [host] if host else []
            case "sources" | "sources_and_field":
                stack = [c for c in game.stack if c.owner == seat and "ability" not in c.marks]
                sources = [card for card in stack if card is not this.card]
                return sources if self.place == "sources" else sources + game.zone(seat, "field")
        return game.zone(seat, self.place)

    def trait(self, name: str, card: Card, this: This) -> Any:
        game, printed = this.game, this.game.printed[card.kind]
        match name:
            case "type" | "world" | "character":
                return (getattr(printed, name),)
            case "colour":
                return printed.colours
            case "subtype":
                return printed.subtypes
            case "factors" | "cost" | "token" | "legend":
                return getattr(printed, name)
            case "power":
                return game.power(card)
            case "toughness":
                return game.toughness(card)
            case "life":
                return game.number(f"{card.owner}.life")
            case "asleep" | "attacking" | "blocking":
                return name in card.marks
            case "other":
                return card is not this.card
        return super().trait(name, card, this)

    @property
    def reads_figures(self) -> bool:
        return bool(self.traits.keys() & {"power", "toughness"})

    @cached_property
    def how_many(self) -> Range:
        """As a target or a cost, a selector wants one card unless it has a `count`."""
        return self.count if "count" in self.model_fields_set else Range(min=1, max=1)

"""The places and traits by which an effect names cards."""

from typing import Any, Literal, TypeAlias

from pydantic import Field

from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from rulebooks.common.resolution import Resolution
from rulebooks.common.selectors import Range, Selector
from rulebooks.grid_battle.board import Square, distance
from rulebooks.grid_battle.game import FIGURES, GridBattle
from rulebooks.grid_battle.resources import Colour

This: TypeAlias = Resolution[GridBattle]
Type: TypeAlias = Literal["character", "building", "spell", "option"]
Place: TypeAlias = Literal[
    "self", "target", "board", "equipment", "chain", "deck", "hand", "discards", "removed"
]


class Cards(Selector[GridBattle]):
    """Cards by place and traits. For an Extend or an Option, `self` is its unit."""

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

    def cards_in_place(self, this: This, seat: Seat) -> list[Card]:
        game = this.game
        match self.place:
            case "self":
                return [this.card] if this.card else []
            case "target":
                # Not an ability that an earlier step has taken off the chain.
                return [card for card in this.targets if card.handle in game.table.cards]
            case "board":
                return game.units(seat)
            case "chain":
                return [item for item in game.chain if item.owner == seat and item is not this.card]
        return game.zone(seat, self.place)

    def trait(self, name: str, card: Card, this: This) -> Any:
        game, printed = this.game, this.game.printed[card.kind]
        match name:
            case "type" | "colour" | "unique":
                return (getattr(printed, name),)
            case "subtype":
                return printed.subtypes
            case "epithet":
                stack = game.zones[card.zone] if game.is_unit(card) else [card]
                return [game.printed[each.kind].epithet for each in stack]
            case "extends":
                return len(game.extends(card)) if game.is_unit(card) else 0
            case "square":
                return (card.zone,)
            case "adjacent":
                own = this.card
                on_board = own and game.is_unit(own) and game.is_unit(card)
                return own and on_board and distance(own.zone, card.zone) == 1
            case "exhausted":
                return name in card.marks
            case "other":
                return card is not this.card
        # An ability on the chain has its source's 知 and 速, not those printed on its card.
        return (
            card.marks[name]
            if card.zone == "chain" and name in card.marks
            else (game.figure(card, name))
        )

    @property
    def reads_figures(self) -> bool:
        return bool(self.traits.keys() & FIGURES)

    @property
    def reads_hidden_faces(self) -> bool:
        return self.place in ("deck", "hand") and bool(self.traits)

"""Highlander's words for the table."""

from typing import TYPE_CHECKING

from adjudicator.engine.facts import Cause
from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card
from rulebooks.common.resolution import EffectGame

if TYPE_CHECKING:
    from rulebooks.highlander.cards import HighlanderCard  # noqa: F401


def player_of(card: Card) -> Seat:
    """Who played a card that is in the chain."""
    return str(card.marks["player"])


class Highlander(EffectGame["HighlanderCard"]):
    CHOICE_RULE = "choice.at_resolution"
    CHOSEN_CARDS_RULE = "choice.cards"
    LOOK_RULE = "effect.look"
    EMPTY_DECK_RULE = "draw.empty_deck"

    @property
    def turn(self) -> Seat:
        return self.word("turn")

    @property
    def chain(self) -> list[Card]:
        return self.zones["chain"]

    def deck(self, seat: Seat) -> list[Card]:
        return self.zones["deck"]

    def target_of(self, card: Card) -> Card | None:
        return self.table.cards.get(str(card.marks.get("target")))

    def change_life(self, seat: Seat, change: int, cause: Cause) -> None:
        life = max(0, self.number(f"{seat}.life") + change)
        self.set(f"{seat}.life", life, cause)
        if life == 0:
            self.announce("out_of_life", "life.stops", seat=seat)
            self.end(opponent(seat), Cause("life.zero", cause.card))

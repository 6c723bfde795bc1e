"""Highlander's words for the table."""

from typing import TYPE_CHECKING

from adjudicator.engine.game import Game, Why, by
from adjudicator.engine.seats import Seat, opponent
from adjudicator.engine.table import Card

if TYPE_CHECKING:
    from rulebooks.highlander.cards import HighlanderCard  # noqa: F401


def player_of(card: Card) -> Seat:
    """Who played a card that is in the chain."""
    return str(card.marks["player"])


class Highlander(Game["HighlanderCard"]):
    @property
    def turn(self) -> Seat:
        return self.word("turn")

    @property
    def chain(self) -> list[Card]:
        return self.zones["chain"]

    def hand(self, seat: Seat) -> list[Card]:
        return self.zones[f"{seat}.hand"]

    def target_of(self, card: Card) -> Card:
        return self.table.cards[str(card.marks["target"])]

    def draw(self, seat: Seat, count: int, why: Why) -> None:
        for _ in range(count):
            if not self.zones["deck"]:
                self.announce("nothing_to_draw", "draw.empty_deck", seat=seat)
                return
            self.move(self.zones["deck"][0], f"{seat}.hand", why)

    def change_life(self, seat: Seat, change: int, rule: str, source: Card) -> None:
        life = max(0, self.number(f"{seat}.life") + change)
        self.set(f"{seat}.life", life, by(rule, source))
        if life == 0:
            self.announce("out_of_life", "life.stops", seat=seat)
            self.end(opponent(seat), by("life.zero", source))

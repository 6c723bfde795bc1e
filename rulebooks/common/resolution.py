"""A card's effect while it is being carried out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from adjudicator.engine.decisions import Decision, Slot
from adjudicator.engine.facts import Cause
from adjudicator.engine.game import CardT, Game, Why
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import SEATS, Seat, opponent
from adjudicator.engine.table import Card, handle_number

Who: TypeAlias = Literal["you", "opponent"]


class EffectGame(Game[CardT]):
    """A game whose cards have effects. It names the rules that the shared steps cite."""

    CHOICE_RULE: ClassVar[str]
    CHOSEN_CARDS_RULE: ClassVar[str]
    LOOK_RULE: ClassVar[str]
    EMPTY_DECK_RULE: ClassVar[str]

    def zone(self, seat: Seat, name: str) -> list[Card]:
        return self.zones[f"{seat}.{name}"]

    def deck(self, seat: Seat) -> list[Card]:
        return self.zones[f"{seat}.deck"]

    def hand(self, seat: Seat) -> list[Card]:
        return self.zones[f"{seat}.hand"]

    def first_player(self, why: Why) -> Seat:
        """By the match option `first`, which names a seat or asks for a lot."""
        first = str(self.setup.options["first"])
        return SEATS[self.lot(2, why)] if first == "lot" else first

    def draw(self, seat: Seat, count: int, why: Why) -> int:
        """Draw as many as the deck has, and say how many that was."""
        deck = self.deck(seat)
        drawn = min(count, len(deck))
        for _ in range(drawn):
            self.move(deck[0], f"{seat}.hand", why)
        if drawn < count:
            self.announce("nothing_to_draw", self.EMPTY_DECK_RULE, seat=seat)
        return drawn


G = TypeVar("G", bound=EffectGame[Any])


@dataclass(slots=True)
class Resolution(Generic[G]):
    game: G
    you: Seat
    kind: str
    # The card whose effect it is, unless that has moved since the effect was set off.
    card: Card | None
    # Where on the board the effect happens, in a game that has lines or squares.
    spot: int = 0
    # The other card in the event that set the effect off.
    subject: Card | None = None
    # Those of the effect's targets that are still there.
    targets: Sequence[Card] = ()
    # Whether the step before did anything, and how many cards the steps so far have acted on.
    done: bool = False
    affected: int = 0
    # The handle that `card` had then, in a game that remembers something of a card that has left.
    handle: str = ""

    def seat(self, who: Who) -> Seat:
        return self.you if who == "you" else opponent(self.you)

    def by(self, rule: str) -> Cause:
        return Cause(rule, self.kind)

    def choose(
        self, seat: Seat, cards: Sequence[Card], fewest: int, most: int, *, ordered: bool = False
    ) -> Asking[list[Card]]:
        """Ask for some of these cards, or for all of them if there are too few."""
        game = self.game
        # By handle: the order of a hidden zone is not the chooser's to know.
        handles = sorted((card.handle for card in cards), key=handle_number)
        bounds = min(fewest, len(cards)), min(most, len(cards))
        slot = Slot("cards", handles, *bounds, game.CHOSEN_CARDS_RULE, ordered=ordered)
        offers = [game.option("choose", slots=[slot])]
        move = yield Decision(seat, "choice", game.CHOICE_RULE, offers, self.kind)
        return game.cards(move.all("cards"))

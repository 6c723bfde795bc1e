"""What a legal deck is."""

from collections.abc import Iterator, Mapping

from adjudicator.engine.decks import Deck, DeckProblem
from adjudicator.engine.definitions import Definitions
from rulebooks.common.decks import size_and_copies

DECK_SIZE, MOST_COPIES = 40, 3


def check_deck(
    definitions: Definitions, printed: Mapping[str, object], deck: Deck
) -> Iterator[DeckProblem]:
    return size_and_copies(definitions, deck.get("main", ()), DECK_SIZE, MOST_COPIES)

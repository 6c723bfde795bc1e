"""What a legal deck is."""

from collections.abc import Iterator, Mapping

from adjudicator.engine.decks import Deck, DeckProblem
from adjudicator.engine.definitions import Definitions
from rulebooks.common.decks import size_and_copies
from rulebooks.grid_battle.card import GridCard

DECK_SIZE, MOST_COPIES = 40, 3


def check_deck(
    definitions: Definitions, printed: Mapping[str, GridCard], deck: Deck
) -> Iterator[DeckProblem]:
    # The versions of a unique unit share its name, so each counts as the first of them.
    firsts: dict[str, str] = {}
    cards = [firsts.setdefault(printed[kind].unique or kind, kind) for kind in deck.get("main", ())]
    return size_and_copies(definitions, cards, DECK_SIZE, MOST_COPIES)

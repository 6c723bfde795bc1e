"""Decks, as a rulebook sees them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text

# A deck's card ids, by the ids of the game's `deck_sections`.
Deck: TypeAlias = Mapping[str, Sequence[str]]


class DeckProblem(NamedTuple):
    rule: str
    message: Text
    # The id of the card at fault, if one is.
    card: str = ""


# Given the definitions, the game's reading of each card, and a deck.
DeckCheck: TypeAlias = Callable[[Definitions, Mapping[str, Any], Deck], Iterable[DeckProblem]]

"""What a deck list was read as, and what is wrong with it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import Text


class Problem(NamedTuple):
    rule: str
    message: Text
    # Empty if it is the deck as a whole.
    lines: tuple[int, ...] = ()
    card: str = ""
    suggestion: str = ""


class Listed(NamedTuple):
    line: int
    section: str
    card: str
    copies: int


@dataclass
class Reading:
    definitions: Definitions
    listed: list[Listed] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The lines that hold something other than a card, by number.
    ignored: dict[int, str] = field(default_factory=dict)

    @property
    def deck(self) -> Deck:
        """Sorted, so that the order of a list has no say in the shuffle."""
        deck: dict[str, list[str]] = {section: [] for section in self.definitions.deck_sections}
        for each in self.listed:
            deck[each.section] += [each.card] * each.copies
        return {section: tuple(sorted(cards)) for section, cards in deck.items()}

    @property
    def copies(self) -> dict[str, int]:
        """By name, in the order of the list."""
        copies: Counter[str] = Counter()
        for each in self.listed:
            copies[self.definitions.cards[each.card].name] += each.copies
        return dict(copies)

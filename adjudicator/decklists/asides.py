"""Tells a title, a heading or a total from a card that was written wrongly."""

import re
from typing import Final, NamedTuple

from adjudicator.decklists.counts import MAX_LINE, count_in, splits
from adjudicator.decklists.exports import DATE
from adjudicator.decklists.headings import Headings
from adjudicator.decklists.lines import NEAR_MISS, Names
from adjudicator.engine.text import loosely

_TRIM: Final = " #*=_~:/|-–—―─━・•■□◆◇●○◎▼▽▲★☆【】[]<>〈〉()"
_DECORATED: Final = re.compile(r"[【\[<〈■□◆◇▼▽★☆]|[-=―─━*~]{2}|.*:$")
_DECK_WORD: Final = re.compile(r"(?i)デッキ|スターター|レシピ|リスト|deck|starter|\blist\b")
_TOTAL: Final = re.compile(
    r"(?:デッキ|deck|grand|sub)?(?:[合総小]?計|全|総数|総?枚数|トータル|total|sum)"
    r"(?:枚数|count|(?:numberof)?cards(?:in[a-z]+)?)?"
)


class Aside(NamedTuple):
    """A line that names no card of the pool."""

    text: str
    # Without its count and its decoration.
    words: str
    copies: int | None
    count_first: bool

    @classmethod
    def read(cls, text: str) -> "Aside":
        bare = DATE.sub("", text[:MAX_LINE]).strip(_TRIM.replace("()", "").replace("[]", ""))
        if (count := count_in(bare.strip(_TRIM))) is not None:
            return cls(text, "", count, True)
        for name, count in splits(bare):
            if not 1900 < count < 2100:
                return cls(text, name.strip(_TRIM), count, not bare.startswith(name))
        return cls(text, bare.strip(_TRIM), None, False)


class Surroundings(NamedTuple):
    first: bool
    before_cards: bool
    above_header: bool
    # The counts of the card lines: all of them, and those up to the next line that is no card.
    counts: list[int]
    below: list[int]


class Asides:
    def __init__(self, headings: Headings, names: Names) -> None:
        self._headings = headings
        self._names = names

    def is_harmless(self, aside: Aside, around: Surroundings) -> bool:
        text, words, count, count_first = aside
        if len(text) > MAX_LINE or self._names.has_number(text) or "《" in text:
            return False
        if _TOTAL.fullmatch(re.sub(r"[\W\d]|枚$", "", loosely(words))):
            return True
        too_many_for_a_card = count is not None and count > max(around.counts, default=count)
        if not words:
            return count is None or too_many_for_a_card
        card, likeness = self._names.nearest(words)
        of_a_deck = bool(_DECK_WORD.search(words)) and not (card and _DECK_WORD.search(card.name))
        if count_first or (likeness >= NEAR_MISS and not (of_a_deck and around.before_cards)):
            return False
        if self._headings.is_games_word(words):
            return True
        if count is not None:
            sums = (sum(around.below), sum(around.counts))
            return too_many_for_a_card and count in sums
        labelled = around.before_cards and (":" in words or of_a_deck)
        return around.first or around.above_header or labelled or bool(_DECORATED.match(text))

"""Tells a title, a heading or a total from a card that was written wrongly."""

import re
from typing import Final, NamedTuple

from adjudicator.decklists.lines import MAX_LINE, Names, count_in, splits
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import loosely

NEAR_MISS: Final = 0.6

_TRIM: Final = " #*=_~:/|-–—―─━・•■□◆◇●○◎▼▽▲★☆【】[]<>〈〉()"
_DECORATED: Final = re.compile(r"[【\[<〈■□◆◇▼▽★☆]|[-=―─━*~]{2}|.*:$")
_DECK_WORD: Final = re.compile(r"(?i)デッキ|スターター|レシピ|リスト|deck|starter|\blist\b")
_TOTAL: Final = re.compile(
    r"(?:デッキ|deck|grand|sub)?(?:[合総小]?計|全|総数|総?枚数|トータル|total|sum)(?:枚数|cards|count)?"
)
_DATE: Final = re.compile(
    r"\d{4}[-/.年]\d\d?(?:[-/.月]\d\d?日?)?|\d\d?[/.]\d\d?[/.]\d{4}|\d\d:\d\d"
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
        bare = _DATE.sub("", text[:MAX_LINE]).strip(_TRIM.replace("()", "").replace("[]", ""))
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
    def __init__(self, definitions: Definitions, names: Names) -> None:
        self._names = names
        self._sections = {
            loosely(word): id
            for id, label in definitions.deck_sections.items()
            for word in (id, *label)
        }
        # People head a list with the game's own words, such as its kinds of card.
        texts = [definitions.title, *definitions.terms.values()]
        wording = [word for text in texts for word in text]
        wording += [word for rule in definitions.rules.values() for word in (rule.en, rule.ja)]
        self._wording = "\n".join(wording).casefold()

    def section(self, words: str) -> str | None:
        return self._sections.get(loosely(words))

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
        if self._is_games_word(words):
            return True
        if count is not None:
            sums = (sum(around.below), sum(around.counts))
            return too_many_for_a_card and count in sums
        labelled = around.before_cards and (":" in words or of_a_deck)
        return around.first or around.above_header or labelled or bool(_DECORATED.match(text))

    def _is_games_word(self, words: str) -> bool:
        word = re.sub(r"(?<=...)s$|(?<=.)(?: cards?|カード)$", "", words.casefold())
        if not word.isascii():
            return word in self._wording
        return bool(re.search(rf"(?<![a-z]){re.escape(word)}s?(?![a-z])", self._wording))

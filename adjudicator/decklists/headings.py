"""Which part of a deck a heading names, and which words are the game's own."""

import re
from typing import Final

from adjudicator.engine.definitions import Definitions
from adjudicator.engine.text import loosely

# Stands for a section, where cards are listed that are not in the deck.
SPARE: Final = "(spare)"

_MAIN: Final = re.compile(r"main(deck|board)?|deck|メイン(デッキ|ボード)?|デッキ")
_SPARE: Final = re.compile(
    r"(sb|side|maybes?|considering|candidates?|spares?|reserves?|wish|companion)"
    r"(board|deck)?(cards|list)?"
    r"|(サイド|サブ|予備|控え|検討中?|保留|相棒|入れ?替え?用?|(入れ?替え?|差し?替え?|採用|交換)?候補)"
    r"(デッキ|ボード)?(の?カード|枠|リスト|案)?"
)
_SPARE_WORD: Final = re.compile(r"side(board|deck)|maybe|サイド(ボード|デッキ)|候補|入れ?替")


class Headings:
    def __init__(self, definitions: Definitions) -> None:
        self.main = next(iter(definitions.deck_sections))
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
        """A section's id, or `SPARE`."""
        if section := self._sections.get(key := loosely(words)):
            return section
        key = re.sub(r"[\W_]", "", key)
        return self.main if _MAIN.fullmatch(key) else SPARE if _SPARE.fullmatch(key) else None

    def speaks_of_spares(self, words: str) -> bool:
        return bool(_SPARE_WORD.search(loosely(words)))

    def is_games_word(self, words: str) -> bool:
        word = re.sub(r"(?<=...)s$|(?<=.)(?: cards?|カード)$", "", words.casefold())
        if word not in self._wording or not word.isascii():
            return word in self._wording
        return bool(re.search(rf"(?<![a-z]){re.escape(word)}s?(?![a-z])", self._wording))

"""One line or cell of a deck list: which card it names, and how many."""

import re
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from typing import Final

from adjudicator.decklists.counts import MAX_LINE, splits
from adjudicator.decklists.headings import Headings
from adjudicator.decklists.notes import Mention, NotedNames
from adjudicator.engine.definitions import CardEntry, Definitions
from adjudicator.engine.text import loosely, normalised

MAX_SEARCHES: Final = 500
# How like a card's name a line must be for it to count as a mistyped card.
NEAR_MISS: Final = 0.6
# Ordinary English words are that like some English name or other.
NEAR_MISS_IN_ENGLISH: Final = 0.8

# Possessive, or a line of brackets takes cubic time.
_BRACKETS: Final = re.compile(r"""[《〈≪「『【<\[("'“‘`*]++(.+?)[》〉≫」』】>\])"'”’`*]++""")
_RARITY: Final = re.compile(r"_[A-Za-z]+\d?|[-/]?[A-Za-z]{1,3}\b| [A-Z]{1,3}\b| ?[(\[][A-Z]+[)\]]")


class Names:
    """Finds the cards of a pool in what people write."""

    def __init__(self, definitions: Definitions, headings: Headings) -> None:
        self._definitions = definitions
        cards = definitions.cards.values()
        self._numbers = {_digits(number): card for card in cards for number in card.numbers}
        written = sorted({normalised(n) for card in cards for n in card.numbers}, key=len)
        anyone = "|".join(re.escape(n).replace(r"\-", "[-‐–—−ー]?") for n in reversed(written))
        self._number = re.compile(rf"(?i)(?<![a-z\d])(?:{anyone or '(?!)'})(?!\d)")
        self._names = {
            loosely(name): card for card in cards for name in (card.name, card.english) if name
        }
        self._noted = NotedNames(definitions, headings, self._number, self._numbered)
        self._with_letter: dict[str, list[str]] = defaultdict(list)
        for name in self._names:
            for letter in set(name):
                self._with_letter[letter].append(name)
        self._mentioned: dict[str, set[Mention]] = {}
        self._searched: dict[str, tuple[CardEntry | None, float]] = {}

    def mentions(self, text: str) -> set[Mention]:
        """Every reading of the text. There are two if, say, its number and its name disagree."""
        if text not in self._mentioned:
            self._mentioned[text] = self._read(text)
        return self._mentioned[text]

    def _read(self, text: str) -> set[Mention]:
        if len(text) > MAX_LINE:
            return set()
        if whole := self._cards(text):
            return {Mention(card, None) for card in whole}
        parted = list(splits(text))
        plain = {Mention(card, count) for name, count in parted for card in self._cards(name)}
        return plain or self._noted.mentions(text, parted)

    def _numbered(self, number: str) -> CardEntry | None:
        return self._numbers.get(_digits(number))

    def has_number(self, text: str) -> bool:
        """Whether it holds a printed number, or something of that shape."""
        return bool(self._number.search(text) or re.search(r"(?i)[a-z]\d*-\d{3}(?!\d)", text))

    def nearest(self, text: str) -> tuple[CardEntry | None, float]:
        """The most similar name, and how similar from 0 to 1."""
        key = loosely(_BRACKETS.sub(r"\1", self._number.sub("", text[:MAX_LINE])))[:100]
        if key not in self._searched:
            if len(self._searched) >= MAX_SEARCHES:
                # No longer looked for, so anything may be a card.
                return None, 1
            self._searched[key] = self._search(key)
        return self._searched[key]

    def _search(self, key: str) -> tuple[CardEntry | None, float]:
        shared = Counter(name for letter in set(key) for name in self._with_letter.get(letter, ()))
        likely = sorted(shared, key=lambda name: (-shared[name] / (len(name) + len(key)), name))
        scores = ((self._score(key, name), name) for name in likely[:8])
        score, name = max(scores, default=(0, ""))
        return self._names[name] if score >= 0.4 else None, score

    def _score(self, key: str, name: str) -> float:
        score = _likeness(key, name)
        if score < NEAR_MISS_IN_ENGLISH and name != loosely(self._names[name].name):
            return score * NEAR_MISS / NEAR_MISS_IN_ENGLISH
        return score

    def _cards(self, text: str) -> set[str]:
        if card := self._named(text):
            return {card.id}
        if not (found := self._number.search(text)):
            return set()
        numbered = self._numbered(found[0])
        before, after = text[: found.start()], text[found.end() :]
        rarity = _RARITY.match(after)
        for rest in (after, after[rarity.end() :] if rarity else after) if numbered else ():
            name = re.sub(r"[(\[【《] ?[)\]】》]", "", before + rest).strip(" :/-")
            if numbered and (card := self._named(name) if name else numbered):
                return {numbered.id, card.id}
        return set()

    def _named(self, text: str) -> CardEntry | None:
        inner = _BRACKETS.fullmatch(text)
        for name in (text, inner[1] if inner else re.sub(r" ?[(\[][A-Z]{1,3}[)\]]$", "", text)):
            card = self._definitions.card_named(name)
            # Matching ignores spaces, but `AB-01 4` is not the card `AB-014`.
            if card and (not re.search(r"\d \d", name) or loosely(name) == loosely(card.name)):
                return card
        return None


def _digits(number: str) -> str:
    return re.sub(r"[-‐–—−ー]", "", loosely(number))


def _likeness(written: str, name: str) -> float:
    ratio = SequenceMatcher(None, written, name).ratio()
    # People shorten names, and add notes to them.
    part = min(len(written), len(name)) > 1 and (written in name or name in written)
    return max(ratio, 0.6 + ratio / 10) if part else ratio

"""One line or cell of a deck list: which card it names, and how many."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Final, NamedTuple

from adjudicator.engine.definitions import CardEntry, Definitions
from adjudicator.engine.text import loosely, normalised

MAX_LINE: Final = 300
MAX_SEARCHES: Final = 500

_KANJI: Final = "〇一二三四五六七八九十"
_TIMES: Final = r"[x×✕✖*]"
_UNIT: Final = r"(?:枚|まい|(?:cards?|copies|copy|pcs)\b)"
_NUMBER: Final = rf"(?P<count>\d+|[{_KANJI}](?=枚))"
_COUNT: Final = re.compile(rf"(?i){_TIMES}? ?{_NUMBER}(?:\.0+)?(?:e\+0+)? ?(?:{_TIMES}|{_UNIT})?")
_BEFORE: Final = (
    rf"{_TIMES}? ?{_NUMBER} ?{_UNIT}? ?(?:{_TIMES}|:|- )?(?P<name>\D.*| .+)",
    # For a name that itself starts with an x or a digit.
    r"(?P<count>\d+) (?P<name>.+)",
    rf"(?P<count>\d+) ?(?:{_TIMES}|{_UNIT})(?P<name>.+)",
    r"(?P<count>\d)(?P<name>\d\D.*)",
)
_AFTER: Final = (
    rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?{_NUMBER} ?{_UNIT}?[)\]]",
    rf"(?P<name>.+?) ?(?:{_TIMES}|[:=/]|- |\.\.\.) ?{_NUMBER} ?{_UNIT}?",
    rf"(?P<name>.+?) {_NUMBER} ?(?:{_TIMES}|{_UNIT})?",
    # With no gap, digits after a letter or a dash are more likely part of a printed number.
    rf"(?P<name>.*[^\da-z./ -]){_NUMBER} ?{_UNIT}?",
    rf"(?P<name>.*\D){_NUMBER}枚",
)
_FORMS: Final = [re.compile(form, re.IGNORECASE) for form in (*_BEFORE, *_AFTER)]
# Possessive, or a line of brackets takes cubic time.
_BRACKETS: Final = re.compile(r"""[《〈≪「『【<\[("'“‘`*]++(.+?)[》〉≫」』】>\])"'”’`*]++""")
_RARITY: Final = re.compile(r"_[A-Za-z]+\d?|[-/]?[A-Za-z]{1,3}\b| [A-Z]{1,3}\b| ?[(\[][A-Z]+[)\]]")


class Mention(NamedTuple):
    card: str
    copies: int | None


def count_in(cell: str) -> int | None:
    """The count in text that holds nothing else."""
    found = _COUNT.fullmatch(cell) if len(cell) <= MAX_LINE else None
    return _value(found["count"]) if found else None


def _value(count: str) -> int:
    return _KANJI.index(count) if count in _KANJI else int(count)


def splits(text: str) -> Iterator[tuple[str, int]]:
    """Each way of reading the text as a name and a count."""
    for form in _FORMS if len(text) <= MAX_LINE else ():
        if found := form.fullmatch(text):
            yield found["name"].strip(), _value(found["count"])


class Names:
    """Finds the cards of a pool in what people write."""

    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        cards = definitions.cards.values()
        self._numbers = {_digits(number): card for card in cards for number in card.numbers}
        written = sorted({normalised(n) for card in cards for n in card.numbers}, key=len)
        anyone = "|".join(re.escape(n).replace(r"\-", "[-‐–—−ー]?") for n in reversed(written))
        self._number = re.compile(rf"(?i)(?<![a-z\d])(?:{anyone or '(?!)'})(?!\d)")
        self._names = {
            loosely(name): card for card in cards for name in (card.name, card.english) if name
        }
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
        return {Mention(card, count) for name, count in splits(text) for card in self._cards(name)}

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
        score, name = max(((_likeness(key, name), name) for name in likely[:8]), default=(0, ""))
        return self._names[name] if score >= 0.4 else None, score

    def _cards(self, text: str) -> set[str]:
        if card := self._named(text):
            return {card.id}
        if not (found := self._number.search(text)):
            return set()
        numbered = self._numbers.get(_digits(found[0]))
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

"""Finds a card's name among the notes that people and programs put beside it.

A note is the card's English name, its kind, a printing, a rarity, a set, or a part of the deck.
Text that is none of these is left unread, since it may belong to a mistyped name.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple

from adjudicator.decklists.counts import count_in
from adjudicator.decklists.headings import Headings
from adjudicator.engine.definitions import CardEntry, Definitions
from adjudicator.engine.text import letters_of

_OPENERS: Final = "《〈≪「『【〔<[({\"'“‘`*"
_CLOSERS: Final = "》〉≫」』】〕>])}\"'”’`*"
_BETWEEN_NOTES: Final = re.compile(f"[{re.escape(_OPENERS + _CLOSERS)}/・:!?.~+_–—-]+")
# After a printed number, as in `AB01-001-sr-02`.
_PRINTING: Final = re.compile(r"(?i)-[a-z]{1,5}-\d\d?(?!\d)|_[a-z]+\d?")
_RARITY_OR_SET: Final = re.compile(
    r"[A-Z]{1,4}\d{0,2}|\d[A-Z][A-Z\d]|(?i:foil|promo|parallel)|パラレル|プロモ"
)
_TRANSLATION: Final = re.compile(r"[(\[]([A-Za-z][A-Za-z ,.'!?&-]*+)[)\]]")
# A set and a card's place in it, as they follow a count. The name alone says which card it is.
_IN_A_SET: Final = re.compile(
    r"(?i)^\[[\w-]{2,12}:[\w*★-]{1,12}\] ?"  # XMage
    r"| [(\[][\w-]{2,12}[)\]] [a-z]{0,4}-?\d[\w★-]{0,8}(?: \*[a-z]\*)?$"  # Arena
    r"| ?\|\d?[a-z][\w-]{0,12}(?:\|\[?\w{1,8}\]?){0,2}$"  # Forge
)
# So many of the longest names that a text holds are tried.
_TRIES: Final = 3
# Of one list. No more are searched, so that a huge list gets its answer soon.
MAX_CHARACTERS: Final = 60_000


class Mention(NamedTuple):
    card: str
    copies: int | None
    # The section that a note names, if one does.
    section: str = ""


class NotedNames:
    def __init__(
        self,
        definitions: Definitions,
        headings: Headings,
        number: re.Pattern[str],
        numbered: Callable[[str], CardEntry | None],
    ) -> None:
        """`number` finds a printed number, and `numbered` gives its card."""
        self._cards, self._headings = definitions.cards, headings
        self._number, self._numbered = number, numbered
        self._searched = 0
        self._owners: dict[str, set[str]] = defaultdict(set)
        for card in self._cards.values():
            for name in _names_of(card):
                self._owners[name].add(card.id)
        self._by_start: dict[str, list[str]] = defaultdict(list)
        for name in self._owners:
            self._by_start[name[:2]].append(name)

    def mentions(self, text: str, splits: Iterable[tuple[str, int]]) -> set[Mention]:
        """`splits` has each way to read the text as a name and a count."""
        found = self._read(text, None)
        for name, count in () if found else dict.fromkeys(splits):
            bare = name if text.startswith(name) else _IN_A_SET.sub("", name)
            # What looks like a set may be a part of the deck, or the end of the name.
            found |= self._read(name, count) or self._read(bare, count)
        return found

    def _read(self, text: str, copies: int | None) -> set[Mention]:
        if self._searched > MAX_CHARACTERS:
            return set()
        rest, numbered = self._without_numbers(text)
        found = self._named(rest, numbered, copies)
        # A name may hold its own printed number.
        return self._named(text, set(), copies) if numbered and not found else found

    def _named(self, text: str, numbered: set[str], copies: int | None) -> set[Mention]:
        if text.endswith(":"):
            return set()
        letters = letters_of(text)
        starts = {letters[at : at + size] for at in range(len(letters)) for size in (1, 2)}
        held = [n for start in starts for n in self._by_start.get(start, ()) if n in letters]
        self._searched += len(text) if held or numbered else 1
        for name in sorted(held, key=lambda name: (-len(name), name))[:_TRIES]:
            cards = self._owners[name]
            before, after = _around(name, text) or ("?", "")
            card = self._cards[min(cards)]
            # Anything else at the start is a comment, a bullet or a line's number.
            if not before.strip() or before.lstrip()[0] in _OPENERS + card.name[0]:
                notes = f"{before}/{after}"
                if found := self._with_notes(cards | numbered, card, notes, copies):
                    return found
        if numbered and text.lstrip()[0] in _OPENERS + "/":
            return self._with_notes(numbered, self._cards[min(numbered)], text, copies)
        return set()

    def _without_numbers(self, text: str) -> tuple[str, set[str]]:
        cards = set()
        while (found := self._number.search(text)) and (card := self._numbered(found[0])):
            printing = _PRINTING.match(text, found.end())
            text = f"{text[: found.start()]}(){text[(printing or found).end() :]}"
            cards.add(card.id)
        return text, cards

    def _with_notes(
        self, cards: set[str], card: CardEntry, notes: str, copies: int | None
    ) -> set[Mention]:
        for name in _names_of(card):
            notes = "/".join(_around(name, notes) or [notes])
        translations = [] if card.name.isascii() else _TRANSLATION.findall(notes)
        section = ""
        for note in filter(None, map(str.strip, _BETWEEN_NOTES.split(notes))):
            if named := self._headings.section(note):
                section = named
            elif (count := count_in(note)) is not None:
                if copies is not None or note.isdecimal():
                    return set()
                copies = count
            elif not self._describes(note, card):
                others = self._owners.get(letters_of(note), set())
                if not any(note in each for each in translations):
                    return set()
                cards = cards | others
        return {Mention(each, copies, section) for each in cards}

    def _describes(self, note: str, card: CardEntry) -> bool:
        own = [each for value in card.attributes.values() for each in _listed(value)]

        def known(word: str) -> bool:
            if not word.replace(" ", "").isalnum() or count_in(word) is not None:
                return False
            if _RARITY_OR_SET.fullmatch(word) or word.casefold() in own:
                return True
            # A single kana or letter is more likely the end of a mistyped name.
            is_word = not re.fullmatch(r"[a-zぁ-ヿ]|[ぁ-ん]+|.*\d.*", word)
            return is_word and self._headings.is_games_word(word)

        return known(note) or all(map(known, note.split()))


def _names_of(card: CardEntry) -> list[str]:
    names = {letters_of(name) for name in (card.name, card.english, card.id)} - {""}
    # Matching ignores spaces, but `AB-01 4` is not the card `AB-014`.
    names -= {letters_of(number) for number in card.numbers}
    return sorted(names, key=lambda name: (-len(name), name))


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _around(name: str, text: str) -> tuple[str, str] | None:
    """The text on each side of a name's letters, if they stand there as words of their own."""
    places = [at for at, letter in enumerate(text) for each in letter.casefold() if each.isalnum()]
    letters = "".join(each for each in text.casefold() if each.isalnum())
    for found in re.finditer(re.escape(name), letters):
        before, after = text[: places[found.start()]], text[places[found.end() - 1] + 1 :]
        if not (before[-1:].isalnum() or after[:1].isalnum()):
            return before, after
    return None

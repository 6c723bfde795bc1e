"""Reads a deck list as people write it, and never drops a line that may be a card."""

import re
from collections import Counter
from dataclasses import dataclass, field
from math import inf
from typing import Final, NamedTuple

from adjudicator.decklists.asides import NEAR_MISS, Aside, Asides, Surroundings
from adjudicator.decklists.charset import decode
from adjudicator.decklists.lines import Mention, Names, count_in
from adjudicator.decklists.rows import Header, Row, header_in, rows_of
from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.text import Text

MAX_LIST_BYTES: Final = 128 << 10
MAX_ROWS: Final = 1_000
MAX_CELLS: Final = 10_000
MAX_COUNT: Final = 200

MISSING: Final = Text("No deck list names any card.", "カードを記載したデッキリストがありません。")
UNKNOWN: Final = Text("No card is called “{name}”.", "「{name}」というカードはありません。")
NEAREST: Final = Text("{problem} Did you mean {name}?", "{problem}「{name}」ではありませんか。")
TWO_CARDS: Final = Text(
    "“{text}” names more than one card: {cards}. Give each a line of its own.",
    "「{text}」は複数のカード({cards})を指しています。1行に1種ずつ書いてください。",
)
TWO_COUNTS: Final = Text(
    "“{text}” doesn't show which number is the count. Keep one, or head its column “count”.",
    "「{text}」はどの数が枚数か分かりません。数を1つにするか、列の見出しを「枚数」にしてください。",
)
NO_COUNT: Final = Text(
    "“{text}” needs a count that is a whole number from 0 to {most}.",
    "「{text}」には0から{most}までの整数で枚数を書いてください。",
)
NO_CARD: Final = Text("“{text}” has a count but no card.", "「{text}」にはカード名がありません。")

_COMMENT: Final = re.compile(r"#|//|※|```\w*$|sep=.?$")
_REMARK: Final = re.compile(r" ?(?: #| //|※).*")
_BULLET: Final = re.compile(r"(?:[・•‣◦·●○■□◆◇▪★☆>] ?|[-–—*+] |[-–—*+](?!\d))(?:\[[ x]\] )?")
_ORDINAL: Final = re.compile(r"\(?(\d{1,4})[.)](?!\d) ?")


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


def require_decks(definitions: Definitions) -> None:
    if not definitions.deck_sections:
        raise InvalidInput(f"{definitions.id} is played without decks")


def read_list(definitions: Definitions, data: bytes) -> Reading:
    """Raises `InvalidInput` if it is no text or far too long, or if the game has no decks."""
    require_decks(definitions)
    if len(data) > MAX_LIST_BYTES:
        raise InvalidInput(f"a deck list is at most {MAX_LIST_BYTES} bytes")
    return _Reader(definitions).read(decode(data).splitlines())


def check_list(rulebook: Rulebook, data: bytes) -> Reading:
    """Read a list, and add what the game's own rules have against the deck."""
    reading = read_list(rulebook.definitions, data)
    if not reading.listed and not reading.problems:
        reading.problems.append(Problem("deck.missing", MISSING))
    else:
        for rule, message, card in rulebook.deck_problems(reading.deck):
            lines = tuple(each.line for each in reading.listed if each.card == card)
            reading.problems.append(Problem(rule, message, lines, card))
    reading.problems.sort(key=lambda problem: (not problem.lines, problem.lines))
    return reading


def _brief(text: str) -> str:
    return text if len(text) <= 80 else text[:79] + "…"


class _Reader:
    def __init__(self, definitions: Definitions) -> None:
        self.reading = Reading(definitions)
        self.names = Names(definitions)
        self.asides = Asides(definitions, self.names)
        self.section = next(iter(definitions.deck_sections))
        self.header: Header | None = None
        self.header_line = 0
        self.ordinal = 0
        # Lines that name no card. What they are depends on the rest, so they are judged last.
        self.unplaced: dict[int, Aside] = {}

    def read(self, lines: list[str]) -> Reading:
        rows, cells = [], 0
        if sum(bool(line.strip(" \t,;")) for line in lines) > MAX_ROWS:
            raise InvalidInput(f"a deck list has at most {MAX_ROWS} lines that hold anything")
        for row in rows_of(lines, lambda text: bool(self.names.mentions(text))):
            rows.append(row)
            if (cells := cells + sum(map(bool, row.cells))) > MAX_CELLS:
                raise InvalidInput(f"a deck list has at most {MAX_CELLS} cells")
        for row in rows:
            self._read_row(row)
        self._judge_unplaced(rows[0].line if rows else 0)
        self.reading.problems.sort(key=lambda problem: problem.lines)
        self.reading.ignored = dict(sorted(self.reading.ignored.items()))
        return self.reading

    def _read_row(self, row: Row) -> None:
        filled = [cell for cell in row.cells if cell]
        if self.header and len(row.cells) > 1 and self._read_cells(row):
            return
        if self._read_typed(row, row.text) or self._read_typed(row, filled[0], only=filled):
            return
        if not _COMMENT.match(row.text) and self._read_cells(row):
            return
        aside = Aside.read(" ".join(filled))
        header = header_in(row.cells)
        if header and all(self.names.nearest(cell)[1] < NEAR_MISS for cell in filled):
            self.header, self.header_line = header, self.header_line or row.line
        elif not aside.count_first and (section := self.asides.section(aside.words)):
            self.section = section
        elif not (_COMMENT.match(filled[0]) or _labels_only(row.text)):
            # The rest of a row can make a mistyped name look like a title.
            typos = (cell for cell in filled[:8] if self.names.nearest(cell)[1] >= NEAR_MISS)
            if len(filled) > 1 and (typo := next(typos, None)):
                self._unknown(row.line, typo)
            else:
                self.unplaced[row.line] = aside
            return
        self._ignore(row.line, row.text)

    def _read_typed(self, row: Row, text: str, only: list[str] | None = None) -> bool:
        if only and len(only) > 1:
            return False
        section, ordinal = self.section, None
        # Each step is tried only if the last found nothing, since a name may hold any mark.
        if not (found := self.names.mentions(text)) and not _COMMENT.match(text):
            bullet = _BULLET.match(text)
            text = _REMARK.sub("", text[bullet.end() if bullet else 0 :])
            found = self.names.mentions(text)
        label, _, rest = text.partition(":")
        if not found and (named := self.asides.section(label)):
            section, found = named, self.names.mentions(rest.strip())
        if not found and (numbered := _ORDINAL.match(text)):
            ordinal, found = int(numbered[1]), self.names.mentions(text[numbered.end() :])
        if not found:
            return False
        counts = {each.copies for each in found if each.copies is not None}
        if ordinal is not None:
            # `3. NAME` is the third line only if the second came before it.
            if not counts and ordinal not in (1, self.ordinal + 1):
                counts = {1, ordinal}
            self.ordinal = ordinal
        self._add(row, section, found, counts, needs_count=bool(self.header and self.header.counts))
        return True

    def _read_cells(self, row: Row) -> bool:
        header, cells = self.header or Header([], []), dict(enumerate(row.cells))
        if _COMMENT.match(row.text):
            return False
        numbers = {place: n for place, cell in cells.items() if (n := count_in(cell)) is not None}
        words = {place: cell for place, cell in cells.items() if cell and place not in numbers}
        mentions = {place: self.names.mentions(cell) for place, cell in words.items()}
        found = {each for some in mentions.values() for each in some}
        if not found:
            return False
        others = {place: cell for place, cell in words.items() if not mentions[place]}
        cards = {each.card for each in found}
        for place, cell in others.items():
            if self._may_be_card(cell, cards, in_card_column=place in header.cards):
                self._unknown(row.line, cell)
                return True
        counts = {each.copies for each in found if each.copies is not None}
        if header.counts:
            counts |= {numbers[place] for place in header.counts if place in numbers}
        elif self.header and numbers:
            # The header calls these numbers something else, such as a cost.
            self._unreadable(row.line, TWO_COUNTS.fill(text=_brief(row.text)))
            return True
        else:
            counts |= set(numbers.values())
        section = next(filter(None, map(self.asides.section, others.values())), self.section)
        needs_count = bool(header.counts) or (not self.header and bool(others))
        self._add(row, section, found, counts, needs_count)
        return True

    def _may_be_card(self, cell: str, named: set[str], in_card_column: bool) -> bool:
        """Whether an unread cell beside a card is a misspelling, rather than a note."""
        parts = [self.names.mentions(part.strip()) for part in re.split("[,/、]", cell)[:9]]
        if all(parts):
            # A card's several printings.
            return any(each.card not in named for part in parts for each in part)
        if self.header:
            return in_card_column
        return self.names.nearest(cell)[1] >= 0.7 or self.names.has_number(cell)

    def _add(
        self, row: Row, section: str, found: set[Mention], counts: set[int], needs_count: bool
    ) -> None:
        cards, text = sorted({each.card for each in found}), _brief(row.text)
        if len(cards) > 1:
            names = " / ".join(self.reading.definitions.cards[card].name for card in cards[:4])
            self._unreadable(row.line, TWO_CARDS.fill(cards=names, text=text))
        elif len(counts) > 1:
            self._unreadable(row.line, TWO_COUNTS.fill(text=text))
        elif (needs_count and not counts) or (count := max(counts, default=1)) > MAX_COUNT:
            self._unreadable(row.line, NO_COUNT.fill(most=MAX_COUNT, text=text))
        elif count:
            self.reading.listed.append(Listed(row.line, section, cards[0], count))
        else:
            self._ignore(row.line, row.text)

    def _judge_unplaced(self, first_line: int) -> None:
        listed = self.reading.listed
        counts = [each.copies for each in listed]
        lines = list(self.unplaced)
        for line, following in zip(lines, [*lines[1:], inf], strict=False):
            aside = self.unplaced[line]
            around = Surroundings(
                first=line == first_line,
                before_cards=not listed or line < listed[0].line,
                above_header=line < self.header_line,
                counts=counts,
                below=[each.copies for each in listed if line < each.line < following],
            )
            if self.asides.is_harmless(aside, around):
                self._ignore(line, aside.text)
            elif not aside.words:
                self._unreadable(line, NO_CARD.fill(text=_brief(aside.text)))
            elif self._has_bad_count(aside.text):
                self._unreadable(line, NO_COUNT.fill(most=MAX_COUNT, text=_brief(aside.text)))
            else:
                self._unknown(line, aside.words)

    def _has_bad_count(self, text: str) -> bool:
        """As in `-1 NAME`, `2.5 NAME` or `2 NAME 3`."""
        name = re.sub(r"^[-+\d.,]+ | [-+\d.,]+$", "", text[:200])
        return name != text and bool(self.names.mentions(name))

    def _ignore(self, line: int, text: str) -> None:
        self.reading.ignored[line] = _brief(text)

    def _unreadable(self, line: int, message: Text) -> None:
        self.reading.problems.append(Problem("deck.unreadable_line", message, (line,)))

    def _unknown(self, line: int, name: str) -> None:
        card, _ = self.names.nearest(name)
        message = UNKNOWN.fill(name=_brief(name))
        if card:
            message = NEAREST.fill(name=card.name, problem=message)
        problem = Problem("deck.unknown_card", message, (line,), "", card.name if card else "")
        self.reading.problems.append(problem)


def _labels_only(text: str) -> bool:
    """A header that was typed with spaces."""
    header = header_in(words := text.split(" "))
    return header is not None and len(header.cards) + len(header.counts) == len(words)

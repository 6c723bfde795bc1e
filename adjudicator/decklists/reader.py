"""Reads the rows of a deck list in turn, and never drops a line that may be a card."""

import re
from math import inf
from typing import Final

from adjudicator.decklists.asides import Aside, Asides, Surroundings
from adjudicator.decklists.counts import count_in
from adjudicator.decklists.exports import LINK, code_rows, is_field
from adjudicator.decklists.headings import SPARE, Headings
from adjudicator.decklists.lines import NEAR_MISS, Names
from adjudicator.decklists.notes import Mention
from adjudicator.decklists.results import Listed, Problem, Reading
from adjudicator.decklists.rows import Header, Row, header_in, rows_of
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Text

MAX_ROWS: Final = 1_000
MAX_CELLS: Final = 10_000
MAX_COUNT: Final = 200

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
ONLY_A_LINK: Final = Text(
    "This link doesn't spell out its cards, and no link is fetched. Paste the list itself.",
    "このリンクにはカードが含まれていません。リンク先は読み込まないため、リストを貼ってください。",
)
NO_CARD: Final = Text("“{text}” has a count but no card.", "「{text}」にはカード名がありません。")

# A spreadsheet's error, such as `#N/A`, starts no comment.
_COMMENT: Final = re.compile(r"#(?!N/A|DIV/0!|(?:REF|VALUE|NUM)!|NAME\?)|//|※|```\w*$|sep=.?$")
_REMARK: Final = re.compile(r" ?(?: #| //|※).*")
_BULLET: Final = re.compile(r"(?:[・•‣◦·●○■□◆◇▪★☆>] ?|[-–—*+] |[-–—*+](?!\d))(?:\[[ x]\] )?")
_ORDINAL: Final = re.compile(r"\(?(\d{1,4})[.)](?!\d) ?")


def _brief(text: str) -> str:
    return text if len(text) <= 80 else text[:79] + "…"


class Reader:
    def __init__(self, definitions: Definitions) -> None:
        self.reading = Reading(definitions)
        self.headings = Headings(definitions)
        self.names = Names(definitions, self.headings)
        self.asides = Asides(self.headings, self.names)
        self.section = self.headings.main
        self.first_line = 0
        self.header: Header | None = None
        self.header_line = 0
        self.ordinal = 0
        # Lines that name no card. What they are depends on the rest, so they are judged last.
        self.unplaced: dict[int, Aside] = {}

    def read(self, lines: list[str]) -> Reading:
        rows, cells = [], 0
        if sum(bool(line.strip(" \t,;")) for line in lines) > MAX_ROWS:
            raise InvalidInput(
                f"a deck list has at most {MAX_ROWS} lines that hold anything"
            ).because("deck_list_too_long")
        for row in rows_of(lines, lambda text: bool(self.names.mentions(text))):
            parts = code_rows(row, self.names.has_number) or [row]
            rows += parts
            if (cells := cells + sum(bool(c) for part in parts for c in part.cells)) > MAX_CELLS:
                raise InvalidInput(f"a deck list has at most {MAX_CELLS} cells").because(
                    "deck_list_too_long"
                )
            if len(rows) > MAX_ROWS:
                raise InvalidInput(f"a deck list has at most {MAX_ROWS} entries").because(
                    "deck_list_too_long"
                )
        self.first_line = rows[0].line if rows else 0
        for row in rows:
            self._read_row(row)
        self._judge_unplaced()
        if len(rows) == 1 and LINK.match(rows[0].text):
            self._unreadable(self.first_line, ONLY_A_LINK)
        self.reading.problems.sort(key=lambda problem: problem.lines)
        self.reading.ignored = dict(sorted(self.reading.ignored.items()))
        return self.reading

    def _read_row(self, row: Row) -> None:
        filled, header = [cell for cell in row.cells if cell], header_in(row.cells)
        if header and header.certain and not (self.header and self._has_count(row)):
            self._take_header(row, header)
        elif is_field(row) and not (self._has_count(row) or self.names.mentions(row.text)):
            self._ignore(row.line, row.text)
        elif not (
            (self.header and len(row.cells) > 1 and self._read_cells(row))
            or self._read_typed(row, row.text)
            or self._read_typed(row, filled[0], only=filled)
            or self._read_cells(row)
        ):
            self._read_other(row, filled, header)

    def _has_count(self, row: Row) -> bool:
        """Whether its cells hold a card and a number of copies, whatever else they hold."""
        found = [each for cell in row.cells for each in self.names.mentions(cell)]
        counted = any(each.copies for each in found) or any(map(count_in, row.cells))
        return bool(found) and counted

    def _take_header(self, row: Row, header: Header) -> None:
        self.header, self.header_line = header, self.header_line or row.line
        self._ignore(row.line, row.text)

    def _read_other(self, row: Row, filled: list[str], header: Header | None) -> None:
        """A row that names no card of the pool."""
        aside, is_comment = Aside.read(" ".join(filled)), _COMMENT.match(filled[0])
        if header and all(self.names.nearest(cell)[1] < NEAR_MISS for cell in filled):
            return self._take_header(row, header)
        if not aside.count_first and (section := self.headings.section(aside.words)):
            # On the first line, this word is the title of a player's second deck.
            if (row.line, aside.words) != (self.first_line, "サブデッキ"):
                self.section = section
        elif self._heads_spares(aside) and not is_comment:
            self.section = SPARE
        elif not (is_comment or _labels_only(row.text) or self._is_spare(row)):
            # The rest of a row can make a mistyped name look like a title.
            typos = (cell for cell in filled[:8] if self.names.nearest(cell)[1] >= NEAR_MISS)
            if len(filled) > 1 and (typo := next(typos, None)):
                return self._unknown(row.line, typo)
            self.unplaced[row.line] = aside
            return None
        return self._ignore(row.line, row.text)

    def _heads_spares(self, aside: Aside) -> bool:
        """A heading in the player's own words, such as `Sideboard ideas:`."""
        return (
            bool(self.reading.listed)
            and not aside.count_first
            and ":" not in aside.words
            and self.headings.speaks_of_spares(aside.words)
            and self.names.nearest(aside.words)[1] < NEAR_MISS
        )

    def _is_spare(self, row: Row) -> bool:
        labels = (row.text.partition(":")[0], *row.cells)
        return SPARE in (self.section, *map(self.headings.section, labels))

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
        if not found and (named := self.headings.section(label)):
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
        others = {place: cell for place, cell in words.items() if not mentions[place]}
        if any(mentions.get(place) for place in header.cards):
            # A word in another column, such as a tribe, may be some card's English name.
            for place, cell in words.items():
                if place not in header.cards and cell.isascii() and not self.names.has_number(cell):
                    others[place], mentions[place] = cell, set()
        found = {each for some in mentions.values() for each in some}
        if not found:
            return False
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
        section = next(filter(None, map(self.headings.section, others.values())), self.section)
        needs_count = bool(header.counts) or (not self.header and bool(others))
        self._add(row, section, found, counts, needs_count)
        return True

    def _may_be_card(self, cell: str, named: set[str], in_card_column: bool) -> bool:
        """Whether an unread cell beside a card is a misspelling, rather than a note."""
        parts = [self.names.mentions(part.strip()) for part in re.split("[,/、]", cell)[:9]]
        if len(parts) > 1 and all(parts):
            # A card's several printings.
            return any(each.card not in named for part in parts for each in part)
        if self.header:
            return in_card_column
        return self.names.nearest(cell)[1] >= 0.7 or self.names.has_number(cell)

    def _add(
        self, row: Row, section: str, found: set[Mention], counts: set[int], needs_count: bool
    ) -> None:
        cards, text = sorted({each.card for each in found}), _brief(row.text)
        if section != SPARE:
            section = max(each.section for each in found) or section
        if section == SPARE:
            self._ignore(row.line, row.text)
        elif len(cards) > 1:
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

    def _judge_unplaced(self) -> None:
        listed = self.reading.listed
        counts = [each.copies for each in listed]
        lines = list(self.unplaced)
        for line, following in zip(lines, [*lines[1:], inf], strict=False):
            aside = self.unplaced[line]
            around = Surroundings(
                first=line == self.first_line,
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

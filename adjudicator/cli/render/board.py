"""A table as lines of text, laid out as the game's `board` says."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, zip_longest
from typing import Final

from rich.cells import cell_len, chop_cells, set_cell_size

from adjudicator import v1 as pb
from adjudicator.cli.shared import output
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import read_text
from adjudicator.wording.names import Names, joined, noted, owned, same
from adjudicator.wording.narrator import Narrator
from adjudicator.wording.seen_cards import FACE_DOWN

# A pile of more than this is folded: one that the board draws as a count, and any other.
LONG_PILE: Final = 4
LONG_ROW: Final = 12
TALL_STACK: Final = 2
MIN_CELL: Final = 12
MAX_CELL: Final = 32
MORE: Final = Text("and {count} more", "ほか{count}枚")
UNDER: Final = Text("{count} under it", "下に{count}枚")
APART: Final = " · "
# Not between a label and its number, if both fit on a line.
_BREAK: Final = re.compile(r"(?<=[ 、])(?!\d)|(?<=, )|(?<=、)")


class BoardText:
    def __init__(
        self, names: Names, table: pb.Table, language: Language, *, near: str, fold: bool
    ) -> None:
        """`near` is the viewpoint. If it is a seat, that seat is drawn at the bottom."""
        self._names, self._table, self._language, self._fold = names, table, language, fold
        self._definitions = definitions = names.definitions
        self._near = near if near in definitions.seats else definitions.seats[0]
        self._wording = Narrator(names).word(pb.Update(table=table))

    def lines(self) -> Iterator[str]:
        seats = self._definitions.seats
        at = seats.index(self._near)
        yield from self._values("")
        for seat in (*seats[at + 1 :], *seats[:at]):
            yield from self._values(seat)
            yield from self._area(seat)
        yield from self._area("")
        yield from self._area(self._near)
        yield from self._values(self._near)

    def _values(self, seat: Seat) -> Iterator[str]:
        said = [
            f"{self._of(self._names.value(key))}: {self._of(read_text(self._wording.values[key]))}"
            for key in self._definitions.value_audiences
            if key in self._wording.values and key.rpartition(".")[0] == seat
        ]
        if said:
            yield APART.join(said)

    def _rows(self, seat: Seat) -> list[list[str]]:
        """Zone ids, as the near seat sees them. Zones that the board leaves out come last."""
        board, zones = self._definitions.board, self._definitions.zones
        rows = [list(row) for row in (board.side if seat else board.middle)]
        placed = {name for row in rows for name in row}
        rows.append(
            [n for n, spec in zones.items() if spec.per_seat == bool(seat) and n not in placed]
        )
        keys = [[f"{seat}.{name}" if seat else name for name in row] for row in rows if row]
        if seat in ("", self._near):
            return keys
        return [row[::-1] if board.turned else row for row in reversed(keys)]

    def _drawing(self, key: str) -> str:
        return self._definitions.board.draw.get(self._definitions.layout[key].name, "row")

    def _columns(self, row: Sequence[str]) -> int:
        """How many boxes a row is drawn as. Places that hold a stack face each other."""
        return len(row) if any(self._drawing(key) == "stack" for key in row) else 0

    def _area(self, seat: Seat) -> Iterator[str]:
        for columns, rows in groupby(self._rows(seat), key=self._columns):
            if columns:
                yield from self._grid(list(rows))
            else:
                zones = (key for row in rows for key in row)
                yield from (line for key in zones for line in self._pile(key))

    def _grid(self, rows: list[list[str]]) -> Iterator[str]:
        columns = len(rows[0])
        width = min(max((output.width() - 3) // columns - 3, MIN_CELL), MAX_CELL)
        yield (border := "+" + f"{'-' * (width + 2)}+" * columns)
        for row in rows:
            cells = [
                [part for line in self._cell(key) for part in _wrapped(line, width)] for key in row
            ]
            for parts in zip_longest(*cells, fillvalue=""):
                yield f"| {' | '.join(set_cell_size(part, width) for part in parts)} |"
            yield border

    def _cell(self, key: str) -> Iterator[str]:
        zone = self._zone(key)
        yield self._of(self._names.zone(key))
        tucked = self._fold and self._drawing(key) == "stack" and zone.size > TALL_STACK
        shown = zone.cards[: 1 if tucked else None]
        for card in shown:
            yield f"* {self._of(self._name(card, key))}"
            if marks := self._marks(card):
                yield f"  {self._of(joined(marks))}"
        if rest := zone.size - len(shown):
            yield self._of((UNDER if shown else MORE).fill(count=rest))

    def _pile(self, key: str) -> Iterator[str]:
        if not (zone := self._zone(key)).size:
            return
        cards = [noted(self._name(card, key), self._marks(card)) for card in zone.cards]
        most = LONG_PILE if self._drawing(key) == "count" else LONG_ROW
        if self._drawing(key) == "sequence":
            cards = [joined((same(f"{n}."), card), same(" ")) for n, card in enumerate(cards, 1)]
        elif self._fold and (len(cards) > most or FACE_DOWN in cards):
            cards = _folded(cards, most)
        heading = f"{self._of(self._names.zone(key))} ({zone.size})"
        if len(cards) > 1 and any(len(self._marks(card)) > 1 for card in zone.cards):
            yield f"{heading}:"
            yield from (f"  {self._of(card)}" for card in cards)
        else:
            yield f"{heading}: {self._of(joined(cards))}" if cards else heading

    def _name(self, card: pb.Card, key: str) -> Text:
        """Whose it is goes without saying only on its owner's side."""
        away = card.owner != self._definitions.layout[key].seat
        return owned(card.owner * away, self._names.card(card.kind) if card.kind else FACE_DOWN)

    def _marks(self, card: pb.Card) -> list[Text]:
        marks = self._wording.cards[card.handle].marks
        if self._fold:
            return list(dict.fromkeys(read_text(mark.brief) for mark in marks))
        return [read_text(mark.text) for mark in marks]

    def _zone(self, key: str) -> pb.Zone:
        return self._table.zones.get(key) or pb.Zone()

    def _of(self, words: Text) -> str:
        return words.of(self._language)


def _folded(cards: list[Text], most: int) -> list[Text]:
    """Copies that lie alike go together, and what is still too much is only counted."""
    copies = list(Counter(cards).items())
    kept = [joined((card, same(f" ×{n}" * (n > 1))), same("")) for card, n in copies[:most]]
    rest = sum(n for _, n in copies[most:])
    return [*kept, MORE.fill(count=rest)] if rest else kept


def _wrapped(line: str, width: int) -> Iterator[str]:
    """Lines after the first are indented."""
    current = ""
    phrases = _BREAK.split(output.printable(line))
    fitting = ([p] if cell_len(p.rstrip()) <= width - 2 else re.split("(?<= )", p) for p in phrases)
    for word in chain.from_iterable(fitting):
        for piece in chop_cells(word.rstrip(), width - 2) or [""]:
            if cell_len(current + piece) > width:
                yield current
                current = "  "
            current += piece
        current += " " * word.endswith(" ")
    yield current

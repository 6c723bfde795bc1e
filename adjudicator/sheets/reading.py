"""Reads a sheet that a spreadsheet saved as CSV or TSV, and finds its columns by their headings."""

import csv
import io
import re
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from adjudicator.decklists.charset import decode
from adjudicator.decklists.rows import tidy
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import Text, loosely

MAX_BYTES: Final = 8 << 20
MAX_ROWS: Final = 20_000
# A title, a date and the like may stand above the headings.
MAX_ROWS_ABOVE_HEADINGS: Final = 20
_SEPARATORS: Final = "\t,;，"
_WORKBOOKS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# TextEdit's own format, and Excel's "XML Spreadsheet" and "Web Page".
_MARKUP: Final = re.compile(r"\s*+(\{\\rtf|<\?xml|<!doctype|<html)", re.IGNORECASE)
# Letters beyond ASCII that have no Latin letter on either side.
_OTHER_WORD: Final = re.compile(r"(?<![A-Za-z\x80-\U0010ffff])[^\0-\x7f]++(?![A-Za-z])")

TOO_LARGE = Text(
    "The file is larger than the limit of {limit} MiB.",
    "ファイルが上限の{limit} MiBを超えています。",
)
TOO_LONG = Text("The sheet has more than {limit} rows.", "行数が上限の{limit}行を超えています。")
WORKBOOK = Text(
    "This is a workbook. Save the sheet as CSV, and use that file.",
    "これはブック形式のファイルです。シートをCSV形式で保存し、そのファイルを使ってください。",
)
MARKUP = Text(
    "This is rich text, XML or a web page. Save the sheet as CSV, and use that file.",
    "これはリッチテキスト、XML、またはWebページです。CSV形式で保存したファイルを使ってください。",
)
NOT_TEXT = Text(
    'The file is not text in UTF-8, UTF-16 or Shift_JIS. Save the sheet as "CSV UTF-8".',
    "UTF-8、UTF-16、Shift_JISのいずれでもありません。「CSV UTF-8」形式で保存してください。",
)
BAD_CELL = Text(
    "Row {row} has a quotation mark that is not closed where its cell ends, or a cell that is too "
    "long.",
    "{row}行目に、セルの終わりで閉じていない引用符か、長すぎるセルがあります。",
)


class UnreadableSheet(InvalidInput):
    """The file as a whole can't be used."""

    def __init__(self, message: Text) -> None:
        super().__init__(message.en)
        self.message = message
        self.because("sheet_unreadable", problem=message)


class Row(NamedTuple):
    # As the spreadsheet numbers it: from 1, counting empty rows, and a cell's line breaks not.
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    # The places of the columns of each kind. Empty if the sheet has no headings.
    columns: Mapping[str, list[int]]
    # The rows below the headings that hold anything.
    rows: list[Row]


def read_sheet(
    data: bytes,
    headings: Mapping[str, re.Pattern[str]],
    suffices: Callable[[Mapping[str, list[int]]], bool],
    values: Container[str] = (),
) -> Sheet:
    """`headings` knows each kind of column, and `suffices` a row that has the ones needed.

    A row that has one of `values`, as `loosely` spells them, is no row of headings.
    """
    text, separators = _text_of(data), _SEPARATORS
    if stated := re.match(r'"?sep=(.)"?\n', text):
        text, separators = text[stated.end() :], stated[1]
    starts = {separator: _start_of(text, separator) for separator in separators}

    def columns_in(row: Row) -> dict[str, list[int]]:
        columns = _columns(row, headings)
        return {} if columns and any(loosely(c[:200]) in values for c in row.cells) else columns

    headed = [
        (len(row.cells), separator, row.number, columns)
        for separator, start in starts.items()
        for row in start
        if suffices(columns := columns_in(row))
    ]
    if not headed:
        separator = max(starts, key=lambda each: sum(len(r.cells) > 1 for r in starts[each]))
        return Sheet({}, list(_rows(text, separator)))
    # A title such as "Players" can pass for a heading, but the real row of them is wider.
    _, separator, first, columns = max(headed, key=lambda each: (len(each[3]), each[0]))
    rows = [row for row in _rows(text, separator) if row.number > first]
    kind, (place, *_) = next(iter(columns.items()))

    def repeats_headings(row: Row) -> bool:
        """As where two sheets were pasted together. One cell rules out nearly every row."""
        may = headings[kind].fullmatch(heading_of(row.cell(place)))
        return bool(may) and columns_in(row) == columns

    return Sheet(columns, [row for row in rows if not repeats_headings(row)])


def heading_of(cell: str) -> str:
    """A heading without its width, case, punctuation or a remark in brackets."""
    return re.sub(r"\(.*\)|[\W_]", "", loosely(cell[:60]))


def _text_of(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise UnreadableSheet(TOO_LARGE.fill(limit=MAX_BYTES >> 20))
    if data.startswith(_WORKBOOKS):
        raise UnreadableSheet(WORKBOOK)
    try:
        text = decode(data)
    except InvalidInput:
        raise UnreadableSheet(NOT_TEXT) from None
    if _MARKUP.match(text):
        raise UnreadableSheet(MARKUP)
    if _is_garbled(text, data):
        raise UnreadableSheet(NOT_TEXT)
    return text


def _is_garbled(text: str, data: bytes) -> bool:
    """Excel's plain CSV from a Western system can pass for Shift_JIS, with kanji inside names."""
    first = re.search(r"[^\0-\x7f]", text)
    is_unicode = first is None or first[0].encode() in data or b"\0" in data
    return not (is_unicode or _OTHER_WORD.search(text))


def _start_of(text: str, separator: str) -> list[Row]:
    start: list[Row] = []
    # Quotes that make no sense with this separator may with another.
    with suppress(UnreadableSheet):
        start.extend(islice(_rows(text, separator), MAX_ROWS_ABOVE_HEADINGS + 1))
    return start


def _rows(text: str, separator: str) -> Iterator[Row]:
    records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    number = filled = 0
    try:
        for number, cells in enumerate(records, 1):
            # A spreadsheet may save a million empty cells, which are not worth tidying.
            while cells and not (cells[-1] and tidy(cells[-1][:200])):
                cells.pop()
            # A sheet that was pasted into a chat comes back in a Markdown fence.
            if cells and not cells[0].startswith("```"):
                filled += 1
                if filled > MAX_ROWS:
                    raise UnreadableSheet(TOO_LONG.fill(limit=MAX_ROWS))
                yield Row(number, cells)
    except csv.Error:
        raise UnreadableSheet(BAD_CELL.fill(row=number + 1)) from None


def _columns(row: Row, headings: Mapping[str, re.Pattern[str]]) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for place, word in enumerate(map(heading_of, row.cells[:200])):
        if kind := next((kind for kind, known in headings.items() if known.fullmatch(word)), None):
            columns.setdefault(kind, []).append(place)
    return columns

"""CSV that a spreadsheet opens as it is, and in which nobody's text becomes a formula."""

import csv
import io
import unicodedata
from collections.abc import Iterable
from typing import Final

SIGNS: Final = ("=", "+", "-", "@", "−")
# Where the decimal mark is a comma, Excel starts a new cell at these, even inside our quotes.
BREAKS: Final = ";\t\r\n"


def as_csv(rows: Iterable[Iterable[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(inert, row) for row in rows)
    # Without the byte order mark, Excel reads the file in the system's own encoding.
    return text.getvalue().encode("utf-8-sig")


def inert(cell: str) -> str:
    """The text, with an apostrophe wherever a cell would begin with a sign."""
    letters: list[str] = []
    # Where a cell may have begun, if nothing that counts has come since.
    start: int | None = 0
    for letter in cell:
        if start is not None and unicodedata.normalize("NFKC", letter).startswith(SIGNS):
            letters.insert(start, "'")
        letters.append(letter)
        if letter == ";" or (letter in BREAKS and start is None):
            start = len(letters)
        elif letter != '"' and unicodedata.category(letter)[0] not in "ZCM":
            start = None
    return "".join(letters)

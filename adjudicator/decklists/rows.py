"""Cuts a deck list into rows of cells, whether it was typed or saved from a spreadsheet."""

import csv
import re
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple
from unicodedata import category

from adjudicator.engine.text import loosely, normalised

MAX_CELL_LINES: Final = 20

_COUNT_COLUMN: Final = re.compile(
    r".*枚数.*|数量?|個数|枚|投入数|採用数|(card|numberof)?(count|qty|quantity|copies|amount)|num|n"
)
_CARD_COLUMN: Final = re.compile(
    r"(カード)?(名前?|名称|番号|no|id)|カード|なまえ|型番|(card)?(name|numbers?|no|id|code)|cards?"
)
_MARKDOWN_LINK: Final = re.compile(r"\[([^\[\]]{1,300})\]\(https?://[^\s()\[]*+\)")


class Row(NamedTuple):
    line: int
    # In one width, with single spaces.
    text: str
    cells: list[str]


class Header(NamedTuple):
    """The columns that a spreadsheet's first row gives to the card and to its count."""

    cards: list[int]
    counts: list[int]
    # Whether a count's label is one that can't be a rarity or a unit.
    certain: bool = False


def header_in(cells: list[str]) -> Header | None:
    words = [re.sub(r"\(.*\)|[\W_]", "", loosely(cell[:40])) for cell in cells]
    cards = [place for place, word in enumerate(words) if _CARD_COLUMN.fullmatch(word)]
    counts = [place for place, word in enumerate(words) if _COUNT_COLUMN.fullmatch(word)]
    header = Header(cards, counts, any(words[place] not in ("n", "枚") for place in counts))
    labels_only = len(cells) > 1 and not any(cell.isdecimal() for cell in cells)
    return header if labels_only and (header.cards or header.counts) else None


def rows_of(lines: list[str], is_card: Callable[[str], bool]) -> Iterator[Row]:
    """The rows that hold anything. One spans lines where a quoted cell does."""
    done = 0
    while done < len(lines):
        span = _span(lines[done : done + MAX_CELL_LINES], is_card)
        text = "\n".join(lines[done : done + span])
        if any(cells := [tidy(cell) for cell in _cells(text)]):
            yield Row(done + 1, tidy(text), cells)
        done += span


def tidy(text: str) -> str:
    text = _MARKDOWN_LINK.sub(r"\1", text)
    seen = (c for c in normalised(text) if category(c) != "Cf" and c != "\ufe0f")
    return " ".join("".join(seen).split())


def _span(lines: list[str], is_card: Callable[[str], bool]) -> int:
    if lines[0].count('"') % 2:
        for span, line in enumerate(lines[1:], 2):
            if line.count('"') % 2:
                broken = [cell for cell in _cells("\n".join(lines[:span])) if "\n" in cell]
                parts = [p for cell in broken for each in cell.split("\n") for p in _cells(each)]
                # Two stray quotes must not swallow the cards between them.
                return span if broken and not any(is_card(tidy(p)) for p in parts) else 1
    return 1


def _cells(text: str) -> list[str]:
    unquoted = re.sub(r'"[^"]*"', "", text)
    # A tab that only indents a line parts nothing, and of the rest the commonest mark wins.
    marks = "\t" if "\t" in unquoted.strip() else ";,|，\t"
    mark = max(marks, key=unquoted.count)
    try:
        return next(csv.reader([text], delimiter=mark, skipinitialspace=True), [])
    except csv.Error:
        return [text]

"""How commands print: JSON lines for programs, and tables and colour for people."""

import json
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from typing import TypeVar

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.segment import Segments
from rich.table import Table
from rich.text import Text

from adjudicator.sheets.writing import as_csv

T = TypeVar("T")
INDENT = "    "
NARROWEST_COLUMN = 12
COLUMN_GAP = 3
# Controls, invisible format characters such as bidi overrides, and line and paragraph separators.
CONTROL_CATEGORIES = ("Cc", "Cf", "Zl", "Zp")
# A cell may hold tabs and line breaks, and some names are spelt with joiners.
KEPT_IN_CSV = "\t\r\n\u200c\u200d"
# No markup or emoji codes: users' text stays text.
_console = Console(markup=False, highlight=False, emoji=False)


class CommandError(Exception):
    """Reported on standard error, with exit status 2."""


def printable(text: str, *, keep: str = "", escape: Callable[[str], str] = ascii) -> str:
    """Text on one line, with nothing in it that a terminal would act on.

    All that commands print, and the server's log, passes through here. `escape` quotes a letter.
    """
    if text.isprintable():
        return text
    return "".join(
        escape(letter)[1:-1]
        if unicodedata.category(letter) in CONTROL_CATEGORIES and letter not in keep
        else letter
        for letter in text
    )


def emit(fields: object) -> None:
    utf8 = (sys.stdout.encoding or "").lower() == "utf-8"
    # JSON leaves most controls as they are. In its own escapes they still read as the same text.
    print(printable(json.dumps(fields, ensure_ascii=not utf8), escape=json.dumps), flush=True)


def emit_csv(rows: Iterable[Iterable[str]]) -> None:
    keep = "" if sys.stdout.isatty() else KEPT_IN_CSV
    sys.stdout.buffer.write(as_csv((printable(cell, keep=keep) for cell in row) for row in rows))


def say_lines(lines: Iterable[str]) -> None:
    """In one write, so that a program which waits for the first line finds them all."""
    print("".join(f"{printable(line)}\n" for line in lines), end="", flush=True)


def prompt(text: str) -> None:
    """Leaves the line open."""
    print(printable(text), end="", flush=True)


def say(text: str = "", style: str = "") -> None:
    _console.print(printable(text), style=style or None, soft_wrap=True)


def width() -> int:
    return _console.width


def authors_prints() -> AbstractContextManager[object]:
    """Around a game's or a bot's code, so that what it prints is not among the JSON lines."""
    return redirect_stdout(sys.stderr)


@contextmanager
def muted() -> Iterator[None]:
    with _console.capture():
        yield


def complain(text: str) -> None:
    print(f"adjudicator: {printable(text)}", file=sys.stderr, flush=True)


def complain_at_length(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line), file=sys.stderr)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Ids, tokens and links are there to be copied, so they stay whole in a narrow window."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    cells, needed = [list(map(printable, row)) for row in (headings, *rows)], 0
    for place, (heading, *column) in enumerate(zip(*cells, strict=True)):
        whole = place == 0 or all(cell.isascii() and " " not in cell for cell in column)
        table.add_column(heading, overflow="fold", no_wrap=whole)
        widest = max(map(cell_len, (heading, *column)))
        needed += (widest if whole else min(widest, NARROWEST_COLUMN)) + COLUMN_GAP
    for row in cells[1:]:
        table.add_row(*row)
    room = max(_console.width if _console.is_terminal else 240, needed - COLUMN_GAP)
    # `print` itself lays out nothing wider than the window.
    laid_out = _console.render(table, _console.options.update_width(room))
    _console.print(Segments(laid_out), crop=False)


def show_item(heading: str, notes: Iterable[str], text: str) -> None:
    """A heading line, and its text beneath: wrapped on a terminal, and on one line for `grep`."""
    noted = printable(", ".join(filter(None, notes)))
    _console.print(
        Text.assemble((printable(heading), "bold"), "  ", (noted, "dim")), soft_wrap=True
    )
    lines = [printable(text)] if text else []
    if lines and _console.is_terminal:
        wrapped = Text(lines[0]).wrap(_console, max(_console.width - len(INDENT), 20))
        lines = [line.plain.rstrip() for line in wrapped]
    for line in lines:
        say(INDENT + line)


@contextmanager
def progress(label: str, total: int, *, shown: bool) -> Iterator[Callable[[], None]]:
    """A progress bar, on a terminal only. Call the result as each item is done."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # While the output goes to a file, the bar goes to standard error.
    console = _console if _console.is_terminal else Console(stderr=True)
    hidden = not (shown and console.is_terminal)
    with Progress(
        *columns,
        console=console,
        transient=True,
        disable=hidden,
        redirect_stdout=console is _console,
    ) as bar:
        task = bar.add_task(printable(label), total=total)
        yield lambda: bar.advance(task)


def tracked(label: str, items: Sequence[T], *, as_json: bool) -> Iterator[T]:
    """Yields the items under a progress bar, unless that would get among lines of JSON."""
    with progress(label, len(items), shown=not (as_json and _console.is_terminal)) as advance:
        for item in items:
            yield item
            advance()

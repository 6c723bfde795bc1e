"""Copies of a match's table along its log, so that any step's table is a short fold away.

They are kept in memory only, and the log's facts can always make them again.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Final

from adjudicator.engine.facts import Fact
from adjudicator.engine.table import Table

# Counted in bytes of steps, since one rewind has the facts of many moves.
SPACING_BYTES: Final = 24_000


class TableCopies:
    """It only grows, so a worker thread may read it while the event loop adds steps."""

    def __init__(self) -> None:
        self._steps: list[int] = []
        # Each of those steps gets its table when one is offered, or when a fold first passes it.
        self._tables: dict[int, Table | None] = {}
        self._bytes_since = 0

    @property
    def ready(self) -> bool:
        """Whether every table is a short fold away. After a load, one long fold must come first."""
        return len(self._steps) < 2 or self._tables[self._steps[-2]] is not None

    def count(self, step: int, size: int) -> None:
        """Take note of a new step, whose table may be one to keep."""
        self._bytes_since += size
        if self._bytes_since >= SPACING_BYTES:
            self._tables[step], self._bytes_since = None, 0
            self._steps.append(step)

    def offer(self, step: int, table: Table) -> None:
        """Keep a copy of the table as it is after this step, if that is one to keep."""
        if self._tables.get(step, table) is None:
            self._tables[step] = table.copy()

    def table_at(self, step: int, empty: Table, facts_at: Callable[[int], Iterable[Fact]]) -> Table:
        """A table of the caller's own."""
        start, table = 0, empty
        for earlier in reversed(self._steps[: bisect_right(self._steps, step)]):
            if kept := self._tables[earlier]:
                start, table = earlier, kept.copy()
                break
        for each in range(start + 1, step + 1):
            for fact in facts_at(each):
                table.apply(fact)
            self.offer(each, table)
        return table

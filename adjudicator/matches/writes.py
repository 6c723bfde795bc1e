"""A request to add to a match's log, and the queue in which it waits to be ruled."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any, Final, Generic, TypeVar

from adjudicator.matches.arrivals import Arrivals
from adjudicator.matches.live import LiveMatch

T = TypeVar("T")
# The server is busy while so many matches are written to within so long.
BUSY_MATCHES: Final = 16
BUSY_SECONDS: Final = 0.1
GROUP_SIZE: Final = 64
GROUP_SECONDS: Final = 0.02


@dataclass(slots=True)
class Write(Generic[T]):
    match_id: str
    # It is given the match and the time to enter. It runs again after a failed save, so it must
    # look up its idempotency key first: the save may have gone through after all.
    act: Callable[[LiveMatch, int], T]
    # A clock that ran out before this is dealt with first, so a busy server decides no match.
    arrival: int
    # One of these two is called, once. Neither may raise, or start another write at once.
    stored: Callable[[T, LiveMatch], None]
    failed: Callable[[Exception], None]
    # Whether `act` needs the match's tables, which a finished match must first fold.
    tables: bool = True
    # Whether `act` runs on a worker thread, while all else that wants the match waits.
    slow: bool = False
    # What `act` returned, or nothing if a time-out or down time had to be stored before it.
    answer: tuple[T] | None = None
    # Whether other servers' entries are looked for first. A stored entry needs no such look,
    # since the store would have refused it if the copy was behind.
    certain: bool = False
    failures: int = 0
    abandoned: bool = False


class WriteQueue:
    """Hands writes on in order: at once on a quiet server, and in groups on a busy one.

    A group shares one commit, which costs as much as several moves. Its rulings are also quicker
    than those with network work in between, which pushes them out of the processor's caches.
    """

    def __init__(self, arrivals: Arrivals, rule: Callable[[Write[Any]], None]) -> None:
        self._arrivals = arrivals
        self._rule = rule
        self._group: list[Write[Any]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._recent_matches: set[str] = set()
        self._counting_until = self._busy_until = 0.0

    def add(self, write: Write[Any]) -> None:
        if not (self._is_busy_with(write.match_id) or self._group):
            self._rule(write)
            return
        self._arrivals.hold(write.match_id, write.arrival)
        self._group.append(write)
        if len(self._group) >= GROUP_SIZE:
            self.flush()
        elif not self._timer:
            self._timer = asyncio.get_running_loop().call_later(GROUP_SECONDS, self.flush)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        group, self._group, self._timer = self._group, [], None
        for write in group:
            self._arrivals.release(write.match_id, write.arrival)
            if not write.abandoned:
                self._rule(write)

    def _is_busy_with(self, match_id: str) -> bool:
        if (moment := monotonic()) > self._counting_until:
            self._recent_matches, self._counting_until = set(), moment + BUSY_SECONDS
        self._recent_matches.add(match_id)
        if len(self._recent_matches) >= BUSY_MATCHES:
            self._busy_until = moment + BUSY_SECONDS
        return moment < self._busy_until

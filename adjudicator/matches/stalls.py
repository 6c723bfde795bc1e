"""Notices when this server is held up for less than an outage, so that no seat pays for it.

All times are microseconds, and are given by the caller.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Final, NamedTuple

from adjudicator import v1 as pb

TICK_SECONDS: Final = 0.025
# Ticks this far apart mean that requests may be waiting unread.
HOLD_UP: Final = 50_000
# A hold-up longer than this is a stall, which no clock counts.
STALL: Final = 250_000
# The requests that gathered in a hold-up get as long again to be read, within these bounds.
LEAST_READING: Final = 100_000
MOST_READING: Final = 5_000_000
# A server that used less than this share of a core since its last tick has nothing left to read.
IDLE_SHARE: Final = 0.1
REMEMBERED_STALLS: Final = 10_000


class Period(NamedTuple):
    began: int
    ended: int


def covered(periods: Iterable[Period], since: int, until: int) -> int:
    """How much of the time between two moments lies in at least one of the periods."""
    total = 0
    for began, ended in sorted(periods):
        began, ended = max(began, since), min(ended, until)
        if began < ended:
            total, since = total + ended - began, ended
    return total


class StallTracker:
    def __init__(self) -> None:
        # Of the last tick; 0 before the first.
        self._ticked = self._cpu = 0
        self._stalls: deque[Period] = deque(maxlen=REMEMBERED_STALLS)
        # The hold-ups whose requests may not all have been read yet, in order.
        self._unread: list[Period] = []
        # For each match whose pending decision was slow to be stored: how long no seat saw it.
        self._unannounced: dict[str, Period] = {}

    def tick(self, moment: int, cpu: int) -> None:
        """The event loop calls this every `TICK_SECONDS`, with the process's CPU time."""
        gap = moment - self._ticked
        if self._ticked and gap > HOLD_UP:
            self._unread.append(hold_up := Period(self._ticked, moment))
            if gap > STALL:
                self._stalls.append(hold_up)
        elif self._unread and cpu - self._cpu < gap * IDLE_SHARE:
            self._unread = [each for each in self._unread if moment - each.ended < LEAST_READING]
        self._unread = [each for each in self._unread if moment < _read_by(each)]
        self._ticked, self._cpu = moment, cpu

    def stored(self, match_id: str, entry: pb.Entry, moment: int) -> None:
        """A decision's clock starts when its entry arrives, but a seat sees it only now."""
        standing = entry.outcome.standing
        asks = standing.decision.id == entry.step
        if asks and moment - standing.clock.since > STALL:
            self._unannounced[match_id] = Period(standing.clock.since, moment)
        elif asks or standing.status == pb.STATUS_FINISHED:
            self._unannounced.pop(match_id, None)

    def stalls(self, match_id: str, since: int, until: int) -> Iterator[Period]:
        """Those that may touch a match between two moments. One may still be going on."""
        if self._ticked and until - self._ticked > STALL:
            yield Period(self._ticked, until)
        if unannounced := self._unannounced.get(match_id):
            yield unannounced
        for stall in reversed(self._stalls):
            if stall.ended <= since:
                break
            yield stall

    def read_up_to(self, moment: int) -> int:
        """Every request that reached the server before the time returned has been read."""
        if self._unread:
            return min(moment, self._unread[0].began)
        return self._ticked if self._ticked and moment - self._ticked > HOLD_UP else moment


def _read_by(hold_up: Period) -> int:
    return hold_up.ended + min(max(hold_up.ended - hold_up.began, LEAST_READING), MOST_READING)

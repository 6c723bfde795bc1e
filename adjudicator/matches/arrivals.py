"""When a request counts as having arrived, and how much of a seat's time was the server's."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from adjudicator.matches.live import LiveMatch
from adjudicator.matches.outages import OutageTracker
from adjudicator.matches.stalls import StallTracker, covered
from adjudicator.matches.steady_clock import now

# In place of a match's id, for requests that may be for any.
EVERY_MATCH: Final = ""


class Arrivals:
    def __init__(self, outages: OutageTracker) -> None:
        self.stalls = StallTracker()
        self._outages = outages
        # By match: when each request arrived that must be prepared before it can be ruled.
        self._preparing: dict[str, list[int]] = {}

    def tick(self) -> None:
        self.stalls.tick(now(), time.process_time_ns() // 1000)

    def hold(self, match_id: str, arrival: int) -> None:
        """Until it is released, no clock of the match runs out later than this arrival."""
        self._preparing.setdefault(match_id, []).append(arrival)

    def release(self, match_id: str, arrival: int) -> None:
        self._preparing[match_id].remove(arrival)
        if not self._preparing[match_id]:
            del self._preparing[match_id]

    @contextmanager
    def preparing(self, match_id: str, arrival: int) -> Iterator[None]:
        self.hold(match_id, arrival)
        try:
            yield
        finally:
            self.release(match_id, arrival)

    def stalled(self, match_id: str, since: int, until: int) -> int:
        """How much of the time between two moments was a stall, but no outage."""
        stalls = list(self.stalls.stalls(match_id, since, until))
        if not stalls:
            return 0
        outages = list(self._outages.periods(match_id, since, until))
        return covered(stalls + outages, since, until) - covered(outages, since, until)

    def counted(self, match: LiveMatch, arrival: int) -> int:
        """The time to enter for a request that was read at `arrival`.

        It may have been waiting unread as a clock ran out, or another may still be. Then it counts
        as just in time, and so no time-out is entered yet.
        """
        if not 0 < match.due <= arrival:
            return arrival
        since = match.match_log.standing.clock.since
        held = (*self._preparing.get(match.id, ()), *self._preparing.get(EVERY_MATCH, ()))
        read_up_to = min([self.stalls.read_up_to(arrival), *held])
        if match.due <= max(read_up_to, since):
            return arrival
        period = (match.id, since, arrival)
        return min(arrival, match.due + self._outages.lost(*period) + self.stalled(*period) - 1)

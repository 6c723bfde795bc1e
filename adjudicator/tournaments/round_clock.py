"""The one clock that is shown for a whole round, though each table has its own.

A pause, an extension or an outage is entered only in the logs of the matches. So the round's clock
is read from a few of them, and it is that of the middle one: what befalls the whole round moves it,
and what befalls one table does not.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

from adjudicator import v1 as pb
from adjudicator.matches.errors import DamagedLog, NoSuchMatch
from adjudicator.matches.service import MatchService
from adjudicator.matches.steady_clock import now
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.tournaments.live import LiveTournament

SAMPLED_TABLES: Final = 5
# In microseconds. Tables start moments apart, and that is no news for the streams.
LEAST_CHANGE: Final = 1_000_000


class RoundClock:
    def __init__(self, match_service: MatchService, changed: Callable[[], None]) -> None:
        self._match_service = match_service
        self._changed = changed
        # As it was last read. It stays the same object until it changes.
        self.latest: pb.Clock | None = None

    async def read(self, live: LiveTournament | None) -> pb.Clock | None:
        """None if the latest round has no time limit, or no match left to play."""
        if not live:
            return self.latest
        clocks = []
        for match_id in _sampled_matches(live):
            with suppress(DamagedLog, NoSuchMatch, PersistenceError, StoreUnavailable):
                match = await self._match_service.read(match_id, certain=False, tables=False)
                if not match.finished:
                    own = match.match_log.standing.clock
                    clocks.append(
                        pb.Clock(since=own.since, running=own.running, round_left=own.round_left)
                    )
        time = now()
        clock = middle(clocks, time) if clocks else None
        if not _agree(clock, self.latest, time):
            self.latest = clock
            self._changed()
        return self.latest


def middle(clocks: Sequence[pb.Clock], time: int) -> pb.Clock:
    """It stands still only if most of them do. Of two in the middle, it has the less time."""
    running = 2 * sum(clock.running for clock in clocks) >= len(clocks)
    alike = [clock for clock in clocks if clock.running == running]
    return sorted(alike, key=lambda clock: _left(clock, time))[(len(alike) - 1) // 2]


def _sampled_matches(live: LiveTournament) -> list[str]:
    latest = len(live.state.rounds)
    tables = [each for each in live.state.open_tables if each.round == latest and each.round_time]
    count = min(len(tables), SAMPLED_TABLES)
    matches = (tables[at * len(tables) // count].progress().current for at in range(count))
    return [match.id for match in matches if match and match.id not in live.unsynced]


def _left(clock: pb.Clock, time: int) -> int:
    return max(0, clock.round_left - (time - clock.since if clock.running else 0))


def _agree(one: pb.Clock | None, other: pb.Clock | None, time: int) -> bool:
    if one is None or other is None:
        return one is other
    gap = abs(_left(one, time) - _left(other, time))
    return one.running == other.running and gap < LEAST_CHANGE

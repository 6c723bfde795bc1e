"""Down time is charged to nobody. Servers store a heartbeat, and a gap in it is an outage."""

import asyncio
import logging
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Final

from adjudicator.matches.stalls import Period, covered
from adjudicator.matches.steady_clock import clock, now
from adjudicator.storage.database import Database
from adjudicator.storage.errors import PersistenceError

BEAT_SECONDS: Final = 0.5
# While a server runs, a gap this long means that it was frozen.
GAP: Final = 4_000_000
# After a gap this long, a server that comes up knows that no other has been running.
MISSED_BEAT: Final = 750_000
# The operator is warned each time that the server's time gains this much on the machine's.
NOTABLE_LEAD: Final = 2_000_000
log = logging.getLogger(__name__)


class OutageTracker:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._last_beat = now()
        # True from the start, and from a failed beat, until a beat is stored.
        self._down = True
        # The end of each outage, by its beginning, in order.
        self._outages: dict[int, int] = {}
        # A nearly full disk can take a beat and refuse an entry.
        self._unwritable_since: dict[str, int] = {}
        self._reported_lead = 0
        self._beating: asyncio.Task[None] | None = None
        # Its own thread, so that a queue of audits is never taken for an outage.
        self._thread = ThreadPoolExecutor(1, "heartbeat")

    @property
    def doubtful(self) -> bool:
        return self._down or now() - self._last_beat > GAP

    def lost(self, match_id: str, since: int, until: int) -> int:
        """How much of the time between two moments the service was down for a match."""
        periods = list(self.periods(match_id, since, until))
        return covered(periods, since, until) if periods else 0

    def periods(self, match_id: str, since: int, until: int) -> Iterator[Period]:
        """The outages that may touch a match between two moments. They may overlap."""
        if began := self._unwritable_since.get(match_id):
            yield Period(began, until)
        if self._down or until - self._last_beat > GAP:
            yield Period(self._last_beat, until)
        for began, ended in reversed(self._outages.items()):
            if ended <= since:
                break
            yield Period(began, ended)

    def save_failed(self, match_id: str, arrival: int) -> None:
        self._unwritable_since.setdefault(match_id, arrival)

    def saved(self, match_id: str) -> None:
        self._unwritable_since.pop(match_id, None)

    async def beat(self) -> None:
        """Store a beat, and learn of the outages that any server has found."""
        if self._beating is None or self._beating.done():
            self._beating = asyncio.create_task(self._beat())
        await asyncio.shield(self._beating)

    async def try_beat(self) -> None:
        with suppress(PersistenceError):
            await self.beat()

    async def stop(self) -> None:
        if self._beating:
            await asyncio.gather(self._beating, return_exceptions=True)
        self._thread.shutdown()

    async def _beat(self) -> None:
        latest, loop = next(reversed(self._outages), 0), asyncio.get_running_loop()
        try:
            self._last_beat, outages = await loop.run_in_executor(self._thread, self._store, latest)
        except PersistenceError:
            self._down = True
            raise
        self._outages.update(outages)
        self._down = False
        if (lead := clock.lead) > self._reported_lead + NOTABLE_LEAD:
            self._reported_lead = lead
            log.warning("this machine's clock is %.0f s behind the server's time", lead / 1e6)

    def _store(self, known_from: int) -> tuple[int, list[tuple[int, int]]]:
        """No step takes a lock that it keeps, and each may be repeated or raced."""
        database = self._database
        stored = database.query("SELECT time FROM heartbeat")
        # So time goes on from where any server has brought it, whatever this machine's clock says.
        moment = clock.advance_to(stored[0][0]) if stored else now()
        least = GAP if not self._down else MISSED_BEAT if database.shared else 0
        if stored and moment - stored[0][0] > least:
            database.execute(
                "INSERT INTO outages VALUES (?, ?) ON CONFLICT (began) DO UPDATE "
                "SET ended = excluded.ended WHERE outages.ended < excluded.ended",
                stored[0][0],
                moment,
            )
        database.execute(
            "INSERT INTO heartbeat VALUES (1, ?) ON CONFLICT (one) DO UPDATE "
            "SET time = excluded.time WHERE heartbeat.time < excluded.time",
            moment,
        )
        outages = database.query(
            "SELECT * FROM outages WHERE began >= ? ORDER BY began", known_from
        )
        return moment, [(began, ended) for began, ended in outages]

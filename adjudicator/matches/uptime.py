"""Down time is charged to nobody. The server stores a heartbeat, and a gap in it is an outage."""

import asyncio
import time
from contextlib import suppress
from typing import Final

from eventsourcing.persistence import PersistenceError

from adjudicator.matches.store import Store

BEAT_SECONDS: Final = 1
# While the server runs, a gap this long means that it was frozen.
GAP: Final = 4_000_000


def now() -> int:
    """Microseconds since 1970 UTC."""
    return time.time_ns() // 1000


class Uptime:
    def __init__(self, store: Store) -> None:
        self._store = store
        last_beat, self._outages = store.uptime()
        self._last_beat = last_beat or now()
        # After a restart or a failed beat, the gap is an outage however short it is.
        self._down = bool(last_beat)
        # A nearly full disk can take a beat and refuse an entry.
        self._unwritable_since: dict[str, int] = {}

    @property
    def doubtful(self) -> bool:
        return self._down or now() - self._last_beat > GAP

    def lost(self, match_id: str, since: int, until: int) -> int:
        """How much of the time between two moments the service was down for a match."""
        began = self._unwritable_since.get(match_id, until)
        if self._down or until - self._last_beat > GAP:
            began = min(began, self._last_beat)
        lost, until = max(0, until - max(since, began)), min(until, began)
        for start, end in reversed(self._outages):
            if end <= since:
                break
            lost += max(0, min(end, until) - max(start, since))
        return lost

    def save_failed(self, match_id: str, arrival: int) -> None:
        self._unwritable_since.setdefault(match_id, arrival)

    def saved(self, match_id: str) -> None:
        self._unwritable_since.pop(match_id, None)

    async def beat(self) -> None:
        moment = now()
        was_down = self._down or moment - self._last_beat > GAP
        outage = (self._last_beat, moment) if was_down else None
        try:
            await asyncio.to_thread(self._store.beat, moment, outage)
        except PersistenceError:
            self._down = True
            raise
        self._last_beat, self._down = moment, False
        if outage:
            self._outages.append(outage)

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            with suppress(PersistenceError):
                await self.beat()

"""Down time is charged to nobody. The server stores a heartbeat, and a gap in it is an outage."""

import asyncio
import time
from contextlib import suppress
from typing import Final

from eventsourcing.persistence import PersistenceError

from adjudicator.matches.store import Store

BEAT_SECONDS: Final = 1
# While the server runs, a gap this long means that it was frozen or couldn't write.
GAP: Final = 4_000_000


def now() -> int:
    """Microseconds since 1970 UTC."""
    return time.time_ns() // 1000


class Uptime:
    def __init__(self, store: Store) -> None:
        self._store = store
        last_beat, self._outages = store.uptime()
        self._last_beat = last_beat or now()
        # However short, the time since the last server's last beat was an outage.
        self._starting = bool(last_beat)

    def lost(self, since: int, until: int) -> int:
        """How much of the time between two moments the service was down."""
        lost = 0
        if until - self._last_beat > GAP:
            lost = max(0, until - max(since, self._last_beat))
        for start, end in reversed(self._outages):
            if end <= since:
                break
            lost += max(0, min(end, until) - max(start, since))
        return lost

    async def beat(self) -> None:
        moment = now()
        was_down = self._starting or moment - self._last_beat > GAP
        outage = (self._last_beat, moment) if was_down else None
        await asyncio.to_thread(self._store.beat, moment, outage)
        self._last_beat, self._starting = moment, False
        if outage:
            self._outages.append(outage)

    async def keep_beating(self) -> None:
        while True:
            await asyncio.sleep(BEAT_SECONDS)
            with suppress(PersistenceError):
                await self.beat()

"""Timers for the deadlines that are near. A timer may fire early, and more than once.

Every server finds them in the index, so a deadline outlives the server that set it.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from adjudicator.matches.errors import DamagedLog, NoSuchMatch
from adjudicator.matches.steady_clock import now
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.storage.store import Store

SEARCH_SECONDS: Final = 1
NEAR: Final = 2_000_000
RETRY: Final = 1_000_000
RETRY_AFTER_BUG: Final = 60_000_000
# Time for a move that reached another server just before the deadline to be stored.
GRACE_WHEN_SHARED: Final = 250_000
log = logging.getLogger(__name__)


class DeadlineScheduler:
    def __init__(self, store: Store, on_due: Callable[[str], Awaitable[None]]) -> None:
        self._store = store
        self._on_due = on_due
        self._grace = GRACE_WHEN_SHARED if store.database.shared else 1_000
        self._set: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._running: dict[asyncio.Task[None], str] = {}
        self._stopped = False

    def expect(self, match_id: str, due: int, moment: int = 0) -> None:
        """A match's next deadline, or 0. A later search finds one that is not yet near."""
        if 0 < due < (moment or now()) + NEAR:
            self._schedule(match_id, due)

    async def search(self) -> None:
        with suppress(PersistenceError):
            found = await asyncio.to_thread(self._store.deadlines, now() + NEAR)
            busy = set(self._running.values())
            for match_id, due in found:
                if match_id not in self._set and match_id not in busy:
                    self._schedule(match_id, due)

    async def stop(self) -> None:
        self._stopped = True
        for _, timer in self._set.values():
            timer.cancel()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _schedule(self, match_id: str, due: int) -> None:
        if earlier := self._set.get(match_id):
            if earlier[0] <= due:
                return
            earlier[1].cancel()
        if not self._stopped:
            delay = (due + self._grace - now()) / 1e6
            timer = asyncio.get_running_loop().call_later(delay, self._go, match_id)
            self._set[match_id] = (due, timer)

    def _go(self, match_id: str) -> None:
        del self._set[match_id]
        task = asyncio.create_task(self._run_or_retry(match_id))
        self._running[task] = match_id
        task.add_done_callback(self._running.pop)

    async def _run_or_retry(self, match_id: str) -> None:
        try:
            await self._on_due(match_id)
        except (StoreUnavailable, PersistenceError):
            self._schedule(match_id, now() + RETRY)
        except NoSuchMatch:
            pass  # Its creation could not be stored.
        except DamagedLog as error:
            log.warning("a deadline can't be kept: %s", error)
            self._schedule(match_id, now() + RETRY_AFTER_BUG)
        except Exception:
            log.exception("the deadline of match %s can't be kept", match_id)
            self._schedule(match_id, now() + RETRY_AFTER_BUG)

"""One alarm for each open match. An alarm may ring early, but never late."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from adjudicator.matches.errors import DamagedLog, NoSuchMatch, StoreUnavailable
from adjudicator.matches.uptime import now

RETRY: Final = 1_000_000
RETRY_AFTER_BUG: Final = 60_000_000
log = logging.getLogger(__name__)


class Alarms:
    def __init__(self, ring: Callable[[str], Awaitable[None]]) -> None:
        self._ring = ring
        self._set: dict[str, tuple[int, asyncio.TimerHandle]] = {}
        self._ringing: set[asyncio.Task[None]] = set()
        self._stopped = False

    def set(self, match_id: str, due: int) -> None:
        """Ring by then, or never for 0. Most moves only put a deadline off, which costs nothing."""
        if earlier := self._set.get(match_id):
            if earlier[0] <= due:
                return
            self._set.pop(match_id)[1].cancel()
        if due and not self._stopped:
            delay = (due - now()) / 1e6 + 0.001
            self._set[match_id] = (
                due,
                asyncio.get_running_loop().call_later(delay, self._go, match_id),
            )

    async def stop(self) -> None:
        self._stopped = True
        for _, timer in self._set.values():
            timer.cancel()
        for task in self._ringing:
            task.cancel()
        await asyncio.gather(*self._ringing, return_exceptions=True)

    def _go(self, match_id: str) -> None:
        del self._set[match_id]
        task = asyncio.create_task(self._ring_until_heard(match_id))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _ring_until_heard(self, match_id: str) -> None:
        try:
            await self._ring(match_id)
        except StoreUnavailable:
            self.set(match_id, now() + RETRY)
        except NoSuchMatch:
            pass  # Its creation could not be stored.
        except DamagedLog as error:
            log.warning("a deadline can't be kept: %s", error)
        except Exception:
            log.exception("the deadline of match %s can't be kept", match_id)
            self.set(match_id, now() + RETRY_AFTER_BUG)

"""Work that a server repeats in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

PeriodicTask = Callable[[], Awaitable[None] | None]
log = logging.getLogger(__name__)


class PeriodicTasks:
    def __init__(self) -> None:
        self._tasks: list[asyncio.Task[None]] = []

    def every(self, seconds: float, task: PeriodicTask) -> None:
        """Do it now, and again so long after each time, whether or not it went well."""
        self._tasks.append(asyncio.create_task(_repeat(seconds, task)))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _repeat(seconds: float, task: PeriodicTask) -> None:
    while True:
        try:
            if waiting := task():
                await waiting
        except Exception:
            log.exception("a background task failed")
        await asyncio.sleep(seconds)

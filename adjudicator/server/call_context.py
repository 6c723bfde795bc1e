"""What every call passes through, on either port."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from adjudicator.auth.tokens import Tokens
from adjudicator.matches.workers import Workers
from adjudicator.server.metrics import Metrics
from adjudicator.server.rate_limits import CallRates, OpenStreams, SlowWorkQueue

T = TypeVar("T")


@dataclass
class CallContext:
    tokens: Tokens
    rates: CallRates
    streams: OpenStreams
    # None when metrics are off.
    metrics: Metrics | None
    workers: Workers
    slow_work: SlowWorkQueue = field(default_factory=SlowWorkQueue)
    closed: bool = False
    # Calls that await their one reply.
    in_flight: int = 0

    async def run_tokenless(self, work: Callable[[], T]) -> T:
        """Do slow work for a caller who has shown no token, in turn with all such callers."""
        return await self.slow_work.run(lambda: self.workers.run("tokenless", work))

    async def emptied(self, patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self.in_flight:
                    await asyncio.sleep(0.01)

"""What every call passes through, on either port."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field

from adjudicator.auth.tokens import Tokens
from adjudicator.server.metrics import Metrics
from adjudicator.server.rate_limits import CallRates, OpenStreams, SlowWorkQueue


@dataclass
class CallContext:
    tokens: Tokens
    rates: CallRates
    streams: OpenStreams
    # None when metrics are off.
    metrics: Metrics | None
    slow_work: SlowWorkQueue = field(default_factory=SlowWorkQueue)
    closed: bool = False
    # Calls that await their one reply.
    in_flight: int = 0

    async def emptied(self, patience: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while self.in_flight:
                    await asyncio.sleep(0.01)

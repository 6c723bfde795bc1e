"""Lets an audience and other long readers go a few at a time, with play in between."""

import asyncio
from collections import deque
from time import monotonic
from typing import Final

# Each pass of the event loop gives one turn, and one more for each such time that it took.
SECONDS_A_TURN: Final = 0.002
MOST_A_PASS: Final = 32


class Turns:
    def __init__(self) -> None:
        self._waiting: deque[asyncio.Future[None]] = deque()

    async def take(self) -> None:
        """Wait behind all who asked earlier. A turn is for one update's worth of work."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._give, monotonic())
        self._waiting.append(turn := loop.create_future())
        await turn

    def _give(self, last_pass: float) -> None:
        moment = monotonic()
        turns = min(1 + int((moment - last_pass) / SECONDS_A_TURN), MOST_A_PASS)
        while turns and self._waiting:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(None)
                turns -= 1
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._give, moment)

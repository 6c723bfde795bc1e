"""How much of the server one caller may use."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, Final, TypeVar

from adjudicator.auth.tokens import PUBLIC, Caller
from adjudicator.matches.errors import OverLimit
from adjudicator.server.limits import MAX_WAITING_DECK_LISTS

T = TypeVar("T")
# A token, or the address of a caller who needs none.
Holder = Caller | str

# How many seats' allowances a role has. All the spectators of a match share one token.
CALL_SHARES: Final = {"judge": 2, "spectator": 2, PUBLIC: 2, "organiser": 20}
STREAM_SHARES: Final = {"judge": 100, "spectator": 100, PUBLIC: 100, "organiser": 1_000}
BURST_SECONDS: Final = 20
MAX_CONNECTION_STREAMS: Final = 50_000
MAX_WAITING: Final = 256
FIRST_SWEEP: Final = 1_024


class CallRates:
    """A token bucket for each holder, kept as one number: the time when it will be full again."""

    def __init__(self, per_second: int) -> None:
        self._per_second = per_second
        self._full_at: dict[Holder, float] = {}
        self._sweep_at = FIRST_SWEEP

    def __len__(self) -> int:
        return len(self._full_at)

    def take(self, holder: Holder) -> None:
        if self.take_or_wait(holder):
            who = "an address with no token" if isinstance(holder, str) else "this token"
            rate = self._rate(holder)
            raise OverLimit(
                f"{who} may make {rate} calls a second, after a burst of {rate * BURST_SECONDS} "
                "(the server's --max-call-rate); slow down"
            ).because("too_many_calls")

    def take_or_wait(self, holder: Holder) -> float:
        """0 if a call was taken from the bucket, or else the seconds until one can be."""
        now = monotonic()
        owed = max(self._full_at.get(holder, now) - now, 0) + 1 / self._rate(holder)
        if owed > BURST_SECONDS:
            return owed - BURST_SECONDS
        self._full_at[holder] = now + owed
        if len(self._full_at) > self._sweep_at:
            # A full bucket is the same as none.
            self._full_at = {each: at for each, at in self._full_at.items() if at > now}
            self._sweep_at = max(FIRST_SWEEP, 2 * len(self._full_at))
        return 0

    def _rate(self, holder: Holder) -> int:
        return self._per_second * (
            1 if isinstance(holder, str) else CALL_SHARES.get(holder.role, 1)
        )


class OpenStreams:
    def __init__(self, per_seat: int) -> None:
        self._per_seat = per_seat
        self._open: Counter[tuple[Caller, bool] | str] = Counter()

    def __len__(self) -> int:
        return len(self._open)

    @contextmanager
    def one_more(self, caller: Caller, connection: str, *, batched: bool = False) -> Iterator[None]:
        token = caller, batched
        most = self._per_seat * STREAM_SHARES.get(caller.role, 1)
        if self._open[token] >= most:
            raise OverLimit(
                f"this token may have {most} streams open (the server's --max-streams); close one"
            ).because("too_many_streams")
        if self._open[connection] >= MAX_CONNECTION_STREAMS:
            raise OverLimit(
                f"one connection may have {MAX_CONNECTION_STREAMS} streams open"
            ).because("too_many_streams")
        self._open.update((token, connection))
        try:
            yield
        finally:
            for each in (token, connection):
                self._open[each] -= 1
                if not self._open[each]:
                    del self._open[each]


class DeckListQueue:
    """A caller's deck lists are read one at a time, which leaves threads for others' lists."""

    def __init__(self) -> None:
        self._waiting: dict[Caller, list[asyncio.Task[Any]]] = {}

    async def run(self, caller: Caller, read: Callable[[], Awaitable[T]]) -> T:
        waiting = self._waiting.setdefault(caller, [])
        if len(waiting) >= MAX_WAITING_DECK_LISTS:
            raise OverLimit(
                f"this token has {MAX_WAITING_DECK_LISTS} deck lists waiting to be read; "
                "wait for their answers"
            ).because("busy")

        async def after(earlier: list[asyncio.Task[Any]]) -> T:
            if earlier:
                await asyncio.wait(earlier)
            return await read()

        def leave(done: asyncio.Task[T]) -> None:
            waiting.remove(done)
            if not waiting:
                del self._waiting[caller]
            _take_error(done)

        # Shielded: a thread runs on when its caller hangs up, so it must keep the turn.
        waiting.append(reading := asyncio.create_task(after(waiting.copy())))
        reading.add_done_callback(leave)
        return await asyncio.shield(reading)


class SlowWorkQueue:
    """Work that anyone may ask for. It gets one thread, and over time half of that.

    Saves run on the same threads, and every thread competes for the interpreter.
    """

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0
        self._rested_at = 0.0

    async def run(self, work: Callable[[], Awaitable[T]]) -> T:
        if self._waiting >= MAX_WAITING:
            raise OverLimit(
                f"{MAX_WAITING} deck checks and rulings are waiting; try again soon"
            ).because("busy")
        self._waiting += 1
        try:
            await self._turn.acquire()
        finally:
            self._waiting -= 1
        # Shielded: a thread runs on when its caller hangs up, so it must keep the turn.
        working = asyncio.create_task(self._in_turn(work))
        working.add_done_callback(_take_error)
        return await asyncio.shield(working)

    async def _in_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        start = monotonic()
        try:
            return await work()
        finally:
            now = monotonic()
            self._rested_at = max(self._rested_at, start) + 2 * (now - start)
            rest = max(self._rested_at - now - BURST_SECONDS, 0)
            asyncio.get_running_loop().call_later(rest, self._turn.release)


def _take_error(done: asyncio.Task[Any]) -> None:
    """Or asyncio would log the error of work whose caller has hung up."""
    if not done.cancelled():
        done.exception()

"""Threads for work that grows with a log or a request, which leave the interpreter to play.

A thread that computes takes the interpreter each time that the event loop lets go of it, and the
loop lets go dozens of times in a move. So these threads pause of their own accord.
"""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import get_ident
from typing import Final, Literal, TypeVar, get_args

T = TypeVar("T")
# Each kind has a thread, so that a long audit keeps no join or export waiting.
Kind = Literal[
    "tokenless",
    "decks",
    "acts",
    "previews",
    "replays",
    "exports",
    "audits",
    "loads",
    "json",
    "rosters",
    "tournaments",
]
# These take turns a slice at a time, so that no join waits for the end of another's long list.
THREADS: Final = {"decks": 4}
SLICE_SECONDS: Final = 0.0003
# While matches are being played, all the threads together work this share of the time.
SHARE: Final = 1 / 3
BUSY_SECONDS: Final = 1.0
MAX_PAUSE_SECONDS: Final = 0.1


class Workers:
    def __init__(self) -> None:
        self._threads = {
            kind: ThreadPoolExecutor(THREADS.get(kind, 1), kind) for kind in get_args(Kind)
        }
        self._working: set[int] = set()
        self._busy_until = 0.0

    def note_play(self) -> None:
        self._busy_until = time.monotonic() + BUSY_SECONDS

    async def run(self, kind: Kind, work: Callable[[], T]) -> T:
        """Begin the work after all that is waiting of its kind. It must not share a live match."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads[kind], self._in_slices, work)

    def _in_slices(self, work: Callable[[], T]) -> T:
        slice_ends, cpu = time.monotonic() + SLICE_SECONDS, time.thread_time()

        def pause_if_due(*_: object) -> None:
            nonlocal slice_ends, cpu
            if time.monotonic() >= slice_ends:
                time.sleep(self._pause_after(time.thread_time() - cpu))
                slice_ends, cpu = time.monotonic() + SLICE_SECONDS, time.thread_time()

        # Python calls a thread's trace function as each function begins. So any work can pause,
        # a game's or a library's too, without knowing that it does.
        earlier = sys.gettrace()
        self._working.add(get_ident())
        sys.settrace(pause_if_due)
        try:
            return work()
        finally:
            sys.settrace(earlier)
            self._working.discard(get_ident())

    def _pause_after(self, worked: float) -> float:
        """Even a pause of 0 hands the interpreter to a thread that is waiting for it."""
        if time.monotonic() > self._busy_until:
            return 0
        return min(worked * (len(self._working) / SHARE - 1), MAX_PAUSE_SECONDS)

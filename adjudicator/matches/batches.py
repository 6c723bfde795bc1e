"""Shares trips to the database: while one batch is under way, the next one gathers."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batch(Generic[Item, Result]):
    def __init__(self) -> None:
        self.items: list[Item] = []
        # An event rather than a future, which a cancelled waiter would cancel for all.
        self.done = asyncio.Event()
        self.result: Result | None = None
        self.error: Exception | None = None


class Batches(Generic[Item, Result]):
    """`work` runs on a thread of its own. `finished` runs before any waiter wakes."""

    def __init__(
        self,
        work: Callable[[Sequence[Item]], Result],
        finished: Callable[[Batch[Item, Result]], None] = lambda _: None,
    ) -> None:
        self._work = work
        self._finished = finished
        self._waiting: list[Batch[Item, Result]] = []
        self._gathering: Batch[Item, Result] | None = None
        self._runner: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "batches")

    def add(self, item: Item, *, alone: bool = False) -> Batch[Item, Result]:
        batch = None if alone else self._gathering
        if batch is None:
            batch = Batch()
            self._waiting.append(batch)
            if not alone:
                self._gathering = batch
        batch.items.append(item)
        if self._runner is None:
            self._runner = asyncio.create_task(self._run_all())
        return batch

    async def drain(self) -> None:
        while self._runner:
            await asyncio.shield(self._runner)

    async def _run_all(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch = self._waiting.pop(0)
            if batch is self._gathering:
                self._gathering = None
            try:
                batch.result = await loop.run_in_executor(self._thread, self._work, batch.items)
            except Exception as error:
                batch.error = error
            batch.done.set()
            self._finished(batch)
        self._runner = None

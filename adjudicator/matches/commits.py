"""Group commit: while one batch is being saved, the next one gathers."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class Batch(Generic[T]):
    def __init__(self) -> None:
        self.items: list[T] = []
        # An event rather than a future, which a cancelled waiter would cancel for all.
        self.done = asyncio.Event()
        self.error: Exception | None = None


class GroupCommit(Generic[T]):
    def __init__(
        self, save: Callable[[Sequence[T]], None], finished: Callable[[Batch[T]], None]
    ) -> None:
        self._save = save
        self._finished = finished
        self._waiting: list[Batch[T]] = []
        self._gathering: Batch[T] | None = None
        self._saver: asyncio.Task[None] | None = None

    def add(self, item: T, *, alone: bool = False) -> Batch[T]:
        batch = None if alone else self._gathering
        if batch is None:
            batch = Batch()
            self._waiting.append(batch)
            if not alone:
                self._gathering = batch
        batch.items.append(item)
        if self._saver is None:
            self._saver = asyncio.create_task(self._save_all())
        return batch

    async def drain(self) -> None:
        while self._saver:
            await asyncio.shield(self._saver)

    async def _save_all(self) -> None:
        while self._waiting:
            batch = self._waiting.pop(0)
            if batch is self._gathering:
                self._gathering = None
            try:
                await asyncio.to_thread(self._save, batch.items)
            except Exception as error:
                batch.error = error
            batch.done.set()
            self._finished(batch)
        self._saver = None

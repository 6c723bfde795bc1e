"""The messages that a stream has yet to write."""

import asyncio
from typing import Final

# Past this, a stream's followers stop, and keep only their place in the log.
FULL_BYTES: Final = 128 << 10


class Outbox:
    def __init__(self) -> None:
        self.full = False
        self._messages: list[bytes] = []
        self._bytes = 0
        self._ended = False
        self._error: Exception | None = None
        self._taker: asyncio.Future[None] | None = None
        self._emptied = asyncio.Event()

    def put(self, message: bytes) -> None:
        self._messages.append(message)
        self._bytes += len(message)
        self.full = self._bytes >= FULL_BYTES
        if self._taker:
            self._wake_taker()

    def end(self, error: Exception | None = None) -> None:
        """The stream ends, well or with the first such error, after what is in the outbox."""
        if not self._ended:
            self._ended, self._error = True, error
            self._wake_taker()

    async def take(self) -> list[bytes]:
        """The next messages, or none if the stream has ended well."""
        if not (self._messages or self._ended):
            self._taker = asyncio.get_running_loop().create_future()
            await self._taker
        if self.full:
            return self._take_some()
        if self._error and not self._messages:
            raise self._error
        taken, self._messages, self._bytes = self._messages, [], 0
        return taken

    async def room(self) -> None:
        while self.full:
            self._emptied.clear()
            await self._emptied.wait()

    def _take_some(self) -> list[bytes]:
        """No more than fill it, so that a write stays within what a client accepts."""
        count = size = 0
        while size < FULL_BYTES:
            size += len(self._messages[count])
            count += 1
        taken, self._messages = self._messages[:count], self._messages[count:]
        self._bytes -= size
        self.full = self._bytes >= FULL_BYTES
        self._emptied.set()
        return taken

    def _wake_taker(self) -> None:
        taker, self._taker = self._taker, None
        if taker and not taker.cancelled():
            taker.set_result(None)

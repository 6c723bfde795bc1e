"""Another address for a test's server, which can fail while the server lives on."""

import asyncio
from contextlib import suppress

from tests.conftest import reserve_port


class Relay:
    """With an SSL context, it takes TLS."""

    def __init__(self, address, context=None):
        host, _, port = address.rpartition(":")
        self._to, self._context = (host, int(port)), context
        self._port = reserve_port()
        self.address = f"127.0.0.1:{self._port.getsockname()[1]}"
        self._carrying = set()
        self._requests, self._replies = asyncio.Event(), asyncio.Event()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *exception):
        await self.cut()
        self._port.close()

    async def start(self):
        self.thaw()
        where = self._port.getsockname()
        self._listener = await asyncio.start_server(self._accept, *where, ssl=self._context)

    async def cut(self):
        """As when a server is killed."""
        self._listener.close()
        for task in self._carrying:
            task.cancel()
        await asyncio.gather(*self._carrying, return_exceptions=True)

    def freeze(self):
        self._requests.clear()
        self._replies.clear()

    def hold_replies(self):
        self._replies.clear()

    def thaw(self):
        self._requests.set()
        self._replies.set()

    def _accept(self, reader, writer):
        self._carrying.add(asyncio.create_task(self._carry(reader, writer)))

    async def _carry(self, reader, writer):
        try:
            far_reader, far_writer = await asyncio.open_connection(*self._to)
            await asyncio.gather(
                _pour(reader, far_writer, self._requests), _pour(far_reader, writer, self._replies)
            )
        finally:
            writer.transport.abort()


async def _pour(reader, writer, allowed):
    try:
        with suppress(OSError):
            while data := await reader.read(65536):
                await allowed.wait()
                writer.write(data)
    finally:
        writer.transport.abort()

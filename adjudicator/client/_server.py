"""One server: its channel, the calls open on it, and whether it is answering."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import cache
from operator import methodcaller
from typing import Any, Final, TypeVar
from weakref import WeakSet

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from adjudicator.client._addresses import Address

T = TypeVar("T")

# Every so often, a failing server is asked if it is back, and a quiet one if it is still there.
LOOK_SECONDS: Final = 1
QUIET_SECONDS: Final = 3
PROBE_SECONDS: Final = 2
OPTIONS: Final = [
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", 64 << 20),
]


class AnyServer:
    """Stands in for a channel, so that a stub's methods can be opened on whichever server."""

    def __getattr__(self, kind: str) -> Callable[..., methodcaller]:
        return lambda *arguments, **keywords: methodcaller(kind, *arguments, **keywords)


class Server:
    """It is `watched` if there is another to turn to."""

    def __init__(
        self, address: Address, credentials: grpc.ChannelCredentials | None, *, watched: bool
    ) -> None:
        self.address = address
        # Its last word was an error. Matches that are doing well there stay.
        self.failing = False
        # It lets calls hang, so every match leaves.
        self.silent = False
        self.heard: float | None = None
        target = f"dns:///{address.target}"
        options = [*OPTIONS, ("grpc.enable_http_proxy", int(not address.is_local))]
        if address.tls and credentials:
            channel = grpc.aio.secure_channel(target, credentials, options)
        else:
            channel = grpc.aio.insecure_channel(target, options)
        self._channel = channel
        self._bound = cache(lambda method: method(channel))
        self._health: Any = health_pb2_grpc.HealthStub(channel)
        self._calls: WeakSet[Call] = WeakSet()
        self._watched = watched
        self._watching: asyncio.Task[None] | None = None

    def open(self, method: object, *request: object, **options: object) -> "Call":
        call = Call(self, self._bound(method)(*request, **options))
        if self._watched:
            self._calls.add(call)
            self._keep_watch()
        return call

    def answered(self) -> None:
        self.heard, self.failing, self.silent = time.monotonic(), False, False

    def failed(self) -> None:
        self.failing = True
        if self._watched:
            self._keep_watch()

    async def close(self) -> None:
        self._watched = False
        if self._watching:
            self._watching.cancel()
            await asyncio.wait([self._watching])
        await self._channel.close()

    def _keep_watch(self) -> None:
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())

    def _open_calls(self) -> list["Call"]:
        return [call for call in self._calls if not call.rpc.done()]

    async def _watch(self) -> None:
        while self.failing or self._open_calls():
            await asyncio.sleep(LOOK_SECONDS)
            quiet = self.heard is None or time.monotonic() - self.heard >= QUIET_SECONDS
            if self.failing or (quiet and self._open_calls()):
                await self._probe()

    async def _probe(self) -> None:
        # A call, not an HTTP/2 ping, which gRPC answers even when the server's loop is stuck.
        heard = self.heard
        try:
            reply = await self._health.Check(health_pb2.HealthCheckRequest(), timeout=PROBE_SECONDS)
        except grpc.aio.AioRpcError as error:
            if error.code() == grpc.StatusCode.UNAVAILABLE:
                self.failing, self.silent = True, False
            elif error.code() != grpc.StatusCode.DEADLINE_EXCEEDED:
                # From a proxy that doesn't pass health checks on.
                self.answered()
            elif self.heard == heard:
                self.failing = self.silent = True
                for call in self._open_calls():
                    call.abandon()
        else:
            self.answered()
            self.failing = reply.status != health_pb2.HealthCheckResponse.SERVING


class Call:
    """A gRPC call that fails as UNAVAILABLE if its server stops answering."""

    def __init__(self, server: Server, rpc: Any) -> None:
        self.server = server
        self.rpc = rpc
        self._abandoned = False

    def abandon(self) -> None:
        self._abandoned = True
        self.rpc.cancel()

    async def wait(self, operation: Awaitable[T]) -> T:
        task = asyncio.current_task()
        assert task is not None
        cancellations = task.cancelling()
        try:
            return await operation
        except asyncio.CancelledError:
            # gRPC raises the same for a cancelled call as asyncio does for a cancelled task.
            if not self._abandoned or task.cancelling() > cancellations:
                raise
        nothing = grpc.aio.Metadata()
        raise grpc.aio.AioRpcError(grpc.StatusCode.UNAVAILABLE, nothing, nothing, "no answer")

"""A channel to the server, and the patience to wait out its restarts."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from copy import copy
from typing import TYPE_CHECKING, Any, Final, TypeVar

import grpc

from adjudicator.client._errors import ServiceError
from adjudicator.v1 import judging_service_pb2_grpc as judging
from adjudicator.v1 import matches_service_pb2_grpc as matches
from adjudicator.v1 import rulebooks_service_pb2_grpc as rulebooks

if TYPE_CHECKING:
    from google.protobuf.message import Message

Request = TypeVar("Request", bound="Message")
Response = TypeVar("Response", bound="Message")

CALL_SECONDS: Final = 30
# A server that has never answered is more likely a wrong address than a restart.
FIRST_CONTACT_SECONDS: Final = 10
# A stream that a dying server cuts off may end as any of these.
TRANSIENT: Final = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
)
OPTIONS: Final = [
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    ("grpc.keepalive_time_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", 64 << 20),
]


def _metadata(token: str) -> tuple[tuple[str, str], ...]:
    if not (token.isascii() and token.isprintable()):
        raise ServiceError(grpc.StatusCode.UNAUTHENTICATED, "a token is printable ASCII")
    return (("authorization", f"Bearer {token}"),) if token else ()


class Connection:
    def __init__(self, address: str, token: str, patience: float) -> None:
        self.address = address
        self.patience = patience
        self.reached = False
        self.metadata = _metadata(token)
        self._owns_channel = True
        self.channel = channel = grpc.aio.insecure_channel(address, OPTIONS)
        self.matches = matches.MatchesServiceStub(channel)
        self.judging = judging.JudgingServiceStub(channel)
        self.rulebooks = rulebooks.RulebooksServiceStub(channel)

    def with_token(self, token: str) -> "Connection":
        other = copy(self)
        other.metadata, other._owns_channel = _metadata(token), False
        return other

    async def close(self) -> None:
        if self._owns_channel:
            await self.channel.close()

    async def call(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> Response:
        """Send a request until it is answered. Its idempotency key makes that safe."""
        retry = Retry(self)
        while True:
            try:
                response = await method(request, metadata=self.metadata, timeout=CALL_SECONDS)
            except grpc.aio.AioRpcError as error:
                await retry.after(error)
            else:
                self.reached = True
                return response

    async def stream(
        self,
        method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
        request: Callable[[], Request],
        restarted: Callable[[], Any] = lambda: None,
    ) -> AsyncIterator[Response]:
        """Read a stream to its end, opening it afresh from `request()` whenever it breaks."""
        retry = Retry(self)
        while True:
            call = method(request(), metadata=self.metadata)
            try:
                async for response in call:
                    retry.succeeded()
                    yield response
                return
            except grpc.aio.AioRpcError as error:
                await retry.after(error)
                restarted()
            finally:
                call.cancel()


class Retry:
    """Waits between attempts, until one outage has lasted longer than the client's patience."""

    FIRST_DELAY: Final = 0.02
    # A stream that stayed open this long had connected, even if nothing came down it.
    SETTLED_SECONDS: Final = CALL_SECONDS + 5

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._since: float | None = None
        self._last = 0.0
        self._delay = self.FIRST_DELAY

    def succeeded(self) -> None:
        self._connection.reached = True
        self._since, self._delay = None, self.FIRST_DELAY

    async def after(self, error: grpc.aio.AioRpcError, *, transient: bool = False) -> None:
        connection, details, moment = self._connection, error.details() or "", time.monotonic()
        if not transient and error.code() not in TRANSIENT:
            raise ServiceError(error.code(), details) from None
        if self._since is None or moment - self._last > self.SETTLED_SECONDS:
            self._since = moment
        self._last = moment
        patience = connection.patience
        if not connection.reached:
            patience = min(patience, FIRST_CONTACT_SECONDS)
        if moment - self._since >= patience:
            cause = f"the server at {connection.address} is unavailable: {details}"
            raise ServiceError(error.code(), cause) from None
        await asyncio.sleep(self._delay)
        self._delay = min(self._delay * 2, 0.5)

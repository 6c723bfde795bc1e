"""A caller's way to the servers, and the patience to wait out their restarts."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import suppress
from copy import copy
from typing import TYPE_CHECKING, Any, Final, TypeVar, cast

import grpc

from adjudicator import v1 as pb
from adjudicator.client import _tls
from adjudicator.client._addresses import read_addresses
from adjudicator.client._errors import ServiceError, detail_of
from adjudicator.client._play_streams import PlayStreams
from adjudicator.client._routing import Router
from adjudicator.client._server import AnyServer, Server
from adjudicator.v1 import judging_service_pb2_grpc as judging
from adjudicator.v1 import matches_service_pb2_grpc as matches
from adjudicator.v1 import rulebooks_service_pb2_grpc as rulebooks
from adjudicator.v1 import tournaments_service_pb2_grpc as tournaments

if TYPE_CHECKING:
    from google.protobuf.message import Message

Request = TypeVar("Request", bound="Message")
Response = TypeVar("Response", bound="Message")
Listing = TypeVar("Listing", pb.ListMatchesRequest, pb.ListTournamentsRequest)
Page = TypeVar("Page", pb.ListMatchesResponse, pb.ListTournamentsResponse)

# A server gives fewer if its own limit is lower.
PAGE_SIZE: Final = 500
CALL_SECONDS: Final = 30
# A server that has never answered is more likely a wrong address than a restart.
FIRST_CONTACT_SECONDS: Final = 10
# A stream that a dying server cuts off may end as any of these.
TRANSIENT: Final = (
    grpc.StatusCode.UNAVAILABLE,
    grpc.StatusCode.DEADLINE_EXCEEDED,
    grpc.StatusCode.CANCELLED,
)
ANY_SERVER: Final = cast(grpc.aio.Channel, AnyServer())
log = logging.getLogger("adjudicator.client")


def _metadata(token: str) -> tuple[tuple[str, str], ...]:
    if not (token.isascii() and token.isprintable()):
        raise ServiceError(grpc.StatusCode.UNAUTHENTICATED, "a token is printable ASCII")
    return (("authorization", f"Bearer {token}"),) if token else ()


def _match_of(request: "Message") -> str:
    """A match that is yet to be created has no id, and is placed by its key."""
    fields = ("match_id", "tournament_id", "idempotency_key")
    return next(filter(None, (getattr(request, field, "") for field in fields)), "")


class Connection:
    # Their methods name a call for `call` or `stream`, and can't be called themselves.
    matches: Final = matches.MatchesServiceStub(ANY_SERVER)
    judging: Final = judging.JudgingServiceStub(ANY_SERVER)
    rulebooks: Final = rulebooks.RulebooksServiceStub(ANY_SERVER)
    tournaments: Final = tournaments.TournamentsServiceStub(ANY_SERVER)

    def __init__(
        self, address: str | Sequence[str], token: str, patience: float, ca: bytes | None = None
    ) -> None:
        self.patience = patience
        self.token, self.metadata = token, _metadata(token)
        addresses = read_addresses(address)
        credentials, several = _tls.credentials_for(addresses, ca), len(addresses) > 1
        self.router = Router([Server(each, credentials, watched=several) for each in addresses])
        self.play_streams = {server: PlayStreams(server) for server in self.router.servers}
        self.warned: set[str] = set()
        self._owns_channels = True

    def with_token(self, token: str) -> "Connection":
        other = copy(self)
        other.token, other.metadata, other._owns_channels = token, _metadata(token), False
        return other

    async def close(self) -> None:
        if self._owns_channels:
            for server in self.router.servers:
                await server.close()

    async def call(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> Response:
        """Send a request until it is answered. Its idempotency key makes that safe."""
        retry = Retry(self, _match_of(request))
        while True:
            server = retry.choose()
            try:
                response = await self.call_once(server, method, request)
            except grpc.aio.AioRpcError as error:
                await retry.after(server, error)
            else:
                retry.succeeded(server)
                return response

    async def call_once(
        self,
        server: Server,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
        request: Request,
    ) -> Response:
        call = server.open(method, request, metadata=self.metadata, timeout=CALL_SECONDS)
        return cast(Response, await call.wait(call.rpc))

    async def answers(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]", request: Request
    ) -> AsyncGenerator[Response, None]:
        """The answer of the match's server, and then that of each other one that is up."""
        yield await self.call(method, request)
        for server in self.router.untried([self.router.choose(_match_of(request))]):
            with suppress(grpc.aio.AioRpcError):
                yield await self.call_once(server, method, request)

    async def pages(
        self, method: "grpc.aio.UnaryUnaryMultiCallable[Listing, Page]", request: Listing
    ) -> AsyncGenerator[Page, None]:
        """Every page of a list. It sets the request's page size and token."""
        request.page_size = PAGE_SIZE
        while True:
            page = await self.call(method, request)
            yield page
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token

    async def stream(
        self,
        method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
        request: Callable[[], Request],
        restarted: Callable[[], Any] = lambda: None,
    ) -> AsyncGenerator[Response, None]:
        """Read a stream to its end, opening it afresh from `request()` whenever it breaks."""
        retry = Retry(self, _match_of(request()))
        while True:
            call = retry.choose().open(method, request(), metadata=self.metadata)
            responses = aiter(call.rpc)
            try:
                while (response := await call.wait(anext(responses, None))) is not None:
                    retry.succeeded(call.server)
                    yield response
                return
            except grpc.aio.AioRpcError as error:
                await retry.after(call.server, error)
                restarted()
            finally:
                call.rpc.cancel()


class Retry:
    """Tries the servers in rounds, until one outage has outlasted the client's patience."""

    FIRST_DELAY: Final = 0.02
    # A stream that stayed open this long had connected, even if nothing came down it.
    SETTLED_SECONDS: Final = CALL_SECONDS + 5

    def __init__(self, connection: Connection, match_id: str) -> None:
        self._connection = connection
        self._router = connection.router
        self._match_id = match_id
        # What went wrong with each server in this round, and which of that is down to TLS.
        self._causes: dict[Server, str] = {}
        self._mismatches: set[str] = set()
        self._since: float | None = None
        self._last = 0.0
        self._delay = self.FIRST_DELAY

    def choose(self) -> Server:
        return self._router.choose(self._match_id, self._causes)

    def succeeded(self, server: Server) -> None:
        server.answered()
        if self._since is not None:
            # Or nobody would know until the day that the other server is needed.
            for cause in self._mismatches - self._connection.warned:
                self._connection.warned.add(cause)
                log.warning("%s", cause)
            self._since, self._delay = None, self.FIRST_DELAY
            self._begin_round()

    async def after(self, server: Server, error: grpc.aio.AioRpcError) -> None:
        """Return when it is time for the next attempt, or raise `ServiceError`."""
        details, moment = error.details() or "", time.monotonic()
        if error.code() == grpc.StatusCode.UNIMPLEMENTED:
            cause = f"the server at {server.address} lacks this call: it may be an older release"
            words = pb.Text(
                en=cause, ja="サーバーがこの操作に未対応です。古いバージョンかもしれません。"
            )
            raise ServiceError(error.code(), cause, pb.ErrorDetail(message=words)) from None
        if error.code() not in TRANSIENT:
            raise ServiceError(error.code(), details, detail_of(error)) from None
        if self._since is None or moment - self._last > self.SETTLED_SECONDS:
            self._since = moment
            self._begin_round()
        self._last = moment
        self._router.failed(self._match_id, server)
        await self._note(server, details)
        if self._router.untried(self._causes):
            return
        if moment - self._since >= self._patience():
            causes = "; ".join(self._causes.values())
            words = pb.Text(en=causes, ja=f"サーバーに接続できません({causes})")
            raise ServiceError(
                error.code(), causes, pb.ErrorDetail(reason="unavailable", message=words)
            ) from None
        self._begin_round()
        await asyncio.sleep(self._delay)
        self._delay = min(self._delay * 2, 0.5)

    async def _note(self, server: Server, details: str) -> None:
        # Only a handshake tells that a plain address should be TLS, and one that worked needs none.
        doubtful = server.address.tls or server.heard is None
        mismatch = await _tls.mismatch(server.address, details) if doubtful else ""
        cause = f"the server at {server.address} {mismatch or f'is unavailable: {details}'}"
        self._causes[server] = cause
        if mismatch:
            self._mismatches.add(cause)

    def _patience(self) -> float:
        if self._router.reached:
            return self._connection.patience
        if len(self._mismatches) == len(self._router.servers):
            return 0
        return min(self._connection.patience, FIRST_CONTACT_SECONDS)

    def _begin_round(self) -> None:
        self._causes.clear()
        self._mismatches.clear()

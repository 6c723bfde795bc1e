"""What gRPC and Connect share: a call's function, caller and limits, and how it ended."""

import asyncio
import inspect
import logging
import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from functools import partial
from time import perf_counter
from typing import Any, Final, NamedTuple

import grpc
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from adjudicator.auth.tokens import Caller, NoToken, WrongRole
from adjudicator.catalog.registry import UnknownRulebook
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.matches import errors
from adjudicator.server.call_context import CallContext
from adjudicator.server.transport import json_codec, protobuf_requests
from adjudicator.storage.errors import PersistenceError, StoreUnavailable

CODES: Final[dict[type[Exception], grpc.StatusCode]] = {
    UnknownRulebook: grpc.StatusCode.NOT_FOUND,
    NotAllowed: grpc.StatusCode.FAILED_PRECONDITION,
    InvalidInput: grpc.StatusCode.INVALID_ARGUMENT,
    DecodeError: grpc.StatusCode.INVALID_ARGUMENT,
    NoToken: grpc.StatusCode.UNAUTHENTICATED,
    WrongRole: grpc.StatusCode.PERMISSION_DENIED,
    errors.NoSuchMatch: grpc.StatusCode.NOT_FOUND,
    errors.KeyReused: grpc.StatusCode.ALREADY_EXISTS,
    errors.WrongState: grpc.StatusCode.FAILED_PRECONDITION,
    errors.OverLimit: grpc.StatusCode.RESOURCE_EXHAUSTED,
    StoreUnavailable: grpc.StatusCode.UNAVAILABLE,
    PersistenceError: grpc.StatusCode.UNAVAILABLE,
    errors.DamagedLog: grpc.StatusCode.DATA_LOSS,
}
# The details travel in a header, and gRPC drops headers over 8 KB.
MAX_DETAILS: Final = 600
SHUTTING_DOWN: Final = "the server is shutting down"
# They need no token, and a hard request takes long. Their functions run on a worker thread.
SLOW_METHODS: Final = ("CheckDeck", "RuleOnPosition")
NOBODY: Final = Caller("")
MATCH_ID: Final = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
log = logging.getLogger(__name__)


class RpcError(Exception):
    """What to tell the caller."""

    def __init__(self, error: Exception) -> None:
        # An unexpected error's message may hold secrets.
        self.code = grpc.StatusCode.INTERNAL
        self.details = "an internal error; the server's log has more"
        for kind, code in CODES.items():
            if isinstance(error, kind):
                self.code, self.details = code, str(error)[:MAX_DETAILS]
                break


class Json(NamedTuple):
    """A request that has yet to be parsed."""

    data: bytes


class Method:
    """`CreateMatch` goes to `service.create_match`, with the caller if that takes one.

    A request comes as protobuf's bytes or as `Json`, and is parsed here within the limits. `peer`
    is the connection's HOST:PORT. The only error raised is `RpcError`.
    """

    def __init__(
        self, descriptor: MethodDescriptor, service: object, call_context: CallContext
    ) -> None:
        self.descriptor = descriptor
        self.name = descriptor.name
        self.streams = descriptor.server_streaming
        self.path = f"/{descriptor.containing_service.full_name}/{self.name}"
        self.request = GetMessageClass(descriptor.input_type)
        self.response = GetMessageClass(descriptor.output_type)
        self._function = getattr(service, re.sub(r"(?<!^)(?=[A-Z])", "_", self.name).lower())
        self._needs_caller = "caller" in inspect.signature(self._function).parameters
        self._call_context = call_context

    async def reply(self, request: Any, authorization: str, peer: str) -> Any:
        call_context = self._call_context
        with _Call(self, call_context, peer) as call:
            request = await call.begin(request)
            if self._needs_caller:
                return await self._function(request, await call.admit(authorization))
            call_context.rates.take(peer.rpartition(":")[0])
            if self.name in SLOW_METHODS:
                return await call_context.run_tokenless(partial(self._function, request))
            return await self._function(request)

    async def stream(
        self, request: Any, authorization: str, peer: str
    ) -> AsyncGenerator[Any, None]:
        """First None, once the caller is let in: the time to send headers. Then the responses."""
        with _Call(self, self._call_context, peer) as call:
            request = await call.begin(request)
            caller = await call.admit(authorization)
            if self.descriptor.client_streaming:
                request = self._paced(request, caller)
            with self._call_context.streams.one_more(caller, peer):
                yield None
                async with aclosing(self._function(request, caller)) as responses:
                    async for response in responses:
                        yield response

    async def parse(self, unread: bytes | Json) -> Any:
        if isinstance(unread, Json):
            request = json_codec.read(unread.data, self.request)
        else:
            request = protobuf_requests.read(unread, self.request)
        return await self._call_context.run_tokenless(request) if callable(request) else request

    async def json_of(self, response: Message) -> bytes:
        if response.ByteSize() <= json_codec.QUICK_REPLY_BYTES:
            return json_codec.write(response)
        return await self._call_context.workers.run("json", partial(json_codec.write, response))

    async def _paced(self, requests: AsyncIterator[bytes], caller: Caller) -> AsyncIterator[Any]:
        """Past its rate a stream is slowed, as ending it would only bring the seat back at once."""
        rates, metrics = self._call_context.rates, self._call_context.metrics
        is_move = False
        async for request in requests:
            if is_move and (wait := rates.take_or_wait(caller)):
                if metrics:
                    metrics.slowed_moves.inc()
                while wait:
                    await asyncio.sleep(wait)
                    wait = rates.take_or_wait(caller)
            if metrics and is_move:
                start = perf_counter()
                yield await self.parse(request)
                # The next request is asked for once this move is stored.
                metrics.call_seconds.labels(self.name).observe(perf_counter() - start)
            else:
                yield await self.parse(request)
                is_move = True


class _Call:
    """One call from its arrival to its end, where it is counted and logged."""

    def __init__(self, method: Method, call_context: CallContext, peer: str) -> None:
        self._method = method
        self._call_context = call_context
        self._peer = peer
        self._caller = NOBODY
        self._request: object = None
        self._start = perf_counter()

    def __enter__(self) -> "_Call":
        self._count_open(1)
        return self

    async def begin(self, request: Any) -> Any:
        if self._call_context.closed:
            raise StoreUnavailable(SHUTTING_DOWN)
        if isinstance(request, bytes | Json):
            request = await self._method.parse(request)
        self._request = request
        return request

    async def admit(self, authorization: str) -> Caller:
        self._caller = await self._call_context.tokens.caller(authorization)
        self._call_context.rates.take(self._caller)
        return self._caller

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        self._count_open(-1)
        if not isinstance(error, Exception):
            self._report("CANCELLED" if kind else "OK", logging.DEBUG)
            return
        failure = RpcError(error)
        code = failure.code.name
        if code == "INTERNAL":
            self._report(code, logging.ERROR, error)
        else:
            self._report(code, logging.ERROR if code == "DATA_LOSS" else logging.INFO)
        raise failure from None

    def _count_open(self, change: int) -> None:
        if not self._method.streams:
            self._call_context.in_flight += change
        elif metrics := self._call_context.metrics:
            metrics.streams.labels(self._method.name).inc(change)

    def _report(self, code: str, level: int, error: Exception | None = None) -> None:
        name, caller = self._method.name, self._caller
        if metrics := self._call_context.metrics:
            metrics.calls.labels(name, code).inc()
            if not self._method.streams:
                metrics.call_seconds.labels(name).observe(perf_counter() - self._start)
        if not log.isEnabledFor(level):
            return
        # Only what looks like an id: a muddled client may have put its token there.
        named = MATCH_ID.fullmatch(getattr(self._request, "match_id", ""))
        fields = {
            "method": name,
            "code": code,
            "role": caller.role,
            "judge": caller.judge if caller.role == "judge" else "",
            "match": named[0] if named else caller.match_id,
            "peer": self._peer,
            "seconds": round(perf_counter() - self._start, 4),
        }
        message = "a call ended" if level == logging.DEBUG else "a call failed"
        log.log(level, message, exc_info=error, extra={"fields": fields})

"""What gRPC and Connect share: a call's function, caller and limits, and how it ended."""

import inspect
import logging
import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from functools import partial
from time import perf_counter
from typing import Any, Final, NamedTuple

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from adjudicator.auth.tokens import Caller
from adjudicator.server.call_context import CallContext
from adjudicator.server.rpc_errors import SHUTTING_DOWN, RpcError
from adjudicator.server.transport import json_codec, protobuf_requests
from adjudicator.storage.errors import StoreUnavailable

# They need no token, and a hard request takes long. Their functions run on a worker thread.
SLOW_METHODS: Final = ("CheckDeck", "RuleOnPosition")
NOBODY: Final = Caller("")
MATCH_ID: Final = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
log = logging.getLogger(__name__)


class Json(NamedTuple):
    """A request that has yet to be parsed."""

    data: bytes


class Method:
    """`CreateMatch` goes to `service.create_match`, with the caller if that takes one.

    A request comes as protobuf's bytes or as `Json`, and is parsed here within the limits. A
    response goes as protobuf's bytes, and a function may return those in place of a message.
    `peer` is the connection's HOST:PORT. The only error raised is `RpcError`.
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

    async def reply(self, request: Any, authorization: str, peer: str) -> bytes:
        call_context = self._call_context
        with _Call(self, call_context, peer) as call:
            request = await call.begin(request)
            if self._needs_caller:
                return _serialised(await self._function(request, await call.admit(authorization)))
            call_context.rates.take(peer.rpartition(":")[0])
            if self.name in SLOW_METHODS:
                work = partial(self._function, request)
                return _serialised(await call_context.run_tokenless(work))
            return _serialised(await self._function(request))

    async def stream(
        self, request: Any, authorization: str, peer: str
    ) -> AsyncGenerator[bytes | None, None]:
        """First None, once the caller is let in: the time to send headers. Then the responses."""
        with _Call(self, self._call_context, peer) as call:
            request = await call.begin(request)
            caller = await call.admit(authorization)
            if self.descriptor.client_streaming:
                request = self._parsed(request)
            # A batched stream is counted apart from its tags, one of which may have its token.
            with self._call_context.streams.one_more(caller, peer, batched=self.name == "PlayMany"):
                yield None
                async with aclosing(self._function(request, caller)) as responses:
                    async for response in responses:
                        yield _serialised(response)

    async def parse(self, unread: bytes | Json) -> Any:
        if isinstance(unread, Json):
            request = json_codec.read(unread.data, self.request)
        else:
            request = protobuf_requests.read(unread, self.request)
        return await self._call_context.run_tokenless(request) if callable(request) else request

    async def json_of(self, response: bytes) -> bytes:
        write = partial(json_codec.write, response, self.response)
        if len(response) <= json_codec.QUICK_REPLY_BYTES:
            return write()
        return await self._call_context.workers.run("json", write)

    async def _parsed(self, requests: AsyncIterator[bytes]) -> AsyncIterator[Any]:
        async for request in requests:
            yield await self.parse(request)


def _serialised(response: Message | bytes) -> bytes:
    return response if isinstance(response, bytes) else response.SerializeToString()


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
        # A tournament's token takes its role in the match that the request names.
        match_id = getattr(self._request, "match_id", "")
        self._caller = await self._call_context.tokens.caller(authorization, match_id)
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

"""Puts the methods on the Connect protocol, which `fetch` and `curl` can speak."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, MutableMapping
from contextlib import aclosing, closing
from typing import Any, Final, NamedTuple, cast

from connectrpc.code import Code
from connectrpc.errors import ConnectError, ErrorDetail
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.json_format import MessageToJson
from google.protobuf.message import Message
from protobuf import wkt
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from adjudicator.server import limits
from adjudicator.server.rpc_errors import RpcError
from adjudicator.server.transport.methods import Json, Method

Context = RequestContext[Any, Any]
UNARY_TYPES: Final = ("application/json", "application/proto")
STREAM_TYPES: Final = ("application/connect+json", "application/connect+proto")
NO_TWO_WAY: Final = "a two-way stream needs gRPC; on the web port, use SubmitMove and Watch"
# A page can't see TCP's probes, so it asks with this header for frames that carry nothing.
HEARTBEAT_HEADER: Final = "adjudicator-heartbeat"
HEARTBEAT_SECONDS: Final = 2
EMPTY_FRAME: Final = {"type": "http.response.body", "body": bytes(5), "more_body": True}


class Connect:
    """An ASGI application. It explains what the library would refuse with an empty reply."""

    def __init__(self, methods: Iterable[Method]) -> None:
        self._methods = {method.path: method for method in methods}
        self._library: Any = _Library(
            service=self._methods,
            endpoints=lambda methods: {path: _endpoint(each) for path, each in methods.items()},
            read_max_bytes=limits.MAX_MESSAGE_BYTES,
            codecs=[_Codec("proto", bytes), _Codec("json", Json)],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The library fails on a header that isn't UTF-8.
        scope["headers"] = [(k, v.decode(errors="replace").encode()) for k, v in scope["headers"]]
        if "Export" in scope["path"]:
            # The library would compress a whole bundle on the event loop.
            headers = scope["headers"]
            scope["headers"] = [h for h in headers if not h[0].endswith(b"accept-encoding")]
        with closing(_Sender(send, heartbeat=HEARTBEAT_HEADER in Headers(scope=scope))) as sender:
            await (self._objection(scope) or self._library)(scope, receive, sender)

    def _objection(self, scope: Scope) -> Response | None:
        method = self._methods.get(scope["path"])
        if method is None:
            return _problem(404, Code.UNIMPLEMENTED, f"there is no call {scope['path'][:200]}")
        if scope["method"] != "POST":
            return _problem(405, Code.UNIMPLEMENTED, "a call must be a POST", allow="POST")
        name, streams = method.descriptor.name, method.descriptor.server_streaming
        types = STREAM_TYPES if streams else UNARY_TYPES
        if Headers(scope=scope).get("content-type", "").partition(";")[0].strip().lower() in types:
            return None
        if method.descriptor.client_streaming:
            return _problem(501, Code.UNIMPLEMENTED, NO_TWO_WAY)
        message = f"{name} needs the Content-Type {' or '.join(types)}"
        if streams:
            message += ", and before the request a zero byte and its length in 4 big-endian bytes"
        return _problem(415, Code.INVALID_ARGUMENT, message)


class _Library(ConnectASGIApplication[dict[str, Method]]):
    @property
    def path(self) -> str:
        return "/"


class _Codec:
    """The library converts on the event loop, whatever the size, so this leaves it to `Method`."""

    def __init__(self, name: str, unread: Callable[[bytes], object]) -> None:
        self._name = name
        self._unread = unread

    def name(self) -> str:
        return self._name

    def encode(self, message: Any) -> bytes:
        return cast(_Encoded, message).data

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Any:
        return self._unread(bytes(data))


class _Encoded(NamedTuple):
    data: bytes


def _endpoint(method: Method) -> Any:
    descriptor = method.descriptor

    def info(kind: StreamType) -> MethodInfo[Any, Any]:
        return MethodInfo(
            name=descriptor.name,
            service_name=descriptor.containing_service.full_name,
            input=method.request,
            output=method.response,
            idempotency_level=IdempotencyLevel.UNKNOWN,
            stream_type=kind,
        )

    def sender(context: Context) -> tuple[str, str]:
        return context.request_headers.get("authorization", ""), context.client_address or ""

    async def encoded(response: bytes, request: bytes | Json) -> _Encoded:
        in_json = isinstance(request, Json)
        return _Encoded(await method.json_of(response) if in_json else response)

    async def reply(request: bytes | Json, context: Context) -> Any:
        try:
            return await encoded(await method.reply(request, *sender(context)), request)
        except RpcError as failure:
            raise _connect_error(failure) from None

    async def stream(request: bytes | Json, context: Context) -> AsyncIterator[_Encoded]:
        try:
            async with aclosing(method.stream(request, *sender(context))) as responses:
                async for response in responses:
                    yield _Encoded(b"") if response is None else await encoded(response, request)
                    # Sending rarely waits, so a long replay would hold up every other match.
                    await asyncio.sleep(0)
        except RpcError as failure:
            raise _connect_error(failure) from None

    def refuse(requests: object, context: Context) -> AsyncIterator[Message]:
        raise ConnectError(Code.UNIMPLEMENTED, NO_TWO_WAY)

    if descriptor.client_streaming:
        return Endpoint.bidi_stream(info(StreamType.BIDI_STREAM), refuse)
    if descriptor.server_streaming:
        return Endpoint.server_stream(info(StreamType.SERVER_STREAM), stream)
    return Endpoint.unary(info(StreamType.UNARY), reply)


def _connect_error(failure: RpcError) -> ConnectError:
    return ConnectError(Code[failure.code.name], failure.details, [_Detail(failure.detail)])


class _Detail(ErrorDetail):
    """The library has message classes of its own, and writes a detail's JSON from `value`."""

    def __init__(self, detail: Message) -> None:
        super().__init__(
            wkt.Any(type_url=detail.DESCRIPTOR.full_name, value=detail.SerializeToString())
        )
        self._json = wkt.Struct.from_json(MessageToJson(detail))

    def value(self, *_: Any) -> Any:
        return self._json


class _Sender:
    """The library sends a stream's headers only with a message, so each begins with an empty one.

    The caller gets the headers, and not that message. Any heartbeat starts in its place.
    """

    def __init__(self, send: Send, *, heartbeat: bool) -> None:
        self._send = send
        self._heartbeat = heartbeat
        self._streaming = False
        self._beating: asyncio.Task[None] | None = None

    async def __call__(self, event: MutableMapping[str, Any]) -> None:
        if not event.get("more_body"):
            self.close()
        elif not self._streaming:
            self._streaming = True
            self._beating = asyncio.create_task(self._beat()) if self._heartbeat else None
            return
        await self._send(event)

    def close(self) -> None:
        if self._beating:
            self._beating.cancel()

    async def _beat(self) -> None:
        while True:
            await self._send(EMPTY_FRAME)
            await asyncio.sleep(HEARTBEAT_SECONDS)


def _problem(status: int, code: Code, message: str, **headers: str) -> Response:
    return JSONResponse({"code": code.value, "message": message}, status, headers)

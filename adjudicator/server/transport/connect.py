"""Puts the methods on the Connect protocol, which `fetch` and `curl` can speak."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable, MutableMapping
from contextlib import aclosing
from typing import Any, Final

from connectrpc.code import Code
from connectrpc.compat import google_protobuf_binary_codec
from connectrpc.errors import ConnectError
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf import json_format
from google.protobuf.message import Message
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from adjudicator.server import limits
from adjudicator.server.transport.methods import MAX_DETAILS, Method, RpcError

Context = RequestContext[Any, Any]
UNARY_TYPES: Final = ("application/json", "application/proto")
STREAM_TYPES: Final = ("application/connect+json", "application/connect+proto")
NO_TWO_WAY: Final = "a two-way stream needs gRPC; on the web port, use SubmitMove and Watch"


class Connect:
    """An ASGI application. It explains what the library would refuse with an empty reply."""

    def __init__(self, methods: Iterable[Method]) -> None:
        self._methods = {method.path: method for method in methods}
        self._library: Any = _Library(
            service=self._methods,
            endpoints=lambda methods: {path: _endpoint(each) for path, each in methods.items()},
            read_max_bytes=limits.MAX_MESSAGE_BYTES,
            codecs=[google_protobuf_binary_codec(), _Json()],
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The library fails on a header that isn't UTF-8.
        scope["headers"] = [(k, v.decode(errors="replace").encode()) for k, v in scope["headers"]]
        await (self._objection(scope) or self._library)(scope, receive, _without_placeholder(send))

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


class _Json:
    """Unlike the library's, it leaves Japanese readable, and refuses a misspelt field."""

    def name(self) -> str:
        return "json"

    def encode(self, message: Message) -> bytes:
        fields = json_format.MessageToDict(message)
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Any:
        try:
            text = data.decode()
            # protobuf would take `[]` or `""` for an empty request.
            if not text.lstrip().startswith("{"):
                raise ValueError("expected a JSON object")
            return json_format.Parse(text, message_class())
        except (ValueError, json_format.ParseError) as error:
            # The cause quotes the request, which may hold half of a surrogate pair.
            cause = str(error)[:MAX_DETAILS].encode(errors="replace").decode()
            raise ConnectError(Code.INVALID_ARGUMENT, f"unreadable request: {cause}") from error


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

    async def reply(request: Message, context: Context) -> Any:
        try:
            return await method.reply(request, *sender(context))
        except RpcError as failure:
            raise ConnectError(Code[failure.code.name], failure.details) from None

    async def stream(request: Message, context: Context) -> AsyncIterator[Message]:
        try:
            async with aclosing(method.stream(request, *sender(context))) as responses:
                async for response in responses:
                    yield method.response() if response is None else response
                    # Sending rarely waits, so a long replay would hold up every other match.
                    await asyncio.sleep(0)
        except RpcError as failure:
            raise ConnectError(Code[failure.code.name], failure.details) from None

    def refuse(requests: object, context: Context) -> AsyncIterator[Message]:
        raise ConnectError(Code.UNIMPLEMENTED, NO_TWO_WAY)

    if descriptor.client_streaming:
        return Endpoint.bidi_stream(info(StreamType.BIDI_STREAM), refuse)
    if descriptor.server_streaming:
        return Endpoint.server_stream(info(StreamType.SERVER_STREAM), stream)
    return Endpoint.unary(info(StreamType.UNARY), reply)


def _without_placeholder(send: Send) -> Send:
    """The library sends a stream's headers only with a message, so each begins with an empty one.

    The caller gets the headers, and not that message.
    """
    dropped = False

    async def send_the_rest(event: MutableMapping[str, Any]) -> None:
        nonlocal dropped
        if dropped or not event.get("more_body"):
            await send(event)
        else:
            dropped = True

    return send_the_rest


def _problem(status: int, code: Code, message: str, **headers: str) -> Response:
    return JSONResponse({"code": code.value, "message": message}, status, headers)

"""Puts the methods on gRPC."""

from collections.abc import Iterable
from contextlib import aclosing
from typing import Any
from urllib.parse import unquote

import grpc
from google.protobuf.message import Message

from adjudicator.server.rpc_errors import RpcError
from adjudicator.server.transport.methods import Method

Context = grpc.aio.ServicerContext[Any, Any]


def add_service(server: grpc.aio.Server, name: str, methods: Iterable[Method]) -> None:
    handlers = {method.descriptor.name: _handler(method) for method in methods}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, handlers)])


def _handler(method: Method) -> "grpc.RpcMethodHandler[Any, Any]":
    descriptor = method.descriptor

    async def reply(request: Any, context: Context) -> Any:
        try:
            return await method.reply(request, *_sender(context))
        except RpcError as failure:
            await context.abort(failure.code, failure.details, failure.trailers())

    async def stream(request: Any, context: Context) -> None:
        try:
            async with aclosing(method.stream(request, *_sender(context))) as responses:
                async for response in responses:
                    if not await write(context, response):
                        return
        except RpcError as failure:
            await context.abort(failure.code, failure.details, failure.trailers())

    if descriptor.client_streaming:
        return grpc.stream_stream_rpc_method_handler(stream)
    if descriptor.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream)
    return grpc.unary_unary_rpc_method_handler(reply)


def _sender(context: Context) -> tuple[str, str]:
    """The authorization, and the peer without the "ipv4:" or "ipv6:" that gRPC puts first."""
    metadata = dict(context.invocation_metadata() or ())
    return str(metadata.get("authorization", "")), unquote(context.peer().partition(":")[2])


async def write(context: Context, response: Message | bytes | None) -> bool:
    """With no response, it sends just the headers. False if the caller has hung up."""
    try:
        if response is None:
            await context.send_initial_metadata(())
        else:
            await context.write(response)
    except (grpc.aio.InternalError, grpc.aio.AbortError):
        return False
    return True

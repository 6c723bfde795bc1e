"""Puts the methods on gRPC."""

from collections.abc import AsyncIterator, Iterable
from typing import Any

import grpc
from google.protobuf.message import Message

from adjudicator.api.methods import Method, status_of

Context = grpc.aio.ServicerContext[Any, Any]


def add_service(server: grpc.aio.Server, name: str, methods: Iterable[Method]) -> None:
    handlers = {method.descriptor.name: _handler(method) for method in methods}
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(name, handlers)])


def _handler(method: Method) -> "grpc.RpcMethodHandler[Any, Any]":
    descriptor = method.descriptor
    # Parsed here rather than by gRPC, so that undecodable bytes get INVALID_ARGUMENT.
    parse = method.request.FromString
    serialise = method.response.SerializeToString

    async def parse_each(requests: AsyncIterator[bytes]) -> AsyncIterator[Message]:
        async for request in requests:
            yield parse(request)

    def call(request: Any, context: Context) -> Any:
        parsed = parse_each(request) if descriptor.client_streaming else parse(request)
        metadata = dict(context.invocation_metadata() or ())
        return method.begin(parsed, str(metadata.get("authorization", "")))

    async def reply(request: Any, context: Context) -> Any:
        try:
            return await (await call(request, context))
        except Exception as error:
            await context.abort(*status_of(error))

    async def stream(request: Any, context: Context) -> None:
        try:
            responses = await call(request, context)
            try:
                async for response in responses:
                    if not await _write(context, response):
                        return
            finally:
                await responses.aclose()
        except Exception as error:
            await context.abort(*status_of(error))

    if descriptor.client_streaming:
        return grpc.stream_stream_rpc_method_handler(stream, response_serializer=serialise)
    if descriptor.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream, response_serializer=serialise)
    return grpc.unary_unary_rpc_method_handler(reply, response_serializer=serialise)


async def _write(context: Context, response: Message) -> bool:
    """False if the caller has hung up."""
    try:
        await context.write(response)
    except (grpc.aio.InternalError, grpc.aio.AbortError):
        return False
    return True

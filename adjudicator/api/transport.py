"""Puts a service's methods on gRPC: finds the caller, and turns errors into status codes."""

import inspect
import logging
import re
from collections.abc import AsyncIterator, Callable
from typing import Any, Final, NoReturn

import grpc
from eventsourcing.persistence import PersistenceError
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from adjudicator.api.tokens import NoToken, Tokens, WrongRole
from adjudicator.engine.errors import Malformed, NotAllowed
from adjudicator.library.shelf import UnknownRulebook
from adjudicator.matches import errors

Context = grpc.aio.ServicerContext[Any, Any]
CODES: Final[dict[type[Exception], grpc.StatusCode]] = {
    UnknownRulebook: grpc.StatusCode.NOT_FOUND,
    NotAllowed: grpc.StatusCode.FAILED_PRECONDITION,
    Malformed: grpc.StatusCode.INVALID_ARGUMENT,
    DecodeError: grpc.StatusCode.INVALID_ARGUMENT,
    NoToken: grpc.StatusCode.UNAUTHENTICATED,
    WrongRole: grpc.StatusCode.PERMISSION_DENIED,
    errors.NoSuchMatch: grpc.StatusCode.NOT_FOUND,
    errors.KeyReused: grpc.StatusCode.ALREADY_EXISTS,
    errors.WrongState: grpc.StatusCode.FAILED_PRECONDITION,
    errors.OverLimit: grpc.StatusCode.RESOURCE_EXHAUSTED,
    errors.StoreUnavailable: grpc.StatusCode.UNAVAILABLE,
    PersistenceError: grpc.StatusCode.UNAVAILABLE,
    errors.DamagedLog: grpc.StatusCode.DATA_LOSS,
}
# The details travel in a header, and gRPC drops headers over 8 KB.
MAX_DETAILS: Final = 600
log = logging.getLogger(__name__)


def add_service(
    server: grpc.aio.Server, descriptor: ServiceDescriptor, service: object, tokens: Tokens
) -> None:
    """`CreateMatch` goes to `service.create_match`, with the caller if that takes one."""
    handlers = {}
    for method in descriptor.methods:
        function = getattr(service, re.sub(r"(?<!^)(?=[A-Z])", "_", method.name).lower())
        handlers[method.name] = _handler(method, function, tokens)
    generic = grpc.method_handlers_generic_handler(descriptor.full_name, handlers)
    server.add_generic_rpc_handlers([generic])


def _handler(
    method: MethodDescriptor, function: Callable[..., Any], tokens: Tokens
) -> "grpc.RpcMethodHandler[Any, Any]":
    # Parsed here rather than by gRPC, so that undecodable bytes get INVALID_ARGUMENT.
    parse = GetMessageClass(method.input_type).FromString
    serialise = GetMessageClass(method.output_type).SerializeToString
    needs_caller = "caller" in inspect.signature(function).parameters

    async def parse_each(requests: AsyncIterator[bytes]) -> AsyncIterator[Message]:
        async for request in requests:
            yield parse(request)

    def call(request: Any, context: Context) -> Any:
        parsed = parse_each(request) if method.client_streaming else parse(request)
        if not needs_caller:
            return function(parsed)
        metadata = dict(context.invocation_metadata() or ())
        return function(parsed, tokens.caller(str(metadata.get("authorization", ""))))

    async def reply(request: Any, context: Context) -> Any:
        try:
            return await call(request, context)
        except Exception as error:
            await _abort(context, error)

    async def stream(request: Any, context: Context) -> None:
        try:
            responses = call(request, context)
            try:
                async for response in responses:
                    if not await _write(context, response):
                        return
            finally:
                await responses.aclose()
        except Exception as error:
            await _abort(context, error)

    if method.client_streaming:
        return grpc.stream_stream_rpc_method_handler(stream, response_serializer=serialise)
    if method.server_streaming:
        return grpc.unary_stream_rpc_method_handler(stream, response_serializer=serialise)
    return grpc.unary_unary_rpc_method_handler(reply, response_serializer=serialise)


async def _write(context: Context, response: Message) -> bool:
    """False if the caller has hung up."""
    try:
        await context.write(response)
    except (grpc.aio.InternalError, grpc.aio.AbortError):
        return False
    return True


async def _abort(context: Context, error: Exception) -> NoReturn:
    for kind, code in CODES.items():
        if isinstance(error, kind):
            await context.abort(code, str(error)[:MAX_DETAILS])
    log.error("a call failed", exc_info=error)
    await context.abort(grpc.StatusCode.INTERNAL, "an internal error; the server's log has more")

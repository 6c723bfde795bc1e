"""What gRPC and Connect share: finding a call's function and its caller, and an error's code."""

import inspect
import logging
import re
from typing import Any, Final

import grpc
from eventsourcing.persistence import PersistenceError
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass

from adjudicator.api.tokens import NoToken, Tokens, WrongRole
from adjudicator.engine.errors import Malformed, NotAllowed
from adjudicator.library.shelf import UnknownRulebook
from adjudicator.matches import errors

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


class Method:
    """`CreateMatch` goes to `service.create_match`, with the caller if that takes one."""

    def __init__(self, descriptor: MethodDescriptor, service: object, tokens: Tokens) -> None:
        self.descriptor = descriptor
        self.path = f"/{descriptor.containing_service.full_name}/{descriptor.name}"
        self.request = GetMessageClass(descriptor.input_type)
        self.response = GetMessageClass(descriptor.output_type)
        self._function = getattr(service, re.sub(r"(?<!^)(?=[A-Z])", "_", descriptor.name).lower())
        self._needs_caller = "caller" in inspect.signature(self._function).parameters
        self._tokens = tokens

    async def begin(self, request: Any, authorization: str) -> Any:
        """Gives a coroutine, or for a stream an asynchronous generator."""
        if not self._needs_caller:
            return self._function(request)
        return self._function(request, await self._tokens.caller(authorization))


def status_of(error: Exception) -> tuple[grpc.StatusCode, str]:
    """What to tell the caller. An unexpected error is logged instead, as it may hold secrets."""
    for kind, code in CODES.items():
        if isinstance(error, kind):
            return code, str(error)[:MAX_DETAILS]
    log.error("a call failed", exc_info=error)
    return grpc.StatusCode.INTERNAL, "an internal error; the server's log has more"

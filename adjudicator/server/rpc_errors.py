"""The status that a caller is given for each kind of error."""

from typing import Final

import grpc
from google.protobuf.message import DecodeError

from adjudicator.auth.tokens import NoToken, WrongRole
from adjudicator.catalog.registry import UnknownRulebook
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.matches import errors
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.tournaments.errors import NoSuchTournament

CODES: Final[dict[type[Exception], grpc.StatusCode]] = {
    UnknownRulebook: grpc.StatusCode.NOT_FOUND,
    NotAllowed: grpc.StatusCode.FAILED_PRECONDITION,
    InvalidInput: grpc.StatusCode.INVALID_ARGUMENT,
    DecodeError: grpc.StatusCode.INVALID_ARGUMENT,
    NoToken: grpc.StatusCode.UNAUTHENTICATED,
    WrongRole: grpc.StatusCode.PERMISSION_DENIED,
    errors.NoSuchMatch: grpc.StatusCode.NOT_FOUND,
    NoSuchTournament: grpc.StatusCode.NOT_FOUND,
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

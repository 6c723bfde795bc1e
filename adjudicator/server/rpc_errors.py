"""The status that a caller is given for each kind of error."""

from typing import Final
from urllib.parse import quote

import grpc
from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.auth.tokens import NoToken, WrongRole
from adjudicator.catalog.registry import UnknownRulebook
from adjudicator.engine.errors import InvalidInput, NotAllowed, Reasoned
from adjudicator.matches import errors
from adjudicator.record.wire import ERROR_TRAILER
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.tournaments.errors import NoSuchTournament
from adjudicator.wording.errors import error_words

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
MAX_WORDS: Final = 400
MAX_HEADER_BYTES: Final = 7_500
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
        self.detail = error_detail(self._reasoned(error))

    def _reasoned(self, error: Exception) -> Reasoned:
        if self.code == grpc.StatusCode.UNAVAILABLE:
            return Reasoned().because("unavailable")
        if self.code == grpc.StatusCode.INTERNAL:
            return Reasoned()
        return error if isinstance(error, Reasoned) else InvalidInput(str(error))

    def trailers(self) -> tuple[tuple[str, bytes]]:
        """The detail for gRPC. It goes without its words if they leave `details` no room."""
        size = len(quote(self.details, safe=" ")) + self.detail.ByteSize()
        detail = (
            self.detail if size <= MAX_HEADER_BYTES else pb.ErrorDetail(reason=self.detail.reason)
        )
        return ((ERROR_TRAILER, detail.SerializeToString()),)


def error_detail(error: Reasoned) -> pb.ErrorDetail:
    en, ja = (words[:MAX_WORDS].encode(errors="replace").decode() for words in error_words(error))
    return pb.ErrorDetail(reason=error.reason, message=pb.Text(en=en, ja=ja))

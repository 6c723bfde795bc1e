"""How a serialised message travels: wrapped in another without being parsed, or in a trailer."""

from functools import lru_cache
from typing import Final

WITH_LENGTH: Final = 2
# The gRPC trailer that holds a failed call's `ErrorDetail`.
ERROR_TRAILER: Final = "adjudicator-error-bin"


def field(number: int, message: bytes) -> bytes:
    """A field with a number below 16, in protobuf's wire format."""
    return _head(number, len(message)) + message


@lru_cache(maxsize=10_000)
def _head(number: int, length: int) -> bytes:
    head = [number << 3 | WITH_LENGTH]
    while length >= 0x80:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length])

"""How a serialised message travels: wrapped in another without being parsed, or in a trailer."""

from collections.abc import Callable
from functools import lru_cache
from typing import Final

from google.protobuf.message import Message

WITH_LENGTH: Final = 2
# The gRPC trailer that holds a failed call's `ErrorDetail`.
ERROR_TRAILER: Final = "adjudicator-error-bin"
# Keeps a function's results for any match. It tells True from 1, as protobuf does.
remembered = lru_cache(maxsize=4_096, typed=True)
_SHORT_HEADS: Final = [
    [bytes([number << 3 | WITH_LENGTH, length]) for length in range(0x80)] for number in range(16)
]


def serialiser(message: type[Message], *names: str) -> Callable[..., bytes]:
    """A function from the values of these plain fields to a message that holds only them.

    Serialised messages that are joined read as one. Most parts of a fact or an option come up again
    and again, so joining remembered parts costs far less than filling a message field by field.
    """

    @remembered
    def serialised(*values: object) -> bytes:
        part = message()
        for name, value in zip(names, values, strict=True):
            setattr(part, name, value)
        return part.SerializeToString()

    return serialised


def field(number: int, message: bytes) -> bytes:
    """A field with a number below 16, in protobuf's wire format."""
    length = len(message)
    return (_SHORT_HEADS[number][length] if length < 0x80 else _head(number, length)) + message


@lru_cache(maxsize=10_000)
def _head(number: int, length: int) -> bytes:
    head = [number << 3 | WITH_LENGTH]
    while length >= 0x80:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*head, length])

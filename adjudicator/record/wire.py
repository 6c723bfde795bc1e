"""Wraps a message that is serialised already, so that it need not be parsed to be passed on."""

from functools import lru_cache
from typing import Final

WITH_LENGTH: Final = 2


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

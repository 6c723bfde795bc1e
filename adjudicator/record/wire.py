"""How a serialised message travels: wrapped in another without being parsed, or in a trailer."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Final, TypeVar

from google.protobuf.message import Message

WITH_LENGTH: Final = 2
# The gRPC trailer that holds a failed call's `ErrorDetail`.
ERROR_TRAILER: Final = "adjudicator-error-bin"
# How many results each `Remembered` keeps, for all matches together.
MAX_REMEMBERED: Final = 4_096
_SHORT_HEADS: Final = [
    [bytes([number << 3 | WITH_LENGTH, length]) for length in range(0x80)] for number in range(16)
]

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Remembered(dict[K, V]):
    """Decorates a function of one argument, which is then called as `function[argument]`.

    A move looks up dozens of parts, and this is several times quicker than `lru_cache`.
    """

    __slots__ = ("_function",)

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, argument: K) -> V:
        if len(self) >= MAX_REMEMBERED:
            self.clear()
        result = self[argument] = self._function(argument)
        return result


def part(message: type[Message], *names: str) -> Remembered[Any, bytes]:
    """From the value of a plain field, or a tuple for several, to a message that holds no more.

    Serialised messages that are joined read as one. Most parts of a fact or an option come up again
    and again, so joining remembered parts costs far less than filling a message field by field.
    """

    def serialised(values: Any) -> bytes:
        filled = message()
        for name, value in zip(names, values if len(names) > 1 else [values], strict=True):
            # True and 1 are one key, so they must have one result.
            setattr(filled, name, int(value) if isinstance(value, bool) else value)
        return filled.SerializeToString()

    return Remembered(serialised)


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

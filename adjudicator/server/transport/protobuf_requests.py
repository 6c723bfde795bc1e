"""Reads a request in protobuf's binary form, counting its items first if it is large.

The parser keeps the interpreter to itself, and 1 MiB of empty messages takes it 40 ms.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, Final

from google.protobuf.message import Message

from adjudicator.server import limits

# So few bytes are parsed in 3 ms or less, whatever they hold. A full batch of moves has fewer.
SMALL_BYTES: Final = 64 << 10
VARINT: Final = 0
WITH_LENGTH: Final = 2
FIXED_BYTES: Final = {1: 8, 5: 4}


def read(data: bytes, message_class: type[Message]) -> Message | Callable[[], Message]:
    """The message or, if it is wide, a function for a worker thread to parse it with."""
    if (
        len(data) > SMALL_BYTES
        and _count(data, message_class, limits.QUICK_ITEMS) > limits.QUICK_ITEMS
    ):
        return partial(_parse_wide, data, message_class)
    return message_class.FromString(data)


def _parse_wide(data: bytes, message_class: type[Message]) -> Message:
    limits.check_items(_count(data, message_class, limits.MAX_ITEMS))
    return message_class.FromString(data)


def _count(data: bytes, message_class: type[Message], limit: int) -> int:
    """It stops one past the limit."""
    return sum(1 for _ in islice(_fields(data, message_class.DESCRIPTOR), limit + 1))


def _fields(data: bytes, descriptor: Any) -> Iterator[int]:
    """The number of each field at any depth, up to where the parser would give up."""
    at, enclosing = 0, [(descriptor, len(data))]
    with suppress(IndexError):
        while True:
            while at >= enclosing[-1][1]:
                enclosing.pop()
            tag, at = _varint(data, at)
            number, wire_type = tag >> 3, tag & 7
            yield number
            if wire_type == VARINT:
                _, at = _varint(data, at)
            elif wire_type == WITH_LENGTH:
                length, at = _varint(data, at)
                field = enclosing[-1][0].fields_by_number.get(number) if tag < 1 << 32 else None
                if field and field.message_type:
                    enclosing.append((field.message_type, at + length))
                else:
                    at += length
            else:
                at += FIXED_BYTES.get(wire_type, 0)


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    number = 0
    for place in range(10):
        number |= ((byte := data[at + place]) & 0x7F) << 7 * place
        if byte < 0x80:
            return number, at + place + 1
    raise IndexError("a varint has ten bytes at most")

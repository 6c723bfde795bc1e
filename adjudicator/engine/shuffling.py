"""The documented shuffle; docs/record.md specifies it for verifiers in other languages."""

import struct
from collections.abc import Iterator
from hashlib import sha256
from itertools import count

_length = struct.Struct(">I").pack


def framed(*parts: bytes | str | int) -> bytes:
    """Join parts unambiguously: each as a four-byte big-endian length, then its bytes.

    Text is UTF-8, and a number is its decimal digits.
    """
    joined = b""
    for part in parts:
        data = part if isinstance(part, bytes) else f"{part}".encode()
        joined += _length(len(data)) + data
    return joined


def shuffle_key(seed: bytes, random_a: bytes, random_b: bytes) -> bytes:
    return sha256(framed("adjudicator.shuffle.1", seed, random_a, random_b)).digest()


def _words(key: bytes, number: int) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", sha256(framed(key, number, block)).digest())


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour small results.
    limit = 2**32 - 2**32 % bound
    return next(word for word in words if word < limit) % bound


def permutation(key: bytes, number: int, size: int) -> tuple[int, ...]:
    """The order that a match's shuffle with this number gives to `size` cards."""
    words = _words(key, number)
    order = list(range(size))
    for last in range(size - 1, 0, -1):
        other = _below(last + 1, words)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def lot(key: bytes, number: int, sides: int) -> int:
    return _below(sides, _words(key, number))


def reshuffle_key(key: bytes, step: int) -> bytes:
    """Keys a judge's reshuffle by its entry, so that it can't repeat an earlier deal."""
    return sha256(framed("adjudicator.reshuffle.1", key, step)).digest()

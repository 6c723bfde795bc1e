"""The documented shuffle; docs/record.md specifies it for verifiers in other languages."""

import struct
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

_length = struct.Struct(">I").pack


class Redraw(NamedTuple):
    """What a judge's reshuffle, entered at `step`, does to the shuffles and lots after it."""

    step: int
    number: int
    # With none, `number` and all later ones take a new key. With some, that one shuffle mixes
    # these places again: a rewind repeats it, and the cards that seats saw must stay in theirs.
    places: tuple[int, ...] = ()


def framed(*parts: bytes | str | int) -> bytes:
    """Join parts unambiguously: each as a four-byte big-endian length, then its bytes.

    Text is UTF-8, and a number is its decimal digits.
    """
    joined = b""
    for part in parts:
        data = part if isinstance(part, bytes) else f"{part}".encode()
        joined += _length(len(data)) + data
    return joined


def shuffle_key(seed: bytes, *randoms: bytes) -> bytes:
    """`randoms` are the random bytes of the seats, in order."""
    return sha256(framed("adjudicator.shuffle.1", seed, *randoms)).digest()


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


def redraw_key(key: bytes, step: int) -> bytes:
    return sha256(framed("adjudicator.redraw.1", key, step)).digest()


def key_for(key: bytes, redraws: Sequence[Redraw], number: int) -> bytes:
    """The key of the shuffle or lot with this number."""
    steps = [each.step for each in redraws if each.number <= number and not each.places]
    return redraw_key(key, steps[-1]) if steps else key


def shuffle_order(key: bytes, redraws: Sequence[Redraw], number: int, size: int) -> tuple[int, ...]:
    """The order that the shuffle with this number gives, after the judges' reshuffles."""
    order = list(permutation(key_for(key, redraws, number), number, size))
    for redraw in redraws:
        if redraw.number == number:
            # A correction may have made the pile smaller since.
            places = [place for place in redraw.places if place < size]
            mixed = permutation(redraw_key(key, redraw.step), number, len(places))
            for place, card in zip(places, [order[places[each]] for each in mixed], strict=True):
                order[place] = card
    return tuple(order)

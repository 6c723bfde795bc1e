"""The types that a value on the table may have, beyond Python's own."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Final, Literal, NewType, TypeAlias, TypeVar

from adjudicator.engine.errors import unknown
from adjudicator.sdk.mistakes import Mistake, NotSet

Seat: TypeAlias = Literal["a", "b", "c", "d", "e", "f"]
"""A player's place at the table. A match has the first two to six, in order of play."""

Handle = NewType("Handle", str)
"""How a value or a mark names a card: store `card.handle`, and read it with `Table.find`."""

# What `del` assigns.
CLEARED: Final = object()

T = TypeVar("T")


class PerSeat(Mapping[Seat, T]):
    """A value of which each seat has its own: declare `life: sdk.PerSeat[int]` on the table.

    Then `table.life[seat] -= 1` changes it, and `del table.life[seat]` clears it. As a mapping it
    has every seat whose value can be read, whether that seat is playing or out.
    """

    def __init__(self, name: str, assign: Callable[[Seat, object], None]) -> None:
        self._name, self._assign = name, assign
        self._values: dict[Seat, T] = {}

    def __getitem__(self, seat: Seat) -> T:
        try:
            return self._values[seat]
        except KeyError:
            cause = unknown("seat", seat, self._values)
            raise _NoSuchSeat(f"`{self._name}` is not set for this seat ({cause})") from None

    def __setitem__(self, seat: Seat, value: T) -> None:
        self._assign(seat, value)

    def __delitem__(self, seat: Seat) -> None:
        self._assign(seat, CLEARED)

    def __iter__(self) -> Iterator[Seat]:
        # Not in the order in which they were set, which differs in a restored match.
        return iter(sorted(self._values))

    def __len__(self) -> int:
        return len(self._values)


class _NoSuchSeat(Mistake, KeyError):
    __str__ = Exception.__str__


class Described:
    """Stands on a class for an attribute of its instances, and says why one is missing."""

    def __init__(self, doc: str, unset: str = "") -> None:
        self.__doc__, self._unset = doc, unset

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        raise NotSet(self._unset or "the referee makes cards and tables; a game never does")

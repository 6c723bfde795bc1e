"""What can go wrong other than an illegal move, which is a `Refusal` and no error."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeAlias

Place: TypeAlias = tuple[str | int, ...]


class InvalidInput(Exception):
    """Input that makes no sense. `place` is the path to it within the input."""

    def __init__(self, cause: str, place: Place = ()) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place

    def within(self, *outer: str | int) -> "InvalidInput":
        return InvalidInput(self.cause, outer + self.place)

    def __str__(self) -> str:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.place)
        return f"{path.removeprefix('.')}: {self.cause}" if path else self.cause


class NotAllowed(InvalidInput):
    """A request that makes sense, but not for a match in this state."""


class RulebookError(Exception):
    """The rulebook raised or looped. The table that it was working on can't be used again."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is unknown, and what may have been meant."""
    known = list(known)
    if len(known) <= 12:
        return f"unknown {what} {name!r}; expected {', '.join(known) or 'none'}"
    nearest = get_close_matches(str(name)[:100], known, n=1)
    return f"unknown {what} {name!r}" + (f"; did you mean {nearest[0]}?" if nearest else "")

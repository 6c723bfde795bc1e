"""What can go wrong other than an illegal move, which is a `Refusal` and no error."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from types import MappingProxyType
from typing import Final, Self, TypeAlias

from adjudicator.engine.text import Text

Place: TypeAlias = tuple[str | int, ...]
# What a game's code may raise and stop only itself. `sys.exit` raises no `Exception`.
GAME_ERRORS: Final = (Exception, SystemExit)
# In characters, of the text of such an error.
MAX_FAULT: Final = 1_000


class Reasoned(Exception):
    """An error that a caller is told of. Its own message is for programmers, and never changes.

    `reason` names its plain words in wording/errors.yaml, and `parts` fill their holes.
    """

    reason = "internal"
    parts: Mapping[str, Text | str | int] = MappingProxyType({})

    def because(self, reason: str, /, **parts: Text | str | int) -> Self:
        self.reason, self.parts = reason, parts
        return self


class InvalidInput(Reasoned):
    """Input that makes no sense. `place` is the path to it within the input."""

    reason = "invalid_input"

    def __init__(self, cause: str, place: Place = ()) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place

    def within(self, *outer: str | int) -> "InvalidInput":
        return InvalidInput(self.cause, outer + self.place).because(self.reason, **self.parts)

    def __str__(self) -> str:
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.place)
        return f"{path.removeprefix('.')}: {self.cause}" if path else self.cause


class IllegalPosition(InvalidInput):
    """A table that a game's rules can't lead to. `ja` is the cause in Japanese, or empty."""

    def __init__(self, cause: str, ja: str, place: Place) -> None:
        super().__init__(cause, place)
        self.ja = ja


class NotAllowed(InvalidInput):
    """A request that makes sense, but not for a match in this state."""

    reason = "not_allowed"


class RulebookError(Exception):
    """The rulebook raised or looped. The table that it was working on can't be used again."""

    def __init__(self, message: str) -> None:
        # A game's words go into the log, which holds only valid UTF-8.
        super().__init__(message[:MAX_FAULT].encode(errors="backslashreplace").decode())


def described(error: BaseException, where: str = "") -> str:
    """An error that a game raised, by its type and its message."""
    kind = f"{type(error).__name__} in {where}" if where else type(error).__name__
    # Its `__str__` is the game's code too.
    with suppress(*GAME_ERRORS):
        return f"{kind}: {str(error)[:MAX_FAULT]}".encode(errors="backslashreplace").decode()
    return kind


@contextmanager
def game_code(where: str) -> Iterator[None]:
    """Around a call to a game's code: what it raises becomes a `RulebookError`."""
    try:
        yield
    except (InvalidInput, RulebookError):
        raise
    except GAME_ERRORS as error:
        raise RulebookError(described(error, where)) from error


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that a name is unknown, and what may have been meant."""
    known = list(known)
    if len(known) <= 12:
        return f"unknown {what} {name!r}; expected {', '.join(known) or 'none'}"
    nearest = get_close_matches(str(name)[:100], known, n=1)
    return f"unknown {what} {name!r}" + (f"; did you mean {nearest[0]}?" if nearest else "")

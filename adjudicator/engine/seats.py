"""Seats, and sets of viewers."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from adjudicator.engine.errors import InvalidInput, Place, unknown

Seat: TypeAlias = str
# In order of play. A match has the first two to six of them.
ALL_SEATS: Final = ("a", "b", "c", "d", "e", "f")
# Those of a game for two.
SEATS: Final = ALL_SEATS[:2]
DRAW: Final = "draw"

# A viewer is one bit and an audience is a set of them. The bits are stored with each fact.
Viewer: TypeAlias = int
Audience: TypeAlias = int
VIEWER_OF: Final = {"a": 1, "b": 2, "c": 16, "d": 32, "e": 64, "f": 128}
SPECTATOR: Final = 4
JUDGE: Final = 8
EVERYONE: Final = 255


def viewpoints(seats: Iterable[Seat]) -> dict[str, Viewer]:
    """The viewers of a match that has these seats, by name."""
    return {**{seat: VIEWER_OF[seat] for seat in seats}, "spectator": SPECTATOR, "judge": JUDGE}


VIEWPOINTS: Final = viewpoints(ALL_SEATS)


def opponent(seat: Seat) -> Seat:
    """The other seat, in a game for two."""
    return "b" if seat == "a" else "a"


def only(seat: Seat) -> Audience:
    """That seat, and the judges, from whom nothing is hidden."""
    return VIEWER_OF[seat] | JUDGE


def check_seat(seat: object, seats: tuple[Seat, ...], place: Place = ()) -> None:
    if seat not in seats:
        raise InvalidInput(unknown("seat", seat, seats), place).because("unknown_seat")


def seats_needed(names: Iterable[object]) -> int:
    """How many seats a match must have for every seat among these names to be one of them."""
    return max((ALL_SEATS.index(name) + 1 for name in names if name in ALL_SEATS), default=0)

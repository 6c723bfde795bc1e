"""The two seats, and sets of viewers."""

from typing import Final, TypeAlias

Seat: TypeAlias = str
SEATS: Final = ("a", "b")
DRAW: Final = "draw"

# A viewer is one bit and an audience is a set of them. The bits are stored with each fact.
Viewer: TypeAlias = int
Audience: TypeAlias = int
VIEWER_OF: Final = {"a": 1, "b": 2}
SPECTATOR: Final = 4
JUDGE: Final = 8
EVERYONE: Final = 15
VIEWPOINTS: Final = {**VIEWER_OF, "spectator": SPECTATOR, "judge": JUDGE}


def opponent(seat: Seat) -> Seat:
    return "b" if seat == "a" else "a"


def only(seat: Seat) -> Audience:
    """That seat, and the judges, from whom nothing is hidden."""
    return VIEWER_OF[seat] | JUDGE

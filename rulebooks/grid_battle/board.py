"""The nine squares. They have compass names because `c1` to `c3` would read as handles."""

from functools import cache
from typing import Final, Literal, TypeAlias, get_args

Square: TypeAlias = Literal["nw", "north", "ne", "west", "centre", "east", "sw", "south", "se"]
SQUARES: Final[tuple[str, ...]] = get_args(Square)
ROWS: Final = (SQUARES[:3], SQUARES[3:6], SQUARES[6:])
COLUMNS: Final = (SQUARES[0::3], SQUARES[1::3], SQUARES[2::3])
LINES: Final = (*ROWS, *COLUMNS, ("nw", "centre", "se"), ("ne", "centre", "sw"))


@cache
def distance(one: str, other: str) -> int:
    """In orthogonal steps."""
    (row, column), (to_row, to_column) = (divmod(SQUARES.index(s), 3) for s in (one, other))
    return abs(row - to_row) + abs(column - to_column)

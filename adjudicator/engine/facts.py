"""Facts: the only way that a table changes. They are values, and nothing alters one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from adjudicator.engine.seats import EVERYONE, JUDGE, Audience, Seat
from adjudicator.engine.shuffling import Redraw

Value: TypeAlias = "bool | int | str | tuple[Value, ...] | None"
Marks: TypeAlias = Mapping[str, Value]
Ending: TypeAlias = Literal[
    "rule", "concession", "time", "no_show", "abandonment", "penalty", "judge", "draw"
]


class Cause(NamedTuple):
    rule: str
    card: str = ""
    card_seen_by: Audience = EVERYONE


class Shown(NamedTuple):
    """A card as it lies at one moment. `kind` is its definition's id, or empty for a back."""

    handle: str
    kind: str
    owner: Seat
    marks: Marks


@dataclass(slots=True)
class Created:
    cause: Cause
    zone: str
    index: int
    card: Shown | None
    seen_by: Audience = EVERYONE
    # For a card that a rewind lays out again: who had seen it since which shuffle.
    seen_before: Audience = JUDGE
    last_shuffle: int | None = None


@dataclass(slots=True)
class Moved:
    """A card leaves `origin` and takes a new handle. With no `zone` it ceases to exist."""

    cause: Cause
    kind: str
    origin: str
    handle: str
    zone: str
    index: int
    card: Shown | None
    seen_before: Audience = EVERYONE
    seen_by: Audience = EVERYONE


@dataclass(slots=True)
class Revealed:
    """A card stays where it is, but changes who sees its face, and takes a new handle."""

    cause: Cause
    zone: str
    handle: str
    card: Shown | None
    seen_before: Audience = EVERYONE
    seen_by: Audience = EVERYONE


@dataclass(slots=True)
class Set:
    """A value on the table changes or, with a handle, a mark on a card."""

    cause: Cause
    handle: str
    key: str
    value: Value
    seen_by: Audience = EVERYONE


@dataclass(slots=True)
class Shuffled:
    """Place `i` gets the card from place `order[i]`, without marks, under `handles[i]`."""

    cause: Cause
    zone: str
    number: int
    order: tuple[int, ...]
    handles: tuple[str, ...]


@dataclass(slots=True)
class LotDrawn:
    cause: Cause
    number: int
    sides: int
    result: int


@dataclass(slots=True)
class Announced:
    cause: Cause
    topic: str
    seat: Seat = ""
    kind: str = ""
    number: int = 0
    seen_by: Audience = EVERYONE


@dataclass(slots=True)
class Ended:
    cause: Cause
    # The one seat in first place, or "draw". Empty, like `places`, if the match has no result.
    winner: str
    ending: Ending
    places: Mapping[Seat, int] = field(default_factory=dict)


@dataclass(slots=True)
class WentOut:
    """A seat leaves a match that goes on without it."""

    cause: Cause
    seat: Seat
    place: int
    ending: Ending


@dataclass(slots=True)
class Boundary:
    """Everything is on the table, and this procedure comes next."""

    cause: Cause
    procedure: str


@dataclass(slots=True)
class Rewound:
    """The table is cleared, for the facts that follow to lay it out as it once was."""

    cause: Cause
    shuffles: int
    redraws: tuple[Redraw, ...] = ()


@dataclass(slots=True)
class Reshuffled:
    """The card under `handles[i]` takes the face of that under `handles[order[i]]`."""

    cause: Cause
    number: int
    handles: tuple[str, ...]
    order: tuple[int, ...]


Fact: TypeAlias = (
    Created
    | Moved
    | Revealed
    | Set
    | Shuffled
    | LotDrawn
    | Announced
    | Ended
    | WentOut
    | Boundary
    | Rewound
    | Reshuffled
)

"""What a game writes in the body of its `Table` and its `Card`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, Literal, Protocol, TypeAlias, TypeVar, overload

from adjudicator.engine.definitions import Sight
from adjudicator.engine.text import Text
from adjudicator.sdk.cards import Card, Zone
from adjudicator.sdk.mistakes import here
from adjudicator.sdk.state import Seat

Words: TypeAlias = str | Text
NO_DEFAULT: Final = object()

C = TypeVar("C", bound=Card[Any])
C_co = TypeVar("C_co", bound=Card[Any], covariant=True)


@dataclass
class Declared:
    """One line of a class body. `spec` has the fields of the engine's spec for it."""

    section: Literal["zones", "values", "options"]
    id: str = ""
    label: Words = ""
    spec: dict[str, Any] = field(default_factory=dict)
    default: object = NO_DEFAULT
    line: str = field(default_factory=here)


class _Holds(Protocol[C_co]):
    def find(self, handle: None) -> C_co | None: ...


# For mypy: a zone holds the cards of whichever table it is declared on.
class _SharedZone(Protocol):
    def __get__(self, table: _Holds[C], owner: type) -> Zone[C]: ...


class _ZonePerSeat(Protocol):
    def __get__(self, table: _Holds[C], owner: type) -> Mapping[Seat, Zone[C]]: ...


@overload
def zone(
    label: Words = "",
    *,
    per_seat: Literal[False] = False,
    faces: Literal["everyone", "nobody"] = "everyone",
    backs: bool = False,
    ordered: bool = True,
    id: str = "",
) -> _SharedZone: ...
@overload
def zone(
    label: Words = "",
    *,
    per_seat: Literal[True],
    faces: Sight = "everyone",
    backs: bool = False,
    ordered: bool = True,
    id: str = "",
) -> _ZonePerSeat: ...
def zone(
    label: Words = "",
    *,
    per_seat: bool = False,
    faces: Sight = "everyone",
    backs: bool = False,
    ordered: bool = True,
    id: str = "",
) -> Any:
    """Declare a zone on a `Table`: `stock = sdk.zone(faces="nobody")`.

    - `label` is what players call it. By default it is the attribute's name.
    - `per_seat` gives each seat its own, as in `table.hand[seat]`.
    - `faces` says who sees the cards' faces: `"everyone"`, the zone's `"owner"`, or `"nobody"`.
      Judges see everything.
    - `backs` shows hidden cards one by one, face down, so that they can be picked and marked.
      Otherwise those who can't see them learn only how many there are.
    - `ordered=False` says that the order doesn't matter, so a case may expect any order.
    - `id` is its name in stored matches and case files, if that is not the attribute's name.
    """
    spec = {"per_seat": per_seat, "faces": faces, "backs": backs, "ordered": ordered}
    return Declared("zones", id, label, spec)


def value(
    label: Words = "",
    *,
    default: object = NO_DEFAULT,
    seen_by: Sight = "everyone",
    minimum: int | None = None,
    detail: bool = False,
    quiet: bool = False,
    id: str = "",
) -> Any:
    """Say more about a value of a `Table`, or a mark of a `Card`, than its type does.

        bid: sdk.PerSeat[int] = sdk.value("sealed bid", seen_by="owner", minimum=0)

    - `label` is what players call it. By default it is the attribute's name.
    - `default` is what a value starts as. `life: int = 20` is short for it. Marks have none.
    - `seen_by` says who sees a value: `"everyone"`, the `"owner"` of a `PerSeat` one, or
      `"nobody"`. Judges see everything.
    - `minimum` is the least number that a case or a judge may set.
    - `detail` leaves it out of the position that a case prints.
    - `quiet` leaves its changes out of transcripts.
    - `id` is its name in stored matches and case files, if that is not the attribute's name.
    """
    spec = {"sight": seen_by, "minimum": minimum, "detail": detail, "quiet": quiet}
    return Declared("values", id, label, spec, default)


def option(
    label: Words = "",
    *,
    default: bool | int | str,
    minimum: int | None = None,
    maximum: int | None = None,
    id: str = "",
) -> Any:
    """Declare a match option on a `Table`. Whoever creates a match sets it, and procedures read it.

        passing: Literal["none", "left", "right"] = sdk.option(default="left", id="pass")

    Its type is `bool`, `int`, `str` or a `Literal` of words. `label` and `id` are as for `value`.
    """
    return Declared("options", id, label, {"minimum": minimum, "maximum": maximum}, default)

"""What a seat is asked, what it may answer, and why it may not."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from types import MappingProxyType
from typing import Any, ClassVar, Final, NamedTuple, TypeAlias

from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text

CONCEDE: Final = "concede"
# Joins two handles into one candidate, such as a blocker and what it blocks.
PAIR: Final = ">"
TIMEOUT: Final = "timeout"
# Likewise, for a tournament round's time.
TIME_UP: Final = "time_up"
NOTHING: Final[Mapping[str, Any]] = MappingProxyType({})


class Move(NamedTuple):
    """A kind of move, and what fills each slot: handles, card names or other ids."""

    kind: str
    picks: Mapping[str, tuple[str, ...]] = NOTHING

    def all(self, slot: str) -> tuple[str, ...]:
        return self.picks.get(slot, ())

    def one(self, slot: str) -> str:
        """The slot's only pick, or an empty string."""
        return next(iter(self.all(slot)), "")


class Refusal(NamedTuple):
    rule: str
    message: Text


class Need(NamedTuple):
    """The weights of a slot's picks must add up to `at_least`. Other candidates weigh 0."""

    label: Text
    weights: Mapping[str, int]
    at_least: int
    rule: str
    # Said in place of the figures, where those would mean little.
    unmet: Text | None = None

    def total(self, picks: Iterable[str]) -> int:
        return sum(map(self.weights.get, picks, repeat(0)))


@dataclass(slots=True)
class Slot:
    """An open part of a move: from `minimum` to `maximum` of these candidates."""

    name: str
    candidates: Sequence[str]
    minimum: int
    maximum: int
    rule: str
    # Cited for a pick that is neither a candidate nor excluded, if not `rule`.
    candidates_rule: str = ""
    excluded: Mapping[str, Refusal] = field(default_factory=dict)
    # Words for candidates that aren't cards.
    labels: Mapping[str, Text] = field(default_factory=dict)
    needs: Sequence[Need] = ()
    ordered: bool = False
    repeats: bool = False
    # A move that leaves the slot out gets the default, as with a payment.
    automatic: bool = False
    preferred: tuple[str, ...] | None = None
    # Whose zones the candidates name, if not those of the seat that is asked.
    zone_seat: Seat = ""

    def default(self) -> tuple[str, ...]:
        """One legal filling. Where needs pull against each other, the game sets `preferred`."""
        if self.preferred is not None:
            return self.preferred
        if not (self.needs or self.repeats):
            return tuple(self.candidates[: self.minimum])
        picks: list[str] = []
        for need in self.needs:
            for candidate in sorted(self.candidates, key=lambda c: -need.weights.get(c, 0)):
                if candidate not in picks and need.total(picks) < need.at_least:
                    picks.append(candidate)
                helps = self.repeats and need.weights.get(candidate, 0) > 0
                while helps and need.total(picks) < need.at_least:
                    picks.append(candidate)
        if len(picks) < self.minimum:
            spare = [c for c in self.candidates if self.repeats or c not in picks]
            picks += (spare * self.minimum if self.repeats else spare)[: self.minimum - len(picks)]
        return tuple(picks)


@dataclass(slots=True)
class Option:
    """A legal move: the picks that set it apart from its like, and the slots left open."""

    kind: str
    label: Text
    fixed: Mapping[str, str]
    slots: Sequence[Slot] = ()

    def default(self) -> Move:
        picks: dict[str, tuple[str, ...]] = {name: (pick,) for name, pick in self.fixed.items()}
        return Move(self.kind, picks | {slot.name: slot.default() for slot in self.slots})


@dataclass(slots=True)
class Forbidden:
    """Why moves of this kind with these picks are refused, unless an option allows them."""

    kind: str
    fixed: Mapping[str, str]
    refusal: Refusal


Offer: TypeAlias = Option | Forbidden


class TimeoutMove(NamedTuple):
    """The move that a seat makes by letting its time run out, where that is no foul."""

    move: Move
    rule: str


class Decision:
    """A question for one seat. All may see its kind, rule and card; only the seat its options."""

    __slots__ = ("_forbidden", "card", "kind", "options", "rule", "seat", "timeout_move")

    # Whether its maker has checked it, so that the runner need not.
    checked: ClassVar[bool] = False

    def __init__(
        self,
        seat: Seat,
        kind: str,
        rule: str,
        offers: Sequence[Offer],
        card: str = "",
        timeout_move: TimeoutMove | None = None,
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.rule = rule
        self.card = card
        self.timeout_move = timeout_move
        self.options: list[Option] = []
        self._forbidden: list[Forbidden] = []
        for offer in offers:
            if type(offer) is Option:
                self.options.append(offer)
            elif type(offer) is Forbidden:
                self._forbidden.append(offer)

    @property
    def forbidden(self) -> Iterable[Forbidden]:
        return self._forbidden

"""Who goes out, and who takes which place. None of it needs a game's code."""

from collections.abc import Collection, Iterable, Mapping
from typing import Final, TypeAlias

from adjudicator.engine.facts import Cause, Ended, Ending, WentOut
from adjudicator.engine.seats import DRAW, Seat

# The seats that are out, in the order in which they went.
Out: TypeAlias = Mapping[Seat, WentOut]

# The rule that puts a seat out, for each way that is the referee's and not the game's.
OUT_BY: Final[dict[Ending, Cause]] = {
    "concession": Cause("match.concede"),
    "time": Cause("match.timeout"),
    "no_show": Cause("match.no_show"),
    "abandonment": Cause("match.abandoned"),
    "penalty": Cause("match.penalty"),
}


def ranked(scores: Mapping[Seat, int], out: Out, cause: Cause, ending: Ending) -> Ended:
    """The lowest score comes first, and the seats that are out last. A tie gives 1, 1, 3."""
    keys = {seat: (0, score) for seat, score in scores.items()}
    keys |= {seat: (1, went.place) for seat, went in out.items()}
    places = {seat: 1 + sum(key < keys[seat] for key in keys.values()) for seat in sorted(keys)}
    first, *others = (seat for seat, place in places.items() if place == 1)
    if not others:
        return Ended(cause, first, ending, places)
    return Ended(cause, DRAW, ending if ending in OUT_BY else "draw", places)


def won_by(winner: str, seats: Iterable[Seat], out: Out, cause: Cause, ending: Ending) -> Ended:
    """The other seats that are playing share second place, or all share first in a draw."""
    return ranked({seat: int(seat != winner) for seat in seats}, out, cause, ending)


def drawn_at_time_up(seats: Iterable[Seat], out: Out) -> Ended:
    return won_by(DRAW, seats, out, Cause("match.time_up"), "time")


def going_out(
    leaving: Collection[Seat], seats: Iterable[Seat], out: Out, cause: Cause, ending: Ending
) -> list[WentOut] | Ended:
    """The seats share the lowest place that is free. That ends the match if one seat is left."""
    left = [seat for seat in seats if seat not in out and seat not in leaving]
    went = {seat: WentOut(cause, seat, len(left) + 1, ending) for seat in leaving}
    if len(left) > 1:
        return list(went.values())
    return ranked(dict.fromkeys(left, 0), {**out, **went}, cause, ending)

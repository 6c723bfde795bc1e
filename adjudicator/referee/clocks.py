"""The clocks. They follow from the entries' times alone, so an audit works them out again."""

from collections.abc import Iterable
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SEATS, Seat

Standing = pb.Entry.Standing
DAY: Final = 24 * 60 * 60
MAX_SECONDS: Final = 366 * DAY
# Looked up once, since protobuf finds a message's constants slowly.
_JOIN, _IDLE = pb.Timeout.TIMER_JOIN, pb.Timeout.TIMER_IDLE
_DECISION, _ROUND = pb.Timeout.TIMER_DECISION, pb.Timeout.TIMER_ROUND


def microseconds(seconds: float) -> int:
    return round(seconds * 1_000_000)


def as_setting(time_left: int) -> float:
    """The nearest number of seconds that a clock can be set to. Extensions may add up to more."""
    return min(max(time_left / 1e6, 0.001), MAX_SECONDS)


def check_seconds(name: str, seconds: float, *, may_be_zero: bool = False) -> None:
    if not (0.001 <= seconds <= MAX_SECONDS or (may_be_zero and seconds == 0)):
        raise InvalidInput(
            f"{name} is {seconds:g}, and must be from 0.001 to {MAX_SECONDS}"
        ).because("seconds_out_of_range", most=MAX_SECONDS)


def settle(chosen: pb.ClockSettings, definitions: Definitions) -> pb.ClockSettings:
    """The chosen settings, checked, with the defaults filled in."""
    settings = pb.ClockSettings(
        decision_seconds=definitions.decision_seconds,
        bank_seconds=0,
        round_seconds=0,
        join_seconds=DAY,
        idle_seconds=DAY,
        calls_stop_clock=True,
        judge_decides_lateness=False,
    )
    for field, value in chosen.ListFields():
        if field.name.endswith("_seconds"):
            # Without these two, a match could stay open for ever.
            needed = field.name in ("join_seconds", "idle_seconds")
            check_seconds(field.name, value, may_be_zero=not needed)
        setattr(settings, field.name, value)
    return settings


def set_for_new_match(
    standing: Standing, settings: pb.ClockSettings, now: int, seats: Iterable[Seat]
) -> None:
    clock = standing.clock
    clock.since, clock.idle_left = now, microseconds(settings.join_seconds)
    for seat in seats:
        _add_to_bank(clock, seat, microseconds(settings.bank_seconds))
    if settings.round_seconds:
        clock.round_left = microseconds(settings.round_seconds)


def bank(clock: pb.Clock, seat: Seat) -> int:
    return (
        clock.bank_a if seat == "a" else clock.bank_b if seat == "b" else clock.banks.get(seat, 0)
    )


def _add_to_bank(clock: pb.Clock, seat: Seat, amount: int) -> None:
    left = max(0, bank(clock, seat) + amount)
    if seat in SEATS:
        setattr(clock, f"bank_{seat}", left)
    elif left:
        clock.banks[seat] = left
    elif seat in clock.banks:
        del clock.banks[seat]


def write_clock(into: pb.Clock, stored: pb.Clock) -> None:
    """A stored clock as it is sent, with the banks of a and b among the others."""
    into.CopyFrom(stored)
    if stored.bank_a:
        into.banks["a"] = stored.bank_a
    if stored.bank_b:
        into.banks["b"] = stored.bank_b


def charge(standing: Standing, now: int, excused: int) -> None:
    """Bring the clocks up to now. None of them counts the excused time."""
    clock = standing.clock
    since = clock.since
    elapsed = max(0, now - since - excused)
    clock.since = max(now, since)
    clock.idle_left = max(0, clock.idle_left - elapsed)
    if not clock.running:
        return
    if clock.HasField("round_left"):
        clock.round_left = max(0, clock.round_left - elapsed)
    if clock.HasField("decision_left"):
        left = clock.decision_left - elapsed
        clock.decision_left = max(0, left)
        if left < 0:
            _add_to_bank(clock, standing.decision.seat, left)


def start_decision(standing: Standing, settings: pb.ClockSettings) -> None:
    standing.extension = 0
    if (seconds := settings.decision_seconds) or settings.bank_seconds:
        standing.clock.decision_left = microseconds(seconds)


def restart(standing: Standing, settings: pb.ClockSettings, *, someone_acted: bool) -> None:
    """Start or stop the clocks to suit how the match now stands."""
    clock, status = standing.clock, standing.status
    stopped_by_call = standing.calling and settings.calls_stop_clock
    clock.running = status == pb.STATUS_RUNNING and not stopped_by_call
    if someone_acted and status != pb.STATUS_WAITING:
        clock.idle_left = microseconds(settings.idle_seconds or DAY)


def refund_banks(
    standing: Standing, then: Standing, since: Iterable[pb.Act.Extend], seats: Iterable[Seat]
) -> None:
    """Undo what play since then has cost the banks, or a seat that lost on time would again.

    What judges have added to them since stays added.
    """
    clock, full = standing.clock, pb.Clock()
    full.CopyFrom(then.clock)
    for extension in since:
        if extension.seat:
            _add_to_bank(full, extension.seat, microseconds(extension.seconds))
    for seat in seats:
        _add_to_bank(clock, seat, max(0, bank(full, seat) - bank(clock, seat)))


def extend_again(standing: Standing, extension: int) -> None:
    """Give a decision that is asked afresh the time that judges had added to it."""
    if standing.clock.HasField("decision_left"):
        standing.clock.decision_left += extension
        standing.extension = extension


def wait_for_seats_again(standing: Standing, settings: pb.ClockSettings) -> None:
    standing.clock.idle_left = microseconds(settings.join_seconds) + standing.extension


def extend(standing: Standing, settings: pb.ClockSettings, extension: pb.Act.Extend) -> bool:
    """Give time, and say whether there was a limit to extend."""
    clock, amount = standing.clock, microseconds(extension.seconds)
    if extension.seat:
        _add_to_bank(clock, extension.seat, amount)
        return bool(settings.decision_seconds or settings.bank_seconds)
    limits = [name for name in ("decision_left", "round_left") if clock.HasField(name)]
    if standing.status == pb.STATUS_WAITING:
        limits.append("idle_left")
    for name in limits:
        setattr(clock, name, getattr(clock, name) + amount)
    return bool(limits)


def extra_turns(standing: Standing) -> int | None:
    return standing.clock.extra_turns if standing.clock.HasField("extra_turns") else None


def take_back_extra_turns(standing: Standing, then: Standing) -> None:
    """For a rewind. One to before the time was up leaves a round clock with no time on it."""
    if then.clock.HasField("extra_turns"):
        standing.clock.ClearField("round_left")
        standing.clock.extra_turns = then.clock.extra_turns
    elif standing.clock.HasField("extra_turns"):
        standing.clock.ClearField("extra_turns")
        standing.clock.round_left = 0


def time_to_decide(standing: Standing) -> int:
    return standing.clock.decision_left + bank(standing.clock, standing.decision.seat)


def decision_deadline(standing: Standing) -> int:
    """0 if there is none."""
    clock = standing.clock
    if not (clock.running and clock.HasField("decision_left")):
        return 0
    return clock.since + clock.decision_left + bank(clock, standing.decision.seat)


def next_due(standing: Standing) -> tuple[int, pb.Timeout.Timer.ValueType]:
    """When the next clock runs out, and which. The time is 0 for a finished match."""
    clock, status = standing.clock, standing.status
    if status == pb.STATUS_FINISHED:
        return 0, pb.Timeout.TIMER_UNSPECIFIED
    left, timer = clock.idle_left, _JOIN if status == pb.STATUS_WAITING else _IDLE
    if clock.running:
        if clock.HasField("decision_left"):
            deciding = clock.decision_left + bank(clock, standing.decision.seat)
            left, timer = min((left, timer), (deciding, _DECISION))
        if clock.HasField("round_left"):
            left, timer = min((left, timer), (clock.round_left, _ROUND))
    return clock.since + left, timer


def next_timeout(standing: Standing) -> pb.Timeout:
    due, timer = next_due(standing)
    return pb.Timeout(timer=timer, decision_id=standing.decision.id, due=due)

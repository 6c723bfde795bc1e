"""What each of a judge's acts does, and when it may be done."""

from collections.abc import Callable, Mapping
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine import results
from adjudicator.engine.errors import InvalidInput, NotAllowed, RulebookError
from adjudicator.engine.facts import Cause, Fact
from adjudicator.engine.seats import DRAW, Seat, check_seat
from adjudicator.record import codec
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks, rewind, series_match
from adjudicator.referee.play import Play

# The acts that can be done to many matches at once.
ACTS_ON_MANY: Final = ("pause", "resume", "extend", "release")
NOT_IN_STATUS: Final = {
    pb.STATUS_RUNNING: "not_running",
    pb.STATUS_PAUSED: "not_paused",
    pb.STATUS_HELD: "not_held",
    pb.STATUS_FINISHED: "not_finished",
}
DECLARED: Final = Cause("match.declared")


def is_void(standing: pb.Entry.Standing | pb.MatchSummary | pb.Update | pb.View) -> bool:
    return standing.status == pb.STATUS_FINISHED and not standing.result.ending


def carry_out(play: Play, entry: pb.Entry, *, stored: bool) -> list[Fact]:
    act, standing = entry.act, entry.outcome.standing
    if play.match_log.tournament_id and act.WhichOneof("kind") in ("reissue_token", "release"):
        raise NotAllowed(
            "the match is in a tournament, which issues its tokens and releases it"
        ).because("in_tournament")
    match act.WhichOneof("kind"):
        case None:
            raise InvalidInput("act has no kind")
        case "pause":
            must_be(standing, pb.STATUS_RUNNING)
            standing.status = pb.STATUS_PAUSED
            standing.paused = play.match_log.format.keeps_pause_and_extension
        case "resume":
            must_be(standing, pb.STATUS_PAUSED)
            standing.status, standing.paused = pb.STATUS_RUNNING, False
        case "extend":
            _extend(play, standing, act.extend)
        case "answer_call":
            if not standing.calling:
                raise NotAllowed("no seat is calling a judge").because("no_call")
            standing.ClearField("calling")
        case "penalty":
            check_seat(act.penalty.seat, play.seats)
            if act.penalty.game_loss:
                return _game_loss(play, entry)
        case "declare":
            check_seat(act.declare, (*play.seats, DRAW))
            out = codec.seats_out(standing)
            out.pop(act.declare, None)
            return play.end(entry, results.won_by(act.declare, play.seats, out, DECLARED, "judge"))
        case "declare_places":
            places = act.declare_places.places
            _check_places(places, play.seats)
            return play.end(entry, results.ranked(places, {}, DECLARED, "judge"))
        case "void":
            if is_void(standing):
                raise NotAllowed("the match is void already").because("match_void")
            play.end_without_result(standing)
            # Empty and not absent, since clients count on a finished match having the field.
            standing.result.SetInParent()
        case "reopen":
            _reopen(play, standing)
        case "release_hold":
            must_be(standing, pb.STATUS_HELD)
            if standing.hold == pb.HOLD_FAULT:
                return _restart(play, entry, stored)
            _lift_clock_hold(standing, play.clocks)
        case "rewind" | "correct":
            return _restart(play, entry, stored)
        case "reissue_token":
            check_seat(act.reissue_token, play.seats)
        case "release":
            must_be(standing, pb.STATUS_FINISHED)
            if standing.released:
                raise NotAllowed("the match has already been released").because("match_released")
            standing.released = True
    return []


def _word(status: pb.Status.ValueType) -> str:
    return pb.Status.Name(status).removeprefix("STATUS_").lower()


def must_be(standing: pb.Entry.Standing, status: pb.Status.ValueType) -> None:
    if standing.status != status:
        raise NotAllowed(f"the match is {_word(standing.status)}, not {_word(status)}").because(
            NOT_IN_STATUS[status]
        )


def _game_loss(play: Play, entry: pb.Entry) -> list[Fact]:
    seat, standing = entry.act.penalty.seat, entry.outcome.standing
    if is_void(standing):
        raise NotAllowed("the match is void; declare a result if it is to have one").because(
            "match_void"
        )
    if standing.status == pb.STATUS_FINISHED:
        # The seat drops to last place, and the others keep their order.
        places = dict.fromkeys(play.seats, 1) | codec.places_in(standing.result)
        places[seat] = len(play.seats) + 1
        return play.end(entry, results.ranked(places, {}, results.OUT_BY["penalty"], "penalty"))
    if seat in codec.seats_out(standing):
        raise NotAllowed(f"seat {seat} is out already").because("seat_out", seat=seat)
    return play.put_out(entry, [seat], "penalty")


def _check_places(places: Mapping[Seat, int], seats: tuple[Seat, ...]) -> None:
    for seat in sorted(places):
        check_seat(seat, seats)
    for seat in seats:
        if not 1 <= places.get(seat, 0) <= len(seats):
            raise InvalidInput(f"seat {seat} needs a place from 1 to {len(seats)}").because(
                "place_required", seat=seat, most=len(seats)
            )


def _extend(play: Play, standing: pb.Entry.Standing, extension: pb.Act.Extend) -> None:
    clocks.check_seconds("seconds", extension.seconds)
    if extension.seat:
        check_seat(extension.seat, play.seats)
    if standing.status == pb.STATUS_FINISHED:
        raise NotAllowed("the match is finished").because("match_finished")
    if not clocks.extend(standing, play.clocks, extension):
        raise NotAllowed("the match has no such time limit to extend").because("no_time_limit")
    if play.match_log.format.keeps_pause_and_extension and not extension.seat:
        standing.extension += clocks.microseconds(extension.seconds)
    if standing.hold == pb.HOLD_ROUND_LIMIT and standing.clock.round_left:
        standing.status, standing.hold = pb.STATUS_RUNNING, pb.HOLD_UNSPECIFIED


def _lift_clock_hold(standing: pb.Entry.Standing, settings: pb.ClockSettings) -> None:
    """Let a match that a clock or a limit has held go on, with the same decision."""
    if standing.hold == pb.HOLD_ROUND_LIMIT:
        standing.clock.ClearField("round_left")
    elif standing.hold == pb.HOLD_LATE and not clocks.time_to_decide(standing):
        clocks.start_decision(standing, settings)
        if not clocks.time_to_decide(standing):
            raise NotAllowed(
                f"seat {standing.decision.seat} has no time left; extend it first"
            ).because("no_time_left", seat=standing.decision.seat)
    standing.status, standing.hold = pb.STATUS_RUNNING, pb.HOLD_UNSPECIFIED


def _must_not_be_released(standing: pb.Entry.Standing) -> None:
    if standing.released:
        raise NotAllowed("the match has been released, so the seats may know every card").because(
            "match_released"
        )


def _reopen(play: Play, standing: pb.Entry.Standing) -> None:
    must_be(standing, pb.STATUS_FINISHED)
    _must_not_be_released(standing)
    if not play.awaited(standing):
        raise NotAllowed("play has begun; rewind the match instead").because("play_begun")
    standing.status = pb.STATUS_WAITING
    standing.ClearField("result")
    standing.ClearField("out")
    clocks.wait_for_seats_again(standing, play.clocks)
    if series_match.time_is_up(play, standing):
        standing.clock.ClearField("round_left")


def _restart(play: Play, entry: pb.Entry, stored: bool) -> list[Fact]:
    act, match_log, standing = entry.act, play.match_log, entry.outcome.standing
    _must_not_be_released(standing)
    if play.awaited(standing):
        advice = "; reopen the match instead" if standing.status == pb.STATUS_FINISHED else ""
        raise NotAllowed(f"play has not begun{advice}").because("play_not_begun")
    if act.HasField("correct") and not act.correct.changes:
        raise InvalidInput("a correction needs at least one change").because("change_required")
    if act.HasField("correct") and match_log.standing.status == pb.STATUS_FINISHED:
        raise NotAllowed("the match is finished; rewind it first").because("rewind_first")
    if act.HasField("rewind"):
        return take_back(play, entry, act.rewind)
    changes = act.correct.changes
    return _go_on_from(
        play,
        entry,
        lambda: rewind.correct(match_log, play.code(), play.setup, changes, check=not stored),
    )


def take_back(play: Play, entry: pb.Entry, to: pb.Act.Rewind) -> list[Fact]:
    """Rewind, for a judge or for seats that have all agreed."""

    def rewound() -> rewind.RestartedRun:
        restarted = rewind.rewind(play.match_log, play.code(), play.setup, to)
        _give_back_time(entry.outcome.standing, play.match_log, to.step)
        # Seats that have gone out since then are back.
        codec.write_seats_out(entry.outcome.standing, restarted.run.table.out.values())
        return restarted

    return _go_on_from(play, entry, rewound)


def _go_on_from(
    play: Play, entry: pb.Entry, restart: Callable[[], rewind.RestartedRun]
) -> list[Fact]:
    standing = entry.outcome.standing
    try:
        restarted = restart()
        extension = standing.extension
        facts = play.carry_on(entry, *restarted)
    except RulebookError as fault:
        raise NotAllowed(f"play can't go on from there: {fault}").because("unplayable") from fault
    if standing.HasField("decision"):
        clocks.extend_again(standing, extension)
        if series_match.time_is_up(play, standing):
            # Or it would end again at once. The judge can now give time, or lift the limit.
            standing.status, standing.hold = pb.STATUS_HELD, pb.HOLD_ROUND_LIMIT
    return facts


def _give_back_time(standing: pb.Entry.Standing, match_log: MatchLog, step: int) -> None:
    """Refund the play that a rewind to this step takes back, and keep what judges have given."""
    then, extensions = match_log.entry_at(step).outcome.standing, []
    if match_log.format.keeps_pause_and_extension:
        standing.extension = max(standing.extension, then.extension)
        for entry in match_log.acts_after(step):
            if entry.act.HasField("extend"):
                extensions.append(entry.act.extend)
            if entry.outcome.standing.decision.id == then.decision.id:
                standing.extension = max(standing.extension, entry.outcome.standing.extension)
    clocks.take_back_extra_turns(standing, then)
    clocks.refund_banks(standing, then, extensions, match_log.seats)

"""What differs for a match in a tournament: the round's clock, and who goes first."""

from adjudicator import v1 as pb
from adjudicator.engine import results
from adjudicator.engine.errors import NotAllowed
from adjudicator.engine.facts import Fact
from adjudicator.engine.seats import check_seat
from adjudicator.referee import clocks
from adjudicator.referee.play import Play


def run_round_clock(play: Play, standing: pb.Entry.Standing) -> None:
    """One clock covers the series, so it also runs while the seats are joining."""
    if standing.status == pb.STATUS_WAITING and standing.clock.HasField("round_left"):
        standing.clock.running = not (standing.calling and play.clocks.calls_stop_clock)


def time_is_up(play: Play, standing: pb.Entry.Standing) -> bool:
    clock = standing.clock
    return (
        bool(play.match_log.tournament_id) and clock.HasField("round_left") and not clock.round_left
    )


def time_up(play: Play, entry: pb.Entry) -> list[Fact]:
    standing = entry.outcome.standing
    if play.run:
        facts = play.run.time_up()
        if play.run.extra_turns is None:
            return play.carry_on(entry, play.run, facts)
        standing.clock.ClearField("round_left")
        standing.clock.extra_turns = play.run.extra_turns
        return facts
    absent = play.awaited(standing)
    # A later match may have been created a moment ago, so nobody is blamed for missing that.
    if len(absent) == 1 and play.match_log.opening.tournament.match == 1:
        return play.put_out(entry, absent, "no_show")
    return play.end(entry, results.drawn_at_time_up(play.seats, {}))


def check_choice(play: Play, entry: pb.Entry) -> None:
    """A join's choice of who goes first."""
    place, standing = play.match_log.opening.tournament, entry.outcome.standing
    check_seat(entry.join.first, play.seats)
    if entry.seat != place.chooser:
        raise NotAllowed(
            f"seat {entry.seat} does not choose who goes first; join without `first`"
        ).because("first_not_yours")
    # By the join clock, which counts no down time and which a judge can extend.
    waited = clocks.microseconds(play.clocks.join_seconds) - standing.clock.idle_left
    if waited >= clocks.microseconds(place.choice_seconds):
        raise NotAllowed("the time to choose who goes first is over; join without `first`").because(
            "first_too_late"
        )

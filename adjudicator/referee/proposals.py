"""Draws and take-backs, which a seat proposes and every other seat that is playing must accept."""

from collections import Counter
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine import results
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.facts import Cause, Fact
from adjudicator.engine.seats import DRAW, Seat
from adjudicator.record import codec
from adjudicator.record.match_log import MatchLog, is_accepted_move, take_back_of
from adjudicator.referee import acts, rewind
from adjudicator.referee.play import Play

AGREED: Final = Cause("match.agreed_draw")
MAX_STEPS_BACK: Final = 1_000


def allowed(match_log: MatchLog) -> list[pb.ProposalKind.ValueType]:
    if not match_log.format.proposals:
        return []
    take_backs = [] if match_log.tournament_id else [pb.PROPOSAL_KIND_TAKE_BACK]
    return [pb.PROPOSAL_KIND_DRAW, *take_backs]


def check_may_propose(match_log: MatchLog, seat: Seat, kind: pb.ProposalKind.ValueType) -> None:
    if kind not in (pb.PROPOSAL_KIND_DRAW, pb.PROPOSAL_KIND_TAKE_BACK):
        raise InvalidInput("the kind of a proposal is a draw or a take-back")
    if not match_log.format.proposals:
        version = match_log.format.version
        raise NotAllowed(f"a match of format {version} has no proposals; call a judge").because(
            "older_match"
        )
    if kind not in allowed(match_log):
        raise NotAllowed("no move is taken back in a tournament; call a judge").because(
            "take_back_needs_judge"
        )
    _must_be_playing(match_log.standing, seat)
    if match_log.standing.HasField("proposal"):
        raise NotAllowed(f"seat {match_log.standing.proposal.seat} has a proposal open").because(
            "proposal_open"
        )


def propose(play: Play, entry: pb.Entry) -> None:
    match_log, proposing, seat = play.match_log, entry.proposing, entry.seat
    check_may_propose(match_log, seat, proposing.kind)
    out = codec.seats_out(match_log.standing)
    playing = [each for each in play.seats if each not in out]
    proposal = pb.Proposal(id=entry.step, kind=proposing.kind, seat=seat, step=proposing.step)
    proposal.awaited.extend(each for each in playing if each != seat)
    if proposing.kind == pb.PROPOSAL_KIND_TAKE_BACK:
        act = pb.Act(rewind=pb.Act.Rewind(step=step_before_move(match_log, seat, proposing.step)))
        seen = Counter(each.seat for each in rewind.sightings(match_log, play.definitions, act))
        proposal.cards_seen.update({each: seen[each] for each in playing})
    elif proposing.step:
        raise InvalidInput("a draw has no step")
    entry.outcome.standing.proposal.CopyFrom(proposal)


def answer(play: Play, entry: pb.Entry) -> list[Fact]:
    given, standing, seat = entry.proposal_answer, entry.outcome.standing, entry.seat
    proposal = standing.proposal
    if not proposal.id or (given.proposal_id, given.kind) != (proposal.id, proposal.kind):
        raise NotAllowed(f"proposal {given.proposal_id} is not open").because("proposal_closed")
    if seat in codec.seats_out(standing):
        raise NotAllowed(f"seat {seat} is out of the match").because("seat_out", seat=seat)
    if not given.accept:
        standing.ClearField("proposal")
        return []
    _must_be_playing(standing, seat)
    if seat not in proposal.awaited:
        raise NotAllowed(f"seat {seat} has already agreed").because("already_agreed")
    if take_back := take_back_of(play.match_log.standing, entry):
        return acts.take_back(play, entry, take_back)
    proposal.awaited.remove(seat)
    if proposal.awaited:
        return []
    out = codec.seats_out(standing)
    return play.end(entry, results.won_by(DRAW, play.seats, out, AGREED, "rule"))


def step_before_move(match_log: MatchLog, seat: Seat, wanted: int | None = None) -> int:
    """The step before one of the seat's moves that still stand: by default the last that it sent.

    Seats can't undo what a judge has changed, or bring back a seat that is out.
    """
    step = match_log.step
    while step > max(wanted or 0, match_log.step - MAX_STEPS_BACK, 1):
        entry, before = match_log.entry_at(step), match_log.entry_at(step - 1).outcome.standing
        if len(before.out) != len(entry.outcome.standing.out):
            raise NotAllowed("a seat has gone out since that move; call a judge").because(
                "take_back_needs_judge"
            )
        if entry.judge and entry.outcome.facts:
            raise NotAllowed("a judge has changed the match since that move; call a judge").because(
                "take_back_needs_judge"
            )
        is_wanted = not entry.submission.by_order if wanted is None else step - 1 == wanted
        if entry.seat == seat and is_accepted_move(entry) and is_wanted:
            return step - 1
        taken_back = take_back_of(before, entry)
        step = taken_back.step if taken_back else step - 1
    which = "no move" if wanted is None else f"no move after step {wanted}"
    raise NotAllowed(
        f"seat {seat} has {which} to take back in the last {MAX_STEPS_BACK} steps"
    ).because("nothing_to_take_back")


def _must_be_playing(standing: pb.Entry.Standing, seat: Seat) -> None:
    acts.must_be(standing, pb.STATUS_RUNNING)
    if seat in codec.seats_out(standing):
        raise NotAllowed(f"seat {seat} is out of the match").because("seat_out", seat=seat)

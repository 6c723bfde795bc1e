"""Writes a seat's call, orders, proposal or answer into the entry that is to be ruled."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.matches.errors import OverLimit, WrongState
from adjudicator.record import codec, crypto
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import proposals
from adjudicator.referee.orders import OrderedMove

# For each seat, in one match.
MAX_CALLS: Final = 20
MAX_ORDERS: Final = 1_000
MAX_PROPOSALS: Final = 20


def write_call(entry: pb.Entry, request: pb.CallJudgeRequest, match_log: MatchLog) -> None:
    _check_count(match_log, entry, "call", "called a judge", MAX_CALLS)
    entry.call.message = request.message


def write_orders(entry: pb.Entry, request: pb.SetOrdersRequest, match_log: MatchLog) -> None:
    _check_count(match_log, entry, "orders", "set its orders", MAX_ORDERS)
    if request.decision_id not in (0, match_log.standing.decision.id):
        raise WrongState(f"decision {request.decision_id} is not pending").because("decision_over")
    entry.orders.CopyFrom(request.orders)
    entry.orders.DiscardUnknownFields()


def write_proposing(entry: pb.Entry, request: pb.ProposeRequest, match_log: MatchLog) -> None:
    _check_count(match_log, entry, "proposing", "made a proposal", MAX_PROPOSALS)
    proposing = entry.proposing
    proposing.kind, proposing.step = request.kind, request.step
    if request.kind == pb.PROPOSAL_KIND_TAKE_BACK and not request.step:
        proposals.check_may_propose(match_log, entry.seat, request.kind)
        proposing.step = proposals.step_before_move(match_log, entry.seat)
        proposing.step_omitted = True


def write_answer(entry: pb.Entry, request: pb.AnswerProposalRequest, match_log: MatchLog) -> None:
    answer = entry.proposal_answer
    answer.proposal_id, answer.accept = request.proposal_id, request.accept
    answer.kind = match_log.standing.proposal.kind


def entry_for(ordered: OrderedMove, match_log: MatchLog, now: int) -> pb.Entry:
    """As if the seat had sent the move, with an empty key."""
    entry = pb.Entry(time=now, seat=ordered.seat)
    sent = entry.submission
    sent.decision_id, sent.by_order = match_log.standing.decision.id, ordered.order
    codec.write_move(sent.move, ordered.move)
    sender = (match_log.match_id, ordered.seat, "")
    entry.request_digest = crypto.move_digest(*sender, sent.decision_id, sent.move)
    return entry


def _check_count(match_log: MatchLog, entry: pb.Entry, input: str, done: str, most: int) -> None:
    if match_log.sent[entry.seat, input] >= most:
        raise OverLimit(f"seat {entry.seat} has {done} {most} times in this match").because(
            "too_often", most=most
        )

"""Decides what comes of each input. A live match and an audit both rule through here."""

from functools import cached_property
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine import legality
from adjudicator.engine.decisions import CONCEDE, Move, Refusal
from adjudicator.engine.errors import InvalidInput, NotAllowed, RulebookError
from adjudicator.engine.facts import Ended, Fact
from adjudicator.engine.results import OUT_BY
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text
from adjudicator.record import codec
from adjudicator.referee import acts, clocks, proposals, series_match
from adjudicator.referee.orders import StandingOrders, check_orders
from adjudicator.referee.play import Play

HELD: Final = Refusal(
    "match.held", Text("The match is held for a judge.", "対戦はジャッジの判断待ちです。")
)
NOT_IN_PLAY: Final = {
    pb.STATUS_WAITING: Refusal(
        "match.not_started", Text("A seat has yet to join.", "まだ参加していない席があります。")
    ),
    pb.STATUS_PAUSED: Refusal(
        "match.paused", Text("A judge has paused the match.", "ジャッジが対戦を中断しています。")
    ),
    pb.STATUS_HELD: HELD,
    pb.STATUS_FINISHED: legality.MATCH_OVER,
}
STALE: Final = Text(
    "The move answers decision {named}, but decision {pending} is pending.",
    "この行動は問い{named}への回答ですが、現在の問いは{pending}です。",
)


class Referee(Play):
    """Rules on the input that follows the log's last entry. It never adds to the log."""

    # What last held the match, with its frames, for a caller that reports it.
    fault: RulebookError | None = None

    @cached_property
    def orders(self) -> StandingOrders:
        return StandingOrders(self)

    def check(self, seat: Seat, decision_id: int, move: Move) -> Move | Refusal:
        legality.check_shape(self.definitions, move)
        standing = self.match_log.standing
        if standing.status != pb.STATUS_FINISHED:
            if standing.out and seat in codec.seats_out(standing):
                return legality.SEAT_OUT
            if move.kind == CONCEDE:
                return move
        if standing.status != pb.STATUS_RUNNING:
            return NOT_IN_PLAY[standing.status]
        if decision_id != standing.decision.id:
            message = STALE.fill(named=decision_id, pending=standing.decision.id)
            return Refusal("match.stale_decision", message)
        assert self.run is not None
        return self.run.check(seat, move)

    def rule(self, entry: pb.Entry, *, stored: bool = False) -> list[Fact]:
        """Fill in the step and the outcome of an entry that holds an input.

        An input that makes no sense, or none now, raises `InvalidInput` and changes nothing.
        A `stored` input was accepted once, so the checks that only a new one must pass are skipped.
        """
        kind, entry.step = entry.WhichOneof("input"), self.match_log.step
        if kind == "look":
            return []
        if kind == "orders":
            check_orders(self.match_log, self.definitions, entry.orders)
            return []
        if self.run:
            self.match_log.table_copies.offer(entry.step, self.run.table)
        try:
            if kind == "submission":
                sent = entry.submission
                checked = self.check(entry.seat, sent.decision_id, codec.read_move(sent.move))
                if isinstance(checked, Refusal):
                    codec.write_refusal(entry.outcome.refusal, checked)
                    return []
                self._begin_step(entry)
                facts = self._move(entry, checked)
            else:
                self._begin_step(entry)
                facts = self._other(entry, kind, stored)
        except RulebookError as fault:
            self.fault = fault
            facts = self._hold_for_fault(entry, str(fault))
        someone_acted = kind not in ("timeout", "downtime", "hold", "entry_limit")
        # The seats that are left start with a full idle clock.
        someone_acted = someone_acted or self._put_someone_out(entry)
        standing = entry.outcome.standing
        clocks.restart(standing, self.clocks, someone_acted=someone_acted)
        proposal_open = standing.HasField("proposal")
        if proposal_open and standing.decision.id != self.match_log.standing.decision.id:
            standing.ClearField("proposal")
        if self.match_log.tournament_id:
            series_match.run_round_clock(self, entry.outcome.standing)
        return facts

    def follow(self, entry: pb.Entry) -> bool:
        """Rule again on an entry that was ruled elsewhere. True if it comes out the same."""
        again = pb.Entry()
        again.CopyFrom(entry)
        again.ClearField("outcome")
        try:
            self.rule(again, stored=True)
        except Exception:
            return False
        # A fault for want of the rulebook says nothing of the one that was logged.
        unruled = self.rulebook is None and again.outcome.fault
        return not unruled and _without_wording(again.outcome) == _without_wording(entry.outcome)

    def _put_someone_out(self, entry: pb.Entry) -> bool:
        return len(entry.outcome.standing.out) > len(self.match_log.standing.out)

    def _begin_step(self, entry: pb.Entry) -> None:
        entry.step, kind = self.match_log.step + 1, entry.WhichOneof("input")
        (standing := entry.outcome.standing).CopyFrom(self.match_log.standing)
        if kind == "hold":
            # Made as a match is loaded, before any down time has been credited.
            return
        # A server that is slow to enter a time-out does so at nobody's cost.
        delay = entry.time - entry.timeout.due if kind == "timeout" else 0
        clocks.charge(standing, entry.time, entry.downtime + entry.excused + delay)

    def _move(self, entry: pb.Entry, checked: Move) -> list[Fact]:
        if checked.kind == CONCEDE:
            return self.put_out(entry, [entry.seat], "concession")
        assert self.run is not None
        return self.carry_on(entry, self.run, self.run.answer(checked))

    def _other(self, entry: pb.Entry, kind: str | None, stored: bool) -> list[Fact]:
        standing = entry.outcome.standing
        match kind:
            case "opening":
                standing.status = pb.STATUS_WAITING
                clocks.set_for_new_match(standing, self.clocks, entry.time, self.seats)
            case "join":
                if entry.seat in codec.seats_out(standing):
                    raise NotAllowed(f"seat {entry.seat} is out of the match").because(
                        "seat_out", seat=entry.seat
                    )
                if entry.join.first:
                    series_match.check_choice(self, entry)
                return self.begin_if_ready(entry)
            case "call":
                if standing.released:
                    raise NotAllowed("the match has been released").because("match_released")
                if entry.seat not in standing.calling:
                    standing.calling.append(entry.seat)
            case "proposing":
                proposals.propose(self, entry)
            case "proposal_answer":
                return proposals.answer(self, entry)
            case "timeout":
                return self._time_out(entry)
            case "act":
                return acts.carry_out(self, entry, stored=stored)
            case "entry_limit":
                if (
                    standing.status != pb.STATUS_RUNNING
                    or len(self.match_log.stored) < entry.entry_limit
                ):
                    raise NotAllowed("the match is not running at that limit")
                standing.status, standing.hold = pb.STATUS_HELD, pb.HOLD_ENTRY_LIMIT
            case "hold":
                raise RulebookError(entry.hold)
            case None:
                raise InvalidInput("the entry holds no input")
        return []

    def _time_out(self, entry: pb.Entry) -> list[Fact]:
        timeout, standing = entry.timeout, entry.outcome.standing
        if (
            timeout != clocks.next_timeout(self.match_log.standing)
            or not 0 < timeout.due <= entry.time
        ):
            raise NotAllowed("that clock had not run out")
        if timeout.timer == pb.Timeout.TIMER_JOIN:
            absent = self.awaited(standing)
            if len(absent) + len(standing.out) < len(self.seats):
                return self.put_out(entry, absent, "no_show")
            return self.end(entry, Ended(OUT_BY["no_show"], "", "no_show"))
        if timeout.timer == pb.Timeout.TIMER_IDLE:
            if standing.clock.running:
                return self.put_out(entry, [standing.decision.seat], "abandonment")
            # Nobody is to blame for waiting on a judge.
            return self.end(entry, Ended(OUT_BY["abandonment"], "", "abandonment"))
        if timeout.timer == pb.Timeout.TIMER_ROUND:
            if self.match_log.tournament_id:
                return series_match.time_up(self, entry)
            standing.status, standing.hold = pb.STATUS_HELD, pb.HOLD_ROUND_LIMIT
            return []
        run, decision = self.run, self.decision
        assert run is not None and decision is not None
        if decision.timeout_move:
            facts = run.submit(decision.seat, decision.timeout_move.move)
            if isinstance(facts, Refusal):
                raise RulebookError(f"the move that silence stands for is refused ({facts.rule})")
            return self.carry_on(entry, run, facts, [(decision.seat, decision.timeout_move.move)])
        if self.clocks.judge_decides_lateness:
            standing.status, standing.hold = pb.STATUS_HELD, pb.HOLD_LATE
            return []
        return self.put_out(entry, [decision.seat], "time")

    def _hold_for_fault(self, entry: pb.Entry, fault: str) -> list[Fact]:
        # The run's table has facts that will never be stored.
        self.run = None
        # A seat goes out whether or not the game can tidy up after it.
        out = codec.seats_out(entry.outcome.standing) if self._put_someone_out(entry) else {}
        entry.outcome.Clear()
        self._begin_step(entry)
        standing, entry.outcome.fault = entry.outcome.standing, fault
        standing.status, standing.hold = pb.STATUS_HELD, pb.HOLD_FAULT
        standing.ClearField("decision")
        if out:
            codec.write_seats_out(standing, out.values())
        elif entry.HasField("submission"):
            codec.write_refusal(entry.outcome.refusal, HELD)
        return []


def _without_wording(outcome: pb.Entry.Outcome) -> tuple[object, ...]:
    """The wording may improve without changing the ruling."""
    refusal = outcome.HasField("refusal"), outcome.refusal.rule
    standing = outcome.HasField("standing"), outcome.standing
    return refusal, bool(outcome.fault), list(outcome.facts), standing, list(outcome.moves)

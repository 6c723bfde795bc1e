"""One match in memory: turns requests into sealed entries, which `MatchService` saves."""

import logging
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from adjudicator import __version__
from adjudicator import v1 as pb
from adjudicator.decklists.results import Reading
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.seats import Seat
from adjudicator.matches import admission, log_limits, seat_inputs
from adjudicator.matches.errors import KeyReused, OverLimit, WrongState
from adjudicator.record import codec, crypto
from adjudicator.record.decks import list_bytes
from adjudicator.record.formats import Format
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import Playable
from adjudicator.referee.step_views import StepViews
from adjudicator.referee.views import EntryView
from adjudicator.storage.index import IndexedRow
from adjudicator.storage.match_aggregate import Match
from adjudicator.storage.store import Change

# How long the service was down for a match, between two moments.
Lost = Callable[[str, int, int], int]
log = logging.getLogger(__name__)


class Answer(NamedTuple):
    entry_view: EntryView
    receipt: pb.Receipt


def _code_of(playable: Playable, format: Format) -> pb.Code:
    code = pb.Code(version=__version__)
    if playable.rulebook:
        identity = playable.rulebook.code
        code.digest = identity.digest
        if format.names_game_code:
            code.engine_digest, code.game_digest = identity.engine_digest, identity.game_digest
            code.game_package, code.game_version = identity.game_package, identity.game_version
    return code


class LiveMatch(StepViews):
    def __init__(self, aggregate: Match, playable: Playable, signer: crypto.Signer) -> None:
        super().__init__(
            Referee(aggregate.match_log, playable.pinned.definitions, playable.rulebook)
        )
        self.aggregate = aggregate
        self.id = self.match_log.match_id
        self.pinned = playable.pinned
        self.indexed = IndexedRow()
        # When the next clock runs out, or 0.
        self.due, _ = clocks.next_due(self.match_log.standing)
        # Whether another server is said to have gone further.
        self.stale = False
        self.last_used = 0.0
        # Raises for an entry that a finished match may not take, by its tournament's state.
        self.gate: Callable[[pb.Entry], None] | None = None
        self._signer = signer
        self._code = _code_of(playable, self.match_log.format)
        # The stalls that `catch_up` has left for the next step to excuse.
        self._excused = 0

    @classmethod
    def create(
        cls,
        entry: pb.Entry,
        playable: Playable,
        request: pb.CreateMatchRequest,
        signer: crypto.Signer,
    ) -> "LiveMatch":
        """Finish an opening entry that holds the match's id, seed and salt."""
        admission.write_opening(entry.opening, request, playable)
        match_log = MatchLog(entry)
        entry.code.CopyFrom(_code_of(playable, match_log.format))
        Referee(match_log, playable.pinned.definitions, playable.rulebook).rule(entry)
        return cls(Match.open(match_log.seal(entry, signer)), playable, signer)

    @property
    def finished(self) -> bool:
        return self.match_log.standing.status == pb.STATUS_FINISHED

    @property
    def can_resume(self) -> bool:
        """A judge can rewind a finished match, unless it is released or its log is full."""
        match_log = self.match_log
        return not (
            match_log.standing.released or (self.finished and log_limits.is_full(match_log))
        )

    def check_created_by(self, key: str, request_digest: bytes) -> None:
        if self.match_log.entry_at(1).request_digest != request_digest:
            raise KeyReused(key)

    def resume(self, now: int) -> None:
        """Take up a stored match, or hold it if today's code can't."""
        try:
            self.referee.resume()
        except RulebookError as fault:
            self._enter(pb.Entry(time=now, hold=str(fault)))

    def follow(self, events: Iterable[Any]) -> bool:
        """Take in what other servers have stored. False if this copy is spoilt by the attempt."""
        self.indexed.outdate()
        self.announced()
        for event in events:
            if not self.referee.follow(event.link.entry):
                return False
            event.mutate(self.aggregate)
        self.due, _ = clocks.next_due(self.match_log.standing)
        return True

    def catch_up(
        self, now: int, lost: Lost, max_entries: int, stalled: Lost = lambda *_: 0
    ) -> bool:
        """Make the next entry that must come before a request that arrives now, if there is one."""
        if self.credit_downtime(now, lost, stalled):
            return True
        if 0 < self.due <= now:
            self._enter(pb.Entry(time=now, timeout=clocks.next_timeout(self.match_log.standing)))
            return True
        running = self.match_log.standing.status == pb.STATUS_RUNNING
        if running and (limit := log_limits.limit_reached(self.match_log, max_entries)):
            self._enter(pb.Entry(time=now, entry_limit=limit))
            return True
        return False

    def credit_downtime(self, now: int, lost: Lost, stalled: Lost) -> bool:
        """Enter the down time since the last step, if it needs a step of its own.

        A stall needs one only if it moves a deadline that has come. Otherwise the next step
        excuses it, so that a busy machine doesn't change how steps are numbered.
        """
        self._excused = 0
        if not (self.due and log_limits.takes_downtime(self.match_log)):
            return False
        since = self.match_log.standing.clock.since
        outage, stall = lost(self.id, since, now), stalled(self.id, since, now)
        if not outage:
            if not (stall and stalled(self.id, since, min(now, self.due))):
                return False
            if now < self.due and self.match_log.format.excuses_in_any_step:
                self._excused = stall
                return False
        self._enter(pb.Entry(time=now, downtime=outage + stall))
        return True

    def join(
        self, seat: Seat, request: pb.JoinMatchRequest, now: int, reading: Reading | None = None
    ) -> Answer:
        """`reading` is that of the request's deck list, if it has been read already."""
        key, deck_list = request.idempotency_key, list_bytes(request.deck)
        digest = crypto.join_digest(self.id, seat, key, request.random, deck_list, request.first)
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if seat in self.match_log.joins:
            raise WrongState(f"seat {seat} has already joined").because("already_joined")
        if seat in codec.seats_out(self.match_log.standing):
            raise WrongState(f"seat {seat} is out of the match").because("seat_out", seat=seat)
        if self.match_log.standing.status != pb.STATUS_WAITING:
            raise WrongState("the match ended before it began").because("match_finished")
        entry.join.random, entry.join.first = request.random, request.first
        admission.write_deck(entry, deck_list, self.referee, reading)
        return self._enter(entry)

    def submit(self, seat: Seat, request: pb.SubmitMoveRequest, now: int) -> Answer:
        key, decision_id, move = request.idempotency_key, request.decision_id, request.move
        digest = crypto.move_digest(self.id, seat, key, decision_id, move)
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if why := log_limits.why_no_more_refusals(self.match_log, seat):
            checked = self.referee.check(seat, decision_id, codec.read_move(move))
            if isinstance(checked, Refusal):
                raise OverLimit(
                    f"{why}, so this one ({checked.rule}) is not logged; "
                    "a legal move will still be accepted"
                ).because("too_many_refusals")
        entry.submission.decision_id = decision_id
        entry.submission.move.CopyFrom(move)
        entry.submission.move.DiscardUnknownFields()
        return self._enter(entry)

    def call_judge(self, seat: Seat, request: pb.CallJudgeRequest, now: int) -> Answer:
        digest = crypto.call_digest(self.id, seat, request.idempotency_key, request.message)
        return self._take(seat, request, digest, now, seat_inputs.write_call)

    def set_orders(self, seat: Seat, request: pb.SetOrdersRequest, now: int) -> Answer:
        digest = crypto.orders_digest(self.id, seat, request.idempotency_key, request.orders)
        return self._take(seat, request, digest, now, seat_inputs.write_orders)

    def propose(self, seat: Seat, request: pb.ProposeRequest, now: int) -> Answer:
        sender = (self.id, seat, request.idempotency_key)
        digest = crypto.proposal_digest(*sender, request.kind, request.step)
        return self._take(seat, request, digest, now, seat_inputs.write_proposing)

    def answer_proposal(self, seat: Seat, request: pb.AnswerProposalRequest, now: int) -> Answer:
        sender = (self.id, seat, request.idempotency_key)
        digest = crypto.answer_digest(*sender, request.proposal_id, request.accept)
        return self._take(seat, request, digest, now, seat_inputs.write_answer)

    def act(self, judge: str, request: pb.ActOnMatchRequest, now: int) -> Answer:
        # The digest must cover only what is stored, or no verifier could work it out again.
        request.DiscardUnknownFields()
        (stored := pb.ActOnMatchRequest()).CopyFrom(request)
        stored.ClearField("seen_step")
        digest, step = crypto.message_digest(stored), self.match_log.step
        entry = pb.Entry(time=now, judge=judge, key=request.idempotency_key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if request.seen_step and not self.match_log.only_play_after(request.seen_step):
            changed = WrongState(f"the match has changed since step {request.seen_step}")
            raise changed.because("match_changed")
        if request.expected_step not in (0, step):
            raise WrongState(f"the match has gone on to step {step}; look at it again").because(
                "preview_outdated"
            )
        entry.act.CopyFrom(request.act)
        return self._enter(entry)

    def look(self, judge: str, through: str, now: int) -> None:
        """Log that a judge sees hidden cards, if they can still matter."""
        if self.can_resume:
            self._enter(pb.Entry(time=now, judge=judge, look=through))

    def generation_at(self, seat: Seat, step: int) -> int:
        """The generation of the seat's token that worked at a step."""
        later = sum(entry.act.reissue_token == seat for entry in self.match_log.acts_after(step))
        return self.match_log.generations[seat] - later

    def spare_referee(self) -> Referee:
        """One for a worker thread, with the log as it is now and no run yet."""
        return Referee(self.match_log.frozen(), self.definitions, self.referee.rulebook)

    def take_change(self) -> Change:
        """What there is to store. It is no longer pending, whether or not it is then stored."""
        events: Sequence[Any] = self.aggregate.collect_events()
        report = None
        # An act may have taken back a result, or given a penalty.
        if (tournament_id := self.match_log.tournament_id) and (
            self.finished or any(event.link.entry.HasField("act") for event in events)
        ):
            report = (tournament_id, self.id, len(self.match_log.stored))
        row = self.indexed.changed(self.match_log, self.due)
        return Change(self.id, events, self.pinned, row, report)

    def _take(
        self, seat: Seat, request: Any, digest: bytes, now: int, write: Callable[..., None]
    ) -> Answer:
        entry = pb.Entry(time=now, seat=seat, key=request.idempotency_key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        write(entry, request, self.match_log)
        return self._enter(entry)

    def _repeated(self, entry: pb.Entry) -> Answer | None:
        """The answer already given to the request with this entry's idempotency key."""
        link = self.match_log.link_with_key(entry.seat, entry.judge, entry.key)
        if link is None:
            return None
        if link.entry.request_digest != entry.request_digest:
            raise KeyReused(entry.key)
        return Answer(self._entry_view(link.entry), self.match_log.receipt(link.entry, link.sealed))

    def _enter(self, entry: pb.Entry) -> Answer:
        """Orders' moves go in the same commit, so no seat is shown a decision that they answer."""
        excused, answer = self._excused, self._add(entry)
        if self.match_log.orders:
            self._excused = 0 if entry.outcome.HasField("standing") else excused
            orders, match_log = self.referee.orders, self.match_log
            while not log_limits.is_full(match_log) and (ordered := orders.next_move()):
                answer.entry_view.decision = None
                self._add(seat_inputs.entry_for(ordered, match_log, entry.time))
            self._excused = 0
        return answer

    def _add(self, entry: pb.Entry) -> Answer:
        if self.gate and self.finished:
            self.gate(entry)
        if entry.seat or entry.judge:
            log_limits.check_room(self.match_log, entry)
        if self.match_log.code != self._code:
            entry.code.CopyFrom(self._code)
        # Held, or protobuf would wrap it afresh at each of the referee's many uses.
        outcome = entry.outcome
        if self._excused:
            entry.excused, self._excused = self._excused, 0
        facts = self.referee.rule(entry)
        if entry.excused and not outcome.HasField("standing"):
            # It charges no clock, so the stalls are still the next step's to excuse.
            entry.excused = 0
        link, receipt = self.match_log.seal_with_receipt(entry, self._signer)
        self.aggregate.enter(link)
        if entry.HasField("submission"):
            entry_view = EntryView(entry, facts, self.referee.decision, self.definitions)
        else:
            entry_view = self._entry_view(entry)
            self.indexed.outdate()
        if outcome.HasField("standing"):
            self._keep_at_hand(entry.step, entry_view)
            self.due, _ = clocks.next_due(self.match_log.standing)
        if outcome.fault:
            # The fault's text may name hidden cards, so the server's log writes only its frames.
            fault, self.referee.fault = self.referee.fault, None
            log.warning("match %s is held at step %d", self.id, entry.step, exc_info=fault)
        return Answer(entry_view, receipt)

"""One match in memory: turns requests into sealed entries. Saving them is the hall's job."""

import logging
from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from adjudicator import __version__
from adjudicator import v1 as pb
from adjudicator.decklists.reading import Reading
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.errors import Fault
from adjudicator.engine.seats import JUDGE, Seat, Viewer
from adjudicator.matches import admission
from adjudicator.matches.errors import KeyReused, OverLimit, WrongState
from adjudicator.record import codec, crypto
from adjudicator.record.decks import list_bytes
from adjudicator.record.match_log import Ledger
from adjudicator.referee import clocks, rewind, views
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import Playable
from adjudicator.referee.views import Told
from adjudicator.storage.index import Row
from adjudicator.storage.match_aggregate import Match

# How long the service was down for a match, between two moments.
Lost = Callable[[str, int, int], int]
MAX_REFUSALS: Final = 20
MAX_CALLS: Final = 20
# How far the deadline in the index may lag behind the true one, so that quick moves leave it alone.
INDEX_LAG: Final = 5_000_000
log = logging.getLogger(__name__)


class Answer(NamedTuple):
    told: Told
    receipt: pb.Receipt


def _code_of(playable: Playable) -> pb.Code:
    rulebook = playable.rulebook
    return pb.Code(version=__version__, digest=rulebook.code.digest if rulebook else b"")


class LiveMatch:
    def __init__(self, aggregate: Match, playable: Playable, signer: crypto.Signer) -> None:
        self.aggregate = aggregate
        self.ledger = aggregate.ledger
        self.id = self.ledger.match_id
        self.pinned = playable.pinned
        self.definitions = playable.pinned.definitions
        self.referee = Referee(self.ledger, self.definitions, playable.rulebook)
        # When the next clock runs out, or 0.
        self.due, _ = clocks.next_due(self.ledger.standing)
        # Whether another server is said to have gone further.
        self.stale = False
        self.last_used = 0.0
        self._signer = signer
        self._code = _code_of(playable)
        self._latest: Told | None = None
        # The status and deadline in the index, while nothing but moves has come since.
        self._indexed: tuple[int, int] | None = None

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
        entry.code.CopyFrom(_code_of(playable))
        ledger = Ledger(entry)
        Referee(ledger, playable.pinned.definitions, playable.rulebook).rule(entry)
        return cls(Match.open(ledger.seal(entry, signer)), playable, signer)

    @property
    def finished(self) -> bool:
        return self.ledger.standing.status == pb.STATUS_FINISHED

    def check_created_by(self, key: str, request_digest: bytes) -> None:
        if self.ledger.entry_at(1).request_digest != request_digest:
            raise KeyReused(key)

    def resume(self, now: int) -> None:
        """Take up a stored match, or hold it if today's code can't."""
        try:
            self.referee.resume()
        except Fault as fault:
            self._enter(pb.Entry(time=now, hold=str(fault)))

    def follow(self, events: Iterable[Any]) -> bool:
        """Take in what other servers have stored. False if this copy is spoilt by the attempt."""
        self._indexed = self._latest = None
        for event in events:
            if not self.referee.follow(event.link.entry):
                return False
            event.mutate(self.aggregate)
        self.due, _ = clocks.next_due(self.ledger.standing)
        return True

    def catch_up(self, now: int, lost: Lost, max_entries: int) -> bool:
        """Make the next entry that must come before a request that arrives now, if there is one."""
        if self.credit_downtime(now, lost):
            return True
        if 0 < self.due <= now:
            self._enter(pb.Entry(time=now, timeout=clocks.next_timeout(self.ledger.standing)))
            return True
        running = self.ledger.standing.status == pb.STATUS_RUNNING
        if running and len(self.ledger.stored) >= max_entries:
            self._enter(pb.Entry(time=now, entry_limit=max_entries))
            return True
        return False

    def credit_downtime(self, now: int, lost: Lost) -> bool:
        downtime = self.due and lost(self.id, self.ledger.standing.clock.since, now)
        if downtime:
            self._enter(pb.Entry(time=now, downtime=downtime))
        return bool(downtime)

    def join(
        self, seat: Seat, request: pb.JoinMatchRequest, now: int, reading: Reading | None = None
    ) -> Answer:
        """`reading` is that of the request's deck list, if it has been read already."""
        key, deck_list = request.idempotency_key, list_bytes(request.deck)
        digest = crypto.join_digest(self.id, seat, key, request.random, deck_list)
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if seat in self.ledger.joins:
            raise WrongState(f"seat {seat} has already joined")
        if self.ledger.standing.status != pb.STATUS_WAITING:
            raise WrongState("the match ended before it began")
        entry.join.random = request.random
        admission.write_deck(entry, deck_list, self.referee, reading)
        return self._enter(entry)

    def submit(self, seat: Seat, request: pb.SubmitMoveRequest, now: int) -> Answer:
        key, decision_id, move = request.idempotency_key, request.decision_id, request.move
        digest = crypto.move_digest(self.id, seat, key, decision_id, move)
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if self.ledger.refusals.get(seat, 0) >= MAX_REFUSALS:
            checked = self.referee.check(seat, decision_id, codec.read_move(move))
            if isinstance(checked, Refusal):
                raise OverLimit(
                    f"seat {seat} has had {MAX_REFUSALS} moves refused for this decision, so this "
                    f"one ({checked.rule}) is not logged; a legal move will still be accepted"
                )
        entry.submission.decision_id = decision_id
        entry.submission.move.CopyFrom(move)
        entry.submission.move.DiscardUnknownFields()
        return self._enter(entry)

    def call_judge(self, seat: Seat, request: pb.CallJudgeRequest, now: int) -> Answer:
        key, message = request.idempotency_key, request.message
        digest = crypto.call_digest(self.id, seat, key, message)
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if self.ledger.calls[seat] >= MAX_CALLS:
            raise OverLimit(f"seat {seat} has called a judge {MAX_CALLS} times in this match")
        entry.call.message = message
        return self._enter(entry)

    def act(self, judge: str, request: pb.ActOnMatchRequest, now: int) -> Answer:
        digest, step = crypto.message_digest(request), self.ledger.step
        entry = pb.Entry(time=now, judge=judge, key=request.idempotency_key, request_digest=digest)
        if earlier := self._repeated(entry):
            return earlier
        if request.expected_step not in (0, step):
            raise WrongState(f"the match has gone on to step {step}; look at it again")
        entry.act.CopyFrom(request.act)
        entry.act.DiscardUnknownFields()
        return self._enter(entry)

    def look(self, judge: str, through: str, now: int) -> bool:
        """Log that a judge sees hidden cards, if they can still matter, and say if they can."""
        if not self.finished:
            self._enter(pb.Entry(time=now, judge=judge, look=through))
        return not self.finished

    def generation_at(self, seat: Seat, step: int) -> int:
        """The generation of the seat's token that worked at a step."""
        return 1 + sum(entry.act.reissue_token == seat for entry in self.ledger.entries(step))

    def preview(self, judge: str, act: pb.Act, now: int) -> pb.PreviewActResponse:
        # No act touches the pending run, so another referee may share it.
        referee = Referee(self.ledger, self.definitions, self.referee.rulebook)
        referee.run = self.referee.run
        entry = pb.Entry(time=now, judge=judge, act=act)
        facts = referee.rule(entry)
        table = self.ledger.table(self.definitions)
        for fact in facts:
            table.apply(fact)
        response = pb.PreviewActResponse(
            step=self.ledger.step, sightings=rewind.sightings(self.ledger, act)
        )
        told = Told(entry, facts, referee.decision, self.definitions, table)
        views.write_update(response.update, told, JUDGE)
        return response

    def told_at(self, step: int) -> Told:
        if self._latest and self._latest.entry.step == step:
            return self._latest
        return self._told(self.ledger.entry_at(step))

    def snapshot(self, viewer: Viewer) -> pb.Update:
        """How the match stands, with the whole table and no account of how it came about."""
        update = pb.Update.FromString(self.told_at(self.ledger.step).standing(viewer))
        views.write_table(update.table, self.referee.table, self.definitions, viewer)
        return update

    def changed_row(self) -> Row | None:
        """The match's row in the index, if that needs writing. Most moves leave it alone."""
        status = self.ledger.standing.status
        if self._indexed:
            indexed_status, indexed_due = self._indexed
            if status == indexed_status and 0 <= self.due - indexed_due < INDEX_LAG:
                return None
        self._indexed = status, self.due
        return Row.of(self.ledger)

    def _repeated(self, entry: pb.Entry) -> Answer | None:
        """The answer already given to the request with this entry's idempotency key."""
        link = self.ledger.link_with_key(entry.seat, entry.judge, entry.key)
        if link is None:
            return None
        if link.entry.request_digest != entry.request_digest:
            raise KeyReused(entry.key)
        return Answer(self._told(link.entry), self.ledger.receipt(link.entry, link.sealed))

    def _told(self, entry: pb.Entry) -> Told:
        facts = codec.facts_of(entry)
        pending = entry.outcome.standing.decision.id == self.ledger.standing.decision.id
        anew = views.lays_table_anew(facts)
        table = self.ledger.table(self.definitions, entry.step) if anew else None
        return Told(
            entry, facts, self.referee.decision if pending else None, self.definitions, table
        )

    def _enter(self, entry: pb.Entry) -> Answer:
        if self.ledger.code != self._code:
            entry.code.CopyFrom(self._code)
        # Held, or protobuf would wrap it afresh at each of the referee's many uses.
        outcome = entry.outcome
        facts = self.referee.rule(entry)
        link, receipt = self.ledger.seal_with_receipt(entry, self._signer)
        self.aggregate.enter(link)
        if entry.HasField("submission"):
            told = Told(entry, facts, self.referee.decision, self.definitions)
        else:
            told, self._indexed = self._told(entry), None
        if outcome.HasField("standing"):
            # Only a move is kept at hand. A deal would double the memory of a waiting match.
            self._latest = told if entry.HasField("submission") else None
            self.due, _ = clocks.next_due(self.ledger.standing)
        if outcome.fault:
            # The fault's text may name hidden cards, so it stays in the entry.
            log.warning("match %s is held at step %d", self.id, entry.step)
        return Answer(told, receipt)

"""One match in memory: turns requests into sealed entries. Saving them is the hall's job."""

import logging
from collections.abc import Mapping
from typing import Final, NamedTuple

from adjudicator import __version__
from adjudicator import v1 as pb
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.deck_lists import Reading, check_list
from adjudicator.engine.errors import Fault
from adjudicator.engine.facts import Value
from adjudicator.engine.seats import Seat, Viewer
from adjudicator.matches.aggregate import Match
from adjudicator.matches.errors import IllegalDeck, KeyReused, OverLimit, WrongState
from adjudicator.record import codec, proof, telling
from adjudicator.record.decks import deck_message, list_bytes
from adjudicator.record.ledger import Ledger, Link, is_step
from adjudicator.record.pool import Playable
from adjudicator.record.referee import Referee
from adjudicator.record.telling import Told

MAX_REFUSALS: Final = 20
log = logging.getLogger(__name__)


class Answer(NamedTuple):
    told: Told
    receipt: pb.Receipt


def _code_of(playable: Playable) -> pb.Code:
    rulebook = playable.rulebook
    return pb.Code(version=__version__, digest=rulebook.code_digest if rulebook else b"")


class LiveMatch:
    def __init__(self, aggregate: Match, playable: Playable, signer: proof.Signer) -> None:
        self.aggregate = aggregate
        self.ledger = aggregate.ledger
        self.id = self.ledger.match_id
        self.pinned = playable.pinned
        self.definitions = playable.pinned.definitions
        self.referee = Referee(self.ledger, self.definitions, playable.rulebook)
        self._signer = signer
        self._code = _code_of(playable)
        self._latest: Told | None = None
        self._indexed_status = pb.STATUS_UNSPECIFIED

    @classmethod
    def create(
        cls,
        entry: pb.Entry,
        playable: Playable,
        options: Mapping[str, Value],
        signer: proof.Signer,
    ) -> "LiveMatch":
        """Finish an opening entry that holds the match's id, seed and salt."""
        definitions, opening = playable.pinned.definitions, entry.opening
        opening.rulebook, opening.edition = definitions.id, definitions.edition
        opening.definitions_hash = playable.pinned.hash
        codec.write_values(opening.options, definitions.settings(options))
        entry.code.CopyFrom(_code_of(playable))
        ledger = Ledger(entry)
        Referee(ledger, definitions, playable.rulebook).rule(entry)
        return cls(Match.open(ledger.seal(entry, signer)), playable, signer)

    def check_created_by(self, key: str, request_digest: bytes) -> None:
        if self.ledger.entry_at(1).request_digest != request_digest:
            raise KeyReused(key)

    def resume(self, now: int) -> None:
        """Take up a stored match, or hold it if today's code can't."""
        try:
            self.referee.resume()
        except Fault as fault:
            self._enter(pb.Entry(time=now, hold=str(fault)))

    def check_deck(self, deck_list: bytes) -> Reading:
        """Against the pinned cards. It reads nothing that changes, so any thread may call it."""
        if self.referee.rulebook is None:
            raise WrongState("this version can't check a deck against the match's pinned cards")
        return check_list(self.referee.rulebook, deck_list)

    def join(
        self, seat: Seat, request: pb.JoinMatchRequest, now: int, checked: Reading | None = None
    ) -> Answer:
        """`checked` is what `check_deck` made of the request's list, if it has been asked."""
        key, deck_list = request.idempotency_key, list_bytes(request.deck)
        digest = proof.join_digest(self.id, seat, key, request.random, deck_list)
        if earlier := self.repeated(seat, key, digest):
            return earlier
        if seat in self.ledger.joins:
            raise WrongState(f"seat {seat} has already joined")
        if self.ledger.standing.status != pb.STATUS_WAITING:
            raise WrongState("the match ended before it began")
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        entry.join.random = request.random
        if deck_list or self.definitions.deck_sections:
            reading = checked or self.check_deck(deck_list)
            if reading.problems:
                raise IllegalDeck(reading.problems)
            entry.join.deck.CopyFrom(deck_message(reading.deck))
            entry.join.deck_list = deck_list
        return self._enter(entry)

    def submit(self, seat: Seat, request: pb.SubmitMoveRequest, now: int) -> Answer:
        key, decision_id, move = request.idempotency_key, request.decision_id, request.move
        digest = proof.move_digest(self.id, seat, key, decision_id, move)
        if earlier := self.repeated(seat, key, digest):
            return earlier
        if self.ledger.refusals.get(seat, 0) >= MAX_REFUSALS:
            checked = self.referee.check(seat, decision_id, codec.read_move(move))
            if isinstance(checked, Refusal):
                raise OverLimit(
                    f"seat {seat} has had {MAX_REFUSALS} moves refused for this decision, so this "
                    f"one ({checked.rule}) is not logged; a legal move will still be accepted"
                )
        entry = pb.Entry(time=now, seat=seat, key=key, request_digest=digest)
        entry.submission.decision_id = decision_id
        entry.submission.move.CopyFrom(move)
        entry.submission.move.DiscardUnknownFields()
        return self._enter(entry)

    def repeated(self, seat: Seat, key: str, request_digest: bytes) -> Answer | None:
        """The answer already given to the request with this idempotency key."""
        link = self.ledger.link_with_key(seat, key)
        if link is None:
            return None
        if link.entry.request_digest != request_digest:
            raise KeyReused(key)
        return self._answer(self.told(link.entry), link)

    def told(self, entry: pb.Entry) -> Told:
        pending = entry.outcome.standing.decision.id == self.ledger.standing.decision.id
        decision = self.referee.decision if pending else None
        return Told(entry, codec.facts_of(entry), decision, self.definitions)

    def told_at(self, step: int) -> Told:
        if self._latest and self._latest.entry.step == step:
            return self._latest
        return self.told(self.ledger.entry_at(step))

    def snapshot(self, viewer: Viewer) -> pb.Update:
        """How the match stands, with the whole table and no account of how it came about."""
        update = pb.Update()
        telling.write_standing(update, self.told_at(self.ledger.step), viewer)
        telling.write_table(update.table, self.referee.table, self.definitions, viewer)
        return update

    def changed_summary(self) -> pb.MatchSummary | None:
        """The match's row in the index, if that needs writing. Most moves leave it alone."""
        status = self.ledger.standing.status
        if status == self._indexed_status:
            return None
        self._indexed_status = status
        rulebook = f"{self.definitions.id}@{self.definitions.edition}"
        return pb.MatchSummary(id=self.id, rulebook=rulebook, status=status, step=self.ledger.step)

    def _enter(self, entry: pb.Entry) -> Answer:
        if self.ledger.code != self._code:
            entry.code.CopyFrom(self._code)
        facts = self.referee.rule(entry)
        link = self.ledger.seal(entry, self._signer)
        self.aggregate.enter(link)
        told = Told(entry, facts, self.referee.decision, self.definitions)
        if is_step(entry):
            self._latest = told
        if entry.outcome.fault:
            # The fault's text may name hidden cards, so it stays in the entry.
            log.warning("match %s is held at step %d", self.id, entry.step)
        return self._answer(told, link)

    def _answer(self, told: Told, link: Link) -> Answer:
        return Answer(told, self.ledger.receipt(link.entry, link.sealed))

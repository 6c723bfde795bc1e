"""Decides what comes of each input. A live match and an audit both rule through here."""

from collections.abc import Mapping
from typing import Final, cast

from adjudicator import v1 as pb
from adjudicator.engine import legality
from adjudicator.engine.decisions import CONCEDE, Decision, Move, Refusal
from adjudicator.engine.definitions import Definitions, Setting
from adjudicator.engine.errors import Fault
from adjudicator.engine.facts import Fact
from adjudicator.engine.flow import Run, concession
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import SEATS, Seat
from adjudicator.engine.shuffling import shuffle_key
from adjudicator.engine.table import Table
from adjudicator.engine.text import Text
from adjudicator.record import codec
from adjudicator.record.decks import read_deck
from adjudicator.record.ledger import Ledger
from adjudicator.record.restoring import restore

HELD: Final = Refusal(
    "match.held", Text("The match is held for a judge.", "対戦はジャッジの判断待ちです。")
)
NOT_IN_PLAY: Final = {
    pb.STATUS_WAITING: Refusal(
        "match.not_started", Text("A seat has yet to join.", "まだ参加していない席があります。")
    ),
    pb.STATUS_HELD: HELD,
    pb.STATUS_FINISHED: legality.MATCH_OVER,
}
STALE: Final = Text(
    "The move answers decision {named}, but decision {pending} is pending.",
    "この行動は問い{named}への回答ですが、現在の問いは{pending}です。",
)


def setup_of(opening: pb.Entry.Opening, joins: Mapping[Seat, pb.Entry.Join]) -> Setup:
    options = cast(dict[str, Setting], codec.read_values(opening.options))
    decks = {seat: read_deck(joins[seat].deck) for seat in SEATS if joins[seat].HasField("deck")}
    return Setup(options, shuffle_key(opening.seed, joins["a"].random, joins["b"].random), decks)


class Referee:
    """Rules on the input that follows the ledger's last entry. It never adds to the ledger."""

    def __init__(self, ledger: Ledger, definitions: Definitions, rulebook: Rulebook | None) -> None:
        self.ledger = ledger
        self.definitions = definitions
        self.rulebook = rulebook
        self.run: Run | None = None

    @property
    def decision(self) -> Decision | None:
        return self.run.decision if self.run else None

    @property
    def table(self) -> Table:
        return self.run.table if self.run else self.ledger.table(self.definitions)

    def resume(self) -> None:
        """Take up a stored match. Raises `Fault` if it is in play and can't go on."""
        ledger = self.ledger
        if ledger.standing.status == pb.STATUS_RUNNING:
            setup = setup_of(ledger.opening, ledger.joins)
            self.run = restore(self._code(), setup, list(ledger.entries()))

    def check(self, seat: Seat, decision_id: int, move: Move) -> Move | Refusal:
        legality.check_shape(self.definitions, move)
        standing = self.ledger.standing
        if move.kind == CONCEDE and standing.status != pb.STATUS_FINISHED:
            return move
        if standing.status != pb.STATUS_RUNNING:
            return NOT_IN_PLAY[standing.status]
        if decision_id != standing.decision.id:
            message = STALE.fill(named=decision_id, pending=standing.decision.id)
            return Refusal("match.stale_decision", message)
        assert self.run is not None
        return self.run.check(seat, move)

    def rule(self, entry: pb.Entry) -> list[Fact]:
        """Fill in the step and the outcome of an entry that holds an input."""
        entry.step = self.ledger.step + 1
        try:
            if entry.HasField("submission"):
                return self._move(entry)
            if entry.HasField("join"):
                return self._join(entry)
            if entry.HasField("hold"):
                raise Fault(entry.hold)
            entry.outcome.standing.status = pb.STATUS_WAITING
        except Fault as fault:
            self._hold(entry, str(fault))
        return []

    def _code(self) -> Rulebook:
        if self.rulebook is None:
            opening = self.ledger.opening
            raise Fault(f"this version can't play {opening.rulebook}@{opening.edition} as pinned")
        return self.rulebook

    def _join(self, entry: pb.Entry) -> list[Fact]:
        joins = {**self.ledger.joins, entry.seat: entry.join}
        if len(joins) < len(SEATS):
            entry.outcome.standing.status = pb.STATUS_WAITING
            return []
        self.run = Run(self._code(), setup_of(self.ledger.opening, joins))
        return self._conclude(entry, self.run.start())

    def _move(self, entry: pb.Entry) -> list[Fact]:
        submission = entry.submission
        checked = self.check(entry.seat, submission.decision_id, codec.read_move(submission.move))
        if isinstance(checked, Refusal):
            entry.step = self.ledger.step
            codec.write_refusal(entry.outcome.refusal, checked)
            return []
        if checked.kind == CONCEDE:
            self.run = None
            ended = concession(entry.seat)
            codec.store_facts(entry.outcome, [ended])
            entry.outcome.standing.status = pb.STATUS_FINISHED
            codec.write_result(entry.outcome.standing.result, ended)
            return [ended]
        assert self.run is not None
        return self._conclude(entry, self.run.answer(checked))

    def _conclude(self, entry: pb.Entry, facts: list[Fact]) -> list[Fact]:
        assert self.run is not None
        try:
            codec.store_facts(entry.outcome, facts)
        except (TypeError, ValueError) as error:
            raise Fault(f"a fact can't be stored: {error}") from error
        standing = entry.outcome.standing
        if decision := self.run.decision:
            standing.status = pb.STATUS_RUNNING
            standing.decision.id = entry.step
            codec.write_decision(standing.decision, decision)
        elif self.run.table.result:
            standing.status = pb.STATUS_FINISHED
            codec.write_result(standing.result, self.run.table.result)
        return facts

    def _hold(self, entry: pb.Entry, fault: str) -> None:
        # The run's table has facts that will never be stored.
        self.run = None
        entry.outcome.Clear()
        entry.outcome.fault = fault
        entry.outcome.standing.status = pb.STATUS_HELD
        if entry.HasField("submission"):
            codec.write_refusal(entry.outcome.refusal, HELD)

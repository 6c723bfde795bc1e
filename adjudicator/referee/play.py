"""The run that a log has led to, and how an entry records what that run does next."""

from collections.abc import Iterable, Mapping
from typing import cast

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.definitions import Definitions, Setting
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.facts import Ended, Fact
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import SEATS, Seat
from adjudicator.engine.shuffling import shuffle_key
from adjudicator.engine.table import Table
from adjudicator.record import codec
from adjudicator.record.decks import read_deck
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks
from adjudicator.referee.restore import cut_at_last_boundary, restore


def setup_of(opening: pb.Entry.Opening, joins: Mapping[Seat, pb.Entry.Join]) -> Setup:
    options = cast(dict[str, Setting], codec.read_values(opening.options))
    brought = {
        seat: opening.decks[seat] if seat in opening.decks else joins[seat] for seat in SEATS
    }
    decks = {seat: read_deck(each.deck) for seat, each in brought.items() if each.HasField("deck")}
    return Setup(options, shuffle_key(opening.seed, joins["a"].random, joins["b"].random), decks)


class Play:
    """What moves, time-outs and judges' acts all work on."""

    def __init__(
        self, match_log: MatchLog, definitions: Definitions, rulebook: Rulebook | None
    ) -> None:
        self.match_log = match_log
        self.definitions = definitions
        self.rulebook = rulebook
        self.clocks = match_log.opening.clocks
        # Set exactly while a decision is pending.
        self.run: Run | None = None

    @property
    def decision(self) -> Decision | None:
        return self.run.decision if self.run else None

    @property
    def table(self) -> Table:
        return self.run.table if self.run else self.match_log.table(self.definitions)

    @property
    def setup(self) -> Setup:
        return setup_of(self.match_log.opening, self.match_log.joins)

    def code(self) -> Rulebook:
        if self.rulebook is None:
            opening = self.match_log.opening
            raise RulebookError(
                f"this version can't play {opening.rulebook}@{opening.edition} as pinned"
            )
        return self.rulebook

    def resume(self) -> None:
        """Take up a stored match. Raises `RulebookError` if it is in play and can't go on."""
        if self.match_log.standing.HasField("decision"):
            cut = cut_at_last_boundary(self.match_log, self.definitions)
            self.run = restore(self.code(), self.setup, cut).run

    def carry_on(
        self, entry: pb.Entry, run: Run, facts: list[Fact], made: Iterable[tuple[Seat, Move]] = ()
    ) -> list[Fact]:
        """Record what a run has done, and how it now stands."""
        try:
            codec.store_facts(entry.outcome, facts)
        except (TypeError, ValueError) as error:
            raise RulebookError(f"a fact can't be stored: {error}") from error
        for seat, move in made:
            codec.write_move(entry.outcome.moves.add(seat=seat).move, move)
        standing = entry.outcome.standing
        if run.table.result:
            self._finish(standing, run.table.result)
        elif run.decision:
            self.run = run
            if standing.status not in (pb.STATUS_RUNNING, pb.STATUS_PAUSED):
                standing.status = pb.STATUS_PAUSED if standing.paused else pb.STATUS_RUNNING
                standing.hold = pb.HOLD_UNSPECIFIED
                standing.ClearField("result")
            standing.decision.id = entry.step
            codec.write_decision(standing.decision, run.decision)
            clocks.start_decision(standing, self.clocks)
        return facts

    def end(self, entry: pb.Entry, ended: Ended) -> list[Fact]:
        codec.store_facts(entry.outcome, [ended])
        self._finish(entry.outcome.standing, ended)
        return [ended]

    def end_without_result(self, standing: pb.Entry.Standing) -> None:
        self.run = None
        standing.status, standing.hold = pb.STATUS_FINISHED, pb.HOLD_UNSPECIFIED
        standing.ClearField("decision")
        standing.ClearField("result")

    def _finish(self, standing: pb.Entry.Standing, ended: Ended) -> None:
        self.end_without_result(standing)
        codec.store_result(standing.result, ended)

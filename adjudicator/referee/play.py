"""The run that a log has led to, and how an entry records what that run does next."""

from collections.abc import Collection, Iterable, Mapping
from typing import Final, cast

from adjudicator import v1 as pb
from adjudicator.engine import results
from adjudicator.engine.decisions import Decision, Move
from adjudicator.engine.definitions import Definitions, Setting
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.facts import Ended, Ending, Fact
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import DRAW, Seat
from adjudicator.engine.table import Table
from adjudicator.record import bundle, codec
from adjudicator.record.decks import read_deck
from adjudicator.record.match_log import MatchLog, options_of, seats_of, shuffle_key_of
from adjudicator.record.serialised_facts import SerialisedFacts
from adjudicator.referee import clocks
from adjudicator.referee.restore import cut_at_last_boundary, restore

# Half of what a bundle allows an entry. The rest is for its input.
MAX_OUTCOME_BYTES: Final = bundle.MAX_ENTRY_BYTES // 2


def setup_of(opening: pb.Entry.Opening, joins: Mapping[Seat, pb.Entry.Join]) -> Setup:
    options = cast(dict[str, Setting], codec.read_values(options_of(opening, joins)))
    brought = {**joins, **opening.decks}
    decks = {seat: read_deck(each.deck) for seat, each in brought.items() if each.HasField("deck")}
    if decks:
        # A seat that went out without joining is dealt in with an empty deck.
        empty = dict.fromkeys(next(iter(decks.values())), ())
        decks = {seat: decks.get(seat, empty) for seat in seats_of(opening)}
    return Setup(options, shuffle_key_of(opening, joins), decks)


class Play:
    """What moves, time-outs and judges' acts all work on."""

    def __init__(
        self, match_log: MatchLog, definitions: Definitions, rulebook: Rulebook | None
    ) -> None:
        self.match_log = match_log
        self.definitions = definitions
        self.rulebook = rulebook
        self.seats = match_log.seats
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
            self.run.extra_turns = clocks.extra_turns(self.match_log.standing)

    def awaited(self, standing: pb.Entry.Standing) -> list[Seat]:
        """The seats that must still join, or go out, before play can begin."""
        settled = {*self.match_log.joins, *codec.seats_out(standing)}
        return [seat for seat in self.seats if seat not in settled]

    def begin_if_ready(self, entry: pb.Entry) -> list[Fact]:
        joining = {entry.seat: entry.join} if entry.HasField("join") else {}
        if any(seat not in joining for seat in self.awaited(entry.outcome.standing)):
            return []
        run = Run(self.code(), setup_of(self.match_log.opening, self.match_log.joins | joining))
        return self.carry_on(entry, run, run.start())

    def put_out(self, entry: pb.Entry, seats: Collection[Seat], ending: Ending) -> list[Fact]:
        """Seats lose. Neither that nor the end of the match needs the game's code.

        They are out from this entry on. The game is told as soon as it has a run: at once, when
        play begins, or when a judge releases the hold.
        """
        standing, cause = entry.outcome.standing, results.OUT_BY[ending]
        waiting, out = standing.status == pb.STATUS_WAITING, codec.seats_out(standing)
        leaving = results.going_out(seats, self.seats, out, cause, ending)
        if isinstance(leaving, Ended):
            return self.end(entry, leaving)
        out |= {went.seat: went for went in leaving}
        if waiting and len(self.seats) - len(out) < self.definitions.fewest_seats:
            return self.end(entry, results.won_by(DRAW, self.seats, out, cause, ending))
        codec.write_seats_out(standing, out.values())
        if waiting:
            return self.begin_if_ready(entry)
        return self._tell_game(entry, self.run) if self.run else []

    def _tell_game(self, entry: pb.Entry, run: Run) -> list[Fact]:
        """The seats that are left keep their hold, and the time that a judge gave the one asked."""
        standing = entry.outcome.standing
        hold, asked, extension = standing.hold, standing.decision.seat, standing.extension
        facts = self.carry_on(entry, run, [])
        if standing.HasField("decision"):
            asked_again = standing.decision.seat == asked
            if asked_again:
                clocks.extend_again(standing, extension)
            if hold and (asked_again or hold != pb.HOLD_LATE):
                standing.status, standing.hold = pb.STATUS_HELD, hold
        return facts

    def carry_on(
        self, entry: pb.Entry, run: Run, facts: list[Fact], made: Iterable[tuple[Seat, Move]] = ()
    ) -> list[Fact]:
        """Record what a run has done, and how it now stands."""
        outcome, untold = entry.outcome, []
        standing = outcome.standing
        if someone_is_out := bool(standing.out):
            # One that the game's own rule put out is back if a correction has undone that.
            out = codec.seats_out(standing).values()
            untold = [w for w in out if w.seat not in run.table.out and w.ending != "rule"]
        if untold:
            facts = facts + run.put_out(untold)
        try:
            facts = SerialisedFacts(facts, run.table.layout)
        except (TypeError, ValueError) as error:
            raise RulebookError(f"a fact can't be stored: {error}") from error
        if outcome.MergeFromString(facts.outcome()) > MAX_OUTCOME_BYTES:
            raise RulebookError(f"one input led to facts of more than {MAX_OUTCOME_BYTES} bytes")
        for seat, move in made:
            codec.write_move(outcome.moves.add(seat=seat).move, move)
        if someone_is_out or run.table.out:
            # The match may have ended before the last of them left the table.
            still_seated = [went for went in untold if went.seat not in run.table.out]
            codec.write_seats_out(standing, [*run.table.out.values(), *still_seated])
        if run.extra_turns is None:
            # A run that a rewind or a correction has made takes the count from the log.
            run.extra_turns = clocks.extra_turns(standing)
        else:
            standing.clock.extra_turns = run.extra_turns
        if run.table.result:
            self._finish(standing, run.table.result)
        elif run.decision:
            self.run = run
            if standing.status not in (pb.STATUS_RUNNING, pb.STATUS_PAUSED):
                standing.status = pb.STATUS_PAUSED if standing.paused else pb.STATUS_RUNNING
                standing.hold = pb.HOLD_UNSPECIFIED
                standing.ClearField("result")
            (asked := standing.decision).id = entry.step
            codec.write_decision(asked, run.decision)
            clocks.start_decision(standing, self.clocks)
        return facts

    def end(self, entry: pb.Entry, ended: Ended) -> list[Fact]:
        entry.outcome.MergeFromString(SerialisedFacts([ended], self.definitions.layout).outcome())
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

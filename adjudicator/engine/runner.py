"""Runs a rulebook's procedures from one decision to the next."""

from collections.abc import Iterable
from itertools import groupby
from typing import Final

from adjudicator.engine import legality, results
from adjudicator.engine.decision_check import MalformedDecision, check_decision
from adjudicator.engine.decisions import CONCEDE, Decision, Move, Refusal
from adjudicator.engine.errors import GAME_ERRORS, RulebookError, described, game_code
from adjudicator.engine.facts import Ending, Fact, WentOut
from adjudicator.engine.game import MatchEnded, Setup
from adjudicator.engine.rulebook import Asking, Procedure, Rulebook
from adjudicator.engine.seats import DRAW, Seat
from adjudicator.engine.table import Table

_NOT_A_DECISION: Final = "a game awaits only `ask`, and helpers that ask"


class Run:
    """A match in play: a table, and the procedure that is waiting for an answer."""

    def __init__(self, rulebook: Rulebook, setup: Setup, table: Table | None = None) -> None:
        self.rulebook = rulebook
        self.table = table or Table(rulebook.definitions.layout)
        with game_code("the game's constructor"):
            self.game = rulebook.edition.game(
                rulebook.definitions, rulebook.printed, setup, self.table
            )
        self.decision: Decision | None = None
        # Set once the time is up, for the edition's `time_up`.
        self.extra_turns: int | None = None
        self._flow: Asking[None] | None = None

    def start(self, procedure_id: str = "") -> list[Fact]:
        """Run from a boundary, by default the game's first, to a decision or the end."""
        self._flow = self._procedures(procedure_id or self.rulebook.edition.start.id)
        return self._advance(None)

    def check(self, seat: Seat, move: Move) -> Move | Refusal:
        legality.check_shape(self.rulebook.definitions, move)
        if self.decision is None:
            return legality.MATCH_OVER
        if seat in self.table.out:
            return legality.SEAT_OUT
        if move.kind == CONCEDE:
            return move
        return legality.check(self.decision, self.table, self.rulebook.definitions, seat, move)

    def submit(self, seat: Seat, move: Move) -> list[Fact] | Refusal:
        checked = self.check(seat, move)
        if isinstance(checked, Refusal):
            return checked
        if checked.kind == CONCEDE:
            return self._put_one_out(seat, "concession")
        return self.answer(checked)

    def time_out(self, seat: Seat) -> list[Fact] | Refusal:
        """The seat says nothing, in a match that doesn't leave lateness to a judge."""
        decision = self.decision
        if decision is None:
            return legality.MATCH_OVER
        if seat != decision.seat:
            return legality.out_of_place(legality.WRONG_SEAT, decision, self.rulebook.definitions)
        if decision.timeout_move:
            return self.submit(seat, decision.timeout_move.move)
        return self._put_one_out(seat, "time")

    def time_up(self) -> list[Fact]:
        """A tournament round's time is up: the game's own procedure begins, or it is a draw."""
        if procedure := self.rulebook.edition.time_up:
            if self.extra_turns is None:
                self.extra_turns = procedure.extra_turns
            return []
        drawn = results.drawn_at_time_up(self.game.seats, self.table.out)
        self.table.apply(drawn)
        self.decision = None
        return [drawn]

    def put_out(self, leaving: Iterable[WentOut]) -> list[Fact]:
        """Put seats out for the referee, let the game tidy up, and run to the next decision.

        Neighbours in `leaving` that have one place go out together, and share the lowest free one.
        """
        self._flow = self._without(list(leaving), self._flow)
        return self._advance(None)

    def _put_one_out(self, seat: Seat, ending: Ending) -> list[Fact]:
        place = len(self.game.playing)
        return self.put_out([WentOut(results.OUT_BY[ending], seat, place, ending)])

    def _without(self, leaving: list[WentOut], waiting: Asking[None] | None) -> Asking[None]:
        game, table, tidy_up = self.game, self.table, self.rulebook.edition.on_seat_out
        for (_, ending), together in groupby(leaving, lambda went: (went.place, went.ending)):
            game.put_out([went.seat for went in together], results.OUT_BY[ending], ending)
        if ended := table.result:
            # The game ended before it could be told of them.
            game.finish(results.ranked(ended.places, table.out, ended.cause, "rule"))
        if tidy_up is None:
            game.finish(results.won_by(DRAW, game.seats, table.out, results.OUT_BY[ending], ending))
        if waiting:
            # Now, so that the facts of its `finally` blocks are this input's.
            waiting.close()
        following = table.procedure
        for went in leaving:
            following = tidy_up(game, went.seat) or following
        yield from self._procedures(following)

    def answer(self, checked: Move) -> list[Fact]:
        """Carry out a move that `check` has returned."""
        return self._advance(checked)

    def _procedures(self, procedure_id: str) -> Asking[None]:
        while True:
            current = self.rulebook.procedures[procedure_id]
            if self.extra_turns is not None:
                self._count_turn(procedure_id)
            self.game.record(current.boundary)
            outcome = current.body(self.game)
            following = outcome if isinstance(outcome, Procedure) else (yield from outcome)
            procedure_id = following.id

    def _count_turn(self, procedure_id: str) -> None:
        time_up = self.rulebook.edition.time_up
        if time_up and procedure_id == time_up.procedure:
            if not self.extra_turns:
                time_up.end(self.game)
                raise RulebookError("the game's procedure for time-up did not end the match")
            self.extra_turns -= 1

    def _advance(self, move: Move | None) -> list[Fact]:
        assert self._flow is not None
        facts: list[Fact] = []
        self.game.facts = facts
        self.decision = None
        try:
            decision = next(self._flow) if move is None else self._flow.send(move)
            while not isinstance(decision, Decision):
                # Thrown in, so that it is put down to the line that waits.
                decision = self._flow.throw(MalformedDecision(_NOT_A_DECISION))
            self.game.show_derived()
            if not decision.checked:
                check_decision(decision, self.rulebook.definitions, self.game.playing)
        except MatchEnded:
            return facts
        except RulebookError:
            raise
        except GAME_ERRORS as error:
            raise RulebookError(described(error, self.table.procedure)) from error
        self.decision = decision
        return facts

"""Answers "what happens if": plays some moves from a position."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Final

from adjudicator.cases.moves import PASS, PassUntilEmpty
from adjudicator.engine.decisions import TIME_UP, TIMEOUT, Move, Refusal
from adjudicator.engine.decks import Deck
from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.facts import Boundary, Fact
from adjudicator.engine.game import Setup
from adjudicator.engine.legality import MATCH_OVER
from adjudicator.engine.positions import start_from
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import Seat
from adjudicator.engine.shuffling import shuffle_key

MAX_MOVES: Final = 10_000
# For one line of a case.
MAX_PASSES: Final = 500


@dataclass
class Ruling:
    run: Run
    first_facts: list[Fact]
    played: list[tuple[Seat, Move, list[Fact]]] = field(default_factory=list)
    refusal: Refusal | None = None
    refused: tuple[Seat, Move] | None = None
    # Every rule that a fact, a decision, the refusal or a deck's problem has cited.
    cited: set[str] = field(default_factory=set)

    # Who was asked what at the start and after each accepted move, or None at the end.
    asked: list[tuple[Seat, str] | None] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._note(self.first_facts)

    @property
    def accepted(self) -> int:
        return len(self.played)

    @property
    def waiting(self) -> list[Seat]:
        return [self.run.decision.seat] if self.run.decision else []

    @property
    def winner(self) -> str | None:
        return self.run.table.result.winner if self.run.table.result else None

    @property
    def places(self) -> dict[Seat, int] | None:
        return dict(self.run.table.result.places) if self.run.table.result else None

    def play(self, moves: Iterable[tuple[Seat, Move] | PassUntilEmpty]) -> None:
        """Make the moves, stopping at the first refusal."""
        for index, seat, move in self._spelt_out(moves):
            try:
                if move.kind == TIME_UP:
                    outcome = self.run.time_up() if self.run.decision else MATCH_OVER
                elif move.kind == TIMEOUT:
                    outcome = self._time_out(seat)
                else:
                    outcome = self.run.submit(seat, move)
            except RulebookError as fault:
                cause = f"the rulebook can't go on ({fault}); a match would be held for a judge"
                raise InvalidInput(cause, ("moves", index)) from fault
            except InvalidInput as error:
                raise error.within("moves", index) from None
            if isinstance(outcome, Refusal):
                self.refusal, self.refused = outcome, (seat, move)
                self.cited.add(outcome.rule)
                return
            self.played.append((seat, move, outcome))
            self._note(outcome)

    def _spelt_out(
        self, lines: Iterable[tuple[Seat, Move] | PassUntilEmpty]
    ) -> Iterator[tuple[int, Seat, Move]]:
        """Each move, with the index of its line. The next depends on what the last one did."""
        for index, line in enumerate(lines):
            if not isinstance(line, PassUntilEmpty):
                yield index, *line
                continue
            limit = min(self.accepted + MAX_PASSES, MAX_MOVES)
            while (asked := self.run.decision) and any(map(self.run.table.zones.get, line.zones)):
                if all(option.kind != PASS.kind for option in asked.options):
                    break
                if self.accepted >= limit:
                    raise InvalidInput("passing does not empty that zone", ("moves", index))
                yield index, asked.seat, PASS

    def _time_out(self, seat: Seat) -> list[Fact] | Refusal:
        decision = self.run.decision
        if decision and decision.timeout_move and decision.seat == seat:
            self.cited.add(decision.timeout_move.rule)
        return self.run.time_out(seat)

    def _note(self, facts: list[Fact]) -> None:
        self.cited.update(fact.cause.rule for fact in facts if type(fact) is not Boundary)
        decision = self.run.decision
        self.asked.append((decision.seat, decision.kind) if decision else None)
        if decision:
            self.cited.add(decision.rule)


def rule_on(
    rulebook: Rulebook,
    position: object,
    moves: Iterable[tuple[Seat, Move] | PassUntilEmpty],
    options: Mapping[str, object],
    seed: int = 0,
    decks: Mapping[Seat, Deck] | None = None,
    key: bytes = b"",
) -> Ruling:
    """With no position, play starts at set-up."""
    key = key or shuffle_key(str(seed).encode(), b"", b"")
    setup = Setup(rulebook.definitions.settings(options), key, decks or {})
    # An illegal deck is played all the same, so that a case can use a small one.
    problems = [each for deck in setup.decks.values() for each in rulebook.deck_problems(deck)]
    if position is None:
        run = Run(rulebook, setup)
        try:
            ruling = Ruling(run, run.start())
        except RulebookError as fault:
            causes = " ".join(problem.message.en for problem in problems)
            # An illegal deck is the case's fault, so the game's frames are not shown for it.
            cause = InvalidInput(causes) if causes else fault
            raise InvalidInput(f"the game can't be set up: {cause}", ("decks",)) from cause
    else:
        try:
            ruling = Ruling(*start_from(rulebook, setup, position))
        except InvalidInput as error:
            raise error.within("position") from None
    ruling.cited.update(problem.rule for problem in problems)
    ruling.play(moves)
    return ruling

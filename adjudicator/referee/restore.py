"""Brings a match back into play: fold facts to the last boundary, then re-run the moves since."""

from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Move, Refusal
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.facts import Boundary, Fact
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of, read_move
from adjudicator.record.match_log import MatchLog, is_accepted_move


class Cut(NamedTuple):
    """A log, cut at its last boundary."""

    # As it stood at the boundary. Copy it before changing it.
    table: Table
    # Empty if play has not begun.
    procedure: str
    # The steps from the boundary on, each with its facts from there.
    after: list[tuple[pb.Entry, list[Fact]]]


class Restored(NamedTuple):
    run: Run
    # The checked moves that were made since the boundary.
    moves: list[tuple[Seat, Move]]


def cut_at_last_boundary(
    match_log: MatchLog, definitions: Definitions, to_step: int | None = None
) -> Cut:
    """Of the whole log, or of its steps up to `to_step`."""
    later: list[tuple[pb.Entry, list[Fact]]] = []
    for step in range(to_step or match_log.step, 0, -1):
        facts = facts_of(entry := match_log.entry_at(step))
        for place in reversed(range(len(facts))):
            if type(boundary := facts[place]) is Boundary:
                table = match_log.table(definitions, step - 1)
                for fact in facts[:place]:
                    table.apply(fact)
                return Cut(table, boundary.procedure, [(entry, facts[place:]), *reversed(later)])
        later.append((entry, facts))
    return Cut(Table(definitions.layout), "", [])


def restore(rulebook: Rulebook, setup: Setup, cut: Cut) -> Restored:
    """The run at the end of the log. Raises `RulebookError` if the code disagrees with the log."""
    run = Run(rulebook, setup, cut.table.copy())
    restored = Restored(run, [])
    for index, (entry, logged) in enumerate(cut.after):
        facts = [] if index else run.start(cut.procedure)
        # A move in the boundary's own entry led up to it, unless a rewind was repeating it.
        repeats = entry.WhichOneof("input") in ("act", "proposal_answer")
        for seat, move in _moves_in(entry) if index or repeats else ():
            checked = _checked(run, seat, move, entry.step)
            restored.moves.append((seat, checked))
            facts += run.answer(checked)
        asked, decision = entry.outcome.standing.decision, run.decision
        question = (decision.seat, decision.kind) if decision else None
        if facts != logged or (asked.id and question != (asked.seat, asked.kind)):
            raise RulebookError(f"this code rules step {entry.step} differently from the log")
    return restored


def _moves_in(entry: pb.Entry) -> list[tuple[Seat, Move]]:
    if is_accepted_move(entry):
        return [(entry.seat, read_move(entry.submission.move))]
    return [(each.seat, read_move(each.move)) for each in entry.outcome.moves]


def _checked(run: Run, seat: Seat, move: Move, step: int) -> Move:
    try:
        checked = run.check(seat, move)
    except InvalidInput as error:
        raise RulebookError(f"this code can't read the move at step {step}") from error
    if isinstance(checked, Refusal):
        raise RulebookError(f"this code refuses the move at step {step}")
    return checked

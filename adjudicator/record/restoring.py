"""Brings a match back into play: fold facts to the last boundary, then re-run the inputs since."""

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.errors import Fault, Malformed
from adjudicator.engine.facts import Boundary, Fact
from adjudicator.engine.flow import Run
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of, read_move
from adjudicator.record.ledger import is_accepted_move, is_step


def restore(rulebook: Rulebook, setup: Setup, entries: list[pb.Entry]) -> Run:
    """The run as it stood after these entries. Raises `Fault` if the code disagrees with them."""
    steps = [(entry, facts_of(entry)) for entry in entries if is_step(entry)]
    last, place, boundary = next(
        (index, place, fact)
        for index in reversed(range(len(steps)))
        for place, fact in reversed(list(enumerate(steps[index][1])))
        if type(fact) is Boundary
    )
    entry, facts = steps[last]
    before = [fact for _, earlier in steps[:last] for fact in earlier] + facts[:place]
    run = Run(rulebook, setup, Table(rulebook.definitions.layout, before))
    _agree(run.start(boundary.procedure), facts[place:], run, entry)
    for entry, facts in steps[last + 1 :]:
        if is_accepted_move(entry):
            try:
                outcome = run.submit(entry.seat, read_move(entry.submission.move))
            except Malformed as error:
                raise Fault(f"this code can't read the move at step {entry.step}") from error
            _agree(outcome, facts, run, entry)
    return run


def _agree(outcome: list[Fact] | Refusal, logged: list[Fact], run: Run, entry: pb.Entry) -> None:
    asked, decision = entry.outcome.standing.decision, run.decision
    question = (decision.seat, decision.kind) if decision else ("", "")
    if outcome != logged or question != (asked.seat, asked.kind):
        raise Fault(f"this code rules step {entry.step} differently from the log")

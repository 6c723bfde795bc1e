"""The log and the table hold all of a match, so that it can be taken up anywhere."""

import json
from collections import Counter
from typing import Final

from adjudicator import v1 as pb
from adjudicator.conformance.driver import Driver, repeat
from adjudicator.conformance.failures import Failed, require
from adjudicator.conformance.sample import Sample
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.facts import Boundary
from adjudicator.engine.positions import position_of, start_from
from adjudicator.engine.seats import JUDGE
from adjudicator.engine.table import Table
from adjudicator.record.codec import facts_of
from adjudicator.referee import views

# Restoring reads the whole log, so the cost of a match grows with its square. In bytes.
RESTORE_BUDGET: Final = 4_000_000
ADVICE: Final = "keep all that outlasts a procedure in the table's zones, values and marks"


def restore(sample: Sample) -> Counter[str]:
    """A match that is loaded at any step goes on as it did. Long ones get every 20th step."""
    tally = Counter[str]()
    for drivers in (sample.plain, sample.interrupted):
        budget = RESTORE_BUDGET
        for driver in drivers:
            entries = driver.entries
            for done in range(driver.first_question, len(entries)):
                if budget >= 0 or done % 20 == 0:
                    budget -= sum(map(len, driver.match.match_log.stored[:done]))
                    _restore(driver, done, entries[done : None if done % 100 == 25 else done + 2])
                    tally["restores"] += 1
    return tally


def _restore(driver: Driver, done: int, following: list[pb.Entry]) -> None:
    match, then = driver.restored(done), driver.sent["judge"][done - 1].snapshot
    require(
        match.snapshot(JUDGE) == then and all(repeat(match, each) == each for each in following),
        f"{driver} goes on otherwise when it is restored at step {then.step}; {ADVICE}",
    )


def positions(sample: Sample) -> Counter[str]:
    """The table at the start of a procedure can be written as a case's position, and read back."""
    tally = Counter[str]()
    for driver in sample.mixed[: len(sample.mixed) // 2 + 1]:
        definitions = driver.rulebook.definitions
        table = Table(definitions.layout)
        for entry, sent in zip(driver.entries, driver.sent["judge"], strict=True):
            written = None
            for fact in facts_of(entry):
                table.apply(fact)
                if type(fact) is Boundary:
                    written = position_of(table, definitions, exact=True)
            # A rewind that repeats moves has gone on from its boundary. So has a seat's leaving.
            went_on = entry.outcome.moves and entry.HasField("act")
            if written and not went_on and entry.outcome.standing.decision.id:
                _read_back(driver, json.dumps(written), table, sent.snapshot)
                tally["positions"] += 1
    return tally


def _read_back(driver: Driver, written: str, table: Table, then: pb.Update) -> None:
    definitions, where = driver.rulebook.definitions, f"{driver}, step {then.step}: the position"
    try:
        run, _ = start_from(driver.rulebook, driver.match.referee.setup, json.loads(written))
    except InvalidInput as error:
        raise Failed(f"{where} can't be read back ({error}); check the values' limits") from None
    ours, theirs = (position_of(each, definitions, exact=True) for each in (table, run.table))
    asked = pb.Decision()
    if run.decision:
        asked = pb.Decision(seat=run.decision.seat, kind=run.decision.kind, card=run.decision.card)
        views.write_question(asked, definitions, run.decision)
    same = asked.seat == then.decision.seat and asked.options == then.decision.options
    require(ours == theirs and same, f"{where} plays otherwise when it is read back; {ADVICE}")


def audit(sample: Sample) -> Counter[str]:
    """An audit, which rules on every entry again, finds the match sound."""
    tally = Counter[str]()
    for driver in sample.mixed[:4]:
        found = driver.audit()
        problems = "; ".join(found.problems)
        require(
            found.verdict == pb.VERDICT_SOUND, f"{driver} fails its audit ({problems}); {ADVICE}"
        )
        tally["moves"] += found.moves
    return tally

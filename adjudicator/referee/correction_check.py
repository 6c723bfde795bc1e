"""Turns down a correction that leaves a table which the game can't play.

Only a new act is checked, never a stored one. So the check serves matches of every format, and may
grow stricter without changing how any log is ruled.
"""

from collections.abc import Callable
from typing import Final

from adjudicator.engine.decisions import Option
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import IllegalPosition, InvalidInput, NotAllowed, RulebookError
from adjudicator.engine.facts import Fact
from adjudicator.engine.game import Setup
from adjudicator.engine.positions import position_of, start_from
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.table import Table
from adjudicator.engine.text import Text

# Enough for what is under way to resolve, and for the turn to pass.
TRIAL_MOVES: Final = 30


def check_correction(
    rulebook: Rulebook, setup: Setup, procedure: str, laid_out: list[Fact], changes: list[Fact]
) -> None:
    """`laid_out` makes the table at the boundary before `procedure`, and `changes` correct it."""

    def as_position(table: Table) -> NotAllowed | None:
        position = position_of(table, rulebook.definitions, exact=True)
        # Without it the game starts at its `from_position`, which checks the table.
        del position["procedure"]
        try:
            start_from(rulebook, setup, position)
        except InvalidInput as error:
            problem = NotAllowed(f"the rules allow no such position: {error}")
            return problem.because("position_illegal", why=_why(error, rulebook.definitions))
        return None

    def played_on(
        choose: Callable[[list[Option], int], Option],
    ) -> Callable[[Table], NotAllowed | None]:
        return lambda table: _fault_in_trial(Run(rulebook, setup, table), procedure, choose)

    layout = rulebook.definitions.layout
    for problem_of in (as_position, played_on(_first), played_on(_in_turn)):
        problem = problem_of(Table(layout, laid_out + changes))
        # One that the table had anyway, such as a fault in the game's code, is not the judge's.
        if problem and str(problem) != str(problem_of(Table(layout, laid_out))):
            raise problem


def _why(error: InvalidInput, definitions: Definitions) -> Text:
    """The Japanese also names the zone, which is all that it can say of a cause in English."""
    zones = [zone.label.ja for key in error.place if (zone := definitions.zones.get(str(key)))]
    cause = f"。{error.ja}" if isinstance(error, IllegalPosition) and error.ja else ""
    return Text(f": {error.cause.replace('`', '')}", (f"({zones[0]})" if zones else "") + cause)


def _first(options: list[Option], number: int) -> Option:
    return options[0]


def _in_turn(options: list[Option], number: int) -> Option:
    return options[(number + 1) % len(options)]


def _fault_in_trial(
    run: Run, procedure: str, choose: Callable[[list[Option], int], Option]
) -> NotAllowed | None:
    try:
        run.start(procedure)
        for number in range(TRIAL_MOVES):
            if run.decision is None:
                break
            run.submit(run.decision.seat, choose(run.decision.options, number).default())
    except RulebookError as fault:
        return NotAllowed(f"play can't go on from there: {fault}").because("unplayable")
    return None

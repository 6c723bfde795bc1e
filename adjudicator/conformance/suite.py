"""Runs every check on a game."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from adjudicator.catalog.files import UnreadableFile
from adjudicator.conformance import determinism, moves, play, restoring, rewinds, secrecy
from adjudicator.conformance.failures import Failed
from adjudicator.conformance.sample import Sample
from adjudicator.engine.errors import GAME_ERRORS, InvalidInput, RulebookError, described

# Each raises `Failed`, or else returns how many things of each sort it compared.
CHECKS: Final[dict[str, Callable[[Sample], Counter[str]]]] = {
    "cases": play.cases,
    "seat_counts": play.seat_counts,
    "seats_out": play.seats_out,
    "options": moves.options,
    "refusals": moves.refusals,
    "determinism": determinism.determinism,
    "restore": restoring.restore,
    "positions": restoring.positions,
    "audit": restoring.audit,
    "secrecy": secrecy.secrecy,
    "rewinds": rewinds.rewinds,
    "reshuffles": rewinds.reshuffles,
}


class Checked(NamedTuple):
    check: str
    # None if the game passed.
    problem: str | None = None
    error: BaseException | None = None


def run_check(sample: Sample, name: str) -> Checked:
    try:
        CHECKS[name](sample)
    except (Failed, InvalidInput, RulebookError, UnreadableFile) as error:
        return Checked(name, str(error), error)
    except GAME_ERRORS as error:
        # A game that plays otherwise the second time can trip a check anywhere.
        return Checked(name, f"the check could not go on: {described(error)}", error)
    return Checked(name)

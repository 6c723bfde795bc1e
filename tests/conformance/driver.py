"""The shipped driver, with what only our own tests need."""

from adjudicator.conformance import driver
from adjudicator.conformance.driver import JUDGE_NAME, KEYS, SECOND, SIGNER, deck_lists, repeat
from adjudicator.engine.errors import InvalidInput

__all__ = ["JUDGE_NAME", "KEYS", "SECOND", "SIGNER", "Driver", "deck_lists", "repeat"]


class Driver(driver.Driver):
    """Takes the match's options as keywords."""

    def __init__(self, rulebook, number=0, *, clocks=None, seats=None, viewers=(), **options):
        super().__init__(
            rulebook, number, clocks=clocks, seats=seats, viewers=viewers, options=options
        )


def missing(name: str):
    """Finds rulebooks as a version that has none would."""
    raise InvalidInput(f"no rulebook is called {name}")


def other_code(rulebook):
    """The identity that another version of the game's code would have."""
    return rulebook.code._replace(game_digest=b"other code")

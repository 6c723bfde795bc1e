"""A designer's own bot: a function from a seat's view to its move."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.shared.faults import print_traceback
from adjudicator.cli.shared.output import CommandError, authors_prints
from adjudicator.engine.errors import GAME_ERRORS, described
from adjudicator.engine.seats import Seat

RANDOM: Final = "random"


class Bot:
    def __init__(self, name: str) -> None:
        self.name = name
        module, _, function = name.partition(":")
        if not function or not module or module.endswith(".py") or "/" in module:
            raise CommandError(
                f"--bot {name}: write MODULE:FUNCTION, as my_bot:choose for my_bot.py"
            )
        # Last, so that a stray file in this folder can't take the place of a library.
        sys.path.append(str(Path.cwd()))
        try:
            with authors_prints():
                self._choose: Callable[[pb.View, Random], object] = resolve_name(name)
        except GAME_ERRORS as error:
            raise self.failure(f"can't be loaded: {described(error)}") from None

    def move(self, view: pb.View, dice: Random) -> pb.Move:
        try:
            with authors_prints():
                move = self._choose(view, dice)
        except GAME_ERRORS as error:
            print_traceback(error)
            raise self.failure(f"failed on (view, rng): {described(error)}") from None
        if not isinstance(move, pb.Move):
            raise self.failure(f"returned {type(move).__name__}, and must return a Move")
        return move

    def failure(self, what: str) -> CommandError:
        """It stops the simulation, since it is no fault of the game's."""
        return CommandError(f"the bot {self.name} {what}")


def seated_bots(names: Sequence[str], seats: Sequence[Seat]) -> dict[Seat, Bot]:
    """A seat that has none plays at random."""
    if len(names) not in (0, 1, len(seats)):
        raise CommandError(f"give --bot once for all seats, or once for each of the {len(seats)}")
    each = zip(seats, names if len(names) > 1 else [*names] * len(seats), strict=False)
    return {seat: Bot(name) for seat, name in each if name != RANDOM}

"""Shows a game's author where the game's code went wrong."""

import traceback

from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import BrokenGame, GameRegistry
from adjudicator.cli.shared import output
from adjudicator.engine.errors import InvalidInput, RulebookError


def show_traceback(error: BaseException | None) -> None:
    """If a game's code raised on the way to this error, print its frames on standard error."""
    while error and not isinstance(error, RulebookError | BrokenGame):
        error = error.__cause__ or error.__context__
    while isinstance(error, RulebookError | BrokenGame) and error.__cause__:
        error = error.__cause__
    # These are complaints about a file or a position, and their messages say it all.
    if error and not isinstance(error, InvalidInput | UnreadableFile):
        print_traceback(error)


def print_traceback(error: BaseException) -> None:
    output.complain_at_length("".join(traceback.format_exception(error)).splitlines())


def mention_broken(registry: GameRegistry) -> None:
    """For a command that works on every game, and goes on without those that don't load."""
    for error in registry.broken().values():
        output.complain(str(error))

"""Mistakes in a game's code, each told with the author's file and line."""

import sys
from collections.abc import Iterable
from traceback import walk_stack, walk_tb
from types import FrameType

from adjudicator.engine.decision_check import MalformedDecision
from adjudicator.engine.errors import RulebookError, described
from adjudicator.engine.text import Text

_NOT_THE_AUTHORS = frozenset({"adjudicator", "pydantic", *sys.stdlib_module_names})


class BadPosition(Exception):
    """Raised by a `Game.position` function for a table that the rules can't lead to.

    `path` leads to what is wrong, such as `("a", "hand", 0)`. With it, the message names
    the line of the case file. A judge whose correction is turned down reads the message too,
    so give a `Text` to have it in both languages.
    """

    def __init__(self, message: str | Text, *, path: tuple[str | int, ...] = ()) -> None:
        en, self._ja = message if isinstance(message, Text) else (message, "")
        super().__init__(en)
        self._path = path


class Mistake(Exception):
    """A wrong use of the SDK during a match. Its message says what to do."""


class NotSet(Mistake, AttributeError):
    pass


class Held(RulebookError):
    """The game's own rules call for a judge."""


class WrongDeclaration(RulebookError):
    """Its message starts with the author's line."""


def here() -> str:
    """The author's line that is calling the SDK."""
    return _first_of_the_authors(walk_stack(sys._getframe()))


def wrong_declaration(advice: str, line: str = "") -> RulebookError:
    return WrongDeclaration(f"{line or here()}: {advice}")


def located(error: Exception, where: str, otherwise: str) -> RulebookError:
    """An error from a game's code, under the author's last line before it, or else `otherwise`."""
    line = _first_of_the_authors(reversed(list(walk_tb(error.__traceback__)))) or otherwise
    if isinstance(error, Mistake | MalformedDecision | RulebookError):
        return RulebookError(f"{line}: {error}")
    return RulebookError(f"{line}: {described(error, where)}{_advice(error)}")


def _advice(error: Exception) -> str:
    """What to do about the slips that Python reports in its own words."""
    if isinstance(error, AttributeError | TypeError) and "'coroutine'" in str(error):
        return "; put `await` before the call that gave it"
    if isinstance(error, TypeError) and "'Offer' object is not iterable" in str(error):
        return "; `ask` takes a list, so write `[offer]`"
    if isinstance(error, AttributeError):
        face = getattr(error.obj, "__dict__", {}).get("face")
        if error.name in getattr(face, "__dict__", ()):
            return f"; that is printed on its face, so write `.face.{error.name}`"
    return ""


def _first_of_the_authors(frames: Iterable[tuple[FrameType, int]]) -> str:
    for frame, line in frames:
        module, path = frame.f_globals.get("__name__", ""), frame.f_code.co_filename
        if module.partition(".")[0] not in _NOT_THE_AUTHORS and not path.startswith("<"):
            # From its package down, since a fault is stored and the machine's paths are private.
            parts = path.replace("\\", "/").split("/")
            depth = module.count(".") + 1 + (parts[-1] == "__init__.py")
            return f"{'/'.join(parts[-depth:])}:{line}"
    return ""

"""Reads a deck list, and checks the deck against the game's rules."""

from typing import Final

from adjudicator.decklists.charset import decode
from adjudicator.decklists.reader import Reader
from adjudicator.decklists.results import Problem, Reading
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.text import Text

MAX_LIST_BYTES: Final = 128 << 10

MISSING: Final = Text("No deck list names any card.", "カードを記載したデッキリストがありません。")


def require_decks(definitions: Definitions) -> None:
    if not definitions.deck_sections:
        raise InvalidInput(f"{definitions.id} is played without decks").because("no_decks")


def read_list(definitions: Definitions, data: bytes) -> Reading:
    """Raises `InvalidInput` if it is no text or far too long, or if the game has no decks."""
    require_decks(definitions)
    if len(data) > MAX_LIST_BYTES:
        raise InvalidInput(f"a deck list is at most {MAX_LIST_BYTES} bytes").because(
            "deck_list_too_long"
        )
    return Reader(definitions).read(decode(data).splitlines())


def check_list(rulebook: Rulebook, data: bytes) -> Reading:
    """Read a list, and add what the game's own rules have against the deck."""
    reading = read_list(rulebook.definitions, data)
    if not reading.listed and not reading.problems:
        reading.problems.append(Problem("deck.missing", MISSING))
    else:
        for rule, message, card in rulebook.deck_problems(reading.deck):
            lines = tuple(each.line for each in reading.listed if each.card == card)
            reading.problems.append(Problem(rule, message, lines, card))
    reading.problems.sort(key=lambda problem: (not problem.lines, problem.lines))
    return reading

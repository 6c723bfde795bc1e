"""Deck lists on disk: users' files, and the decks that ship with a game."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from adjudicator.catalog.files import UnreadableFile, read_bytes
from adjudicator.catalog.registry import GameRegistry
from adjudicator.decklists.reading import MAX_LIST_BYTES, check_list, read_list, require_decks
from adjudicator.decklists.results import Reading
from adjudicator.engine.decks import Deck
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import SEATS, Seat, check_seat

T = TypeVar("T")


def shipped_decks(registry: GameRegistry, game: str) -> dict[str, Path]:
    """By name, in the order of their names."""
    paths = registry.folder(game).glob("decks/*.txt")
    return dict(sorted((path.stem, path) for path in paths))


def check_file(
    rulebook: Rulebook, path: Path, check: Callable[[Rulebook, bytes], Reading] = check_list
) -> tuple[bytes, Reading]:
    require_decks(rulebook.definitions)
    data = read_bytes(path, MAX_LIST_BYTES)
    try:
        return data, check(rulebook, data)
    except InvalidInput as error:
        raise UnreadableFile(f"{path}: {error}") from None


def pairing(decks: Sequence[T], index: int, seats: Sequence[Seat] = SEATS) -> dict[Seat, T]:
    """Each seat's deck in a series of matches.

    Of n decks, n matches give each seat every deck, and n² bring every pairing of neighbours.
    """
    if not decks:
        return {}
    lap, first = divmod(index, len(decks))
    return {seat: decks[(first + at * (lap + 1)) % len(decks)] for at, seat in enumerate(seats)}


def case_decks(
    registry: GameRegistry,
    definitions: Definitions,
    written: Mapping[Seat, str | Sequence[str]],
    *,
    from_setup: bool,
) -> dict[Seat, Deck]:
    """A case's decks, each a shipped deck's name or the lines of a list. They needn't be legal."""
    shipped, seats = shipped_decks(registry, definitions.id), definitions.seats
    defaults = pairing(list(shipped), 0, seats) if from_setup and definitions.deck_sections else {}
    decks = {}
    for seat, deck in {**defaults, **written}.items():
        try:
            check_seat(seat, seats)
            decks[seat] = _case_deck(definitions, deck, shipped)
        except InvalidInput as error:
            raise error.within("decks", seat) from None
    if from_setup and definitions.deck_sections and len(decks) < len(seats):
        raise InvalidInput("each seat needs a deck, and the game ships none", ("decks",))
    return decks


def _case_deck(
    definitions: Definitions, deck: str | Sequence[str], shipped: Mapping[str, Path]
) -> Deck:
    require_decks(definitions)
    if isinstance(deck, str):
        if deck not in shipped:
            raise InvalidInput(unknown("shipped deck", deck, shipped))
        reading = read_list(definitions, read_bytes(shipped[deck]))
        for problem in reading.problems:
            raise InvalidInput(f"{deck}:{problem.lines[0]}: {problem.message.en}")
        return reading.deck
    # The comment takes the place of a title, so that a first card isn't mistaken for one.
    reading = read_list(definitions, "\n".join(["#", *deck]).encode())
    for problem in reading.problems:
        raise InvalidInput(problem.message.en, (problem.lines[0] - 2,))
    return reading.deck

"""Finds an organiser's card files in a folder, and the rulebook that each one adds to."""

import os
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Final, NoReturn

from pydantic import Field

from adjudicator.catalog.files import MAX_BYTES, Document, UnreadableFile, read_document
from adjudicator.engine.errors import InvalidInput, Place
from adjudicator.engine.rulebook import Edition
from adjudicator.engine.validation import Model, validated

SUFFIXES: Final = (".yaml", ".yml", ".json")
MAX_FILES: Final = 1_000
MAX_FOLDER_BYTES: Final = 8 << 20


class CardFile(Model):
    """Cards to add to a game's pool."""

    # JSON has no comments, so this is how a JSON file tells an editor where its schema is.
    json_schema: str = Field("", alias="$schema", description="For editors; never opened.")
    rulebook: str = Field(description="ID for every edition, or ID@EDITION for one.")
    cards: list[Any]


@dataclass(frozen=True)
class CustomCards:
    """One file's cards, not yet checked against their game."""

    document: Document
    rulebook: str
    cards: list[Any]
    # Where the list of cards is in the file.
    place: Place = ()

    def is_for(self, game: str, edition: Edition) -> bool:
        return self.rulebook.removesuffix("@") in (game, f"{game}@{edition.id}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Puts an error in the list of cards down to its line in the file."""
        with self.document.blamed():
            try:
                yield
            except InvalidInput as error:
                raise error.within(*self.place) from None


def read_custom_cards(
    folder: Path, games: Collection[str], with_own_id: Callable[[str], str]
) -> list[CustomCards]:
    """In the order of their paths, so that the same files always give the same pool."""
    paths = sorted(islice(_card_files(folder), MAX_FILES + 1))
    if not paths:
        raise UnreadableFile(f"{folder}: holds no card files ({', '.join(SUFFIXES)})")
    if len(paths) > MAX_FILES:
        raise UnreadableFile(f"{folder}: holds more than {MAX_FILES} card files")
    # One that is too large by itself is named when it is read.
    sizes = (min(path.stat().st_size, MAX_BYTES) for path in paths if path.is_file())
    if sum(sizes) > MAX_FOLDER_BYTES:
        raise UnreadableFile(f"{folder}: holds more than {MAX_FOLDER_BYTES} bytes of card files")
    return [_read_card_file(path, folder, games, with_own_id) for path in paths]


def _card_files(folder: Path) -> Iterator[Path]:
    seen = set()
    for parent, folders, names in os.walk(folder, onerror=_cannot_list, followlinks=True):
        # A link may lead back to a folder above it.
        seen.add(Path(parent).resolve())
        folders[:] = sorted(
            name for name in folders if _shown(name) and Path(parent, name).resolve() not in seen
        )
        paths = (Path(parent, name) for name in names if _shown(name))
        yield from (path for path in paths if path.suffix.lower() in SUFFIXES)


def _shown(name: str) -> bool:
    # Version control, editors and macOS leave hidden files about, some with our suffixes.
    return not name.startswith(".")


def _cannot_list(error: OSError) -> NoReturn:
    raise UnreadableFile(f"{error.filename}: {error.strerror}")


def _read_card_file(
    path: Path, folder: Path, games: Collection[str], with_own_id: Callable[[str], str]
) -> CustomCards:
    if path.exists() and not path.is_file():
        # Opening a pipe would wait for ever.
        raise UnreadableFile(f"{path}: not a regular file")
    document = read_document(path)
    with document.blamed():
        if isinstance(document.data, dict) and document.data.keys() & {"rulebook", "cards"}:
            written = validated(CardFile, document.data)
            return CustomCards(document, with_own_id(written.rulebook), written.cards, ("cards",))
        if not isinstance(document.data, list):
            empty = "the file is empty; " if document.data is None else ""
            raise InvalidInput(f"{empty}expected `rulebook` and `cards`, or a list of cards")
        around = (folder.resolve().name, *path.relative_to(folder).parent.parts)
        for name in map(with_own_id, reversed(around)):
            if name.partition("@")[0] in games:
                return CustomCards(document, name, document.data)
        raise InvalidInput(
            "which game are these cards for? Write `rulebook: ID` and `cards:` above the list, "
            f"or put the file in a folder named after the game: {', '.join(games)}"
        )

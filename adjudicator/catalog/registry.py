"""Finds the installed games by entry point, and keeps a broken one from harming the others."""

import logging
import re
import sys
import traceback
from collections.abc import Collection, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from datetime import date
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Final, NamedTuple

from adjudicator.catalog.code_identity import folder_of, identify
from adjudicator.catalog.custom_cards import CustomCards, read_custom_cards
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.loading import editions_of, load_rulebook, other_ids, with_custom_cards
from adjudicator.engine.errors import GAME_ERRORS, InvalidInput, described, unknown
from adjudicator.engine.rulebook import Edition, Rulebook
from adjudicator.sdk.mistakes import WrongDeclaration

GROUP: Final = "adjudicator.games"
GAME_ID: Final = "[a-z][a-z0-9_-]{0,63}"
log = logging.getLogger(__name__)


class UnknownRulebook(InvalidInput):
    reason = "no_such_game"


class BrokenGame(UnknownRulebook):
    """A game that is installed but can't be loaded. Its `__cause__` is what the game raised."""


class Package(NamedTuple):
    name: str
    version: str


class GameRegistry:
    """The installed games, each loaded when it is first asked for.

    The card files under `cards` add to their pools. Those are read once and checked at once, so
    a wrong one stops a command before it does anything. `offered` narrows the games on offer.
    """

    def __init__(self, *, cards: Path | None = None, offered: Collection[str] = ()) -> None:
        self._entry_points = _game_entry_points()
        self._installed = sorted(self._entry_points.names)
        self._editions: dict[str, dict[str, Edition]] = {}
        self._loaded: dict[tuple[str, str], Rulebook] = {}
        self._broken: dict[str, BrokenGame] = {}
        chosen = {self._entry_point(self.with_own_id(game)).name for game in offered}
        # The ids of the games on offer, broken or not.
        self.games = sorted(chosen) or self._installed
        self._custom_cards = (
            [] if cards is None else read_custom_cards(cards, self._installed, self.with_own_id)
        )
        for custom in self._custom_cards:
            self._check(custom)

    def _check(self, custom: CustomCards) -> None:
        # A broken game is reported when it is asked for, and is no fault of the file's.
        with custom.document.blamed(), suppress(BrokenGame):
            try:
                game = self.get_installed(custom.rulebook).definitions.id
            except BrokenGame:
                raise
            except UnknownRulebook as error:
                raise error.within("rulebook") from None
            self._every_edition(game)

    def with_own_id(self, name: str) -> str:
        """ID or ID@EDITION, with the game's own id in place of any of its `other_ids`."""
        game, at, edition = name.partition("@")
        return name if game in self._installed else self._own_ids.get(game, game) + at + edition

    @cached_property
    def _own_ids(self) -> dict[str, str]:
        own_ids: dict[str, str] = {}
        for game in self._installed:
            with suppress(BrokenGame):
                folder = self.folder(game)
                with self._loading(game):
                    own_ids = dict.fromkeys(other_ids(folder), game) | own_ids
        return own_ids

    def package(self, game: str) -> Package:
        return _package_of(self._entry_point(game))

    def folder(self, game: str) -> Path:
        """Where the game keeps its data files, cases and decks."""
        self.editions(game)
        return folder_of(self._entry_point(game).module)

    def editions(self, game: str) -> dict[str, Edition]:
        """Oldest first."""
        if game not in self._editions:
            entry_point = self._entry_point(game)
            with self._loading(game):
                self._check_id(game)
                self._editions[game] = editions_of(entry_point.load())
        return self._editions[game]

    def get(self, name: str) -> Rulebook:
        """The rulebook called ID (the newest edition), ID@EDITION or ID@DATE (that in force)."""
        if (game := self.with_own_id(name).partition("@")[0]) not in self.games:
            raise UnknownRulebook(unknown("rulebook", game, self.games))
        return self.get_installed(name)

    def get_installed(self, name: str) -> Rulebook:
        """The same, on offer or not, so that a stored match of any game can go on."""
        game, _, edition = self.with_own_id(name).partition("@")
        editions = self.editions(game)
        edition = edition or list(editions)[-1]
        if edition not in editions:
            edition = _in_force(game, editions, edition)
        if (game, edition) not in self._loaded:
            modules = [each.module for each in self._entry_points if each.pattern.match(each.value)]
            with self._loading(game):
                code = identify(self._entry_point(game).module, modules, *self.package(game))
                rulebook = load_rulebook(game, self.folder(game), editions[edition], code)
            self._loaded[game, edition] = with_custom_cards(rulebook, self._custom_cards)
        return self._loaded[game, edition]

    def broken(self) -> dict[str, BrokenGame]:
        """Load every game on offer, and give the error of each that fails."""
        for game in self.games:
            with suppress(BrokenGame):
                self._every_edition(game)
        return {game: self._broken[game] for game in self.games if game in self._broken}

    def working(self) -> list[str]:
        """The games on offer that load."""
        broken = self.broken()
        return [game for game in self.games if game not in broken]

    def all(self) -> list[Rulebook]:
        """Every edition of the games that load."""
        return [rulebook for game in self.working() for rulebook in self._every_edition(game)]

    def _every_edition(self, game: str) -> list[Rulebook]:
        return [self.get_installed(f"{game}@{each}") for each in self.editions(game)]

    def _entry_point(self, game: str) -> metadata.EntryPoint:
        if game not in self._installed:
            raise UnknownRulebook(unknown("rulebook", game, self._installed))
        return self._entry_points[game]

    def _check_id(self, game: str) -> None:
        if not re.fullmatch(GAME_ID, game):
            raise InvalidInput("a game's id is up to 64 lower-case letters, digits, _ and -")
        if len(rivals := self._entry_points.select(name=game)) > 1:
            packages = " and ".join(sorted(_package_of(each).name for each in rivals))
            raise InvalidInput(f"{packages} each bring a game with this id; uninstall one")

    @contextmanager
    def _loading(self, game: str) -> Iterator[None]:
        """Whatever the game raises becomes `BrokenGame`, and its code is not tried again."""
        if known := self._broken.get(game):
            raise BrokenGame(known.cause) from known.__cause__
        try:
            # What a game prints must not end up among a command's JSON lines.
            with redirect_stdout(sys.stderr):
                yield
        except GAME_ERRORS as error:
            top = self._entry_point(game).value.replace(":", ".").partition(".")[0]
            cause = f"the game {game} can't be loaded: {_explained(error, top)}"
            self._broken[game] = BrokenGame(cause)
            raise self._broken[game] from error


def _game_entry_points() -> metadata.EntryPoints:
    """One malformed entry point, of any package, makes `entry_points` raise.

    From Python 3.15 that includes one that names no valid module, such as `my-game:game`.
    """
    with suppress(TypeError, ValueError):
        return metadata.entry_points(group=GROUP)
    by_package: dict[str, metadata.EntryPoints] = {}
    for package in metadata.distributions():
        try:
            if games := package.entry_points.select(group=GROUP):
                by_package.setdefault(package.name, games)
        except (TypeError, ValueError):
            if GROUP in (package.read_text("entry_points.txt") or ""):
                log.warning("%s has a malformed entry point, so it brings no game", package.name)
    return metadata.EntryPoints(each for games in by_package.values() for each in games)


def _package_of(entry_point: metadata.EntryPoint) -> Package:
    assert entry_point.dist is not None
    about = entry_point.dist.metadata
    return Package(about["Name"], about["Version"])


def _explained(error: BaseException, top_module: str) -> str:
    """The error, after the last line of the game's own code that led to it."""
    if isinstance(error, WrongDeclaration):
        return str(error)
    said = str(error) if isinstance(error, InvalidInput | UnreadableFile) else described(error)
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__", "").partition(".")[0] == top_module:
            return f"{frame.f_code.co_filename}:{line}: {said}"
    return said


def _in_force(game: str, editions: dict[str, Edition], written: str) -> str:
    with suppress(ValueError, IndexError):
        if written == date.fromisoformat(written).isoformat():
            return [each.id for each in editions.values() if each.since <= written][-1]
    cause = unknown(f"edition of {game}", written, editions)
    raise UnknownRulebook(f"{cause}, or a date of play as YYYY-MM-DD")

"""Finds the rulebooks by looking in `rulebooks/`, and joins each one's code to its data."""

import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from adjudicator import engine
from adjudicator.catalog.cards import check_tokens, read_cards
from adjudicator.catalog.code_identity import identify
from adjudicator.catalog.custom_cards import CustomCards, read_custom_cards
from adjudicator.catalog.files import Document, read_document
from adjudicator.engine.definitions import CardEntry, Definitions, Rule, validated
from adjudicator.engine.errors import InvalidInput, unknown
from adjudicator.engine.rulebook import CodeIdentity, Edition, Rulebook

ENGINE = Path(engine.__file__).parent


class UnknownRulebook(InvalidInput):
    pass


class GameRegistry:
    """The rulebooks of one package, each loaded when it is first asked for.

    The card files under `cards` add to their pools. Those are read once and checked at once, so
    a wrong one stops a command before it does anything.
    """

    def __init__(self, package: str = "rulebooks", *, cards: Path | None = None) -> None:
        self._package = package
        self._folders = {
            module.name: folder
            for root in importlib.import_module(package).__path__
            for module in pkgutil.iter_modules([root])
            if (folder := Path(root, module.name)).joinpath("game.yaml").exists()
        }
        self._loaded: dict[tuple[str, str], Rulebook] = {}
        self._custom_cards = [] if cards is None else read_custom_cards(cards, self.games)
        for custom in self._custom_cards:
            self._check(custom)

    def _check(self, custom: CustomCards) -> None:
        with custom.document.blamed():
            try:
                game = self.get(custom.rulebook).definitions.id
            except UnknownRulebook as error:
                raise error.within("rulebook") from None
        for edition in self.editions(game):
            self.get(f"{game}@{edition}")

    @property
    def games(self) -> list[str]:
        return sorted(self._folders)

    def folder(self, game: str) -> Path:
        if game not in self._folders:
            raise UnknownRulebook(unknown("rulebook", game, self.games))
        return self._folders[game]

    def editions(self, game: str) -> dict[str, Edition]:
        """Oldest first."""
        self.folder(game)
        module = importlib.import_module(f"{self._package}.{game}")
        return {edition.id: edition for edition in module.EDITIONS}

    def get(self, name: str) -> Rulebook:
        """The rulebook called ID (the newest edition), ID@EDITION or ID@DATE (that in force)."""
        game, _, edition = name.partition("@")
        editions = self.editions(game)
        edition = edition or list(editions)[-1]
        if edition not in editions:
            edition = _in_force(game, editions, edition)
        if (game, edition) not in self._loaded:
            modules = {each: f"{self._package}.{each}" for each in self.games}
            code = identify(modules[game], modules.values(), "adjudicator")
            rulebook = _load(self.folder(game), editions[edition], self._custom_cards, code)
            self._loaded[game, edition] = rulebook
        return self._loaded[game, edition]

    def all(self) -> list[Rulebook]:
        return [self.get(f"{game}@{each}") for game in self.games for each in self.editions(game)]


def _in_force(game: str, editions: dict[str, Edition], written: str) -> str:
    with suppress(ValueError, IndexError):
        if written == date.fromisoformat(written).isoformat():
            return [each.id for each in editions.values() if each.since <= written][-1]
    cause = unknown(f"edition of {game}", written, editions)
    raise UnknownRulebook(f"{cause}, or a date of play as YYYY-MM-DD")


def _load(
    folder: Path, edition: Edition, custom_cards: Sequence[CustomCards], code: CodeIdentity
) -> Rulebook:
    game = read_document(folder / "game.yaml")
    origin = game.data.pop("card_origin", "original")
    cards = _read_pool(folder, edition, origin, custom_cards)
    rules = _read_rules(folder / "rules.yaml")
    if edition.rules_file:
        rules = _read_rules(folder / edition.rules_file, inherited=rules)
    rules |= {
        id: rule for id, rule in _read_rules(ENGINE / "rules.yaml").items() if id not in rules
    }
    parts = {"id": folder.name, "edition": edition.id, "rules": rules, "cards": cards}
    with game.blamed():
        definitions = validated(Definitions, game.data | parts)
    return Rulebook(edition, definitions, code)


def _read_pool(
    folder: Path, edition: Edition, origin: str, custom_cards: Sequence[CustomCards]
) -> dict[str, CardEntry]:
    paths = sorted([*folder.glob("cards.yaml"), *folder.glob("cards/*.yaml")])
    files: list[tuple[Document | CustomCards, object, str | None]] = [
        *((document, document.data, origin) for document in map(read_document, paths)),
        *(
            (custom, custom.cards, None)
            for custom in custom_cards
            if custom.is_for(folder.name, edition)
        ),
    ]
    cards: dict[str, CardEntry] = {}
    added = []
    for file, written, default_origin in files:
        before = len(cards)
        with file.blamed():
            cards = read_cards(cards, written, edition, default_origin)
        added.append((file, list(cards)[before:]))
    for file, ids in added:
        with file.blamed():
            check_tokens(cards, ids, edition)
    return cards


def _read_rules(path: Path, inherited: Mapping[str, Rule] | None = None) -> dict[str, Rule]:
    """The rules in a file, over those inherited. `{id: ID, absent: true}` drops one of those."""
    document, kept = read_document(path), dict(inherited or {})
    rules: dict[str, Rule] = {}
    with document.blamed():
        for index, written in enumerate(document.data):
            if written.get("absent") and kept.pop(written.get("id"), None):
                continue
            try:
                rule = validated(Rule, written)
            except InvalidInput as error:
                raise error.within(index) from None
            if rules.setdefault(rule.id, rule) is not rule:
                raise InvalidInput(f"two rules have the id {rule.id}", (index,))
    return kept | rules

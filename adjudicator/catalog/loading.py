"""Joins one game's code to its data files."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from adjudicator import engine
from adjudicator.catalog.cards import check_tokens, read_cards
from adjudicator.catalog.custom_cards import CustomCards
from adjudicator.catalog.files import Document, read_document
from adjudicator.catalog.translations import Translations
from adjudicator.engine.definitions import CardEntry, Definitions, Rule
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import CodeIdentity, Edition, Rulebook
from adjudicator.engine.validation import validated
from adjudicator.sdk import editions as sdk_editions
from adjudicator.sdk.game import Game
from adjudicator.sdk.mistakes import wrong_declaration

ENGINE = Path(engine.__file__).parent


def editions_of(target: object) -> dict[str, Edition]:
    """By id, oldest first. `target` is what the entry point names: a game, or its module."""
    if not isinstance(game := getattr(target, "game", target), Game):
        raise InvalidInput("its entry point names no game; write it as MODULE:NAME of an sdk.Game")
    return sdk_editions.editions_of(game)


def load_rulebook(game: str, folder: Path, edition: Edition, code: CodeIdentity) -> Rulebook:
    """What the files hold is added to what the code declares. Every file is optional."""
    declared, words = dict(edition.declared), Translations(folder)
    if (named := declared.pop("id", game)) != game:
        raise InvalidInput(f"its `sdk.Game` has the id {named!r}; name the entry point the same")
    document = _optional(folder / "game.yaml", {})
    origin = document.data.pop("card_origin", "original")
    cards = read_cards({}, words.cards(declared.pop("cards", [])), edition, origin)
    paths = sorted([*folder.glob("cards.yaml"), *folder.glob("cards/*.yaml")])
    files = [(each, words.cards(each.data)) for each in map(read_document, paths)]
    cards = _add_files(cards, files, edition, origin)
    rules = _read_rules(folder / "rules.yaml", words)
    rules |= {each["id"]: validated(Rule, words.rule(each)) for each in declared.pop("rules", ())}
    if edition.rules_file:
        rules = _read_rules(folder / edition.rules_file, words, inherited=rules)
    for id, rule in _read_rules(ENGINE / "rules.yaml", words).items():
        rules.setdefault(id, rule)
    parts = {"id": game, "edition": edition.id, "rules": rules, "cards": cards}
    line = ""
    if "priority" in declared:
        declared["priority"] = dict(declared["priority"])
        line = declared["priority"].pop("line")
    with document.blamed() if document.lines else nullcontext():
        written = words.game({"title": game, "credit": ""} | _joined(declared, document.data))
        try:
            definitions = validated(Definitions, written | parts)
        except InvalidInput as error:
            if line and error.place[:1] == ("priority",):
                raise wrong_declaration(str(error), line) from None
            raise
    return Rulebook(edition, definitions, code)


def other_ids(folder: Path) -> list[str]:
    """Read apart from the rest, so that a mistyped id doesn't load every game's cards."""
    return [str(each) for each in _optional(folder / "game.yaml", {}).data.get("other_ids", ())]


def _optional(path: Path, empty: object) -> Document:
    if not path.exists():
        return Document(path, empty, {})
    document = read_document(path)
    if document.data is None:
        document.data = empty
    with document.blamed():
        if not isinstance(document.data, type(empty)):
            raise InvalidInput(f"expected a {'list' if empty == [] else 'mapping'}")
    return document


def _joined(declared: Mapping[str, Any], written: Mapping[str, Any]) -> dict[str, Any]:
    joined = {**written, **declared}
    for part in (name for name in written if name in declared):
        if part not in ("moves", "terms"):
            raise InvalidInput("the game's code declares this; remove it here", (part,))
        if not isinstance(written[part], dict):
            raise InvalidInput("expected a mapping", (part,))
        joined[part] = written[part] | declared[part]
    return joined


def with_custom_cards(rulebook: Rulebook, custom_cards: Iterable[CustomCards]) -> Rulebook:
    definitions, edition = rulebook.definitions, rulebook.edition
    files = [(each, each.cards) for each in custom_cards if each.is_for(definitions.id, edition)]
    if not files:
        return rulebook
    cards = _add_files(definitions.cards, files, edition, None)
    return rulebook.with_definitions(definitions.with_cards(cards))


def _add_files(
    pool: Mapping[str, CardEntry],
    files: Sequence[tuple[Document | CustomCards, object]],
    edition: Edition,
    origin: str | None,
) -> dict[str, CardEntry]:
    cards, added = dict(pool), []
    for file, written in files:
        before = len(cards)
        with file.blamed():
            cards = read_cards(cards, written, edition, origin)
        added.append((file, list(cards)[before:]))
    for file, ids in added:
        with file.blamed():
            check_tokens(cards, ids, edition)
    return cards


def _read_rules(
    path: Path, words: Translations, inherited: Mapping[str, Rule] | None = None
) -> dict[str, Rule]:
    """The rules in a file, over those inherited. `{id: ID, absent: true}` drops one of those."""
    document, kept = _optional(path, []), dict(inherited or {})
    rules: dict[str, Rule] = {}
    with document.blamed():
        for index, written in enumerate(document.data):
            if (
                isinstance(written, dict)
                and written.get("absent")
                and kept.pop(written.get("id", ""), None)
            ):
                continue
            try:
                rule = validated(Rule, words.rule(written))
            except InvalidInput as error:
                raise error.within(index) from None
            if rules.setdefault(rule.id, rule) is not rule:
                raise InvalidInput(f"two rules have the id {rule.id}", (index,))
    return kept | rules

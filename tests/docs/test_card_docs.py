"""The pages on cards and games leave nothing out."""

import re

import pytest

from adjudicator.cases.schemas import cards_schema
from adjudicator.catalog.files import read_document
from adjudicator.catalog.registry import GameRegistry
from tests.conftest import ROOT

REGISTRY = GameRegistry()
CARDS_PAGE = (ROOT / "docs/cards.md").read_text(encoding="utf-8")


def game_page(game):
    return (ROOT / f"docs/games/{game}.md").read_text(encoding="utf-8")


def vocabulary(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        yield from schema.get("enum", [schema["const"]] if "const" in schema else ())
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from vocabulary(part)


@pytest.mark.parametrize("game", REGISTRY.games)
def test_every_word_of_the_vocabulary_is_documented(game):
    rulebook = REGISTRY.get(game)
    quoted = re.findall(r"`([^`\n]+)`", CARDS_PAGE)
    documented = {*re.findall(r"[$\w]+", " ".join(quoted)), *rulebook.definitions.rules}
    assert set(vocabulary(cards_schema(rulebook))) - documented == set()


@pytest.mark.parametrize("game", REGISTRY.games)
def test_a_games_page_has_all_our_rulings(game):
    rules = read_document(REGISTRY.folder(game) / "rules.yaml").data
    ours = [rule["id"] for rule in rules if rule["source"] == "ruling"]
    assert [id for id in ours if f"`{id}`" not in game_page(game)] == []

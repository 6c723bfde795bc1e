"""The published JSON Schemas are current, take what we ship, and catch wrong files."""

import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft202012Validator

from adjudicator.catalog.files import read_document
from adjudicator.catalog.registry import GameRegistry
from tests.conftest import ROOT

REGISTRY = GameRegistry()
SCHEMAS = ROOT / "schemas"


@cache
def validator(name):
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def problems(name, data):
    return [f"{error.json_path}: {error.message}" for error in validator(name).iter_errors(data)]


def test_the_committed_schemas_are_current(cold_cli, tmp_path):
    assert cold_cli("schema", "all", tmp_path).status == 0
    fresh, committed = ({p.name: p.read_text() for p in f.iterdir()} for f in (tmp_path, SCHEMAS))
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert stale == [], "run make schemas"


def test_the_command_prints_them(cli):
    assert cli("schema", "case").out == (SCHEMAS / "case.schema.json").read_text()
    printed = cli("schema", "cards", "highlander", "--json").lines
    assert printed == [validator("highlander.cards").schema]
    assert cli("schema", "cards", "chess").status == 2


@pytest.mark.parametrize("game", REGISTRY.games)
def test_shipped_cards_validate_in_both_forms(game):
    folder = REGISTRY.folder(game)
    paths = [*folder.glob("cards.yaml"), *folder.glob("cards/*.yaml")]
    cards = [card for path in paths for card in read_document(path).data]
    assert len(cards) == len(REGISTRY.get(game).definitions.cards)
    assert problems(f"{game}.cards", cards) == []
    assert problems(f"{game}.cards", {"rulebook": game, "cards": cards}) == []


@pytest.mark.parametrize("game", REGISTRY.games)
def test_shipped_cases_validate(game):
    paths = REGISTRY.folder(game).glob("cases/*.yaml")
    found = {path.name: problems("case", read_document(path).data) for path in paths}
    assert found and {name: each for name, each in found.items() if each} == {}


@pytest.mark.parametrize(
    "card",
    [
        "{effect: []}",
        "{name: 砲}",
        "{name: 砲, effect: [], id: Cannon}",
        "{name: 砲, effect: [], colour: red}",
        "{name: 砲, effect: [], text: {en: Boom.}}",
        "{name: 砲, effect: [{do: explode}]}",
        "{name: 砲, effect: [{do: damage}]}",
        "{name: 砲, effect: [{do: damage, amount: -1}]}",
    ],
)
def test_a_wrong_card_does_not_validate(card):
    cards = [yaml.safe_load(card)]
    assert problems("highlander.cards", cards)
    assert problems("highlander.cards", {"rulebook": "highlander", "cards": cards})
    assert problems("case", {"rulebook": "highlander", "cards": cards})


def test_cards_for_another_game_do_not_validate():
    assert problems("highlander.cards", {"rulebook": "chess", "cards": []})


@pytest.mark.parametrize(
    "part",
    [
        "rulebook: chess",
        "move: []",
        "moves: [{c: pass}]",
        "moves: [{a: pass, b: pass}]",
        "moves: [{a: jump}]",
        "moves: [{a: {play: 剣, at: 盾}}]",
        "decks: {c: red-starter}",
        "options: {life: 0}",
        "position: {hand: [剣]}",
        "position: {a: {life: many}}",
        "position: {chain: [{card: 剣, tapped: true}]}",
        "expect: {winner: c}",
    ],
)
def test_a_wrong_case_does_not_validate(part):
    assert problems("case", {"rulebook": "highlander"}) == []
    assert problems("case", {"rulebook": "highlander"} | yaml.safe_load(part))

"""The pages on cards and games: their examples run, and they leave nothing out."""

import re

import pytest

from adjudicator.library.cases import rule_on_file
from adjudicator.library.files import UnreadableFile, read_document
from adjudicator.library.schemas import cards_schema
from adjudicator.library.shelf import Shelf
from tests.conftest import ROOT

SHELF = Shelf()
CARDS_PAGE = (ROOT / "docs/cards.md").read_text(encoding="utf-8")


def game_page(game):
    return (ROOT / f"docs/games/{game}.md").read_text(encoding="utf-8")


def examples(page):
    return re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)


def test_the_examples_load_and_their_cases_hold(tmp_path):
    (tmp_path / "cards").mkdir()
    written = examples(CARDS_PAGE + "".join(map(game_page, SHELF.games)))
    for number, text in enumerate(written):
        folder = tmp_path if "\nexpect:" in text else tmp_path / "cards"
        (folder / f"{number}.yaml").write_text(text, encoding="utf-8")
    shelf = Shelf(cards=tmp_path / "cards")
    verdicts = [rule_on_file(path, shelf) for path in tmp_path.glob("*.yaml")]
    assert verdicts
    assert [(v.ruling.refusal, v.mismatches) for v in verdicts] == [(None, [])] * len(verdicts)


def test_the_example_message_is_the_real_one(tmp_path):
    wrong = examples(CARDS_PAGE)[0].replace("to: graveyard", "to: bin")
    (tmp_path / "festival.yaml").write_text(wrong, encoding="utf-8")
    with pytest.raises(UnreadableFile) as raised:
        Shelf(cards=tmp_path)
    assert str(raised.value).replace(str(tmp_path), "my-cards") in CARDS_PAGE


def vocabulary(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        yield from schema.get("enum", [schema["const"]] if "const" in schema else ())
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from vocabulary(part)


@pytest.mark.parametrize("game", SHELF.games)
def test_every_word_of_the_vocabulary_is_documented(game):
    rulebook = SHELF.get(game)
    quoted = re.findall(r"`([^`\n]+)`", CARDS_PAGE)
    documented = {*re.findall(r"[$\w]+", " ".join(quoted)), *rulebook.definitions.rules}
    assert set(vocabulary(cards_schema(rulebook))) - documented == set()


@pytest.mark.parametrize("game", SHELF.games)
def test_a_games_page_has_all_our_rulings(game):
    rules = read_document(SHELF.folder(game) / "rules.yaml").data
    ours = [rule["id"] for rule in rules if rule["source"] == "ruling"]
    assert [id for id in ours if f"`{id}`" not in game_page(game)] == []

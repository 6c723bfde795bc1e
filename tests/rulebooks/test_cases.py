"""Every rulebook's case files hold, and between them they cover its rules and cards."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.files import read_document
from adjudicator.catalog.registry import GameRegistry

REGISTRY = GameRegistry()


def case_files(game: str) -> list[Path]:
    return sorted(REGISTRY.folder(game).glob("cases/*.yaml"))


@cache
def case(path: Path) -> dict:
    return read_document(path).data


def words(data: object) -> Iterator[str]:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from words(item)
    elif isinstance(data, str):
        yield data


@pytest.mark.parametrize(
    ("game", "path"),
    [
        pytest.param(game, path, id=f"{game}/{path.stem}")
        for game in REGISTRY.games
        for path in case_files(game)
    ],
)
def test_case(game, path):
    """A case that names no edition holds under each, with `expect_under` where they differ."""
    for edition in [""] if "@" in case(path)["rulebook"] else REGISTRY.editions(game):
        verdict = rule_on_file(path, REGISTRY, edition)
        rulebook = verdict.ruling.run.rulebook
        expect = case(path).get("expect_under", {}).get(rulebook.edition.id, case(path)["expect"])
        assert rulebook.definitions.id == game
        assert verdict.has_expectations
        assert verdict.mismatches == [], edition
        assert verdict.ruling.refusal is None or expect.get("refusal"), edition


@pytest.mark.parametrize("game", REGISTRY.games)
def test_every_rule_is_cited_by_a_case(game):
    cited = set()
    for written in map(case, case_files(game)):
        for expect in (written["expect"], *written.get("expect_under", {}).values()):
            cited |= {*expect.get("cites", ()), (expect.get("refusal") or {}).get("rule")}
    files = {edition.rules_file or "rules.yaml" for edition in REGISTRY.editions(game).values()}
    rules = {
        rule["id"] for name in files for rule in read_document(REGISTRY.folder(game) / name).data
    }
    assert sorted(rules - cited) == []


@pytest.mark.parametrize("game", REGISTRY.games)
def test_every_card_with_text_is_named_in_a_case(game):
    definitions = REGISTRY.get(game).definitions
    played = [[case(path).get("position"), case(path).get("moves")] for path in case_files(game)]
    cards = (definitions.card_named(word.partition("@")[0]) for word in words(played))
    named = {card.id for card in cards if card}
    assert [c.name for c in definitions.cards.values() if any(c.text) and c.id not in named] == []

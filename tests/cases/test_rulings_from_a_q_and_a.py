"""A case can pass until the stack is empty, and expect offers and what a seat sees."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from tests.conftest import ROOT

REGISTRY = GameRegistry()
SCHEMA = Draft202012Validator(json.loads((ROOT / "schemas/case.schema.json").read_bytes()))
START = """
rulebook: highlander
position: {turn: a, a: {hand: [斧, 剣]}, b: {life: 10, hand: [盾]}, deck: [槍]}
moves:
  - a: {play: 斧}
"""


@pytest.fixture
def rule(tmp_path):
    def ruled(text):
        SCHEMA.validate(yaml.safe_load(text))
        (path := tmp_path / "case.yaml").write_text(text, encoding="utf-8")
        return rule_on_file(path, REGISTRY)

    return ruled


@pytest.mark.parametrize("zone", ["the stack", "chain"])
def test_passing_stops_as_the_stack_empties(rule, zone):
    line = f"  - pass until {zone} is empty\n"
    ruling = rule(START + line * 2).ruling
    assert [(seat, move.kind) for seat, move, _ in ruling.played] == [
        ("a", "play"),
        ("b", "pass"),
        ("a", "pass"),
    ]
    assert not ruling.run.table.zones["chain"]


@pytest.mark.parametrize(
    ("expect", "holds"),
    [
        ("offered: [b: pass, b: play, b: {play: 盾}, b: {play: Shield, target: 斧}]", True),
        ("offered: [b: {play: 盾, target: 剣}]", False),
        ("offered: [a: pass]", False),
        ("not_offered: [a: {play: 剣}, b: {play: 剣}]", True),
        ("not_offered: [b: {play: 盾}]", False),
        ("sees: {b: {a: {hand: [unseen]}, b: {hand: [盾], life: 10}, chain: [斧]}}", True),
        ("sees: {a: {a: {hand: [剣]}, deck: [unseen]}, spectator: {b: {hand: 1}}}", True),
        ("sees: {b: {a: {hand: [剣]}}}", False),
        ("sees: {b: {b: {hand: [unseen]}}}", False),
        ("sees: {spectator: {deck: [槍]}}", False),
    ],
)
def test_offers_and_views(rule, expect, holds):
    assert (rule(f"{START}expect: {{{expect}}}").mismatches == []) == holds


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("  - pass until the chian is empty", r"case.yaml:6: .*chain"),
        ("expect: {not_offered: [b: {play: sheild}]}", r"case.yaml:6: .*sheild"),
        ("expect: {sees: {c: {}}}", r"case.yaml:6: .*seat"),
    ],
)
def test_a_slip_is_named(rule, rest, cause):
    with pytest.raises(UnreadableFile, match=cause):
        rule(START + rest)


def test_a_game_and_its_cards_answer_to_their_other_names(rule):
    case = "rulebook: horobeat\nposition: {a: {hand: [rinsen leo]}}\n"
    assert rule(case + "expect: {position: {a: {hand: [臨戦！ レオ]}}}").mismatches == []

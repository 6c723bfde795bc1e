"""A file whose shape a JSON Schema accepts is one that the readers accept too."""

import json
from pathlib import Path

import pytest
import yaml

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.cards import add_cards
from adjudicator.catalog.files import UnreadableFile, parse_document, read_document
from adjudicator.engine.errors import InvalidInput
from tests.cases.test_schemas import REGISTRY, problems


def read(text):
    return parse_document(text, Path("file")).data


def with_floats(data):
    """As a program writes it that holds every number as a double."""
    return json.dumps(json.loads(json.dumps(data), parse_int=float))


@pytest.mark.parametrize(
    "written", ["20.0", "20.", "2e1", "2.0E+1", "200e-1", ".2e2", "+20.00", "0x14", "0o24"]
)
def test_every_spelling_of_a_whole_number_is_one(tmp_path, written):
    case = f"rulebook: highlander\noptions: {{life: {written}}}\nseed: {written}\n"
    (path := tmp_path / "case.yaml").write_text(case + "expect: {position: {a: {life: 20}}}")
    assert rule_on_file(path, REGISTRY).mismatches == []


@pytest.mark.parametrize("written", ["1.5", "1e-1", "1e999", "1e99999999", "'1.0'", "1.0.0", "."])
def test_what_is_no_whole_number_stays_text(written):
    assert read(f"life: {written}") == {"life": written.strip("'")}


def test_a_name_keeps_its_spelling():
    assert read("{name: 2.0, numbers: [1E01]}") == {"name": "2.0", "numbers": ["1E01"]}


@pytest.mark.parametrize("game", REGISTRY.games)
def test_cards_and_cases_written_with_floats_are_the_same(game):
    folder = REGISTRY.folder(game)
    cards = [*folder.glob("cards.yaml"), *folder.glob("cards/*.yaml")]
    for path in cards + sorted(folder.glob("cases/*.yaml"))[:20]:
        data = read_document(path).data
        assert repr(read(with_floats(data))) == repr(data)


@pytest.mark.parametrize(
    "text",
    [
        '\t{\n\t"title"\t:\t"a"\n}\n\t',
        '{"title"\n:\n"a"}',
        '{"title": "a\x7f\x80\x9f\ufffe"}',
        '{"title": "a \x85 b \u2028 c \u2029 d"}',
        r'{"title": "\ud83c\udccf \\ud83c \/ \" \t \u0000 é 剣"}',
    ],
)
def test_json_reads_as_it_does_anywhere(text):
    assert read(text) == json.loads(text)


def test_json_keeps_its_line_numbers():
    with pytest.raises(UnreadableFile, match=r"file:4: .* the key a appears twice"):
        read('{"a"\n:\n"\u2028",\n"a": 1}')


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("id: cannon", "id: c7"),
        ("name: 砲", "name: ' '"),
        ("numbers: [X-1]", "numbers: ['']"),
        ("numbers: [X-1]", f"numbers: [{'X' * 301}]"),
        ("cards: hand", "cards: pocket"),
        ("choose: 1", "choose: -1"),
        ("amount: 1", f"amount: {2**60}"),
    ],
)
def test_schema_and_reader_agree_on_a_card(right, wrong):
    card = "{id: cannon, name: 砲, numbers: [X-1], effect: [{do: damage, amount: 1}, STEP]}"
    card = card.replace("STEP", "{do: move, cards: hand, choose: 1, to: removed}")
    edition = REGISTRY.get("highlander").edition
    assert problems("highlander.cards", [read(card)]) == []
    assert add_cards({}, [read(card)], edition)
    cards = [yaml.safe_load(card.replace(right, wrong))]
    assert problems("highlander.cards", cards)
    with pytest.raises(InvalidInput):
        add_cards({}, cards, edition)


@pytest.mark.parametrize(
    "part",
    [
        "position: {a: {life: 10000000000}}",
        "position: {shuffles: 10000000000}",
        "position: {a: {hand: [{card: 剣, handle: seven}]}}",
        "moves: [{a: {pass: 剣}}]",
        "expect: {position: {a: 3}}",
    ],
)
def test_schema_and_reader_both_refuse_a_case(tmp_path, part):
    (path := tmp_path / "case.yaml").write_text(f"rulebook: highlander\n{part}")
    assert problems("case", read_document(path).data)
    with pytest.raises(UnreadableFile):
        rule_on_file(path, REGISTRY)

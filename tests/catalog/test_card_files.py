"""Organisers' card files: where they are found, and what a wrong one is told."""

import json
from typing import Annotated, Any, Literal

import pytest
from pydantic import Field

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.cards import MAX_NESTING, MAX_NUMBER
from adjudicator.catalog.files import UnreadableFile
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.definitions import CardEntry
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.validation import Model, validated
from adjudicator.record.pinning import pin, unpin

REGISTRY = GameRegistry()
HEAD = "rulebook: highlander\ncards:\n"
CANNON = "- {name: 砲, tags: [damage], effect: [{do: damage, amount: 10}]}\n"


@pytest.fixture
def folder(tmp_path):
    def write(files, encoding="utf-8"):
        for name, text in files.items():
            path = tmp_path / "cards" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode(encoding))
        return tmp_path / "cards"

    return write


def added(cards):
    pool = GameRegistry(cards=cards).get("highlander").definitions.cards
    shipped = REGISTRY.get("highlander").definitions.cards
    return [card for card in pool.values() if card.id not in shipped]


def refusal(cards):
    with pytest.raises(UnreadableFile) as raised:
        GameRegistry(cards=cards)
    return str(raised.value).removeprefix(str(cards)).removeprefix("/")


def test_every_card_file_under_the_folder_adds_original_cards(folder):
    as_json = {"$schema": "x", "rulebook": "highlander@1", "cards": [{"name": "丙", "effect": []}]}
    cards = folder(
        {
            "a.yaml": HEAD + CANNON,
            "highlander/set 2/b.YML": "- {name: 乙, effect: []}",
            "more/c.json": json.dumps(as_json),
            "notes.txt": "not cards",
            "._a.yaml": "\0",
            ".git/config.yaml": "not: cards",
        }
    )
    (cards / "more" / "back").symlink_to(cards)
    assert [(card.name, card.origin) for card in added(cards)] == [
        (name, "original") for name in "砲乙丙"
    ]
    assert [card.name for card in added(cards / "highlander")] == ["乙"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp932"])
def test_a_card_file_reads_the_same_however_it_was_saved(folder, encoding):
    plain = added(folder({"a.yaml": HEAD + CANNON}))
    assert added(folder({"a.yaml": (HEAD + CANNON).replace("\n", "\r\n")}, encoding)) == plain


WRONG_CARDS = {
    "effect: [{do: damge}]": "effect[0].do: unknown word 'damge' (did you mean damage?); expected ",
    "effect: [{amount: 1}]": "effect[0].do: this field is required",
    "effect: [draw]": "effect[0]: expected a mapping of fields, not 'draw'",
    "effect: {do: draw}": "effect: expected a list, not a mapping",
    "effect: [{do: damage}]": "effect[0].amount: this field is required",
    "effect: [{do: damage, amont: 1}]": "effect[0].amont: no such field (did you mean amount?)",
    "effect: [{do: damage, amount: 1.5}]": "effect[0].amount: expected a whole number, not '1.5'",
    "effect: [{do: reduce, who: you, amount: -1}]": "effect[0].amount: -1 is below the minimum",
    "effect: [{do: reduce, who: you, amount: x}]": "effect[0].amount: expected a whole number, or",
    "effect: [{do: draw, count: 9007199254740993}]": "effect[0].count: 9007199254740993 is too",
    "effect: [{do: gain, amount: '2'}]": "effect[0].amount: expected a whole number, not '2'; take",
    "tags: [fire]": "tags[0]: expected damage, healing or defence, not 'fire'",
    "englsh: Cannon": "englsh: no such field (did you mean english?)",
    "text: {en: Boom.}": "text.ja: this field is required",
    "numbers: [7]": "numbers[0]: expected text, not 7; put it in quotes",
    "numbers: [' ']": "numbers[0]: this can't be blank",
    "id: sword": "id: already the id, name or number of 剣",
    "id: c7": "id: c followed by digits is reserved",
    "origin: published": "origin: a card that is added to a pool is always original",
}


@pytest.mark.parametrize(("field", "message"), WRONG_CARDS.items())
def test_a_wrong_card_is_told_its_file_line_card_field_and_cause(folder, field, message):
    rest = "" if field.startswith("effect") else "  effect: []\n"
    cards = folder({"set.yaml": f"{HEAD}{CANNON}- name: 筒\n  {field}\n{rest}"})
    said = refusal(cards)
    assert said.startswith(f"set.yaml:5: cards[1].{message}") and said.endswith("(in the card 筒)")
    # The same text is also a case with inline cards.
    with pytest.raises(UnreadableFile) as raised:
        rule_on_file(cards / "set.yaml", REGISTRY)
    assert str(raised.value) == f"{cards}/{said}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1: the file is empty"),
        (CANNON, "1: which game are these cards for?"),
        ("name: 砲", "1: expected `rulebook` and `cards`, or a list of cards"),
        ("cards: []", "1: rulebook: this field is required"),
        ("cards: []\nrulebook: chess", "2: rulebook: unknown rulebook 'chess'"),
        ("cards: []\nrulebook: highlander@9", "2: rulebook: unknown edition of highlander '9'"),
        (HEAD + "- 砲", "3: cards[0]: expected a card"),
        (HEAD + CANNON * 2, "4: cards[1].name: already the id, name or number of 砲"),
        (HEAD + "- !!python/name:builtins.print x", "3: not valid YAML: tags such as"),
    ],
)
def test_a_wrong_file_is_refused(folder, text, message):
    assert refusal(folder({"set.yaml": text})).startswith(f"set.yaml:{message}")


def test_a_comment_in_json_is_named_as_the_cause(folder):
    assert "remove the // or /* comment" in refusal(folder({"a.json": '// 2\n{\n"cards": []}'}))


def test_a_folder_without_card_files_is_refused(folder, tmp_path):
    assert "No such file or directory" in refusal(tmp_path / "missing")
    cards = folder({"set.txt": HEAD + CANNON})
    assert "holds no card files" in refusal(cards)
    assert "Not a directory" in refusal(cards / "set.txt")


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("[hand]", "cards: expected a word or a mapping of fields, not a list"),
        ("{cost: x}", "cards.cost: expected a whole number or a mapping of fields, not 'x'"),
    ],
)
def test_a_field_with_a_short_form_is_told_both(folder, cards, message):
    body = "name: x, kind: waza, colours: [red], cost: 1, power: 0, trigger: draw"
    ability = f"{{when: use, effect: [{{do: down, cards: {cards}}}]}}"
    assert message in refusal(folder({"holobeat/a.yaml": f"- {{{body}, abilities: [{ability}]}}"}))


class Power(Model):
    do: Literal["power"]
    power: int


class Repeat(Model):
    do: Literal["repeat"]
    steps: "Step | list[Step]"


Step = Annotated[Power | Repeat, Field(discriminator="do")]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ({"do": "power", "power": "x"}, "steps.power: expected a whole number, not 'x'"),
        ([{"do": "power", "power": 1, "x": 1}], "steps[0].x: no such field; expected do, power"),
        ([{"do": "repeat", "steps": {"do": "power"}}], "steps[0].steps.power: this field is"),
        (3, "steps: expected a mapping of fields, or a list, not 3"),
    ],
)
def test_a_path_through_unions_holds_only_what_was_written(steps, message):
    with pytest.raises(InvalidInput) as raised:
        validated(Repeat, {"do": "repeat", "steps": steps})
    assert str(raised.value).startswith(message)


def canonical(definitions):
    # As JSON, because in Python 1, 1.0 and True are equal.
    return json.dumps([card.model_dump() for card in definitions.cards.values()], sort_keys=True)


@pytest.mark.parametrize("game", REGISTRY.games)
def test_shipped_cards_survive_pinning(game):
    rulebook = REGISTRY.get(game)
    definitions = unpin(pin(rulebook.definitions).data).definitions
    assert canonical(definitions) == canonical(rulebook.definitions)
    assert rulebook.with_definitions(definitions).printed == rulebook.printed


def test_the_most_that_a_card_file_may_hold_survives_pinning():
    deep: Any = 0
    for _ in range(MAX_NESTING - 1):
        deep = {"in": deep}
    odd = [MAX_NUMBER, -MAX_NUMBER, 0, True, None, "", "1", "NaN", "𠮷", [], {}]
    card = CardEntry(id="x", name="x", attributes={"deep": deep, "odd": odd})
    definitions = REGISTRY.get("highlander").definitions.with_cards({"x": card})
    assert canonical(unpin(pin(definitions).data).definitions) == canonical(definitions)


def test_commands_take_the_folder(cli, folder, tmp_path):
    cards = folder({"set.yaml": HEAD + CANNON})
    assert cli("cards", "highlander", "--json", "--cards", cards).lines[-1]["name"] == "砲"
    case = tmp_path / "case.yaml"
    moves = "moves: [{a: {play: 砲}}, {b: pass}, {a: pass}]"
    case.write_text(f"rulebook: highlander\nposition: {{a: {{hand: [砲]}}}}\n{moves}", "utf-8")
    assert cli("rule", case, "--json", "--cards", cards).lines[0]["winner"] == "a"


def test_a_wrong_file_stops_the_server_before_it_creates_anything(cli, folder, tmp_path):
    cards = folder({"set.yaml": HEAD + CANNON.replace("amount", "amont")})
    result = cli("serve", "--data", tmp_path / "data", "--listen", "127.0.0.1:0", "--cards", cards)
    assert (result.status, result.out) == (2, "")
    assert "set.yaml:3: cards[0].effect[0].amont: no such field" in result.err
    assert not (tmp_path / "data").exists()

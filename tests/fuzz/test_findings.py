"""Inputs that once hung a reader, filled its memory or drowned its complaint."""

import json
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog import custom_cards
from adjudicator.catalog.files import MAX_BYTES, parse_document
from adjudicator.cli.shared import evidence
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import MAX_FILLS, Text, loosely
from adjudicator.matches.service import MAX_ENTRIES
from adjudicator.record import bundle, pinning
from tests.conformance.driver import SIGNER
from tests.fuzz import samples
from tests.fuzz.harness import REGISTRY, command, for_each_game, saved
from tests.fuzz.test_bundles import receipt_file, verify

HEAD = "rulebook: highlander\n"


def times(item: str, count: int) -> str:
    return f"[{', '.join([item] * count)}]"


CASES = {
    "long text": ("title: " + "x" * 10_001, "a text of more than 10000 characters"),
    "long key": (f"? {'x' * 10_001}\n: 1", "a text of more than 10000 characters"),
    "text that aliases repeat": (
        f"title: &a {'x' * 9_000}\nposition: {{a: {{life: {times('*a', 100_000)}}}}}",
        "2000000 characters, counting what aliases repeat",
    ),
    "keys that aliases repeat": (
        f"options: &a {{{'x' * 1_000}: 1}}\nmoves: {times('*a', 3_000)}",
        "2000000 characters, counting what aliases repeat",
    ),
    "long quotation": (f"position: {{a: {{life: {times('x', 900)}}}}}", "a whole number"),
    "many errors": (f"expect: {{cites: {times('1', 2_000)}}}", "cites[0]: expected text"),
    "many picks": (f"moves: [{{a: {{play: {times('x', 1_001)}}}}}]", "1000 picks at most"),
    "many moves": (f"moves: {times('x', 10_001)}", "10000 moves at most"),
    "many cards": (f"position: {{deck: {times('gun', 1_001)}}}", "1000 cards at most"),
    "large value": ("position: {a: {life: 99999999999}}", "nine digits at most"),
    "large effect": ("cards: [{name: q, effect: [{do: draw, count: 1000000000}]}]", "maximum"),
    "large card": (f"cards: [{{name: q, effect: {times('{}', 1_000)}}}]", "1000 items at most"),
    "padded name": (f"position: {{deck: [g{' ' * 300}un]}}", "unknown card"),
}


@pytest.mark.parametrize(("text", "cause"), CASES.values(), ids=CASES)
def test_an_oversized_case_is_refused(tmp_path, text, cause):
    assert cause in command("rule", saved(tmp_path / "case.yaml", HEAD + text)).err


def test_a_long_printed_number_is_refused(tmp_path):
    card = samples.cards("highlander").documents[0] | {"id": "q", "name": "q"}
    case = {"rulebook": "highlander", "cards": [card | {"numbers": ["7" * 301]}]}
    outcome = command("rule", saved(tmp_path / "case.json", json.dumps(case)))
    assert "numbers[0]: this is longer than 300 characters" in outcome.err


def test_an_alias_is_only_as_deep_as_what_it_repeats(tmp_path):
    text = f"[{'[' * 30}{']' * 30}, &a x, [[[[*a]]]]]"
    assert parse_document(text, tmp_path).data[2] == [[[["x"]]]]


@pytest.mark.parametrize(
    ("files", "size", "cause"),
    [
        (custom_cards.MAX_FILES + 1, 0, "1000 card files"),
        (9, MAX_BYTES, "8388608 bytes of card files"),
    ],
)
def test_an_oversized_card_folder_is_refused(tmp_path, files, size, cause):
    for number in range(files):
        saved(tmp_path / f"{number}.yaml", b"#" * size)
    assert cause in command("cards", "highlander", "--cards", tmp_path).err


def test_a_crowded_hand_and_a_long_expectation_get_a_ruling(tmp_path):
    hand = Random(0).choices(list(REGISTRY.get("grid_battle").definitions.cards), k=100)
    wanted = [{f"mark{number}": 1} for number in range(2_000)]
    case = {"rulebook": "grid_battle", "position": {"a": {"hand": hand}}}
    case["expect"] = {"position": {"a": {"hand": wanted}}}
    outcome = command("rule", "--json", saved(tmp_path / "case.json", json.dumps(case)))
    assert json.loads(outcome.out)["mismatches"][0].startswith("position.a.hand: expected")


def test_a_run_of_combining_marks_is_read_whole():
    marks = "\u0315\u0316" * 100_000
    assert Counter(loosely(marks)) == Counter(marks)


def test_lines_of_brackets_are_problems(tmp_path):
    text = "".join(f"{'(' * 140}{')' * 140}x{number}\n" for number in range(100))
    outcome = command("deck", "check", "gate_ruler", saved(tmp_path / "deck", text), "--json")
    assert sum(bool(each["line"]) for each in json.loads(outcome.out)["problems"]) == 100


def test_a_template_does_not_multiply_its_parts():
    assert Text("{a}" * 999, "").fill(a="x").en.count("x") == MAX_FILLS


BUNDLES = {
    "many entries": (lambda: {"entries": [b""] * 100_005}, "more than 100000 entries"),
    "large entry": (lambda: {"entries": [bytes(3 << 20)]}, "an entry of more than 2097152 bytes"),
    "large definitions": (lambda: {"definitions": bytes(9 << 20)}, "more than 8388608 bytes"),
}


@pytest.mark.parametrize(("fields", "cause"), BUNDLES.values(), ids=BUNDLES)
def test_an_oversized_bundle_is_refused_before_it_is_parsed(tmp_path, fields, cause):
    data = bundle.MAGIC + pb.Bundle(**fields()).SerializeToString()
    path = saved(tmp_path / "bundle", data + SIGNER.sign(data))
    assert cause in verify(path, Random(0)).err
    assert cause in command("replay", path).err
    assert verify(saved(path, data + bytes(64)), Random(0)).status == 1


def test_an_odd_field_does_not_hide_the_rest_from_the_limits():
    fixed_width_field = b"\x7d\0\0\0\0"
    assert bundle.parse(bundle.MAGIC + fixed_width_field + b"\x2a\0" + bytes(64)) is None


def long_term(entries, rulebook):
    rulebook.terms["x"].en = "{seat}" * 100


def many_zones(entries, rulebook):
    rulebook.zones.extend([rulebook.zones[0]] * pinning.MAX_LIST)


def many_picks(entries, rulebook):
    entries[3].submission.move.picks.extend([pb.Pick(slot="card")] * 1_001)


def many_seats(entries, rulebook):
    entries[1].seat = "c"


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (long_term, "text of more than 500 characters"),
        (many_zones, "list of more than 2000 items"),
        (many_picks, "1000 picks at most"),
        (many_seats, "damaged"),
    ],
)
def test_a_forged_log_is_bounded(tmp_path, forge, cause):
    driver = samples.match("highlander")
    forge(entries := driver.entries, rulebook := deepcopy(driver.match.pinned.message))
    data = samples.signed_afresh("highlander", entries, rulebook.SerializeToString())
    path = saved(tmp_path / "bundle", data)
    assert cause in command("replay", path).err
    assert verify(path, Random(0)).status == 1


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_ITEMS"])
def test_no_match_pins_what_a_bundle_may_not_hold(monkeypatch, limit):
    monkeypatch.setattr(pinning, limit, 100)
    with pytest.raises(InvalidInput, match="more than 100 "):
        pinning.pin(REGISTRY.get("highlander").definitions)


def test_oversized_receipts_and_keys_are_refused(tmp_path, monkeypatch):
    path, dice = saved(tmp_path / "bundle", samples.bundle("highlander")), Random(0)
    kept = saved(tmp_path / "receipts", f'{{"x": {times("[]", 9_000)}}}')
    assert "within 10000 characters" in verify(path, dice, "--receipt", kept).err
    monkeypatch.setattr(evidence, "MAX_RECEIPTS", 2)
    kept = receipt_file(tmp_path, samples.receipts("highlander"))
    assert "more than 2 receipts" in verify(path, dice, "--receipt", kept).err
    assert "16384 bytes" in verify(path, dice, key=b"-----BEGIN PUBLIC KEY-----\n" * 700).err


@for_each_game
def test_the_longest_match_fits_in_a_bundle(game):
    """Even if every entry were as large as the deal or a rewind."""
    largest = max(map(len, samples.match(game).match.match_log.stored)) + 4
    assert MAX_ENTRIES < bundle.MAX_ENTRIES
    assert largest * MAX_ENTRIES + pinning.MAX_BYTES < bundle.MAX_BYTES

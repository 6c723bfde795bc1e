"""Deck lists, through `deck check`."""

import json

import pytest

from tests.conformance.driver import deck_lists
from tests.fuzz.harness import REGISTRY, command, fuzzer, noted
from tests.fuzz.mutation import NUMBERS, SCRAPS, WORDS, spoil_bytes

PARTS = [*WORDS, *map(str, NUMBERS), *(each.decode(errors="ignore") for each in SCRAPS)]
PARTS += ["name", "count", "枚数", "合計", "十枚", "3.", "・", "x4", "(2)", "sep=;", "2024/1/2"]


def spoil_line(line: str, game: str, dice) -> str:
    definitions = REGISTRY.get(game).definitions
    card = dice.choice(list(definitions.cards.values()))
    own = [card.name, card.name[:-1], card.id, *card.numbers, *definitions.deck_sections]
    parts = line.split(" ", 1)[: dice.randrange(3)]
    parts += [dice.choice(dice.choice([own, PARTS])) for _ in range(dice.randrange(4))]
    dice.shuffle(parts)
    return dice.choice([" ", " ", "", ",", "\t", ";", '","', ": "]).join(parts)


@pytest.mark.parametrize("game", [game for game in REGISTRY.games if deck_lists(game)])
@fuzzer(10)
def test_a_spoilt_list_gets_a_verdict_or_a_complaint(game, tmp_path, dice):
    lines = dice.choice(deck_lists(game)).decode().splitlines()
    for _ in range(dice.choice([1, 2, 8])):
        place = dice.randrange(len(lines))
        lines[place] = spoil_line(lines[place], game, dice)
    encoding = dice.choice(["utf-8", "utf-8", "utf-16", "utf-16-be", "cp932"])
    data = dice.choice(["\n", "\r\n", "\r"]).join(lines).encode(encoding, "replace")
    path = noted(tmp_path / "deck.txt", spoil_bytes(data, dice) if dice.random() < 0.3 else data)
    flags = dice.choice([["--json"]] * 4 + [["--lang", "ja"]])
    outcome = command("deck", "check", game, path, *flags)
    if outcome.status < 2 and "--json" in flags:
        found = json.loads(outcome.out)
        assert found["legal"] == (outcome.status == 0) == (not found["problems"])
        assert sum(found["cards"].values()) == sum(found["sections"].values())

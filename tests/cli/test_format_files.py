"""A format file, on the commands that take one."""

import pytest

from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry

GAME = "holobeat"
DECK = next(iter(shipped_decks(GameRegistry(), GAME)))


@pytest.fixture
def card(cli):
    """One of which the deck has several copies."""
    [read] = cli("deck", "check", GAME, DECK, "--json").lines
    return next(name for name, copies in read["cards"].items() if copies > 1)


@pytest.mark.parametrize(
    ("written", "rules"),
    [
        ("banned:\r\n  - {card}\r\nlimited:\r\n", ["deck.banned"]),
        ("limited: {{{card}: 1}}", ["deck.limited"]),
        ("limited: {{{card}: 50}}", []),
        ("", []),
    ],
)
def test_deck_check_applies_it(cli, tmp_path, card, written, rules):
    (file := tmp_path / "format.yaml").write_bytes(written.format(card=card).encode("utf-16"))
    checked = cli("deck", "check", GAME, DECK, "--format", file, "--json")
    assert [problem["rule"] for problem in checked.lines[0]["problems"]] == rules
    assert checked.status == len(rules)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("baned: []", "format.yaml:1"),
        ("banned: []\nlimited: {x: many}", "format.yaml:2"),
        ("banned: [no such card]", "unknown card 'no such card'"),
    ],
)
def test_a_mistake_is_named(cli, tmp_path, written, cause):
    (file := tmp_path / "format.yaml").write_text(written)
    checked = cli("deck", "check", GAME, DECK, "--format", file)
    assert (checked.status, cause in checked.err) == (2, True)

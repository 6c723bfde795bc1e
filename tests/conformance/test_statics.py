"""What a game keeps between facts is what it would work out afresh from the table."""

from itertools import count, islice

import pytest

from rulebooks.common.modifiers import ModifierTable
from tests.conformance.conftest import EFFORT
from tests.conformance.driver import Driver


def test_kept_modifiers_and_derived_marks_follow_from_the_table(rulebook):
    if not issubclass(rulebook.edition.game.layout.table, ModifierTable):
        pytest.skip("the game has no static abilities")
    drivers = (Driver(rulebook, number) for number in count(2000))
    for driver in islice((each for each in drivers for _ in each.play(300)), int(600 * EFFORT)):
        game = driver.match.referee.run.game
        fresh = type(game)(game.definitions, game.printed, game.setup, game.table)
        for handle in game.table.cards:
            kept, afresh = (m.typed.statics(m.typed.find(handle)) for m in (game, fresh))
            assert kept == afresh
        fresh.show_derived()
        assert not fresh.facts

from itertools import count

import pytest

from adjudicator.library.shelf import Shelf
from tests.conformance.driver import Driver
from tests.conformance.probes import some_illegal_moves

# A budget of moves rather than of matches, so that a game with long matches costs no more.
MOVES = 1200
MOVES_A_MATCH = 300


@pytest.fixture(
    scope="session",
    params=Shelf().all(),
    ids=lambda rulebook: f"{rulebook.definitions.id}@{rulebook.definitions.edition}",
)
def rulebook(request):
    return request.param


@pytest.fixture(scope="session")
def matches(rulebook) -> list[Driver]:
    """Seeded random matches, with refused moves from both seats among the legal ones."""
    played: list[Driver] = []
    for number in count():
        if sum(driver.match.ledger.moves for driver in played) >= MOVES:
            break
        played.append(driver := Driver(rulebook, number))
        for _ in driver.play(MOVES_A_MATCH):
            for seat, move, decision_id in some_illegal_moves(driver):
                driver.submit(seat, move, decision_id)
    return played

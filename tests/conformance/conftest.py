from itertools import count, zip_longest

import pytest

from adjudicator.catalog.registry import GameRegistry
from tests.conformance.driver import Driver
from tests.conformance.meddling import Meddler, clocks_for
from tests.conformance.probes import some_illegal_moves

# A budget of moves rather than of matches, so that a game with long matches costs no more.
MOVES = 800
MOVES_A_MATCH = 300
# Meddled matches are many and short, since each rewind reads the whole log.
MEDDLED_MATCHES, MOVES_A_MEDDLED_MATCH = 4, 60


def on_one_worker(rulebook):
    """So that its matches are played only once."""
    game, edition = rulebook.definitions.id, rulebook.definitions.edition
    group = pytest.mark.xdist_group(f"{game}-{edition}")
    return pytest.param(rulebook, id=f"{game}@{edition}", marks=group)


@pytest.fixture(scope="session", params=list(map(on_one_worker, GameRegistry().all())))
def rulebook(request):
    return request.param


@pytest.fixture(scope="session")
def plain_matches(rulebook) -> list[Driver]:
    """Seeded random matches, with refused moves from both seats among the legal ones."""
    played: list[Driver] = []
    for number in count():
        if sum(driver.match.match_log.moves for driver in played) >= MOVES:
            break
        played.append(driver := Driver(rulebook, number))
        for _ in driver.play(MOVES_A_MATCH):
            try_illegal_moves(driver)
    return played


@pytest.fixture(scope="session")
def meddled_matches(rulebook) -> list[Driver]:
    """The same, with clocks that run out, calls, and a judge who does everything at random."""
    played = [Driver(rulebook, 500 + n, clocks=clocks_for(n)) for n in range(MEDDLED_MATCHES)]
    for driver in played:
        meddler = Meddler(driver)
        while (left := MOVES_A_MEDDLED_MATCH - driver.match.match_log.moves) > 0:
            meddler.get_going()
            for _ in driver.play(left):
                try_illegal_moves(driver)
                meddler.perhaps_meddle()
    return played


@pytest.fixture(scope="session")
def matches(plain_matches, meddled_matches) -> list[Driver]:
    """Of each sort in turn, for the tests that stop when their budget is spent."""
    return [each for pair in zip_longest(meddled_matches, plain_matches) for each in pair if each]


def try_illegal_moves(driver: Driver) -> None:
    for seat, move, decision_id in some_illegal_moves(driver):
        driver.submit(seat, move, decision_id)

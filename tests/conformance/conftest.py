import os

import pytest

from adjudicator.catalog.registry import GameRegistry
from adjudicator.conformance.sample import Sample

REGISTRY = GameRegistry()
# A share of what `check-game` does, so that CI keeps its time. `make conformance` does all of it.
EFFORT = float(os.environ.get("EFFORT", 0.3))


def on_one_worker(rulebook):
    """So that its matches are played only once."""
    game, edition = rulebook.definitions.id, rulebook.definitions.edition
    group = pytest.mark.xdist_group(f"{game}-{edition}")
    earlier = edition != REGISTRY.get(game).definitions.edition
    return pytest.param(f"{game}@{edition}", marks=[group, *[pytest.mark.slow] * earlier])


@pytest.fixture(scope="session", params=list(map(on_one_worker, REGISTRY.all())))
def sample(request):
    sample = Sample(REGISTRY, request.param, effort=EFFORT)
    # Shorter ones would not reach every act of a judge.
    sample.interrupted = Sample(REGISTRY, request.param).interrupted
    return sample


@pytest.fixture
def rulebook(sample):
    return sample.rulebook


@pytest.fixture
def plain_matches(sample):
    return sample.plain


@pytest.fixture
def interrupted_matches(sample):
    return sample.interrupted


@pytest.fixture
def matches(sample):
    return sample.mixed

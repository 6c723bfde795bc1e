import pytest

from adjudicator.catalog.registry import GameRegistry
from adjudicator.conformance.sample import Sample

REGISTRY = GameRegistry()


def on_one_worker(rulebook):
    """So that its matches are played only once."""
    game, edition = rulebook.definitions.id, rulebook.definitions.edition
    group = pytest.mark.xdist_group(f"{game}-{edition}")
    return pytest.param(f"{game}@{edition}", marks=group)


@pytest.fixture(scope="session", params=list(map(on_one_worker, REGISTRY.all())))
def sample(request):
    return Sample(REGISTRY, request.param)


@pytest.fixture
def rulebook(sample):
    return sample.rulebook


@pytest.fixture
def plain_matches(sample):
    return sample.plain


@pytest.fixture
def meddled_matches(sample):
    return sample.meddled


@pytest.fixture
def matches(sample):
    return sample.mixed

import pytest

from tests.service.support import RawMatch


@pytest.fixture
def match(server):
    match = RawMatch(server)
    with match.channel:
        yield match

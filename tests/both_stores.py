"""Fixtures that run a test on both stores. A folder imports them in its conftest.py."""

import pytest

from tests.server.support import RawMatch


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def store(request):
    return request.param


@pytest.fixture(scope="session")
def server(store, request):
    return request.getfixturevalue(f"{store}_server")


@pytest.fixture
def database(store, request):
    return request.getfixturevalue("cluster").new_database() if store == "postgres" else ""


@pytest.fixture
def match(server):
    match = RawMatch(server)
    with match.channel:
        yield match

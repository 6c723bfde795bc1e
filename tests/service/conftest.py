"""The tests in this folder run on both stores."""

from contextlib import closing

import pytest

from tests.conftest import Server
from tests.service.support import RawMatch


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory, cluster):
    data = tmp_path_factory.mktemp("server") / "data"
    with closing(Server(data, database=cluster.new_database())) as shared:
        yield shared
    assert shared.stderr == ""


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

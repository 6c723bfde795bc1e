"""Installs the game for one test module, which imports these fixtures."""

from contextlib import closing

import pytest

from adjudicator.catalog.registry import GameRegistry
from tests.conftest import Server
from tests.installing import install


@pytest.fixture(scope="module")
def high_cards(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    install(site, "high_cards", "tests.high_cards")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        patch.setenv("PYTHONPATH", str(site))
        yield GameRegistry().get("high_cards")


@pytest.fixture(scope="module")
def high_cards_server(high_cards, tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("server") / "data")) as server:
        yield server
    assert server.stderr == ""

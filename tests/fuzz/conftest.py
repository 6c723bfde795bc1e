import pytest

from adjudicator.catalog.registry import Shelf
from tests.fuzz.harness import SHELF


def shared_shelf(cards=None):
    return Shelf(cards=cards) if cards else SHELF


@pytest.fixture(autouse=True)
def rulebooks_are_loaded_once(monkeypatch):
    for name in ("deck", "replay", "rule", "verify"):
        monkeypatch.setattr(f"adjudicator.cli.{name}.Shelf", shared_shelf)

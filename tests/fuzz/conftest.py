import pytest

from adjudicator.catalog.registry import GameRegistry
from tests.fuzz.harness import REGISTRY


def shared_registry(cards=None):
    return GameRegistry(cards=cards) if cards else REGISTRY


@pytest.fixture(autouse=True)
def rulebooks_are_loaded_once(monkeypatch):
    for name in ("deck", "replay", "rule", "verify"):
        monkeypatch.setattr(f"adjudicator.cli.{name}.GameRegistry", shared_registry)

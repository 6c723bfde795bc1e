"""The API reference keeps up with the code, and the example clients play any game."""

import re

from tests.conftest import ROOT, finish
from tests.examples.conftest import REGISTRY


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_the_api_reference_is_fresh_and_whole(python, tmp_path):
    assert finish(python("tools/api_reference.py", tmp_path / "api.md")).status == 0
    page = read("docs/api.md")
    assert read(tmp_path / "api.md") == page, "docs/api.md is stale: run make proto"
    for proto in ROOT.glob("proto/**/*.proto"):
        for comment in re.findall(r"// (.*)", read(proto)):
            assert comment in page or "docs/" in comment


def test_no_client_names_a_game():
    for path in [ROOT / "examples/bot.py", *ROOT.glob("examples/*/*.mjs")]:
        assert [game for game in REGISTRY.games if game in read(path).lower()] == []

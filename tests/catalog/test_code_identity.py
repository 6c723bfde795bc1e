"""The digest that a log names covers all the code that can change a ruling."""

import importlib
import shutil
import sys
from pathlib import Path

import grimp
import pytest

from adjudicator.catalog import code_identity
from adjudicator.catalog.code_identity import RULING_PACKAGES, game_files, identify, source_digest
from adjudicator.catalog.registry import GameRegistry
from tests.conftest import ROOT

GAMES = [f"rulebooks.{game}" for game in GameRegistry().games]
# What a live match and an audit call to rule on an input, and to read a deck list.
ENTRY_POINTS = ("adjudicator.referee.referee", "adjudicator.decklists.reading")
# Generated from the proto, which only ever gains fields, and the package that holds it.
NO_RULES = ("adjudicator.v1", "adjudicator")


@pytest.fixture(scope="module")
def imports():
    return grimp.build_graph("adjudicator", "rulebooks", cache_dir=None)


def files_of(modules):
    return {Path(importlib.import_module(each).__file__) for each in modules}


@pytest.mark.parametrize("game", GAMES)
def test_every_module_that_a_ruling_can_reach_is_in_a_digest(imports, game):
    reached = {game, *ENTRY_POINTS, *imports.find_descendants(game)}
    for module in list(reached):
        reached |= imports.find_upstream_modules(module)
    ruling = {each for each in reached if each not in NO_RULES and ".v1." not in each}
    digested = set((code_identity.source_files(RULING_PACKAGES) | game_files(game, GAMES)).values())
    assert len(ruling) > 30
    assert files_of(ruling) - digested == set()


def test_a_package_that_has_moved_is_an_error():
    with pytest.raises(ModuleNotFoundError, match=r"adjudicator\.gone"):
        source_digest(["adjudicator.engine", "adjudicator.gone"])


def test_the_games_share_the_engines_digest_and_each_has_its_own():
    codes = [GameRegistry().get(game).code for game in GameRegistry().games]
    assert len({code.engine_digest for code in codes}) == 1
    assert len({code.game_digest for code in codes}) == len(codes)


def test_a_games_digest_follows_its_own_code_and_the_shared_code_alone(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "rulebooks", tmp_path / "copied")
    for path in (tmp_path / "copied").rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"rulebooks", b"copied"))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "copied", raising=False)
    games = [game.replace("rulebooks", "copied") for game in GAMES]

    def digest_after(changed, old="\n", new="\n\n"):
        path = tmp_path / "copied" / changed
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
        return identify("copied.highlander", games, "copied", "1").game_digest

    first = digest_after("holobeat/__init__.py", "\n", "\n")
    assert digest_after("holobeat/__init__.py") == first
    assert digest_after("highlander/__init__.py", "\n", "\r\n") == first
    second = digest_after("highlander/effects.py")
    assert len({first, second, digest_after("common/__init__.py")}) == 3


@pytest.mark.parametrize(
    ("module", "sources", "left_out"),
    [
        ("solo", {"solo.py": "import json", "unrelated.py": ""}, ["unrelated.py"]),
        (
            "solo",
            {"solo.py": "import json, aid as a", "aid.py": "from far import x", "far.py": ""},
            [],
        ),
        ("solo", {"solo.py": "try:\n    import absent\nexcept ImportError: pass"}, []),
        ("box.deep.one", {"box/__init__.py": "", "box/deep/one.py": "", "box/aid.py": ""}, []),
        ("box.one", {"box/one.py": "", "box/two/__init__.py": ""}, ["box/two/__init__.py"]),
        ("box.one", {"box/one.py": "from . import (\n  two,\n)", "box/two/__init__.py": ""}, []),
        ("solo", {"solo.py": "from box.two.cards import X", "box/two/cards.py": ""}, []),
    ],
)
def test_a_game_of_any_shape_is_named_by_all_its_code(
    tmp_path, monkeypatch, module, sources, left_out
):
    for name, source in sources.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(game_files(module, [module, "box.two"])) == set(sources) - set(left_out)

"""The example games, and the one that `new-game` writes, as packages from outside."""

import sys
from random import Random

import pyspiel
import pytest

from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli import main
from adjudicator.conformance.sample import Sample
from adjudicator.conformance.suite import CHECKS
from adjudicator.engine.decisions import Move
from adjudicator.engine.game import Setup
from adjudicator.engine.runner import Run
from tests.installing import ROOT, install_project

# As OpenSpiel numbers them.
CARDS = [rank + suit for rank in "23456789tjqka" for suit in "cdhs"]
PASSES = ["none", "left", "across", "right"]
HANDS = 1000


@pytest.fixture(scope="module")
def registry(tmp_path_factory):
    site, project = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("project")
    # YAML would take this id for false, and Python could not import it.
    assert main(["new-game", str(project), "--id", "no"]) == 0
    for each in (project, *(ROOT / "examples" / "games").iterdir()):
        install_project(site, each)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        patch.setenv("PYTHONPATH", str(site))
        yield GameRegistry()
    for module in ("eights", "hearts", "no_game"):
        sys.modules.pop(module, None)


@pytest.mark.xdist_group("example games")
@pytest.mark.parametrize(
    ("game", "seats"), [("eights", [2, 3, 4, 5, 6]), ("hearts", [4]), ("no", [2, 3, 4, 5, 6])]
)
def test_it_passes_every_check(registry, game, seats):
    sample = Sample(registry, game, effort=0.1)
    assert list(sample.seat_counts) == seats
    assert [name for name, check in CHECKS.items() if not check(sample).total()] == []


@pytest.mark.xdist_group("example games")
def test_hearts_agrees_with_open_spiel(registry):
    rulebook, their_game = registry.get("hearts"), pyspiel.load_game("hearts")
    dice, moons = Random(0), 0
    for number in range(HANDS):
        ours = Run(rulebook, Setup({"pass": PASSES[number % 4]}, dice.randbytes(32)))
        ours.start()
        theirs = their_game.new_initial_state()
        theirs.apply_action(number % 4)
        for dealt in zip(*(ours.table.zones[f"{seat}.hand"] for seat in "abcd"), strict=True):
            for card in dealt:
                theirs.apply_action(CARDS.index(card.kind))
        while ours.decision:
            play_on_both(ours, theirs, dice)
        assert theirs.is_terminal()
        points = [ours.table.values[f"{seat}.points"] for seat in "abcd"]
        assert points == [26 - score for score in theirs.returns()], number
        moons += sum(points) == 3 * 26
    assert moons > 0


def play_on_both(ours, theirs, dice):
    seat, options = ours.decision.seat, ours.decision.options
    giving = options[0].kind == "give"
    handles = options[0].slots[0].candidates if giving else [o.fixed["card"] for o in options]
    legal = {CARDS.index(ours.table.cards[handle].kind): handle for handle in handles}
    picks = []
    # OpenSpiel passes one card at a time.
    for action in dice.sample(sorted(legal), 3 if giving else 1):
        assert (seat, sorted(legal)) == ("abcd"[theirs.current_player()], theirs.legal_actions())
        theirs.apply_action(action)
        picks.append(legal.pop(action))
    move = Move(options[0].kind, {"cards" if giving else "card": tuple(picks)})
    assert isinstance(ours.submit(seat, move), list)

"""Particular sentences, from cases and from games that come from outside."""

import sys
from collections import defaultdict

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli import main
from adjudicator.client import move
from adjudicator.engine.facts import Cause, Moved, Set, Shown
from adjudicator.engine.seats import JUDGE, SPECTATOR, VIEWPOINTS, only
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import worded_replay
from adjudicator.wording.printed import card_wording
from adjudicator.wording.public_picks import public_move
from adjudicator.wording.seen_cards import SeenCards
from tests.conformance.driver import Driver
from tests.installing import ROOT, install_project
from tests.wording.matches import REGISTRY, match
from tests.wording.test_every_game import syntax_in

CAUSE = Cause("rule")


@pytest.mark.parametrize("name", ["grid_battle@1", "grid_battle@1.bundle"])
def test_a_move_paid_with_a_discard_names_the_unit_to_the_other_seat(name, monkeypatch):
    # The other deck has cards that release 1.0.0 lacks.
    village = (REGISTRY.folder("grid_battle") / "decks/village.txt").read_bytes()
    monkeypatch.setattr("adjudicator.conformance.driver.deck_lists", lambda game: [village])
    names, kinds, paid = match(name)[1], {}, 0
    driver = Driver(
        REGISTRY.get("grid_battle").with_definitions(names.definitions), 2, viewers="ab"
    )
    list(driver.play(200))
    log = driver.match.match_log
    for own, other in zip(*(worded_replay(log, names, v) for v in (JUDGE, SPECTATOR)), strict=True):
        picks = {pick.slot: pick.id for pick in own.move.picks}
        if own.move.kind == "move" and "pay" in picks:
            unit = names.card(kinds[picks["card"]])
            assert other.wording.heading.en.startswith(f"{own.seat}: Move {unit.en}")
            paid += kinds[picks["card"]] != kinds[picks["pay"]]
        kinds |= {fact.moved.card.handle: fact.moved.kind for fact in own.facts}
    assert paid


@pytest.mark.parametrize("name", ["fairy_tale@1", "fairy_tale@1.bundle"])
def test_declaring_no_attackers_says_so_to_everyone(name):
    names, said = match(name)[1], defaultdict(set)
    driver = Driver(REGISTRY.get("fairy_tale").with_definitions(names.definitions), viewers="ab")
    list(driver.play(120))
    log = driver.match.match_log
    for own, other in zip(*(worded_replay(log, names, v) for v in (JUDGE, SPECTATOR)), strict=True):
        if own.move.kind == "attack":
            said[bool(own.move.picks)] |= {u.wording.heading.en[3:] for u in (own, other)}
    assert said[False] == {"Declare no attackers"}
    assert all(words.startswith("Attack — attackers: ") for words in said[True])


def public_picks(sent, *facts):
    """As seat b is told them, while a 盾 of b's is on the chain."""
    cards = SeenCards(Names(REGISTRY.get("highlander").definitions))
    cards.lay_out(pb.Table(zones={"chain": pb.Zone(cards=[pb.Card(handle="c1", kind="shield")])}))
    return [pick.id for pick in public_move(sent, "a", facts, VIEWPOINTS["b"], cards, ()).picks]


def test_a_pick_that_no_fact_shows_stays_secret_though_the_card_is_public():
    assert public_picks(move("choose", cards="c1")) == []
    assert public_picks(move("choose", cards="c1"), Set(CAUSE, "c1", "negated", True, JUDGE)) == []
    assert public_picks(move("choose", cards="c1"), Set(CAUSE, "c1", "negated", True)) == ["shield"]


@pytest.mark.parametrize("pick", ["c7", "盾"])
def test_a_hidden_pick_is_not_given_away_by_a_public_copy(pick):
    arrived = Shown("c8", "shield", "", {})
    hidden = Moved(CAUSE, "shield", "a.hand", "c7", "deck", 0, arrived, only("a"), JUDGE)
    assert public_picks(move("play", card=pick), hidden, Set(CAUSE, "c1", "negated", True)) == []


def explained(tmp_path, capsys, case, language="en"):
    (path := tmp_path / "case.yaml").write_text(case, encoding="utf-8")
    assert main(["rule", str(path), "--lang", language]) == 0
    return capsys.readouterr().out


def test_a_derived_figure_names_its_card(tmp_path, capsys):
    case = """
rulebook: gate_ruler
position:
  a: {ruler: [K-11 ナイト], left: [弓兵], field: [軍旗], deck: [弓兵]}
  b: {ruler: [K-11 ナイト], deck: [弓兵]}
"""
    out = explained(tmp_path, capsys, case)
    # 弓兵 has 2 HP, and 軍旗 gives its player's units 1 more.
    assert "a's 弓兵 (Archer): HP 3 (+1 from 軍旗 (War Banner))" in out


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for project in (ROOT / "examples/games").iterdir():
        install_project(site, project)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        patch.setenv("PYTHONPATH", str(site))
        yield GameRegistry()
    for module in ("eights", "hearts"):
        sys.modules.pop(module, None)


@pytest.mark.xdist_group("example games")
@pytest.mark.parametrize("game", ["eights", "hearts"])
def test_a_game_from_outside_is_worded_with_no_help(outside, game):
    rulebook = outside.get(game)
    driver, names = Driver(rulebook), Names(rulebook.definitions)
    list(driver.play(30))
    views = [
        list(worded_replay(driver.match.match_log, names, VIEWPOINTS[v]))
        for v in ("judge", "spectator")
    ]
    for own, other in zip(*views, strict=True):
        if own.move.kind == "give":
            assert "—" in own.wording.heading.en and "—" not in other.wording.heading.en
        elif own.move.kind == "play":
            assert (
                own.wording.heading.en.split(" — ")[0] == other.wording.heading.en.split(" — ")[0]
            )
    words = [*(u.wording for u in views[1]), *card_wording(names, names.definitions.cards).values()]
    assert syntax_in(words, names, translated=False) == []

"""A new correction is turned down if it leaves a table that the game can't play."""

import re

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from adjudicator.engine.errors import NotAllowed
from adjudicator.engine.seats import JUDGE
from adjudicator.referee import rewind
from adjudicator.referee.preview import previewed
from adjudicator.wording.errors import error_words
from tests.conformance.driver import Driver
from tests.referee.test_acts import LIFE, hand_out, start

REGISTRY = GameRegistry()


def card_in(match, zone, fits=lambda printed: True):
    cards = match.match.referee.table.zones[zone]
    return next(card.handle for card in cards if fits(match.rulebook.printed[card.kind]))


def assert_turned_down(match, change, cause):
    before = match.match.snapshot(JUDGE)
    act = pb.Act(correct={"changes": [change]})
    with pytest.raises(NotAllowed, match=cause):
        previewed(match.match.spare_referee(), "", act, match.now)
    with pytest.raises(NotAllowed, match=cause) as raised:
        match.act(correct=act.correct)
    assert match.match.snapshot(JUDGE) == before
    return error_words(raised.value)


@pytest.mark.parametrize(
    ("game", "fits", "zone", "cause"),
    [
        ("highlander", lambda card: True, "chain", r"chain\[0\]: say who played it"),
        ("holobeat", lambda card: card.kind != "holobito", "a.line2", "a waza can't be in a line"),
        ("fairy_tale", lambda card: card.type == "action", "a.field", "can't be in the field"),
        ("gate_ruler", lambda card: card.type == "event", "a.left", "can't be in `left`"),
        ("grid_battle", lambda card: not card.is_unit, "centre", "is not a unit"),
    ],
)
def test_a_correction_is_checked_as_a_position_is(game, fits, zone, cause):
    match = Driver(REGISTRY.get(game))
    deck = "deck" if game == "highlander" else "a.deck"
    words = assert_turned_down(match, {"card": card_in(match, deck, fits), "zone": zone}, cause)
    # After the zone, the Japanese has a sentence for the cause.
    assert re.fullmatch(r"その盤面はルール上ありえません\(.+\)。.+。", words.ja)
    match.act(correct={"changes": [{"card": card_in(match, deck, fits), "zone": "a.hand"}]})


def test_a_table_that_no_case_can_state_is_corrected_and_still_checked():
    match = Driver(REGISTRY.get("grid_battle"))
    table = match.match.referee.table
    next(_ for _ in match.play(100) if table.zones["chain"] and table.procedure == "respond")
    match.act(correct={"changes": [{"card": card_in(match, "a.deck"), "zone": "a.hand"}]})
    spell = card_in(match, "a.deck", lambda card: not card.is_unit)
    assert_turned_down(match, {"card": spell, "zone": "a.equipment"}, "expected an Option")
    # A legal position, but not while the seats are responding to that very card.
    assert len(match.match.referee.table.zones["chain"]) == 1
    taken_back = {"card": card_in(match, "chain"), "zone": "a.hand"}
    assert_turned_down(match, taken_back, "play can't go on from there")


def test_format_1_is_checked_too_but_a_stored_correction_never_is(format_1, monkeypatch):
    match = start()
    hand_out(match, a="gun")
    match.submit("a", move("play", card="gun"))
    change = {"card": "gun", "key": "changed", "value": {"number": -3}}
    assert_turned_down(match, change, "can't be negative")
    with monkeypatch.context() as as_release_1:
        as_release_1.setattr(rewind, "check_correction", lambda *_: None)
        match.act(correct={"changes": [change]})
    # Nor does what it left stand in the way of other corrections.
    match.act(correct={"changes": [LIFE]})
    assert match.verify().audit.verdict == pb.VERDICT_SOUND

"""Draws and take-backs by consent, and who may read which deck list."""

import pytest

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.matches.errors import OverLimit
from adjudicator.record.formats import FORMAT_1
from adjudicator.referee import views
from tests.audit.test_verify import CONCEDE, PASS, assert_altered, checked
from tests.high_cards.fixtures import high_cards  # noqa: F401
from tests.referee.seated import DRAW, TAKE_BACK, Seated


def faces(match, zone):
    return [card.kind for card in match.view().table.zones[zone].cards]


def test_a_draw_needs_consent_and_leaves_the_decision_pending():
    match = Seated().propose("b", DRAW)
    assert match.view("a").proposal == pb.Proposal(id=4, kind=DRAW, seat="b", awaited="a")
    assert match.view("a").decision.id == 3 and match.view("a").decision.options
    with pytest.raises(NotAllowed, match="already agreed"):
        match.answer("b")
    with pytest.raises(NotAllowed, match="has a proposal open"):
        match.propose("a", DRAW)
    view = match.answer("a").view("b")
    assert view.result == pb.Result(winner="draw", ending=pb.ENDING_DRAW, places={"a": 1, "b": 1})
    assert not view.HasField("proposal")
    assert checked(match.copy_for("a"), *match.receipts).verdict == "sound"


@pytest.mark.parametrize(
    "close",
    [
        lambda match: match.answer("a", accept=False),
        lambda match: match.answer("b", accept=False),
        lambda match: match.submit("a", PASS),
        lambda match: match.submit("b", CONCEDE),
        lambda match: match.act(rewind={"step": 3}),
    ],
    ids=["declined", "withdrawn", "a move", "a concession", "a rewind"],
)
def test_a_closed_proposal_cannot_be_accepted(close):
    match = close(Seated().propose("b", DRAW))
    with pytest.raises(NotAllowed, match="proposal 4 is not open"):
        match.answer("a", proposal_id=4)


def test_nothing_is_agreed_while_a_judge_has_paused_the_match():
    match = Seated().propose("b", DRAW).act(pause={})
    with pytest.raises(NotAllowed, match="paused"):
        match.answer("a")


@pytest.mark.parametrize("seats", [3, 6])
def test_every_seat_that_is_playing_must_agree(high_cards, seats):  # noqa: F811
    match = Seated(high_cards.for_seats(seats)).submit("c", CONCEDE).propose("a", DRAW)
    others = [seat for seat in "bdef" if seat in match.match_log.seats]
    with pytest.raises(NotAllowed, match="out of the match"):
        match.answer("c", accept=False)
    for seat in others:
        assert match.standing.status == pb.STATUS_RUNNING
        match.answer(seat)
    assert dict(match.view().result.places) == {**dict.fromkeys(["a", *others], 1), "c": seats}


def test_four_seats_take_a_move_back_but_not_past_a_seat_that_has_left(high_cards):  # noqa: F811
    match = Seated(high_cards.for_seats(4)).play_a_card().play_a_card().propose("a", TAKE_BACK)
    assert dict(match.standing.proposal.cards_seen) == {"a": 1, "b": 1, "c": 2, "d": 2}
    assert len(faces(match.answer("d").answer("b"), "pile")) == 2
    assert (faces(match.answer("c"), "pile"), match.asked) == ([], "a")
    with pytest.raises(NotAllowed, match="a seat has gone out"):
        match.play_a_card().submit("d", CONCEDE).propose("a", TAKE_BACK)


def test_a_take_back_reshuffles_what_was_unseen_and_tells_only_counts():
    match = Seated()
    hands, deck = [sorted(faces(match, f"{seat}.hand")) for seat in "ab"], faces(match, "deck")
    # Two passes end a's turn, and b draws.
    match.passes(2).propose("a", TAKE_BACK)
    drawn = len(deck) - len(faces(match, "deck"))
    assert drawn and dict(match.view("a").proposal.cards_seen) == {"a": 0, "b": drawn}
    match.answer("b")
    assert [sorted(faces(match, f"{seat}.hand")) for seat in "ab"] == hands and match.asked == "a"
    assert faces(match, "deck") != deck and sorted(faces(match, "deck")) == sorted(deck)
    for update in match.replay("a")[-2:]:
        assert [kind for kind in (*deck, *hands[1]) if f'"{kind}"' in str(update)] == []
    assert match.restored().decision.seat == "a"
    assert checked(match.play_at_random(9).copy_for("b"), *match.receipts).verdict == "sound"


@pytest.mark.parametrize("game", ["fairy_tale", "gate_ruler", "grid_battle", "holobeat"])
def test_take_backs_among_orders_restore_and_audit(game):
    match = Seated(game).orders("a", forced=True).orders("b", stops={"defaults": True})
    for seed in range(3):
        match.play_at_random(5, seed)
        last = [
            each for each in match.match_log.entries() if each.key and each.HasField("submission")
        ][-1]
        match.propose(last.seat, TAKE_BACK).answer("b" if last.seat == "a" else "a")
        assert (match.asked, match.standing.decision.id) == (last.seat, match.match_log.step)
        assert match.restored().decision.options == match.match.referee.decision.options
    assert checked(match.copy_for("a")).verdict == "sound"


def test_a_second_take_back_goes_further_back():
    match = Seated().passes(4).propose("a", TAKE_BACK)
    assert match.standing.proposal.step == 6
    assert match.answer("b").propose("a", TAKE_BACK).standing.proposal.step == 3
    with pytest.raises(NotAllowed, match="no move to take back"):
        match.answer("b").propose("a", TAKE_BACK)


def test_what_cannot_be_proposed():
    with pytest.raises(NotAllowed, match="no move after step 4"):
        Seated().passes(2).propose("a", TAKE_BACK, step=4)
    with pytest.raises(NotAllowed, match="a judge has changed"):
        Seated().passes(2).act(rewind={"step": 4}).propose("a", TAKE_BACK)
    with pytest.raises(NotAllowed, match="finished"):
        Seated().submit("a", CONCEDE).propose("a", TAKE_BACK)
    with pytest.raises(NotAllowed, match="format 1 has no proposals"):
        Seated(format=FORMAT_1).propose("a", DRAW)
    with pytest.raises(InvalidInput, match="a draw or a take-back"):
        Seated().propose("a", 7)
    match = Seated()
    with pytest.raises(OverLimit, match="20 times"):
        for _ in range(21):
            match.propose("a", DRAW).answer("b", accept=False)


def test_a_tournament_has_draws_but_no_take_backs():
    match = Seated(opening={"tournament": {"tournament_id": "t"}}).passes(1)
    assert views.info(match.match_log).proposals == [DRAW]
    with pytest.raises(NotAllowed, match="in a tournament"):
        match.propose("a", TAKE_BACK)


def test_the_audit_finds_a_take_back_without_consent():
    def forge(entries):
        entries[-2].outcome.standing.proposal.kind = DRAW

    match = Seated().passes(2).propose("a", TAKE_BACK).answer("b")
    assert_altered(checked(match.forged(forge)))


@pytest.mark.parametrize(
    ("is_open", "readable"),
    [
        (False, {"a": "a", "b": "b", "spectator": "", "judge": "ab"}),
        (True, dict.fromkeys("ab", "ab")),
    ],
)
def test_who_may_read_a_deck_list(is_open, readable):
    match_log = Seated("holobeat", open_deck_lists=is_open).match_log
    for viewpoint, seats in readable.items():
        assert sorted(views.decks(match_log, VIEWPOINTS[viewpoint])) == list(seats)
    del match_log.joins["b"]
    assert views.decks(match_log, VIEWPOINTS["b"]) == {}

"""Standing orders: what they answer, when they lapse, who may know, and what the audit checks."""

import pytest

from adjudicator import v1 as pb
from adjudicator.audit import entries as audit
from adjudicator.engine.decisions import Decision, Move, Need, Option, Slot
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.filling import only_move
from adjudicator.engine.text import Text
from adjudicator.matches import log_limits, seat_inputs
from adjudicator.matches.errors import OverLimit, WrongState
from adjudicator.record.bundle import read_log
from adjudicator.record.formats import FORMAT_1
from adjudicator.record.match_log import Link
from adjudicator.referee.orders import MAX_IN_A_ROW, StandingOrders
from benchmarks.prompts import ORDERS, count_prompts
from tests.audit.test_verify import CONCEDE, PASS, REGISTRY, SECOND, assert_altered, checked
from tests.referee.seated import Seated

STOPS, PASSING, FORCED = pb.ORDER_KIND_STOPS, pb.ORDER_KIND_PASS_UNTIL, pb.ORDER_KIND_FORCED
STACK_EMPTY, TURN_ENDS = pb.PASS_UNTIL_STACK_EMPTY, pb.PASS_UNTIL_TURN_ENDS
DEFAULTS, NONE = {"defaults": True}, {}
WORDS = Text("", "")


def turn(match):
    return match.view().table.values["turn"].word


def test_default_stops_pass_the_opponents_turn_but_not_a_card_or_ones_own_turn():
    match = Seated().orders("b", stops=DEFAULTS).submit("a", PASS)
    assert (match.ordered(), turn(match), match.asked) == ([("b", STOPS)], "b", "b")
    match = Seated().orders("b", stops=DEFAULTS).play_a_card()
    assert (match.ordered(), match.asked) == ([], "b")


def test_a_named_stop_is_added_to_the_defaults():
    match = Seated().orders("b", stops={**DEFAULTS, "ids": ["other_turn"]}).submit("a", PASS)
    assert (match.ordered(), turn(match), match.asked) == ([], "a", "b")


def test_orders_are_no_step_and_act_at_once():
    match = Seated().submit("a", PASS)
    assert match.orders("a", forced=True).match_log.step == 4
    assert (match.orders("b", stops=DEFAULTS).match_log.step, turn(match)) == (5, "b")


def test_the_reply_to_a_move_has_no_options_for_a_decision_that_an_order_answered():
    match = Seated("fairy_tale").orders("a", stops=NONE).orders("b", stops=NONE)
    for _ in range(20):
        decision = match.view().decision
        request = pb.SubmitMoveRequest(
            decision_id=decision.id, move=decision.options[0].default_move
        )
        view = match.match.submit(decision.seat, request, match.now).entry_view
        told = pb.Update.FromString(view.update(-1)).decision
        assert bool(told.options) == (told.id == match.standing.decision.id)
    assert match.ordered()


def test_pass_until_the_turn_ends_stops_with_the_turn():
    match = Seated().orders("b", pass_until=TURN_ENDS).submit("a", PASS)
    assert (match.ordered(), turn(match), match.asked) == ([("b", PASSING)], "b", "b")
    assert not match.match.referee.orders.in_force("b").pass_until


def test_pass_until_lapses_when_another_seat_plays_a_card():
    match = Seated().orders("b", pass_until=TURN_ENDS, forced=True).play_a_card()
    assert (match.ordered(), match.asked) == ([], "b")
    assert match.restored().orders.in_force("b") == pb.Orders(forced=True)


def test_pass_until_the_stack_is_empty_outlasts_passes_and_a_restart():
    match = Seated().play_a_card().orders("a", pass_until=STACK_EMPTY)
    assert match.restored().orders.in_force("a").pass_until == STACK_EMPTY
    match.submit("b", PASS)
    while match.view().table.zones["chain"].size:
        match.play_at_random(1)
    assert (match.ordered(), turn(match), match.asked) == ([("a", PASSING)], "a", "a")
    assert not match.restored().orders.in_force("a").pass_until
    assert match.orders("a", pass_until=STACK_EMPTY).ordered() == [("a", PASSING)]


def test_a_late_pass_until_passes_nothing():
    match = Seated().play_a_card()
    with pytest.raises(WrongState, match="decision 3 is not pending"):
        match.orders("b", decision_id=3, pass_until=TURN_ENDS)


def test_no_order_answers_a_decision_that_a_rewind_has_reopened():
    match = Seated().orders("b", stops=DEFAULTS).submit("a", PASS).act(rewind={"step": 4})
    match.act(pause={}).act(resume={}).orders("b", stops=NONE, pass_until=TURN_ENDS)
    assert (match.ordered(), turn(match), match.asked) == ([("b", STOPS)], "a", "b")
    assert match.restored().orders.next_move() is None


def test_orders_wait_out_a_pause():
    match = Seated().submit("a", PASS).act(pause={}).orders("b", stops=DEFAULTS)
    assert match.ordered() == []
    assert match.act(resume={}).ordered() == [("b", STOPS)]


def test_two_seats_orders_cannot_spin_for_ever():
    match = Seated().orders("a", stops=NONE).orders("b", stops=NONE)
    assert len(match.orders("a", stops=NONE).ordered()) == MAX_IN_A_ROW
    assert len(match.submit(match.asked, PASS).ordered()) == 2 * MAX_IN_A_ROW


def test_a_stall_before_orders_are_set_costs_the_seat_nothing():
    match = Seated(clocks={"decision_seconds": 1, "bank_seconds": 60})
    match.now += 5 * SECOND
    match.match.catch_up(match.now, lambda *_: 0, 20_000, lambda *_: 5 * SECOND)
    assert match.orders("a", stops=NONE).standing.clock.bank_a == 60 * SECOND
    assert match.ordered() == [("a", STOPS)]


def needing(total):
    return {"needs": [Need(WORDS, {"x": 1, "y": 2}, total, "")]}


@pytest.mark.parametrize(
    ("candidates", "least", "most", "more", "only"),
    [
        ("", 0, 3, {}, ""),
        ("x", 1, 1, {}, "x"),
        ("x", 0, 1, {}, None),
        ("xy", 1, 1, {}, None),
        ("xy", 2, 2, {}, "xy"),
        ("xy", 2, 2, {"ordered": True}, None),
        ("xy", 2, 2, {"repeats": True}, None),
        ("x", 3, 3, {"repeats": True, "ordered": True}, "xxx"),
        ("xy", 0, 2, needing(3), "xy"),
        ("xy", 0, 2, needing(2), None),
        ("xy", 1, 1, needing(2), "y"),
    ],
)
def test_a_move_is_forced_only_if_its_slots_leave_no_choice(candidates, least, most, more, only):
    option = Option("pick", WORDS, {}, [Slot("cards", list(candidates), least, most, "", **more)])
    expected = None if only is None else Move("pick", {"cards": tuple(only)})
    assert only_move(Decision("a", "", "", [option])) == expected
    assert only_move(Decision("a", "", "", [option, Option("pass", WORDS, {})])) is None


@pytest.mark.parametrize(
    ("game", "orders", "cause"),
    [
        ("highlander", {"stops": {"ids": ["respnd"]}}, "respond"),
        ("highlander", {"stops": {"ids": ["respond"] * 2}}, "twice"),
        ("highlander", {"pass_until": 9}, "can't be 9"),
        ("holobeat", {"pass_until": STACK_EMPTY}, "no stack"),
    ],
)
def test_orders_that_make_no_sense_are_not_logged(game, orders, cause):
    match = Seated(game)
    with pytest.raises(InvalidInput, match=cause):
        match.orders("a", **orders)
    assert len(match.match_log.stored) == 3


def test_orders_have_a_limit_and_format_1_has_none(monkeypatch):
    with pytest.raises(NotAllowed, match="format 1 has no standing orders"):
        Seated(format=FORMAT_1).orders("a", forced=True)
    monkeypatch.setattr(seat_inputs, "MAX_ORDERS", 1)
    with pytest.raises(OverLimit):
        Seated().orders("a").orders("b").orders("a")


def by_hand_and_by_order():
    """Two matches with the same moves. In the first, b has orders that make none of them."""
    by_hand = Seated().orders("b", stops={"ids": ["other_turn", "own_turn"]})
    by_order = Seated().orders("b", stops=DEFAULTS)
    return by_hand.submit("a", PASS).submit("b", PASS), by_order.submit("a", PASS)


@pytest.mark.parametrize("viewpoint", ["a", "spectator"])
def test_no_other_viewer_can_tell_orders_from_a_hand(viewpoint):
    plain = Seated().passes(2)
    for match in by_hand_and_by_order():
        assert match.replay(viewpoint) == plain.replay(viewpoint)
        assert match.view(viewpoint) == plain.view(viewpoint)


@pytest.mark.parametrize("viewpoint", ["b", "judge"])
def test_the_seat_and_judges_see_orders_and_their_moves(viewpoint):
    *_, orders, by_a, by_b = by_hand_and_by_order()[1].replay(viewpoint)
    assert (orders.step, orders.orders) == (3, pb.Orders(stops=DEFAULTS))
    assert (by_a.by_order, by_b.by_order) == (0, STOPS)


def test_another_seats_copy_of_the_log_shows_neither_the_orders_nor_which_moves_they_made():
    def entries(match):
        match_log, _ = read_log(match.copy_for("a"))
        for link in map(Link.read, match_log.stored):
            if link.entry.seat == "b" and not link.entry.HasField("join"):
                assert not (link.sealed.private_part or link.sealed.signature)
            link.entry.ClearField("commitment")
            yield link.entry

    by_hand, by_order = by_hand_and_by_order()
    assert list(entries(by_hand)) == list(entries(by_order))
    assert checked(by_order.copy_for("a")).ok


def test_stops_pass_alike_whatever_the_seat_holds():
    def passed(seed):
        match = Seated("gate_ruler", seed).orders("a", stops=DEFAULTS).orders("b", stops=DEFAULTS)
        moments = set()
        for _ in range(60):
            match.play_at_random(1, seed=match.match_log.step)
        for step in range(4, match.match_log.step):
            table = match.match_log.table(match.match.definitions, step)
            asked = match.match_log.entry_at(step).outcome.standing.decision
            if asked.kind == "act":
                gate = [card.owner == asked.seat for card in table.zones["gate"][-1:]]
                moment = (table.values["step"], table.values["turn"] == asked.seat, *gate)
                moments.add((moment, match.match_log.entry_at(step + 1).submission.by_order))
        return moments

    moments = passed(b"one") | passed(b"two")
    assert len(moments) == len(dict(moments)) > 10


@pytest.mark.parametrize("game", REGISTRY.working())
def test_a_match_with_orders_is_sound_in_every_copy(game):
    match = Seated(game).orders("a", forced=True, stops=DEFAULTS).orders("b", forced=True)
    match.play_at_random(25).orders("a", forced=True, pass_until=TURN_ENDS * bool(match.asked))
    match.play_at_random(5).submit("a", CONCEDE)
    assert ("b", FORCED) in match.ordered()
    whole = checked(match.copy_for("a", "b"), *match.receipts)
    assert (whole.verdict, dict(whole.unreceipted)) == ("sound", {})
    assert checked(match.copy_for("a")).ok and checked(match.copy_for()).ok


@pytest.mark.parametrize(
    "orders", [{"forced": True}, {"stops": {**DEFAULTS, "ids": ["other_turn"]}}, None]
)
def test_the_audit_finds_a_move_that_no_order_called_for(orders):
    match = Seated() if orders is None else Seated().orders("b", **orders)
    match.submit("a", PASS).submit("b", PASS)

    def forge(entries):
        entries[-1].submission.by_order = STOPS

    assert checked(match.forged(lambda _: None)).ok
    assert_altered(checked(match.forged(forge)), "does not follow from its standing orders")


@pytest.mark.parametrize("instead", ["by_hand", "time_out", "late"])
def test_the_audit_finds_that_an_orders_move_was_left_out(monkeypatch, instead):
    match = Seated(clocks={"decision_seconds": 10}).orders("b", stops=DEFAULTS)
    with monkeypatch.context() as operator:
        operator.setattr(StandingOrders, "next_move", lambda _: None)
        match.submit("a", PASS)
        if instead == "by_hand":
            match.submit("b", PASS)
        elif instead == "time_out":
            assert match.match.catch_up(match.match.due, lambda *_: 0, 20_000)
    if instead == "late":
        ordered = match.match.referee.orders.next_move()
        match.match._add(seat_inputs.entry_for(ordered, match.match_log, match.now + SECOND))
    for copy in match.copy_for("a", "b"), match.copy_for("b"):
        assert_altered(checked(copy), "orders of seat b called for a move here")
    assert checked(match.copy_for("a")).ok


def test_orders_that_stop_at_their_limit_are_sound_in_a_copy_that_cannot_count_them():
    match = Seated().orders("a", stops=NONE).orders("b", stops=NONE)
    match.submit(match.asked, CONCEDE)
    assert len(match.ordered()) == MAX_IN_A_ROW
    assert all(checked(match.copy_for(*seats)).ok for seats in ("ab", "a", "b"))


def test_the_audit_expects_no_order_to_move_in_a_log_that_may_be_full(monkeypatch):
    assert audit.SURE_ROOM_ENTRIES < log_limits.FULL_ENTRIES
    # No entry withholds as much as 2 KiB, but for a seat's few calls and orders.
    assert audit.SURE_ROOM_BYTES + audit.SURE_ROOM_ENTRIES * 2048 < log_limits.FULL_BYTES
    monkeypatch.setattr(log_limits, "FULL_ENTRIES", 5)
    monkeypatch.setattr(audit, "SURE_ROOM_ENTRIES", 5)
    match = Seated().orders("b", stops=DEFAULTS).submit("a", PASS).submit("b", CONCEDE)
    assert match.ordered() == [] and checked(match.copy_for("a", "b")).ok


@pytest.mark.parametrize("game", ["fairy_tale", "gate_ruler"])
def test_default_stops_halve_the_pass_only_prompts_and_forced_moves_end_them(game):
    none, stops, forced = (
        count_prompts(REGISTRY, game, ORDERS[name], 1)
        for name in ("no orders", "default stops", "forced")
    )
    assert stops.pass_only / stops.steps <= none.pass_only / none.steps / 2
    assert forced.pass_only == 0 < forced.prompts

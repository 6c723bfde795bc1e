"""Time limits, with made-up times. Seat a has the first turn of each Highlander match."""

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import move
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.conformance.driver import SECOND, Driver, missing

HIGHLANDER, HOLOBEAT = GameRegistry().get("highlander"), GameRegistry().get("holobeat")
PASS, TICK, DAY = move("pass"), 1 / SECOND, 24 * 60 * 60


@pytest.fixture
def start():
    """Makes matches with these clock settings, each of which must verify at the end."""
    made = []

    def start(rulebook=HIGHLANDER, seats="ab", **clocks) -> Driver:
        made.append(Driver(rulebook, clocks=clocks, seats=seats, first="a"))
        return made[-1]

    yield start
    for match in made:
        assert match.verify().audit.problems == []


def left(match: Driver) -> float | None:
    """Seconds to the deadline that a seat is shown."""
    view = match.sent["a"][-1].snapshot
    if not view.HasField("deadline"):
        return None
    return (view.deadline.ToMicroseconds() - match.now) / SECOND


def result(match: Driver) -> tuple[str, int] | None:
    view = match.sent["spectator"][-1].snapshot
    return (view.result.winner, view.result.ending) if view.HasField("result") else None


def test_each_highlander_decision_has_60_seconds(start):
    match = start()
    assert left(match) == 60
    match.wait(45)
    match.submit("a", PASS)
    assert left(match) == 60


@pytest.mark.parametrize("settings", [{"rulebook": HOLOBEAT}, {"decision_seconds": 0}])
def test_with_no_limit_only_the_idle_deadline_runs(start, settings):
    match = start(**settings)
    match.wait(DAY - 1)
    assert (left(match), match.step) == (None, 3)
    match.wait(1)
    assert result(match) == ("b", pb.ENDING_ABANDONMENT)


@pytest.mark.parametrize(
    ("seconds", "in_time"), [(60 - TICK, True), (60, False), (60 + TICK, False)]
)
def test_a_move_is_late_from_the_deadline_on(start, seconds, in_time):
    match = start()
    asked, began = match.decision.id, match.now
    match.wait(seconds)
    entry = match.submit("a", PASS, asked).entry_view.entry
    assert entry.time == began + round(seconds * SECOND)
    assert entry.outcome.refusal.rule == ("" if in_time else "match.over")
    assert result(match) == (None if in_time else ("b", pb.ENDING_TIME))


def test_a_time_out_is_an_entry_that_names_its_decision_and_rule(start):
    match = start()
    due = match.now + 60 * SECOND
    match.wait(75)
    for sent in match.sent.values():
        update = sent[-1].update
        assert update.timeout == pb.Timeout(timer="TIMER_DECISION", decision_id=3, due=due)
        assert (update.step, [fact.rule for fact in update.facts]) == (4, ["match.timeout"])


@pytest.mark.parametrize("judge_decides", [False, True])
def test_the_other_players_silence_is_a_pass(start, judge_decides):
    silent, spoken = (start(judge_decides_lateness=judge_decides) for _ in range(2))
    for match in (silent, spoken):
        match.submit("a", move("play", card=match.decision.options[1].default_move.picks[0].id))
    asked = silent.decision.id
    spoken.submit("b", PASS)
    silent.wait(200)
    assert silent.match.referee.table.state() == spoken.match.referee.table.state()
    # The next seat's time starts when it is asked, however late that is.
    assert (silent.decision.seat, left(silent)) == ("a", 60)
    late = silent.submit("b", PASS, asked).entry_view.entry
    assert late.outcome.refusal.rule == "match.stale_decision"


def test_lateness_may_be_left_to_a_judge(start):
    match = start(judge_decides_lateness=True)
    match.wait(60)
    assert (match.standing.status, match.standing.hold) == (pb.STATUS_HELD, pb.HOLD_LATE)
    assert match.submit("a", PASS).entry_view.entry.outcome.refusal.rule == "match.held"
    match.wait(500)
    match.act(release_hold={})
    assert (match.decision.id, left(match), result(match)) == (3, 60, None)


def test_a_seat_with_only_an_empty_bank_needs_an_extension_to_go_on(start):
    match = start(decision_seconds=0, bank_seconds=100, judge_decides_lateness=True)
    match.wait(100)
    with pytest.raises(NotAllowed, match="extend"):
        match.act(release_hold={})
    match.act(extend={"seconds": 15, "seat": "a"})
    match.act(release_hold={})
    assert left(match) == 15


def test_the_bank_pays_only_for_what_a_decision_overruns(start):
    match = start(decision_seconds=10, bank_seconds=30)
    for seat, takes, then_left in [("a", 25, 40), ("b", 9, 40), ("b", 0, 25)]:
        match.wait(takes)
        match.submit(seat, PASS)
        assert left(match) == then_left
    match.submit("a", PASS)
    match.wait(25 - TICK)
    assert match.running
    match.wait(TICK)
    assert result(match) == ("b", pb.ENDING_TIME)


def test_a_rewind_gives_back_the_bank_that_a_seat_lost_on(start):
    match = start(decision_seconds=0, bank_seconds=100)
    match.wait(100)
    assert result(match) == ("b", pb.ENDING_TIME)
    match.act(rewind={"step": 3})
    assert (left(match), result(match)) == (100, None)


@pytest.mark.parametrize("act", [{"release_hold": {}}, {"extend": {"seconds": 30}}])
def test_the_round_limit_hands_the_match_to_a_judge(start, act):
    match = start(round_seconds=70)
    match.wait(50)
    match.submit("a", PASS)
    # The server gets to it long after the limit, which costs the seat nothing.
    match.wait(500)
    assert (match.standing.hold, result(match)) == (pb.HOLD_ROUND_LIMIT, None)
    match.act(**act)
    assert left(match) == (70 if "extend" in act else 40)
    match.wait(30)
    assert match.running == ("release_hold" in act)


@pytest.mark.parametrize(("joined", "winner"), [("", ""), ("a", "a"), ("b", "b")])
def test_a_seat_that_never_joins_is_a_no_show(start, joined, winner):
    match = start(seats="", join_seconds=300)
    match.wait(200)
    for seat in joined:
        match.join(seat)
    match.act(extend={"seconds": 50})
    match.wait(150 - TICK)
    assert match.standing.status == pb.STATUS_WAITING
    match.wait(TICK)
    assert result(match) == (winner, pb.ENDING_NO_SHOW)


def test_waiting_for_a_seat_costs_no_playing_time(start):
    match = start(seats="a", bank_seconds=5, round_seconds=100)
    match.act(extend={"seconds": 7, "seat": "a"})
    match.wait(DAY - 1)
    match.join("b")
    assert (left(match), match.standing.clock.round_left) == (72, 100 * SECOND)


@pytest.mark.parametrize(
    "stop", [lambda m: m.act(pause={}), lambda m: m.call("b"), lambda m: m.wait(60)]
)
def test_a_match_left_waiting_for_a_judge_ends_with_no_winner(start, stop):
    match = start(idle_seconds=1000, judge_decides_lateness=True)
    stop(match)
    match.wait(1000)
    assert result(match) == ("", pb.ENDING_ABANDONMENT)
    assert match.match.due == 0


def test_moves_put_off_the_idle_deadline_and_refusals_and_looks_do_not(start):
    match = start(decision_seconds=0, idle_seconds=100)
    match.wait(99)
    match.submit("a", PASS)
    match.wait(99)
    match.submit("a", PASS)
    match.look()
    assert match.running
    match.wait(1)
    assert result(match) == ("a", pb.ENDING_ABANDONMENT)


def test_a_pause_stops_the_clocks_and_keeps_the_decision(start):
    match = start(round_seconds=100)
    match.wait(20)
    match.act(pause={})
    match.wait(3600)
    assert left(match) is None
    assert match.submit("a", PASS).entry_view.entry.outcome.refusal.rule == "match.paused"
    match.act(resume={})
    assert (match.decision.id, left(match)) == (3, 40)
    assert match.standing.clock.round_left == 80 * SECOND


@pytest.mark.parametrize(("settings", "then_left"), [({}, 40), ({"calls_stop_clock": False}, 10)])
def test_an_open_call_stops_the_clock_by_default(start, settings, then_left):
    match = start(**settings)
    match.wait(20)
    match.call("b")
    match.wait(30)
    match.act(answer_call={})
    assert (left(match), list(match.standing.calling)) == (then_left, [])


def test_resuming_leaves_the_clock_stopped_for_an_open_call(start):
    match = start()
    match.act(pause={})
    match.call("a")
    match.act(resume={})
    assert match.running and left(match) is None


def test_an_extension_goes_to_the_decision_or_to_one_seats_bank(start):
    match = start()
    match.wait(20)
    match.act(note={})
    match.act(extend={"seconds": 5})
    match.act(extend={"seconds": 100, "seat": "b"})
    assert (match.decision.id, left(match)) == (3, 45)
    match.submit("a", PASS)
    assert left(match) == 160
    with pytest.raises(NotAllowed, match="no such time limit"):
        start(HOLOBEAT).act(extend={"seconds": 5})


def test_deadlines_survive_a_restart_and_down_time_costs_nobody(start):
    match = start(bank_seconds=10, round_seconds=100, idle_seconds=200).fork()
    match.wait(3620, down=3600)
    assert match.sent["b"][-1].update.downtime == 3600 * SECOND
    clock = match.standing.clock
    assert (match.decision.id, left(match)) == (3, 50)
    assert (clock.round_left, clock.idle_left) == (80 * SECOND, 180 * SECOND)
    match = match.fork()
    match.wait(50)
    assert result(match) == ("b", pb.ENDING_TIME)
    assert match.verify().audit.problems == []


def test_a_match_held_on_a_restart_is_not_charged_the_down_time(start):
    match = start(bank_seconds=10, round_seconds=100, idle_seconds=200)
    loaded = match.loaded(rulebook_cache=RulebookCache(missing))
    loaded.resume(match.now + 3600 * SECOND)
    held = match.fork(loaded)
    held.wait(3600, down=3600)
    clock = held.standing.clock
    assert held.standing.hold == pb.HOLD_FAULT
    assert [n / SECOND for n in (clock.bank_a, clock.round_left, clock.idle_left)] == [10, 100, 200]


def test_down_time_extends_the_join_deadline_but_saves_no_seat_already_late(start):
    waiting, late = start(seats="a", join_seconds=100), start()
    waiting.wait(1030, down=1000)
    assert waiting.match.due == waiting.now + 70 * SECOND
    late.wait(1061, down=1000)
    assert result(late) == ("b", pb.ENDING_TIME)


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), 1e12])
def test_times_must_make_sense(start, seconds):
    with pytest.raises(InvalidInput, match="decision_seconds"):
        start(decision_seconds=seconds)
    with pytest.raises(InvalidInput, match="seconds"):
        start().act(extend={"seconds": seconds})


@pytest.mark.parametrize("name", ["join_seconds", "idle_seconds"])
def test_no_match_may_stay_open_for_ever(start, name):
    with pytest.raises(InvalidInput, match=name):
        start(**{name: 0})

"""No act undoes another, and a void or a no-show is not for ever. Decisions have 60 seconds."""

import pytest

from adjudicator import v1 as pb
from adjudicator.client import move
from adjudicator.engine.errors import NotAllowed
from adjudicator.engine.seats import JUDGE
from adjudicator.matches.errors import WrongState
from adjudicator.referee import views
from adjudicator.referee.acts import is_void
from tests.conformance.driver import SECOND
from tests.referee.test_acts import BROKEN, HIGHLANDER, LIFE, PASS, in_state, pass_turn, start
from tests.referee.test_clocks import left

REWIND, CORRECT = {"rewind": {"step": 3}}, {"correct": {"changes": [LIFE]}}
GAME_LOSS = {"penalty": {"seat": "a", "game_loss": True}}


def assert_sound(match):
    assert match.restored().snapshot(JUDGE) == match.match.snapshot(JUDGE)
    assert match.verify().audit.verdict == pb.VERDICT_SOUND


@pytest.mark.parametrize(
    "acts", [[REWIND], [CORRECT], [CORRECT, REWIND, CORRECT], [GAME_LOSS, REWIND]], ids=str
)
def test_a_decision_asked_afresh_keeps_its_extension_and_the_next_has_none(acts):
    match = start()
    match.wait(20)
    match.act(extend={"seconds": 100})
    match.act(extend={"seconds": 20})
    for act in acts:
        match.act(**act)
    assert left(match) == 60 + 120
    match.submit("a", PASS)
    match.act(**CORRECT)
    assert left(match) == 60
    assert_sound(match)


def test_a_rewind_to_an_extended_decision_brings_its_extension_back():
    match = start()
    match.act(extend={"seconds": 120})
    pass_turn(match)
    match.act(**REWIND)
    assert left(match) == 60 + 120


def test_a_refunded_bank_keeps_what_a_judge_added():
    match = start(decision_seconds=0, bank_seconds=100)
    match.wait(50)
    match.act(extend={"seconds": 30, "seat": "a"})
    for _ in range(2):
        match.act(**REWIND)
        assert left(match) == 100 + 30
    assert_sound(match)


@pytest.mark.parametrize(
    "end",
    [
        lambda match: match.act(**GAME_LOSS),
        lambda match: match.act(declare="draw"),
        lambda match: match.act(void={}),
        lambda match: match.submit("b", move("concede")),
        lambda match: match.wait(1000),
    ],
)
def test_a_pause_outlasts_an_ending_until_a_judge_resumes(end):
    match = start(idle_seconds=1000)
    for act, status in (("pause", pb.STATUS_PAUSED), ("resume", pb.STATUS_RUNNING)):
        match.act(**{act: {}})
        end(match)
        assert match.standing.status == pb.STATUS_FINISHED
        match.act(**REWIND)
        assert (match.standing.status, match.standing.clock.running) == (status, act == "resume")
    assert_sound(match)


def test_a_pause_and_an_extension_outlast_a_hold():
    match = start(BROKEN)
    pass_turn(match)
    match.act(extend={"seconds": 5})
    match.act(release_hold={})
    assert left(match) == 65
    match.act(pause={})
    match._tell(*match.match._enter(pb.Entry(time=match.now, hold="other code")))
    match.act(release_hold={})
    assert match.standing.status == pb.STATUS_PAUSED


def test_format_1_rules_pauses_and_extensions_as_it_always_did(format_1):
    match = start(bank_seconds=100)
    match.wait(110)
    for act in ({"extend": {"seconds": 9}}, {"extend": {"seconds": 9, "seat": "a"}}, {"pause": {}}):
        match.act(**act)
    match.act(**GAME_LOSS)
    match.act(**REWIND)
    assert (match.running, left(match)) == (True, 60 + 100)


@pytest.fixture(params=[1, 2])
def either_format(request):
    if request.param == 1:
        request.getfixturevalue("format_1")


@pytest.mark.parametrize("joined", ["", "a", "b"])
def test_a_no_show_is_reopened_and_played(either_format, joined):
    match = start(seats=joined, join_seconds=300)
    match.wait(300)
    with pytest.raises(NotAllowed, match="reopen"):
        match.act(rewind={"step": 1})
    match.act(reopen={})
    assert match.standing.status == pb.STATUS_WAITING and not match.standing.HasField("result")
    assert match.match.due == match.now + 300 * SECOND
    for seat in sorted({"a", "b"} - set(joined)):
        match.join(seat)
    match = match.fork()
    assert match.match.referee.table.state() == start().match.referee.table.state()
    pass_turn(match)
    match.act(**CORRECT)
    assert match.running
    assert_sound(match)


def test_a_reopened_match_keeps_an_extension_and_can_be_a_no_show_again():
    match = start(seats="a", join_seconds=300)
    match.act(extend={"seconds": 50})
    match.act(void={})
    match.act(reopen={})
    match.wait(349)
    assert match.standing.status == pb.STATUS_WAITING
    match.wait(1)
    assert match.standing.result == pb.Result(winner="a", ending="ENDING_NO_SHOW")
    match.act(release={})
    with pytest.raises(NotAllowed, match="released"):
        match.act(reopen={})
    assert_sound(match)


@pytest.mark.parametrize("state", ["waiting", "running", "fault", "finished"])
def test_a_void_match_has_no_result_and_no_clock_until_a_judge_declares(either_format, state):
    match = in_state(state)
    match.act(void={})
    told = [sent[-1].update for sent in match.sent.values()]
    assert all(map(is_void, [*told, views.summary(match.restored().match_log)]))
    assert all(each.HasField("result") and each.result == pb.Result() for each in told)
    assert match.match.due == 0 and not match.standing.HasField("decision")
    assert match.submit("a", move("concede")).entry_view.entry.outcome.refusal.rule == "match.over"
    for act in ({"void": {}}, GAME_LOSS):
        with pytest.raises(NotAllowed, match="void"):
            match.act(**act)
    if state == "waiting":
        with pytest.raises(WrongState):
            match.join("b")
    *_, before = views.replay(match.match.match_log, HIGHLANDER.definitions, JUDGE, match.step - 1)
    assert before.HasField("result") == (state == "finished")
    match.act(declare="b")
    assert match.standing.result.winner == "b"
    assert_sound(match)

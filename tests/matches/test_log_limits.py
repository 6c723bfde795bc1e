"""Whatever a log takes in, a bundle has room for. The limits are lowered, to be reached quickly."""

import pytest

from adjudicator import v1 as pb
from adjudicator.client import move
from adjudicator.matches import log_limits
from adjudicator.matches.errors import OverLimit
from adjudicator.referee import play
from tests.audit.test_verify import CONCEDE, ILLEGAL, PASS, Operator, checked

JUNK = move("play", card=["\U0001f0a1" * 128] * 256)


def test_a_seats_refusals_have_a_budget_for_the_whole_match(monkeypatch):
    monkeypatch.setattr(log_limits, "MAX_REFUSED_BYTES", 200_000)
    operator = Operator().submit("b", JUNK).passes(1).submit("b", JUNK).passes(1)
    with pytest.raises(OverLimit, match="200000 bytes"):
        operator.submit("b", ILLEGAL)
    operator.submit("a", ILLEGAL).passes(2)
    assert checked(operator.bundle(), *operator.receipts).audit.moves == 4


def test_a_large_log_holds_play_as_a_long_one_does(monkeypatch):
    operator = Operator()
    monkeypatch.setattr(log_limits, "HOLD_BYTES", operator.match_log.size + 1)
    assert operator.wait(1).match_log.standing.status == pb.STATUS_RUNNING
    assert operator.passes(1).wait(1).match_log.standing.hold == pb.HOLD_ENTRY_LIMIT
    assert checked(operator.bundle()).ok


@pytest.mark.parametrize("limit", ["FULL_BYTES", "FULL_ENTRIES"])
@pytest.mark.parametrize(
    ("end", "winner"),
    [
        (lambda o: o.act(declare="b"), "b"),
        (lambda o: o.act(void={}), ""),
        (lambda o: o.submit("a", CONCEDE), "b"),
    ],
    ids=["declared", "voided", "conceded"],
)
def test_a_full_log_takes_only_an_end_and_the_release(monkeypatch, limit, end, winner):
    operator = Operator().act(pause={})
    monkeypatch.setattr(log_limits, limit, 4)
    match, match_log = operator.match, operator.match_log
    for more in (
        lambda: operator.act(note={}),
        lambda: operator.act(resume={}),
        lambda: operator.submit("a", PASS),
        lambda: operator.send(match.call_judge, "a", pb.CallJudgeRequest()),
        lambda: match.look("Aoi", "ExportMatch", operator.now),
    ):
        with pytest.raises(OverLimit, match="declare a result"):
            more()
    end(operator.wait(5, down=5))
    for more in (lambda: end(operator), lambda: operator.act(rewind={"step": 3})):
        with pytest.raises(OverLimit, match="can still be released"):
            more()
    # The match can't resume, so a judge exports it without a look being logged.
    match.look("Aoi", "ExportMatch", operator.now)
    # The opening, two joins, the pause, the down time, the end and the release.
    assert len(operator.act(release={}).match_log.stored) == 7
    assert match_log.standing.result.winner == winner and checked(operator.bundle()).ok


def test_an_outcome_too_large_for_a_bundle_holds_the_match(monkeypatch):
    monkeypatch.setattr(play, "MAX_OUTCOME_BYTES", 100)
    operator = Operator()
    assert operator.match_log.standing.hold == pb.HOLD_FAULT
    assert "more than 100 bytes" in operator.match_log.entry_at(3).outcome.fault
    assert checked(operator.bundle()).ok


def test_a_full_log_of_a_finished_match_can_be_voided_once(monkeypatch):
    operator = Operator().submit("a", CONCEDE)
    monkeypatch.setattr(log_limits, "FULL_ENTRIES", 4)
    assert operator.act(void={}).match_log.standing.result.winner == ""
    with pytest.raises(OverLimit, match="can still be released"):
        operator.act(void={})

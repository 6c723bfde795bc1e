"""The clock that is shown for a whole round."""

import pytest

from adjudicator import v1 as pb
from adjudicator.tournaments.round_clock import middle
from tests.tournaments.support import RawTournament

SECOND = 1_000_000


def running(seconds, since=0):
    return pb.Clock(since=since * SECOND, running=True, round_left=seconds * SECOND)


def stopped(seconds):
    return pb.Clock(round_left=seconds * SECOND)


@pytest.mark.parametrize(
    ("clocks", "shown"),
    [
        ([running(900), running(600), running(601)], running(601)),
        ([running(900), running(600)], running(600)),
        # At 100 s the first has 500 s left, and the second 550 s.
        ([running(600), running(560, since=90)], running(600)),
        ([running(599), stopped(500), running(601)], running(599)),
        ([stopped(400), running(600)], running(600)),
        ([stopped(520), running(600), stopped(510)], stopped(510)),
    ],
)
def test_the_middle_clock_is_not_moved_by_one_table(clocks, shown):
    assert middle(clocks, 100 * SECOND) == shown


def test_it_follows_what_is_done_to_the_whole_round(server):
    event = RawTournament(server, 6, clocks={"round_seconds": 3000, "decision_seconds": 0})
    assert not event.view().HasField("round_clock")
    tables = event.pair()
    event.join(*event.players)
    stream = event.call("WatchTournament", "public")

    def whole_round(**kind):
        act = pb.Act(reason="Fire alarm", **kind)
        event.call("ActOnMatches", labels={"tournament": event.id, "round": "1"}, act=act)

    def shown(view):
        """Whether it runs, and its time to the nearest ten minutes."""
        return view.round_clock.running, round(view.round_clock.round_left / SECOND / 600) * 10

    assert shown(next(stream).view) == (True, 50)
    event.rule(tables[0].matches[0].id, extend={"seconds": 6000})
    assert shown(event.view()) == (True, 50)
    whole_round(pause={})
    # The tournament's log has not grown, and the stream tells of it all the same.
    assert any(shown(each.view) == (False, 50) for each in stream)
    stream.cancel()
    assert shown(event.view()) == (False, 50)
    whole_round(extend={"seconds": 600})
    whole_round(resume={})
    assert shown(event.view()) == (True, 60)
    event.finish(tables)
    assert not event.view().HasField("round_clock")


def test_a_round_with_no_limit_has_none(server):
    event = RawTournament(server, 2)
    event.pair()
    assert not event.view().HasField("round_clock")

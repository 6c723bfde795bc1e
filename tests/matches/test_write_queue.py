"""Writes are ruled at once on a quiet server, and in groups on a busy one."""

import asyncio
from types import SimpleNamespace

import pytest

from adjudicator import v1 as pb
from adjudicator.matches import writes
from adjudicator.matches.arrivals import Arrivals
from adjudicator.matches.writes import BUSY_MATCHES, GROUP_SIZE, Write, WriteQueue

QUIET = BUSY_MATCHES - 1


class Queued:
    def __init__(self):
        never_down = SimpleNamespace(lost=lambda *_: 0)
        self.arrivals, self.ruled = Arrivals(never_down), []
        self.queue = WriteQueue(self.arrivals, lambda write: self.ruled.append(write.match_id))

    def add(self, *match_ids, arrival=0):
        for match_id in match_ids:
            self.queue.add(write := Write(match_id, None, arrival, None, None))
        return write


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr(writes, "monotonic", lambda: 1.0)


def test_few_matches_never_wait_however_often_they_move():
    (queued := Queued()).add(*list(range(QUIET)) * 10)
    assert queued.ruled == list(range(QUIET)) * 10


def test_a_full_group_is_ruled_at_once_and_the_rest_after_a_wait():
    async def play():
        (queued := Queued()).add(*range(QUIET + GROUP_SIZE + 2))
        assert queued.ruled == list(range(QUIET + GROUP_SIZE))
        queued.add("given up").abandoned = True
        await asyncio.sleep(2 * writes.GROUP_SECONDS)
        assert queued.ruled == list(range(QUIET + GROUP_SIZE + 2))

    asyncio.run(play())


def test_no_clock_runs_out_while_a_move_that_came_in_time_waits():
    log = SimpleNamespace(standing=pb.Entry.Standing())
    match = SimpleNamespace(id="timed", due=100, match_log=log)

    async def play():
        (queued := Queued()).add(*range(QUIET), "timed", arrival=99)
        assert queued.arrivals.counted(match, 105) == 99
        queued.queue.flush()
        assert queued.arrivals.counted(match, 105) == 105

    asyncio.run(play())

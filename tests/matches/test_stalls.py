"""No seat pays for a server that stands still, or for a machine whose clock is set back."""

import asyncio
import signal
import time

from adjudicator import v1 as pb
from adjudicator.matches.stalls import StallTracker, covered
from adjudicator.matches.steady_clock import SteadyClock, now
from tests.matches.test_deadlines import sound, timed, wait_until
from tests.server.support import PASS, as_caller, in_process, only_on, run

MILLISECOND = 1_000


def ticked(*milliseconds):
    """A busy server's tracker, which uses a whole core."""
    tracker = StallTracker()
    for moment in milliseconds:
        tracker.tick(moment * MILLISECOND, moment * MILLISECOND)
    return tracker


def test_a_gap_of_over_250_ms_is_a_stall_and_a_shorter_one_is_not():
    period = (0, 1_526 * MILLISECOND)
    stalls = ticked(1_000, 1_250, 1_275, 1_526).stalls("match", *period)
    assert covered(stalls, *period) == 251 * MILLISECOND


def test_after_a_hold_up_requests_count_as_unread_for_as_long_again():
    tracker = ticked(1_000, 1_200, *range(1_225, 1_400, 25))
    assert tracker.read_up_to(1_380 * MILLISECOND) == 1_000 * MILLISECOND
    tracker.tick(1_400 * MILLISECOND, 1_400 * MILLISECOND)
    assert tracker.read_up_to(1_410 * MILLISECOND) == 1_410 * MILLISECOND


@only_on("sqlite")
def test_a_move_sent_into_a_short_freeze_is_in_time(own_server):
    match = timed(own_server, decision_seconds=1.5)
    deadline = match.view().deadline.ToMicroseconds()
    move = pb.SubmitMoveRequest(match_id=match.id, idempotency_key="k", decision_id=3, move=PASS)
    own_server.process.send_signal(signal.SIGSTOP)
    frozen = now()
    reply = match.stub.SubmitMove.future(move, **as_caller(match.tokens["a"]))
    wait_until(deadline + 200 * MILLISECOND)
    thawed = now()
    own_server.process.send_signal(signal.SIGCONT)
    assert not reply.result().HasField("refusal")
    excused = sum(link.entry.downtime + link.entry.excused for link in match.log())
    assert excused >= thawed - frozen - 100 * MILLISECOND
    assert sound(match)


def test_a_limit_runs_out_though_the_machines_clock_is_set_back(tmp_path, monkeypatch):
    true_time = time.time_ns

    async def main():
        async with in_process(tmp_path) as (server, _):
            match = await asyncio.to_thread(timed, server, decision_seconds=0.5)
            monkeypatch.setattr(time, "time_ns", lambda: true_time() - 3_600 * 10**9)
            watching = match.call("Watch", "a", after_step=3)
            ended = (each.update for each in watching if each.update.HasField("result"))
            assert (await asyncio.to_thread(next, ended)).result.ending == pb.ENDING_TIME
            watching.cancel()

    run(main())


def test_a_server_that_starts_with_its_clock_set_back_goes_on_from_the_last_heartbeat():
    stored_beat = now() + 3_600 * 10**6
    clock = SteadyClock()
    resumed = clock.advance_to(stored_beat)
    time.sleep(0.01)
    assert stored_beat <= resumed <= clock.now() - 10 * MILLISECOND

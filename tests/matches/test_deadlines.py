"""Clocks with real limits. Each check is on the logged clock, however slow the machine is."""

import asyncio
import resource
import time

import pytest
from eventsourcing.persistence import OperationalError

from adjudicator import v1 as pb
from adjudicator.matches import cache
from adjudicator.matches.steady_clock import now
from adjudicator.record.match_log import Link
from tests.server.support import PASS, RawMatch, eventually, fails, in_process, only_on, run

Timer = pb.Timeout
# Long enough for a test to act first, and short enough to wait out.
LIMIT = 2


def timed(server, joining="ab", **clocks):
    return RawMatch(server, joining=joining, creation={"clocks": clocks})


def timed_out(match):
    return eventually(lambda: match.entries("timeout"))


def excused(match):
    """The time in play that no clock has counted. On a busy machine, any server may stall."""
    return sum(link.entry.downtime + link.entry.excused for link in match.log()[3:])


def without_stalls(entries):
    """The entries but for down time, and the sum of that."""
    entries = list(entries)
    return [e for e in entries if not e.downtime], sum(e.downtime for e in entries)


def wait_until(moment):
    time.sleep(max(0, moment - now()) / 1e6)


def sound(match):
    return match.call("AuditMatch", "organiser").verdict == pb.VERDICT_SOUND


def test_each_clock_runs_out_by_itself_once(server):
    held = {"decision_seconds": 0.1, "judge_decides_lateness": True}
    cases = [
        (timed(server, decision_seconds=0.1, bank_seconds=0.1), "DECISION", 0.2, "b", "TIME"),
        (timed(server, **held), "DECISION", 0.1, "", "UNSPECIFIED"),
        (timed(server, round_seconds=0.1), "ROUND", 0.1, "", "UNSPECIFIED"),
        (timed(server, idle_seconds=0.1), "IDLE", 0.1, "b", "ABANDONMENT"),
        (timed(server, "", join_seconds=0.1), "JOIN", 0.1, "", "NO_SHOW"),
    ]
    for match, *_ in cases:
        timed_out(match)
    for match, timer, seconds, winner, ending in cases:
        view = match.view()
        log = [link.entry for link in match.log()]
        (*_, before, entry), _ = without_stalls(log)
        _, stalled = without_stalls(log[log.index(before) :])
        assert match.entries("timeout") == [entry] and sound(match)
        assert entry.timeout.timer == Timer.Timer.Value(f"TIMER_{timer}")
        assert entry.time >= entry.timeout.due == before.time + round(seconds * 1e6) + stalled
        assert view.result.ending == pb.Ending.Value(f"ENDING_{ending}")
        assert view.status == (pb.STATUS_FINISHED if view.result.ending else pb.STATUS_HELD)
        assert view.result.winner == winner


def test_a_late_move_is_a_logged_refusal_after_the_time_out(server):
    match = timed(server, decision_seconds=0.1)
    watch = match.call("Watch", "b", after_step=3)
    update = next(each.update for each in watch if not each.update.downtime)
    timeout = update.timeout
    late = match.submit("a", PASS, decision=timeout.decision_id)
    link = match.log()[-1]
    assert (late.refusal.rule, late.receipt.entry_hash) == ("match.over", link.sealed.hash)
    assert update.step == 4 + len(match.entries("downtime")) == link.entry.step
    assert timeout.decision_id == 3 and link.entry.time >= timeout.due


def test_a_pause_or_an_extension_outlives_the_old_alarm(server):
    paused, extended, control = (timed(server, decision_seconds=LIMIT) for _ in range(3))
    left = paused.act(pause={}).update.clock.decision_left
    extended.act(extend={"seconds": 0.5})
    timed_out(control)
    resumed = paused.act(resume={}).update
    assert resumed.clock.decision_left == left
    due = timed_out(paused)[0].timeout.due
    _, stalled = without_stalls(link.entry for link in paused.log()[resumed.step :])
    assert due == resumed.time.ToMicroseconds() + left + stalled
    due, started = timed_out(extended)[0].timeout.due, extended.log()[2].entry.time
    assert due == started + (LIMIT + 0.5) * 1e6 + excused(extended)


def test_deadlines_survive_sigkill_and_down_time_is_charged_to_nobody(own_server):
    silent, moving = timed(own_server, decision_seconds=LIMIT), RawMatch(own_server)
    own_server.stop()
    killed, started = now(), silent.log()[2].entry.time
    wait_until(started + LIMIT * 1e6)
    restarted = now()
    own_server.start()
    # No call has brought the match into memory.
    [timeout] = timed_out(silent)
    back = silent.entries("downtime")[0]
    assert back.downtime >= restarted - killed
    assert timeout.timeout.due == started + LIMIT * 1e6 + excused(silent)
    moving.connect()
    clock, [back] = moving.view().clock, moving.entries("downtime")
    assert back.downtime >= restarted - killed
    assert clock.decision_left == 60e6 - (back.time - moving.log()[2].entry.time - back.downtime)
    log = silent.log()
    own_server.restart()
    for match in (silent, moving):
        match.connect()
        match.view()
        assert sound(match)
    assert silent.log() == log


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
@only_on("sqlite")
def test_a_full_disk_times_nobody_out_and_loses_no_deadline(own_server):
    pid = own_server.process.pid
    silent, moving = (timed(own_server, decision_seconds=LIMIT) for _ in range(2))
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    size = (own_server.data / "matches.sqlite3-wal").stat().st_size
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    full, view = now(), moving.view()
    with fails("UNAVAILABLE", "can't be written"):
        moving.submit("a", PASS, "key")
    wait_until(view.deadline.ToMicroseconds() + 200_000)
    assert moving.view() == view
    room = now()
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
    assert not moving.submit("a", PASS, "key").HasField("refusal")
    [timeout] = timed_out(silent)
    assert timeout.timeout.due >= silent.log()[2].entry.time + LIMIT * 1e6 + (room - full)
    assert sound(silent) and sound(moving)


async def raw(server, **clocks):
    return await asyncio.to_thread(timed, server, **clocks)


async def stored_time_out(server, match):
    while True:
        entries = [Link.read(e).entry for e in server.match_service.store.stored_entries(match.id)]
        if entries[-1].HasField("timeout"):
            return entries
        await asyncio.sleep(0.02)


def test_failed_saves_are_down_time_even_while_the_heartbeat_is_stored(
    tmp_path, database, monkeypatch
):
    tries = []

    def broken(*_, **__):
        tries.append(now())
        raise OperationalError("disk I/O error")

    async def main():
        async with in_process(tmp_path, database) as (server, _):
            match = await raw(server, decision_seconds=LIMIT)
            with monkeypatch.context() as patch:
                patch.setattr(server.match_service.store.database, "insert_events", broken)
                with fails("UNAVAILABLE", "can't be written"):
                    await asyncio.to_thread(match.submit, "a", PASS)
                await asyncio.sleep(LIMIT)
                mended = now()
            entries = await stored_time_out(server, match)
            (start, end), lost = without_stalls(entries[2:])
            back = entries[3]
            # It runs from the first failure to the arrival of the try that got through.
            assert back.time - back.downtime <= tries[0]
            assert mended < end.timeout.due == start.time + LIMIT * 1e6 + lost
            # A few tries a second: the alarm doesn't spin.
            assert len(tries) < 15 * (mended - tries[0]) / 1e6

    run(main())


@pytest.mark.parametrize("stored", [False, True])
def test_a_time_out_whose_save_fails_is_entered_once(tmp_path, database, monkeypatch, stored):
    async def main():
        async with in_process(tmp_path, database) as (server, _):
            stores, failures = server.match_service.store.database, []

            def insert(events, insert=stores.insert_events, **extras):
                failing = Link.read(events[0].state).entry.HasField("timeout") and len(failures) < 3
                if stored or not failing:
                    insert(events, **extras)
                if failing:
                    failures.append(events)
                    raise OperationalError("disk I/O error")

            monkeypatch.setattr(stores, "insert_events", insert)
            match = await raw(server, decision_seconds=0.1)
            await stored_time_out(server, match)
            updates = await asyncio.to_thread(match.replay, "a")
            assert failures and sum(update.HasField("timeout") for update in updates) == 1

    run(main())


def test_a_match_that_was_dropped_from_memory_times_out(tmp_path, database, monkeypatch):
    monkeypatch.setattr(cache, "MAX_LIVE", 1)

    async def main():
        async with in_process(tmp_path, database) as (server, _):
            match, other = await raw(server, decision_seconds=1), await raw(server)
            assert list(server.match_service.cache.matches) == [other.id]
            (*_, start, end), stalled = without_stalls(await stored_time_out(server, match))
            assert (start.step, end.timeout.due) == (3, start.time + 1e6 + stalled)

    run(main())


def test_a_move_that_arrived_in_time_is_not_timed_out_by_a_slow_disk(
    tmp_path, database, monkeypatch
):
    async def main():
        async with in_process(tmp_path, database) as (server, _):
            match = await raw(server, decision_seconds=LIMIT)
            deadline = (await asyncio.to_thread(match.view)).deadline.ToMicroseconds()
            stores = server.match_service.store.database

            def slow(events, insert=stores.insert_events, **extras):
                wait_until(deadline + 100_000)
                insert(events, **extras)

            monkeypatch.setattr(stores, "insert_events", slow)
            note = asyncio.create_task(asyncio.to_thread(match.act, note={}))
            while not server.match_service.cache.unsaved:
                await asyncio.sleep(0.01)
            reply = await asyncio.to_thread(match.submit, "a", PASS, decision=3)
            assert not reply.HasField("refusal")
            assert [(await note).receipt.step, reply.receipt.step] == [4, 5]

    run(main())

"""Acknowledged means stored, through crashes, failed commits and a full disk."""

import asyncio
import resource
import signal
import sqlite3
import threading
from random import Random

import pytest
from eventsourcing.persistence import OperationalError

from adjudicator.client import AsyncClient, Client, ServiceError, move, random_move
from adjudicator.record.match_log import Link
from adjudicator.storage.sqlite import SQLiteDatabase
from tests.conftest import TIMEOUT, TOKEN
from tests.server.support import (
    PASS,
    RawMatch,
    fails,
    in_process,
    only_on,
    run,
    seated,
    stored_links,
)


def test_sigkill_under_play_loses_no_move_and_doubles_none(own_server, cli):
    moved, crashed = asyncio.Semaphore(0), asyncio.Event()

    async def play(seat):
        async for decision in seat.decisions():
            await seat.submit(move("concede") if crashed.is_set() else random_move(decision))
            moved.release()

    async def watch(organiser, match_id):
        return [(update.step, view) async for update, view in organiser.watch(match_id)]

    async def crash():
        for restart in (True, True, False):
            for _ in range(80):
                await moved.acquire()
            if restart:
                await asyncio.to_thread(own_server.restart)
        crashed.set()

    async def main():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            tables = [await seated(organiser, life=1_000_000) for _ in range(6)]
            async with asyncio.TaskGroup() as tasks:
                watches = [tasks.create_task(watch(organiser, a.match.id)) for a, _ in tables]
                for work in (crash(), *(play(seat) for table in tables for seat in table)):
                    tasks.create_task(work)
            for (a, b), watched in zip(tables, watches, strict=True):
                receipts = sorted(a.receipts + b.receipts, key=lambda receipt: receipt.step)
                stored = stored_links(own_server, a.match.id)[1:]
                stored = [link for link in stored if not link.entry.downtime]
                assert [r.entry_hash for r in receipts] == [link.sealed.hash for link in stored]
                steps, views = zip(*watched.result(), strict=True)
                assert steps == tuple(range(steps[0], a.view.step + 1))
                assert views[-1] == (await organiser.get(a.match.id)).view
                assert a.view == (await organiser.get(a.match.id, viewpoint="a")).view

    run(main())
    audit = cli("audit", "--server", own_server.address, "--json")
    assert [line["ok"] for line in audit.lines] == [True] * 6


def test_a_pending_choice_survives_a_restart(own_server):
    dice = Random(1)
    while True:
        match = RawMatch(own_server, life=1_000_000)
        for _ in range(100):
            asked = match.view("organiser").decision
            if asked.kind == "choice":
                break
            match.submit(asked.seat, random_move(asked, dice), decision=asked.id)
        if asked.kind == "choice":
            break
    before = match.view(asked.seat)
    own_server.restart(cold=True)
    match.connect()
    resumed = match.call("Watch", asked.seat, after_step=before.step - 1)
    assert next(resumed).update.decision == asked
    back = next(resumed).update
    assert back.downtime and (back.step, back.decision) == (before.step + 1, asked)
    before.step = back.step
    before.clock.CopyFrom(back.clock)
    before.deadline.CopyFrom(back.deadline)
    with Client(own_server.address, match.tokens[asked.seat]) as client:
        seat = client.join(match.id)
        assert seat.view == before
        seat.submit(random_move(next(seat.decisions())))
    assert next(resumed).update.step == before.step + 1
    match.channel.close()


def test_sigterm_with_open_streams_is_a_clean_exit(cold_server):
    match = RawMatch(cold_server)
    with match.playing("a") as play:
        streams = [match.call("Watch", "spectator"), play]
        assert [next(stream).update.step for stream in streams] == [3, 3]
        status = cold_server.stop(signal.SIGTERM)
    assert (status, cold_server.stderr) == (0, "")
    for stream in streams:
        # The server ended them itself, rather than waiting out its grace period.
        with fails("UNAVAILABLE", "the server is shutting down"):
            next(stream)


class Disk:
    """Holds each write until it is let through, and fails those that it is told to."""

    def __init__(self, store):
        self._insert, store.database.insert_events = store.database.insert_events, self.insert
        self._loop = asyncio.get_running_loop()
        self.waiting = asyncio.Queue()
        self.open = threading.Event()
        self.failure = None
        self.failed = []

    def insert(self, events, **extras):
        self._loop.call_soon_threadsafe(self.waiting.put_nowait, events)
        assert self.open.wait(TIMEOUT)
        failure = self.failure if len(events) > 1 and not self.failed else None
        if failure != "before":
            self._insert(events, **extras)
        if failure:
            self.failed = events
            raise OperationalError("disk I/O error")


@pytest.mark.parametrize("failure", ["before", "after"])
def test_a_failed_commit_loses_no_move_of_its_batch(tmp_path, database, failure):
    async def main():
        async with in_process(tmp_path, database) as (server, organiser):
            tables = [await seated(organiser) for _ in range(4)]
            disk = Disk(server.match_service.store)
            disk.failure = failure
            # While the first move holds the disk, the other three gather in one batch.
            moves = [asyncio.create_task(tables[0][0].submit(PASS))]
            await disk.waiting.get()
            moves += [asyncio.create_task(a.submit(PASS)) for a, _ in tables[1:]]
            while len(server.match_service.cache.unsaved) < 4:
                await organiser.rulebook("highlander")
            disk.open.set()
            receipts = await asyncio.gather(*moves)
            assert len(disk.failed) == 3
            for (a, b), receipt in zip(tables, receipts, strict=True):
                [stored] = server.match_service.store.stored_entries(a.match.id)[3:]
                assert Link.read(stored).sealed.hash == receipt.entry_hash
                await anext(b.decisions())
                assert (await b.submit(PASS)).step == 5

    run(main())


def test_nobody_sees_a_move_before_it_is_stored(tmp_path, database):
    async def main():
        async with in_process(tmp_path, database) as (server, organiser):
            (a, b), (elsewhere, _) = await seated(organiser), await seated(organiser)
            await b.next_update()
            watch = organiser.watch(a.match.id)
            await anext(watch)
            disk = Disk(server.match_service.store)
            calls = [asyncio.create_task(a.submit(PASS))]
            await disk.waiting.get()
            reads = (organiser.get(a.match.id), organiser.replay(a.match.id))
            calls += map(asyncio.ensure_future, (*reads, b.next_update(), anext(watch)))
            # Ample turns for any of those to be answered, had the server been willing.
            for _ in range(20):
                await organiser.get(elsewhere.match.id)
            early = [call for call in calls if call.done()]
            disk.open.set()
            receipt, got, replay, update, (watched, _) = await asyncio.gather(*calls)
            assert not early
            assert {each.step for each in (receipt, got.view, replay[-1], update, watched)} == {4}

    run(main())


def test_a_move_that_cannot_be_stored_is_never_seen(tmp_path, database, monkeypatch):
    def broken(*_, **__):
        raise OperationalError("database or disk is full")

    async def main():
        async with in_process(tmp_path, database) as (server, organiser):
            made = await organiser.create_match("highlander", options={"first": "a"})
            await organiser.with_token(made.token_b).join(made.match.id)
            own = organiser.with_token(made.token_a)
            a = await own.join(made.match.id)
            with monkeypatch.context() as patch:
                patch.setattr(server.match_service.store.database, "insert_events", broken)
                with pytest.raises(ServiceError, match="disk is full"):
                    await a.submit(move("concede"))
                assert (await own.get(a.match.id)).view == a.view
                # A judge is shown nothing until the look is stored.
                with pytest.raises(ServiceError, match="disk is full"):
                    await organiser.get(a.match.id, viewpoint="a")
            await a.submit(PASS)
            entries = [
                Link.read(e).entry for e in server.match_service.store.stored_entries(a.match.id)
            ]
            assert [e.submission.move for e in entries[3:] if not e.downtime] == [PASS]

    run(main())


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
@only_on("sqlite")
def test_a_full_disk_changes_nothing_and_play_goes_on_once_there_is_room(own_server):
    match, pid = RawMatch(own_server), own_server.process.pid
    view, log = match.view(), match.log()
    limits = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    size = (own_server.data / "matches.sqlite3-wal").stat().st_size
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    with fails("UNAVAILABLE", "can't be written: disk"):
        match.submit("a", PASS, "key")
    with fails("UNAVAILABLE", "can't be written: disk"):
        RawMatch(own_server)
    assert (match.view(), match.log()) == (view, log)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
    receipt = match.submit("a", PASS, "key").receipt
    added = [link.sealed.hash for link in match.log()[len(log) :] if not link.entry.downtime]
    assert added == [receipt.entry_hash]
    assert own_server.sql("SELECT count(*) FROM matches") == [(1,)]


def test_commits_are_synced_whatever_sqlites_default(tmp_path, monkeypatch):
    def careless(*arguments, connect=sqlite3.connect, **keywords):
        connection = connect(*arguments, **keywords)
        connection.execute("PRAGMA synchronous=OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", careless)
    recorder = SQLiteDatabase(tmp_path / "store")
    assert recorder.query("PRAGMA synchronous")[0][0] == 2  # FULL
    assert recorder.query("PRAGMA fullfsync")[0][0] == 1
    recorder.datastore.close()

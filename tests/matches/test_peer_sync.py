"""Two servers on one PostgreSQL database."""

import asyncio
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, closing, suppress
from copy import copy
from random import Random

import grpc
import psycopg
import pytest

from adjudicator import v1 as pb
from adjudicator.client import move, random_move
from adjudicator.matches import service
from adjudicator.matches.steady_clock import now
from adjudicator.storage.postgres import PostgresDatabase
from tests import postgres
from tests.conftest import Server
from tests.matches.test_deadlines import LIMIT, sound, timed, timed_out
from tests.server.support import PASS, RawMatch, eventually, fails, in_process, only_on, run

pytestmark = only_on("postgres")


def through(server, match):
    """The same match, with its calls going to another server."""
    other = copy(match)
    other.server = server
    other.connect()
    return other


@pytest.fixture
def own_second(own_server):
    with closing(Server(own_server.data, database=own_server.database, forked=True)) as other:
        yield other
    assert "Traceback" not in other.stderr


def test_each_seat_may_use_its_own_server(match, second):
    there, dice = through(second, match), Random(1)
    watches = [each.call("Watch", "spectator", after_step=3) for each in (match, there)]
    steps = []
    while len(steps) < 40 and (asked := match.view("spectator").decision).id:
        side = match if asked.seat == "a" else there
        reply = side.submit(asked.seat, random_move(side.view(asked.seat).decision, dice))
        assert not reply.HasField("refusal")
        steps.append(reply.receipt.step)
    assert steps == list(range(4, 4 + len(steps)))
    for watch in watches:
        assert [next(watch).update.step for _ in steps] == steps
    assert match.view("a") == there.view("a") and sound(there)


def test_of_two_moves_for_one_decision_one_lands(server, second):
    with ThreadPoolExecutor(2) as threads:
        for same_key in (True, False) * 5:
            match = RawMatch(server)
            there = through(second, match)
            there.view()
            keys = ("one", "one" if same_key else "two")
            one, two = threads.map(lambda m, k: m.submit("a", PASS, k, 3), (match, there), keys)
            refusals = sorted(reply.refusal.rule for reply in (one, two))
            assert refusals == ["", "" if same_key else "match.stale_decision"]
            assert (one.receipt == two.receipt) == same_key
            assert len(match.log()) == (4 if same_key else 5)


def test_judges_and_tokens_are_the_same_on_every_server(match, second):
    there = through(second, match)
    there.view()
    judge = match.add_judge()
    watch = there.call("Watch", judge, viewpoint=pb.VIEWPOINT_JUDGE)
    assert next(watch).update.step == 3
    assert judge in there.call("ListJudges", "organiser").names
    match.call("RevokeJudge", "organiser", name=judge)
    token = match.act(reissue_token="a").token
    with fails("UNAUTHENTICATED", "revoked"):
        next(watch)
    with fails("UNAUTHENTICATED", "reissued"):
        there.view("a")
    assert there.submit(token, PASS).receipt.step == 5


def test_judges_added_at_once_each_get_their_own_token(match, second):
    sides = [match, through(second, match)] * 4
    with ThreadPoolExecutor(len(sides)) as threads:
        names = list(threads.map(RawMatch.add_judge, sides))
    assert [match.act(name, note={}).update.judge for name in names] == names


def test_a_deadline_that_both_servers_know_fires_once(server, second):
    matches = [timed(server, decision_seconds=1) for _ in range(5)]
    watches = [through(second, each).call("Watch", "b", after_step=3) for each in matches]
    for match, watch in zip(matches, watches, strict=True):
        assert next(watch).update.HasField("timeout")
        assert len(match.log()) == 4 and sound(match)


def test_a_deadline_outlives_its_server_and_a_restart_of_one_is_no_down_time(
    own_server, own_second
):
    match = timed(own_server, decision_seconds=LIMIT)
    own_server.stop()
    [entry] = timed_out(match)
    assert entry.timeout.due == match.log()[2].entry.time + LIMIT * 1e6


def test_a_frozen_server_holds_up_nobody_and_answers_truly_when_it_thaws(own_server, own_second):
    match = RawMatch(own_server)
    there, watch = through(own_second, match), match.call("Watch", "b", after_step=3)
    own_server.process.send_signal(signal.SIGSTOP)
    try:
        there.submit("a", move("concede"))
    finally:
        own_server.process.send_signal(signal.SIGCONT)
    assert match.view().result.winner == next(watch).update.result.winner == "b"


def test_a_database_restart_is_down_time_and_streams_go_on(own_cluster, store, tmp_path):
    url = own_cluster.new_database()
    with (
        closing(Server(tmp_path / "data", database=url, forked=True)) as one,
        closing(Server(tmp_path / "data", database=url, forked=True)) as two,
    ):
        match = RawMatch(one)
        next(watch := through(two, match).call("Watch", "b"))
        own_cluster.stop()
        stopped = now()
        with fails("UNAVAILABLE", "the store can't be"):
            match.submit("a", PASS, "key", 3)
        with fails("UNAVAILABLE", "the store can't be"):
            match.view()
        starting = now()
        own_cluster.start()
        eventually(lambda: postgres.sql(url, "SELECT 1 FROM outages"))

        def answers(asked=match):
            # It may be the other server that has reconnected and stored the outage.
            with suppress(grpc.RpcError):
                return asked.view()

        eventually(answers)
        eventually(lambda: answers(through(two, match)))
        step = match.submit("a", PASS, "key", 3).receipt.step
        *back, moved = [next(watch).update for _ in range(3, step)]
        assert moved.move.kind == "pass"
        assert sum(update.downtime for update in back) >= starting - stopped
        assert sound(match) and "Traceback" not in one.stderr + two.stderr


def two_in_process(test, tmp_path, database):
    """Runs `test(here, there)` on a thread, with one match as each server serves it."""

    async def main():
        async with AsyncExitStack() as stack:
            one, _ = await stack.enter_async_context(in_process(tmp_path, database))
            two, _ = await stack.enter_async_context(in_process(tmp_path, database))
            here = await asyncio.to_thread(RawMatch, one)
            await asyncio.to_thread(test, here, through(two, here))

    run(main())


@pytest.fixture
def no_news(monkeypatch):
    """As if each server died between its commit and its notification."""
    monkeypatch.setattr(PostgresDatabase, "_announce", lambda *_: None)


def test_a_stale_copy_never_answers(tmp_path, database, no_news):
    def test(here, there):
        def stale_after(act):
            there.view()
            return act()

        stale_after(lambda: here.submit("a", PASS))
        assert there.view().step == 4
        stale_after(lambda: here.act(pause={}))
        assert there.call("CheckMove", "b", move=PASS).refusal.rule == "match.paused"
        stale_after(lambda: here.act(resume={}))
        # From its copy, this would be an error: the match is paused already.
        assert there.act(pause={}).receipt.step == 7
        stale_after(lambda: here.act(resume={}))
        assert not there.submit("b", PASS, decision=4).HasField("refusal")
        counted = there.server.match_service.stats.registry.get_sample_value
        assert counted("adjudicator_lost_races_total") == 1
        stale_after(lambda: here.act(rewind={"step": 3}))
        assert next(there.call("Watch", "a", after_step=9)).update.act.rewind.step == 3
        assert not there.submit("a", PASS).HasField("refusal") and sound(here)

    two_in_process(test, tmp_path, database)


def test_a_stream_gets_a_move_whose_notification_was_lost(tmp_path, database, no_news, monkeypatch):
    monkeypatch.setattr(service, "SWEEP_SECONDS", 0.1)

    def test(here, there):
        watch = there.call("Watch", "b")
        next(watch)
        here.submit("a", PASS)
        assert next(watch).update.move.kind == "pass"

    two_in_process(test, tmp_path, database)


@pytest.mark.parametrize("cut", [False, True])
def test_a_stream_needs_no_sweep_even_after_a_lost_connection(tmp_path, database, monkeypatch, cut):
    monkeypatch.setattr(service, "SWEEP_SECONDS", 10**6)
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN_adjudicator' AND datname = ?"
    name = database.rpartition("/")[2]

    def test(here, there):
        watch = there.call("Watch", "b")
        next(watch)
        eventually(lambda: postgres.sql(database, f"SELECT count(*) {listeners}", name) == [(2,)])
        if cut:
            monkeypatch.setattr(PostgresDatabase, "_announce", lambda *_: None)
        here.submit("a", PASS)
        if cut:
            postgres.sql(database, f"SELECT pg_terminate_backend(pid) {listeners}", name)
        assert next(watch).update.move.kind == "pass"

    two_in_process(test, tmp_path, database)


def test_a_write_to_one_match_locks_no_other(server, match):
    other = RawMatch(server)
    with psycopg.connect(server.database) as stuck:
        stuck.execute("INSERT INTO stored_events VALUES (%s, 4, '', '')", [other.id])
        stuck.execute("UPDATE matches SET due = due WHERE id = %s", [other.id])
        assert match.submit("a", move("concede")).receipt.step == 4
        stuck.rollback()


def test_a_server_needs_the_stores_own_keyring(server, own_server, cli, tmp_path):
    for data, cause in (tmp_path / "empty", "is missing"), (own_server.data, "another keyring"):
        ran = cli("serve", "--data", data, "--listen", "127.0.0.1:0", "--database", server.database)
        assert (ran.status, cause in ran.err) == (2, True), ran.err


def test_forgetting_the_url_begins_no_second_store(server, cli):
    ran = cli("serve", "--data", server.data, "--listen", "127.0.0.1:0")
    assert (ran.status, "Give its URL as --database" in ran.err) == (2, True)


def test_a_wrong_url_is_explained_without_its_password(cluster, store, cli, tmp_path):
    for url, cause in [
        (f"postgresql://tests:secret@127.0.0.1:{cluster.port}/absent", '"absent" does not exist'),
        ("postgresql://tests:secret@[", "must look like"),
    ]:
        ran = cli("serve", "--data", tmp_path, "--listen", "127.0.0.1:0", "--database", url)
        assert (ran.status, cause in ran.err, "secret" in ran.err) == (2, True, False), ran.err

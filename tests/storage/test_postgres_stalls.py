"""A database that keeps its connections open and answers nothing."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from adjudicator.storage import postgres, postgres_shared_connections
from adjudicator.storage.errors import PersistenceError
from adjudicator.storage.postgres import PostgresDatabase
from tests.conftest import Server
from tests.postgres import sql
from tests.server.support import PASS, RawMatch, eventually, fails


def test_calls_fail_sigterm_stops_a_server_and_another_plays_on_afterwards(own_cluster, tmp_path):
    url = own_cluster.url
    with (
        closing(Server(tmp_path / "data", database=url, forked=True)) as staying,
        closing(Server(tmp_path / "data", database=url)) as leaving,
        ThreadPoolExecutor(2) as threads,
    ):
        match, other = RawMatch(staying), RawMatch(leaving)
        with own_cluster.frozen():
            calls = [
                threads.submit(match.submit, "a", PASS, "key", 3),
                threads.submit(other.view),
            ]
            for call in calls:
                with fails("UNAVAILABLE", "PostgreSQL"):
                    call.result()
            assert leaving.stop(signal.SIGTERM) == 0
        eventually(lambda: sql(url, "SELECT 1 FROM outages"))
        assert not match.submit("a", PASS, "key", 3).HasField("refusal")
        assert len(match.entries("submission")) == 1
        assert "Traceback" not in staying.stderr + leaving.stderr


@pytest.fixture
def impatient(cluster, monkeypatch):
    with closing(PostgresDatabase(cluster.new_database())) as database:
        database.create_tables()
        monkeypatch.setattr(postgres, "ANSWER_SECONDS", 0.2)
        yield database


def test_work_on_the_whole_store_may_take_longer(impatient):
    with impatient.long_running():
        assert impatient.query("SELECT 1 FROM pg_sleep(0.4)") == [(1,)]
    with pytest.raises(PersistenceError, match="no answer"):
        impatient.query("SELECT 1 FROM pg_sleep(60)")


def test_after_a_stall_calls_fail_at_once_until_a_save_goes_through(impatient, monkeypatch):
    monkeypatch.setattr(postgres_shared_connections, "WAIT_SECONDS", 0)
    monkeypatch.setattr(postgres_shared_connections, "FAIL_FAST_SECONDS", 600)
    with pytest.raises(PersistenceError, match="no answer"):
        impatient.query("SELECT pg_sleep(60)")
    with impatient.long_running():
        with pytest.raises(PersistenceError, match="no answer"):
            impatient.query("SELECT 1")
        impatient.insert_events([])
        assert impatient.query("SELECT 1") == [(1,)]

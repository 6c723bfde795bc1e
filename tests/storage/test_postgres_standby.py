"""With a synchronous standby, nobody is told of a commit that a failover would lose."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from adjudicator.maintenance import move_to_postgres
from adjudicator.storage import moved_note, postgres, postgres_connection
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.storage.postgres import PostgresDatabase
from adjudicator.storage.readonly_store import reading
from tests.conftest import Server
from tests.postgres import Cluster, sql
from tests.server.support import PASS, RawMatch, eventually, fails

WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
OUTAGE = "INSERT INTO outages VALUES (1, 2)"


def require_standby(cluster):
    cluster.configure("synchronous_standby_names", "*")

    def waits():
        # The checkpointer turns the waiting on, a moment after sessions see the setting.
        with ThreadPoolExecutor(1) as thread:
            commit = thread.submit(sql, cluster.url, "SELECT pg_logical_emit_message(true, '', '')")
            return eventually(lambda: cancel_waits(cluster) or commit.done()) is not True

    eventually(waits)


def cancel_waits(cluster):
    return sql(cluster.url, f"SELECT pg_cancel_backend(pid) {WAITING}")


def with_waits_cancelled(cluster, call):
    with ThreadPoolExecutor(1) as thread:
        calling = thread.submit(call)
        eventually(lambda: calling.done() or (cancel_waits(cluster) and False))
        return calling.result()


@pytest.fixture(scope="module")
def primary(cluster):
    with closing(Cluster()) as started:
        yield started


@pytest.fixture
def url(primary):
    yield primary.new_database()
    primary.configure("synchronous_standby_names", "")


@pytest.fixture
def opened(primary, url):
    """A database whose standby is away. It would rather not send warnings."""
    with closing(PostgresDatabase(f"{url}?options=-cclient_min_messages%3Derror")) as database:
        database.create_tables()
        require_standby(primary)
        yield database


def test_a_commit_whose_wait_was_cancelled_is_neither_acknowledged_nor_read(primary, url, opened):
    with pytest.raises(PersistenceError, match="standby has not confirmed"):
        with_waits_cancelled(primary, lambda: opened.execute(OUTAGE))
    assert sql(url, "SELECT * FROM outages") == [(1, 2)]
    with pytest.raises(PersistenceError, match="standby has not confirmed"):
        with_waits_cancelled(primary, lambda: opened.query("SELECT * FROM outages"))
    primary.configure("synchronous_standby_names", "")
    assert opened.query("SELECT * FROM outages") == [(1, 2)]


def test_a_wait_that_is_given_up_leaves_no_session_behind(primary, opened, monkeypatch):
    monkeypatch.setattr(postgres, "ANSWER_SECONDS", 0.5)
    monkeypatch.setattr(postgres_connection, "CANCEL_SECONDS", 60)
    with pytest.raises(PersistenceError, match="gave no answer"):
        opened.execute(OUTAGE)
    eventually(lambda: not sql(primary.url, f"SELECT 1 {WAITING}"))


def test_a_move_to_postgresql_is_not_done_until_the_standby_has_it(primary, url, opened, tmp_path):
    with closing(Server(data := tmp_path / "data", forked=True)) as server:
        RawMatch(server)
    # The second attempt finds the rows of the first, and has none to write.
    for _ in range(2):
        with pytest.raises(StoreUnavailable, match="standby has not confirmed"):
            with_waits_cancelled(primary, lambda: move_to_postgres.migrate(data, url))
        assert moved_note.note_at(data / "matches.sqlite3") == moved_note.UNDER_WAY
    primary.configure("synchronous_standby_names", "")
    assert move_to_postgres.migrate(data, url) == 1


def test_a_retried_move_gets_its_receipt_only_from_the_new_primary(own_cluster, tmp_path):
    primary = own_cluster
    with closing(Cluster(standby_of=primary)) as standby:
        url = f"postgresql://tests@{standby.host},{primary.host}/postgres"
        primary.configure("synchronous_standby_names", "*")
        eventually(
            lambda: sql(primary.url, "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'")
        )
        with closing(Server(tmp_path / "data", database=url, forked=True)) as server:
            match = RawMatch(server)
            with pytest.raises(PersistenceError, match="read-only"):
                PostgresDatabase(standby.url)
            with reading(server.data, standby.url) as store:
                eventually(lambda: store.unfinished() == [match.id])

            standby.stop("fast")
            moves = "SELECT 1 FROM stored_events WHERE originator_version > 3"
            # The second time, the move's key is in a commit that only the primary has.
            for _ in range(2):
                with fails("UNAVAILABLE", "standby"):
                    with_waits_cancelled(primary, lambda: match.submit("a", PASS, "key", 3))
                assert sql(primary.url, moves)
            with fails("UNAVAILABLE", "standby"):
                with_waits_cancelled(primary, match.view)

            primary.stop()
            standby.start()
            standby.promote()
            assert not sql(standby.url, moves)
            beat = sql(standby.url, "SELECT time FROM heartbeat")
            eventually(lambda: sql(standby.url, "SELECT time FROM heartbeat") != beat)
            receipt = match.submit("a", PASS, "key", 3).receipt
            server.database = standby.url
            assert match.log()[receipt.step - 1].sealed.hash == receipt.entry_hash
            assert len(match.entries("submission")) == 1

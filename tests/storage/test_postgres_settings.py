"""The store works however PostgreSQL is set up, or says why it can't."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import psycopg
import pytest
from eventsourcing.persistence import StoredEvent

from adjudicator.storage.errors import IntegrityError, PersistenceError
from adjudicator.storage.postgres import PostgresDatabase
from adjudicator.storage.readonly_store import reading
from tests.conftest import Server, missing
from tests.ports import hand_over, reserve_port
from tests.postgres import sql
from tests.server.support import PASS, RawMatch, eventually


@pytest.fixture
def url(cluster):
    return cluster.new_database()


def set_default(url, setting):
    sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET {setting}")


@pytest.mark.parametrize(
    ("name", "default", "in_force"),
    [
        ("synchronous_commit", "off", "on"),
        ("synchronous_commit", "local", "on"),
        ("synchronous_commit", "remote_write", "on"),
        ("synchronous_commit", "remote_apply", "remote_apply"),
        ("default_transaction_isolation", "serializable", "read committed"),
        ("statement_timeout", "1min", "0"),
        ("client_encoding", "SQL_ASCII", "UTF8"),
    ],
)
def test_a_databases_default_gives_way(url, name, default, in_force):
    set_default(url, f"{name} = '{default}'")
    with closing(PostgresDatabase(url)) as opened:
        assert opened.query(f"SHOW {name}") == [(in_force,)]


def test_a_reload_leaves_commits_synced_and_fsync_off_gets_a_warning(own_cluster, caplog):
    with closing(PostgresDatabase(own_cluster.url)) as opened:
        opened.query("SELECT 1")
        own_cluster.configure("synchronous_commit", "off")
        assert {opened.query("SHOW synchronous_commit")[0] for _ in range(4)} == {("on",)}
    assert not caplog.text
    own_cluster.configure("fsync", "off")
    PostgresDatabase(own_cluster.url).close()
    assert "fsync off" in caplog.text


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1", "EUC_JP"])
def test_a_match_reads_back_in_any_encoding(cluster, tmp_path, encoding):
    url = cluster.new_database(f"TEMPLATE template0 ENCODING '{encoding}'")
    with closing(Server(tmp_path / "data", database=url, forked=True)) as server:
        match = RawMatch(server, creation={"players": {"a": "葵 é 🂡"}, "labels": {"卓": "é"}})
        with closing(Server(server.data, database=url, forked=True)) as match.server:
            match.connect()
            assert not match.submit("a", PASS).HasField("refusal")
            [found] = match.call(
                "ListMatches", "organiser", player="葵", labels={"卓": "é"}
            ).matches
    assert found.match.players["a"] == "葵 é 🂡"
    with reading(server.data, url) as store:
        assert store.unfinished() == [match.id]


def test_connections_that_have_become_read_only_are_replaced(url):
    with closing(PostgresDatabase(url)) as opened:
        opened.create_tables()
        for _ in range(8):
            opened.execute("SET default_transaction_read_only = on")
        with pytest.raises(PersistenceError, match="read-only"):
            opened.execute("INSERT INTO outages VALUES (1, 2)")
        opened.execute("INSERT INTO outages VALUES (1, 2)")


def test_a_save_leaves_no_gap_in_a_log_that_has_gone_back(url):
    one, other = uuid4(), uuid4()

    def save(*events):
        opened.insert_events([StoredEvent(id, version, "", b"") for id, version in events])

    with closing(PostgresDatabase(url)) as opened:
        opened.create_tables()
        save((one, 1), (one, 2), (other, 1))
        with pytest.raises(IntegrityError):
            save((one, 3), (other, 3), (other, 4))
        save((one, 3), (other, 2), (other, 3))
    assert sql(url, "SELECT count(*) FROM stored_events") == [(6,)]


def test_a_missing_table_is_made_without_locking_the_others(url):
    with closing(PostgresDatabase(url)) as opened:
        opened.create_tables()
        sql(url, "DROP TABLE outages; UPDATE store_format SET version = 1")
        with psycopg.connect(url) as running_server:
            running_server.execute("LOCK TABLE matches IN ROW EXCLUSIVE MODE")
            opened.create_tables()
        assert opened.query("SELECT * FROM outages") == []
        assert opened.query("SELECT version FROM store_format") == [(2,)]


@contextmanager
def pooler(cluster, url, settings):
    """The URL of the same database through PgBouncer."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        missing("PgBouncer")
    with tempfile.TemporaryDirectory() as folder, reserve_port() as reserved:
        port, configuration = hand_over(reserved), Path(folder, "pgbouncer.ini")
        configuration.write_text(
            f"[databases]\n* = host=127.0.0.1 port={cluster.port} user=tests\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = any\n{settings}\n"
        )
        # It refuses to run as root.
        user = ["--user", "nobody"] if os.geteuid() == 0 else []
        pooled = url.replace(cluster.host, f"127.0.0.1:{port}")

        def answers():
            assert process.poll() is None
            with suppress(psycopg.OperationalError):
                return sql(pooled, "SELECT 1")

        with subprocess.Popen([program, "--quiet", *user, configuration]) as process:
            try:
                eventually(answers)
                yield pooled
            finally:
                process.kill()


def test_a_pooler_in_session_mode_works(cluster, url, tmp_path):
    with (
        pooler(cluster, url, "pool_mode = session") as pooled,
        closing(Server(tmp_path / "data", database=pooled, forked=True)) as server,
    ):
        assert not RawMatch(server).submit("a", PASS).HasField("refusal")


@pytest.mark.parametrize(
    "settings",
    [
        "pool_mode = transaction",
        "pool_mode = transaction\nserver_round_robin = 1",
        "pool_mode = statement",
    ],
)
def test_a_pooler_that_shares_sessions_is_refused(cluster, url, cli, tmp_path, settings):
    with pooler(cluster, url, settings) as pooled:
        if "round_robin" in settings:
            # So that it has two sessions to go round.
            with psycopg.connect(pooled) as holding:
                holding.execute("SELECT 1")
                sql(pooled, "SELECT 1")
        ran = cli("serve", "--data", tmp_path, "--listen", "127.0.0.1:0", "--database", pooled)
    assert ran.status == 2 and "use session mode" in ran.err
    assert sql(url, "SELECT to_regclass('stored_events')") == [(None,)]

"""A store of release 1.0.0 is upgraded as a server starts, however often that is killed."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from adjudicator.storage.database import STORE_FORMAT
from tests import postgres
from tests.conftest import TIMEOUT, Server, environment
from tests.frozen.test_stored_data import fill_postgres, manifest

FORMAT_1 = Path(__file__).with_name("format_1")
TABLES = ["stored_events", "definitions", "judges", "keyring", "matches", "labels"]
# Opens the store as a server does, and is killed at the Nth statement that holds the marker.
KILLED = """
import os, signal, sqlite3, sys
from pathlib import Path
from adjudicator.server.data_folder import for_serving
from adjudicator.storage import postgres_connection, search

data, url, marker, left = Path(sys.argv[1]), sys.argv[2], sys.argv[3], int(sys.argv[4])

def ran(statement):
    global left
    if marker in str(statement).lower() and not (left := left - 1):
        os.kill(os.getpid(), signal.SIGKILL)

def connect(*arguments, connect=sqlite3.connect, **keywords):
    connection = connect(*arguments, **keywords)
    connection.set_trace_callback(ran)
    return connection

def execute(self, statement, *arguments, run=postgres_connection.Connection.execute, **keywords):
    ran(statement)
    return run(self, statement, *arguments, **keywords)

sqlite3.connect, postgres_connection.Connection.execute = connect, execute
search.MATCHES_PER_COMMIT = 4
with for_serving(data, url):
    pass
"""


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue("cluster").new_database() if request.param == "postgres" else ""


@pytest.fixture
def data(tmp_path):
    copy = shutil.copytree(FORMAT_1 / "store", tmp_path / "data")
    for file in copy.iterdir():
        file.chmod(0o600)
    return copy


def sql(data, url, statement):
    if url:
        return postgres.sql(url, statement)
    with closing(sqlite3.connect(data / "matches.sqlite3")) as store:
        return store.execute(statement).fetchall()


def assert_all_are_found(cli, data, url):
    games = manifest(FORMAT_1)["games"].values()
    with closing(Server(data, database=url, forked=True)) as server:
        listed = cli("matches", "--search", "らんだむ froz", "--server", server.address, "--json")
    assert {line["match"] for line in listed.lines} == {
        game[kind] for game in games for kind in ("finished", "running")
    }
    assert server.stderr == ""


def test_a_killed_upgrade_loses_nothing_and_the_next_start_finishes_it(data, database, cli):
    if database:
        fill_postgres(database, FORMAT_1, data / "matches.sqlite3")
    query = partial(sql, data, database)
    version = "SELECT version FROM store_format" if database else "PRAGMA user_version"
    names = "SELECT relname FROM pg_class" if database else "SELECT name FROM sqlite_master"

    def rows():
        return {table: sorted(query(f"SELECT * FROM {table}")) for table in TABLES}

    def killed_at(marker, count):
        command = [sys.executable, "-c", KILLED, data, database, marker, str(count)]
        ran = subprocess.run(command, env=environment(), timeout=TIMEOUT)
        assert ran.returncode == -signal.SIGKILL

    before, tables = rows(), set(query(names))
    killed_at("exists search_suffixes", 1)
    assert (query(version), set(query(names)), rows()) == ([(1,)], tables, before)

    killed_at("into search_suffixes", 3)
    assert (query(version), rows()) == ([(STORE_FORMAT,)], before)
    assert query("SELECT count(DISTINCT match_id) FROM search_texts") == [(8,)]

    assert_all_are_found(cli, data, database)
    assert set(before["stored_events"]) <= set(rows()["stored_events"])


def test_a_store_that_was_never_upgraded_moves_to_postgresql(data, cluster, cli):
    url = cluster.new_database()
    assert cli("migrate", "--data", data, "--database", url).status == 0
    assert_all_are_found(cli, data, url)

"""Real servers and the real command, each in a process of its own.

Most are forked, which tests/forking.py explains. The cold ones start a new interpreter.
"""

import gc
import json
import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from multiprocessing import forkserver
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import pytest

from adjudicator.client import Client
from adjudicator.matches.outages import MISSED_BEAT
from adjudicator.matches.steady_clock import now
from tests import postgres
from tests.forking import CAN_FORK, Forked
from tests.ports import hand_over, reserve_port

ROOT = Path(__file__).parent.parent
TOKEN = "the-organiser"
COMMAND = [sys.executable, "-m", "adjudicator"]
# Only ever reached by a test that would otherwise hang.
TIMEOUT = 120


def environment(**changes):
    return {**os.environ, "ADJUDICATOR_TOKEN": TOKEN, "PYTHONUTF8": "1", **changes}


def launch(arguments, *, forked, stdout, stderr, **variables):
    how = {"stdout": stdout, "stderr": stderr, "env": environment(**variables), "cwd": ROOT}
    if forked and CAN_FORK:
        return Forked(arguments, **how)
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **how)


class Server:
    """`adjudicator serve`, which keeps its addresses and its data across restarts."""

    def __init__(self, data, *flags, database="", forked=False):
        self.data = data
        self.forked = forked
        self.database = database
        self.flags = flags
        self._stopped = 0
        self._ports = [reserve_port(), reserve_port()]
        self.address, self.web_address = (f"127.0.0.1:{hand_over(p)}" for p in self._ports)
        self.web = f"http://{self.web_address}"
        self._stderr = data.with_suffix(f".{self.address.partition(':')[2]}.stderr")
        self.start()

    @property
    def stderr(self):
        return self._stderr.read_text()

    def start(self):
        if self.forked:
            self._miss_a_beat()
        serve = ["serve", "--data", self.data, "--listen", self.address]
        serve += ["--web", self.web_address, *self.flags]
        serve += ["--database", self.database] if self.database else []
        reading, writing = os.pipe()
        self._stdout = os.fdopen(reading, "rb")
        with os.fdopen(writing, "wb") as stdout, self._stderr.open("a") as stderr:
            self.process = launch(serve, forked=self.forked, stdout=stdout, stderr=stderr)
        assert self.address.encode() in self._stdout.readline(), self.stderr

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        status = self.process.wait(TIMEOUT)
        self._stopped = now()
        self._stdout.close()
        return status

    def restart(self, *, cold=False):
        """`cold`: from now on in a new interpreter, with the code on disk and a new hash seed."""
        self.stop()
        self.forked &= not cold
        self._miss_a_beat()
        self.start()

    def _miss_a_beat(self):
        """On PostgreSQL a shorter stop is no down time, since another server may have been up."""
        if self.database:
            time.sleep(max(0, self._stopped + MISSED_BEAT - now()) / 1e6)

    def close(self):
        self.stop()
        for port in self._ports:
            port.close()

    def sql(self, statement, *parameters):
        if self.database:
            return postgres.sql(self.database, statement, *parameters)
        with closing(sqlite3.connect(self.data / "matches.sqlite3")) as database, database:
            return database.execute(statement, parameters).fetchall()


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, to use them while a test waits for a clock."""
    return (yield) + 1


def pytest_collection_finish():
    """Whole matches are kept in memory, and the collector would look through them all too often."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter):
    if not postgres.programs():
        terminalreporter.line(postgres.MISSING, yellow=True)


def missing(what):
    """CI installs all that the tests need, so there nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


@pytest.fixture
def own_cluster():
    """One test's PostgreSQL, to stop and restart."""
    yield from _cluster()


@pytest.fixture(scope="session")
def cluster():
    yield from _cluster()


def _cluster():
    if not postgres.programs():
        missing("PostgreSQL")
    with closing(postgres.Cluster()) as started:
        yield started


@pytest.fixture(scope="session")
def sqlite_server(tmp_path_factory):
    """Shared between tests, so it is never stopped or damaged."""
    with closing(Server(tmp_path_factory.mktemp("server") / "data")) as shared:
        yield shared
    assert shared.stderr == ""


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory, cluster):
    data = tmp_path_factory.mktemp("server") / "data"
    with closing(Server(data, database=cluster.new_database())) as shared:
        yield shared
    assert shared.stderr == ""


@pytest.fixture(scope="session")
def server(sqlite_server):
    return sqlite_server


@pytest.fixture(scope="module")
def second(server):
    """Another server on the same database, which must be PostgreSQL."""
    with closing(Server(server.data, database=server.database, forked=True)) as other:
        yield other
    assert other.stderr == ""


@pytest.fixture
def organiser(server):
    with Client(server.address, TOKEN) as client:
        yield client


@pytest.fixture
def database():
    """The URL of an empty PostgreSQL database, or nothing for SQLite."""
    return ""


@pytest.fixture
def own_server(tmp_path, database):
    """One test's server, to kill, restart or damage."""
    yield from _own_server(tmp_path, database, forked=True)


@pytest.fixture
def cold_server(tmp_path, database):
    """The same, for a test of how the interpreter exits or of what a new one makes of the data."""
    yield from _own_server(tmp_path, database, forked=False)


def _own_server(folder, database, forked):
    with closing(Server(folder / "data", database=database, forked=forked)) as own:
        yield own
    assert "Traceback" not in own.stderr


class Finished(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def finish(process):
    out, err = process.communicate(timeout=TIMEOUT)
    assert "Traceback" not in err
    return Finished(process.returncode, out, err)


@pytest.fixture
def python():
    """Starts Python with some arguments. Keywords set environment variables."""
    with ExitStack() as stack:

        def start(*arguments, **variables):
            process = subprocess.Popen(
                [sys.executable, *map(str, arguments)],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                env=environment(**variables),
                cwd=ROOT,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def _run_command(*arguments, forked, **variables):
    with TemporaryFile("w+", encoding="utf-8") as out, TemporaryFile("w+", encoding="utf-8") as err:
        process = launch(arguments, forked=forked, stdout=out, stderr=err, **variables)
        try:
            status = process.wait(TIMEOUT)
        finally:
            process.send_signal(signal.SIGKILL)
        out.seek(0)
        err.seek(0)
        finished = Finished(status, out.read(), err.read())
    assert "Traceback" not in finished.err
    return finished


@pytest.fixture(scope="session", autouse=True)
def _fork_server():
    """Started first, or it would keep for good whatever game a test had put on the path."""
    if CAN_FORK:
        forkserver.ensure_running()


@pytest.fixture
def cli():
    """Runs `adjudicator` to its end, and fails the test on a traceback. Keywords set variables."""
    return partial(_run_command, forked=True)


@pytest.fixture
def cold_cli():
    """The same in a new interpreter, which alone heeds PYTHONHASHSEED and its like."""
    return partial(_run_command, forked=False)

"""Real servers and the real command, each in a process of its own."""

import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

import pytest

from tests import postgres
from tests.ports import hand_over, reserve_port

ROOT = Path(__file__).parent.parent
TOKEN = "the-organiser"
COMMAND = [sys.executable, "-m", "adjudicator"]
# Only ever reached by a test that would otherwise hang.
TIMEOUT = 120


def environment(**changes):
    return {**os.environ, "ADJUDICATOR_TOKEN": TOKEN, "PYTHONUTF8": "1", **changes}


class Server:
    """`adjudicator serve`, which keeps its addresses and its data across restarts."""

    def __init__(self, data, *flags, database=""):
        self.data = data
        self.database = database
        self.flags = flags
        self._ports = [reserve_port(), reserve_port()]
        self.address, self.web_address = (f"127.0.0.1:{hand_over(p)}" for p in self._ports)
        self.web = f"http://{self.web_address}"
        self._stderr = data.with_suffix(f".{self.address.partition(':')[2]}.stderr")
        self.start()

    @property
    def stderr(self):
        return self._stderr.read_text()

    def start(self):
        serve = [*COMMAND, "serve", "--data", self.data, "--listen", self.address]
        serve += ["--web", self.web_address, *self.flags]
        serve += ["--database", self.database] if self.database else []
        with self._stderr.open("a") as stderr:
            self.process = subprocess.Popen(
                serve, stdout=subprocess.PIPE, stderr=stderr, env=environment(), cwd=ROOT
            )
        assert self.address.encode() in self.process.stdout.readline(), self.stderr

    def stop(self, how=signal.SIGKILL):
        self.process.send_signal(how)
        status = self.process.wait(TIMEOUT)
        self.process.stdout.close()
        return status

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()
        for port in self._ports:
            port.close()

    def sql(self, statement, *parameters):
        if self.database:
            return postgres.sql(self.database, statement, *parameters)
        with closing(sqlite3.connect(self.data / "matches.sqlite3")) as database, database:
            return database.execute(statement, parameters).fetchall()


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
def server(sqlite_server):
    return sqlite_server


@pytest.fixture
def database():
    """The URL of an empty PostgreSQL database, or nothing for SQLite."""
    return ""


@pytest.fixture
def own_server(tmp_path, database):
    """One test's server, to kill, restart or damage."""
    with closing(Server(tmp_path / "data", database=database)) as own:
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


@pytest.fixture
def cli(python):
    """Runs `adjudicator` to its end, and fails the test on a traceback."""
    return lambda *arguments, **variables: finish(python(*COMMAND[1:], *arguments, **variables))

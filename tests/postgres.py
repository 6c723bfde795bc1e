"""A throw-away PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.ports import hand_over, reserve_port

MISSING = "PostgreSQL's initdb is not installed, so the tests on PostgreSQL are skipped"
OTHER_SESSIONS = (
    "SELECT pid FROM pg_stat_activity "
    "WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
)


def programs():
    """The folder of initdb and pg_ctl, or None. Debian keeps them off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=os.path.getmtime)
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


class Cluster:
    """A primary, or a streaming standby of one. It syncs its commits, or servers would warn."""

    def __init__(self, *, standby_of=None):
        self._folder = Path(tempfile.mkdtemp(prefix="adjudicator-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = reserve_port()
        self.port = hand_over(self._port)
        self.host = f"127.0.0.1:{self.port}"
        self.url = f"postgresql://tests@{self.host}/postgres"
        if standby_of:
            copying = "--write-recovery-conf", "--no-sync", "--checkpoint=fast"
            self._run("pg_basebackup", "--dbname", standby_of.url, *copying)
        else:
            self._run("initdb", "--username=tests", "--auth=trust", "--no-sync", "--encoding=UTF8")
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log")

    def stop(self, mode="immediate"):
        """`immediate` is a crash, and `fast` a clean stop."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="immediate"):
        self.stop(mode)
        self.start()

    def close(self):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop()
        self._port.close()
        shutil.rmtree(self._folder)

    def promote(self):
        self._run("pg_ctl", "promote", "--wait")

    def configure(self, name, value):
        """Change a setting and reload, as an administrator would while servers run."""
        sql(self.url, f"ALTER SYSTEM SET {name} = '{value}'")
        sql(self.url, "SELECT pg_reload_conf()")
        while sql(self.url, f"SHOW {name}") != [(value,)]:
            time.sleep(0.02)

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        postmaster = int((self._folder / "data/postmaster.pid").read_text().split()[0])
        with psycopg.connect(self.url, autocommit=True) as connection:
            # First, so that no session can begin after they are listed.
            os.kill(postmaster, signal.SIGSTOP)
            sessions = [pid for [pid] in connection.execute(OTHER_SESSIONS)]
        try:
            _signal(sessions, signal.SIGSTOP)
            yield
        finally:
            _signal([*sessions, postmaster], signal.SIGCONT)

    def new_database(self, options=""):
        """The URL of a new, empty database."""
        name = f"db_{secrets.token_hex(6)}"
        sql(self.url, f"CREATE DATABASE {name} {options}")
        return f"postgresql://tests@{self.host}/{name}"

    def _run(self, program, *arguments):
        ran = subprocess.run(
            [programs() / program, "--pgdata", self._folder / "data", *arguments],
            cwd=self._folder,
            user=self._user,
            env={"LC_ALL": "C", "PATH": os.environ["PATH"]},
            capture_output=True,
            text=True,
        )
        assert ran.returncode == 0, ran.stderr


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def sql(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement.replace("?", "%s"), parameters or None)
        return cursor.fetchall() if cursor.description else []

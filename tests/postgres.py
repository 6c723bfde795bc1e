"""A throw-away PostgreSQL cluster on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.ports import hand_over, reserve_port

MISSING = "PostgreSQL's initdb is not installed, so the tests on PostgreSQL are skipped"


def programs():
    """The folder of initdb and pg_ctl, or None. Debian keeps them off PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=os.path.getmtime)
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


class Cluster:
    """`durable` syncs commits, which only a benchmark needs: a killed process loses no write."""

    def __init__(self, *, durable=False):
        self._folder = Path(tempfile.mkdtemp(prefix="adjudicator-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = reserve_port()
        self.port = hand_over(self._port)
        self._run("initdb", "--username=tests", "--auth=trust", "--no-sync", "--encoding=UTF8")
        with (self._folder / "data/postgresql.conf").open("a") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write(f"unix_socket_directories = ''\nfsync = {durable}\n")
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

    def new_database(self):
        """The URL of a new, empty database."""
        name, place = f"db_{secrets.token_hex(6)}", f"postgresql://tests@127.0.0.1:{self.port}"
        sql(f"{place}/postgres", f"CREATE DATABASE {name}")
        return f"{place}/{name}"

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


def sql(url, statement, *parameters):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement.replace("?", "%s"), parameters or None)
        return cursor.fetchall() if cursor.description else []

"""What is done to the two servers and their database, and how it is mended."""

import signal
import time
from collections.abc import Callable
from typing import NamedTuple

from tests.conftest import Server
from tests.postgres import Cluster


class Service(NamedTuple):
    cluster: Cluster
    servers: list[Server]


class Fault(NamedTuple):
    name: str
    strike: Callable[[Service], None]
    mend: Callable[[Service], None]
    # The server that is out of action while the other carries on, if that is so.
    victim: int | None = None


def _signalled(victim, how):
    def strike(service):
        status = service.servers[victim].stop(how)
        assert status == (0 if how == signal.SIGTERM else -how), f"the server exited with {status}"

    name = f"{how.name} server {victim + 1}"
    return Fault(name, strike, lambda service: service.servers[victim].start(), victim)


def _frozen(victim):
    def strike(service):
        service.servers[victim].process.send_signal(signal.SIGSTOP)
        # Long enough for its clients to leave it, and for it to wake to stale requests.
        time.sleep(7)

    def mend(service):
        service.servers[victim].process.send_signal(signal.SIGCONT)

    return Fault(f"SIGSTOP server {victim + 1}", strike, mend, victim)


def _database_stopped(mode):
    return Fault(
        f"PostgreSQL {mode} restart",
        lambda service: service.cluster.stop(mode),
        lambda service: service.cluster.start(),
    )


def _kill_both(service):
    for server in service.servers:
        server.stop()


def _start_both(service):
    for server in service.servers:
        server.start()


QUICK = [
    _signalled(0, signal.SIGKILL),
    _database_stopped("immediate"),
    _signalled(1, signal.SIGKILL),
    _database_stopped("fast"),
    _signalled(0, signal.SIGTERM),
]
EVERY = [*QUICK, _frozen(1), Fault("SIGKILL both servers", _kill_both, _start_both)]
ONE_SERVER = [_signalled(0, signal.SIGKILL), _signalled(0, signal.SIGTERM)]

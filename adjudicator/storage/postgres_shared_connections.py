"""The connections that a server's threads share, and what becomes of them when PostgreSQL fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Final

import psycopg
from eventsourcing.persistence import IntegrityError, OperationalError
from psycopg.errors import ReadOnlySqlTransaction
from psycopg_pool import ConnectionPool, PoolTimeout

from adjudicator.storage.postgres_connection import Connection, NoAnswer

MAX_CONNECTIONS: Final = 8
WAIT_SECONDS: Final = 2
# After a stall, calls fail at once for so long. Or each retry, and each call in a queue, would
# wait its own turn to time out.
FAIL_FAST_SECONDS: Final = 1


class SharedConnections:
    def __init__(self, conninfo: str, *, read_only: bool) -> None:
        # How often all the connections have been replaced.
        self.renewals = 0
        self._last_write = monotonic()
        self._stall = ""
        self._calls_fail_until = self._saves_fail_until = 0.0
        self._connections = ConnectionPool(
            conninfo,
            connection_class=Connection,
            # A reader keeps nothing in its session, so it works behind any pooler.
            kwargs={"autocommit": True} | ({"prepare_threshold": None} if read_only else {}),
            configure=None if read_only else Connection.set_session,
            min_size=2,
            max_size=MAX_CONNECTIONS,
            timeout=WAIT_SECONDS,
            # Giving up soon stops the back-off from growing. The next call tries afresh.
            reconnect_timeout=1,
            open=True,
        )

    @contextmanager
    def borrow(self, *, to_save: bool = False) -> Iterator[Connection]:
        """A save is tried even after other calls have stalled, since a player waits for it."""
        if monotonic() < (self._saves_fail_until if to_save else self._calls_fail_until):
            raise OperationalError(self._stall)
        with translating():
            try:
                with self._connections.connection() as connection, self._renewing(connection):
                    yield connection
            except (NoAnswer, PoolTimeout) as error:
                # While writes go through, it is one slow statement and no stall.
                if monotonic() - self._last_write >= WAIT_SECONDS:
                    self._stall = cause_of(error)
                    self._calls_fail_until = monotonic() + FAIL_FAST_SECONDS
                    if to_save:
                        self._saves_fail_until = self._calls_fail_until
                raise

    def wrote(self) -> None:
        """A write has gone through, so any stall is over."""
        self._last_write = monotonic()
        self._calls_fail_until = self._saves_fail_until = 0.0

    def close(self) -> None:
        self._connections.close(timeout=1)

    @contextmanager
    def _renewing(self, connection: Connection) -> Iterator[None]:
        """After a restart or a failover the other connections are useless too."""
        demoted = False
        try:
            yield
        except ReadOnlySqlTransaction:
            demoted = True
            raise
        finally:
            if demoted or connection.broken:
                self.renewals += 1
                self._connections.drain()


def cause_of(error: psycopg.Error) -> str:
    if isinstance(error, PoolTimeout):
        return "there is no connection to PostgreSQL"
    # Only the first line: the details can quote a row.
    return str(error).partition("\n")[0]


@contextmanager
def translating() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        kind = IntegrityError if isinstance(error, psycopg.IntegrityError) else OperationalError
        raise kind(cause_of(error)) from error

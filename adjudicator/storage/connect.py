"""Chooses the database, and keeps a second server off a SQLite store."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Final

from adjudicator.storage.database import Database
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.sqlite import SQLiteDatabase

STORE_NAME: Final = "matches.sqlite3"


def connect(data: Path, database: str = "", *, read_only: bool = False) -> Database:
    if not database:
        return SQLiteDatabase(data / STORE_NAME)
    try:
        from adjudicator.storage.postgres import PostgresDatabase
    except ImportError as error:
        raise StoreUnavailable(
            "PostgreSQL needs its driver: install this package with the extra `postgres`"
        ) from error
    return PostgresDatabase(database, read_only=read_only)


@contextmanager
def only_server(data: Path) -> Iterator[None]:
    """Two servers on one SQLite store would each answer from their own memory."""
    with (data / "server.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StoreUnavailable(f"another server is already using {data}") from None
        yield

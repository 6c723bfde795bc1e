"""Reads a SQLite store as it stood at one moment, beside a running server and without writing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from adjudicator.matches.errors import StoreUnavailable
from adjudicator.matches.sqlite import SCHEMA_VERSION


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection in a read transaction, which in WAL mode holds up no writer."""
    if not path.exists():
        raise StoreUnavailable(f"{path} is missing")
    # On closing, a read-write connection would fold a crashed server's log into the store, and a
    # read-only one would leave an empty log where there was none.
    mode = "ro" if path.with_name(f"{path.name}-wal").exists() else "rw"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as store:
            store.execute("PRAGMA query_only=ON")
            store.execute("BEGIN")
            [version] = store.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise StoreUnavailable(f"{path} is in format {version}, from a newer Adjudicator")
            if not store.execute(
                "SELECT 1 FROM sqlite_master WHERE name = 'stored_events'"
            ).fetchall():
                raise StoreUnavailable(f"{path} is not a store of matches")
            yield store
    except sqlite3.Error as error:
        raise StoreUnavailable(f"{path}: {error}") from error

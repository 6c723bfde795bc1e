"""Reads a SQLite store as it stood at one moment, beside a running server and without writing."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Final

from adjudicator.storage import atomic_files, moved_note
from adjudicator.storage.database import refuse_newer
from adjudicator.storage.errors import StoreUnavailable

PAGES_AT_A_TIME: Final = 4096


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection in a read transaction, which in WAL mode holds up no writer."""
    if not path.exists():
        raise StoreUnavailable(f"{path} is missing")
    moved_note.refuse(path)
    try:
        with closing(connect_to_read(path)) as store:
            store.execute("PRAGMA query_only=ON")
            store.execute("BEGIN")
            refuse_newer(path, store.execute("PRAGMA user_version").fetchone()[0])
            if ("stored_events",) not in store.execute("SELECT name FROM sqlite_master").fetchall():
                raise StoreUnavailable(f"{path} is not a store of matches")
            yield store
    except sqlite3.Error as error:
        raise StoreUnavailable(f"{path}: {error}") from error


def connect_to_read(path: Path) -> sqlite3.Connection:
    real = path.resolve()
    # On closing, a read-write connection would fold a crashed server's log into the store, and a
    # read-only one would leave an empty log where there was none.
    mode = "ro" if Path(f"{real}-wal").exists() else "rw"
    return sqlite3.connect(f"{real.as_uri()}?mode={mode}", uri=True)


def check_integrity(store: sqlite3.Connection, name: object) -> None:
    try:
        [verdict] = store.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise StoreUnavailable(f"{name} fails its integrity check: {' '.join(verdict.split())}")


def count_matches(store: sqlite3.Connection) -> int:
    created = "SELECT count(*) FROM stored_events WHERE originator_version = 1"
    return int(store.execute(created).fetchone()[0])


def copy_pages(store: sqlite3.Connection, path: Path, name: object) -> None:
    """Write a snapshot to a new file. `name` is what an error calls the copy."""
    path.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(path)) as copy:
            # The open read transaction keeps other writers from restarting the copy. The callback
            # is there for Python to act on signals.
            store.backup(copy, pages=PAGES_AT_A_TIME, progress=lambda *_: None)
    except sqlite3.Error as error:
        raise StoreUnavailable(f"can't copy the store to {name}: {error}") from error
    atomic_files.sync(path)

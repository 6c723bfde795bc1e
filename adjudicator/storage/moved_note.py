"""The note that takes the place of a SQLite store once PostgreSQL may have its matches.

No version can open a note as a store, so none can fork the matches' history by serving it.
"""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Final

from adjudicator.storage import atomic_files
from adjudicator.storage.errors import StoreUnavailable

UNDER_WAY: Final = b"This store's move to PostgreSQL was cut short. Run `migrate` again.\n"
DONE: Final = b"This store has moved to PostgreSQL. Give its URL as --database.\n"


def old_copy(store: Path) -> Path:
    return Path(f"{store.resolve() if store.is_symlink() else store}.moved")


def note_at(store: Path) -> bytes | None:
    # By size first: closing a store's file would drop the locks that SQLite has on it.
    if not store.is_file() or store.stat().st_size not in (len(UNDER_WAY), len(DONE)):
        return None
    return note if (note := store.read_bytes()) in (UNDER_WAY, DONE) else None


def refuse(store: Path) -> None:
    if note := note_at(store):
        raise StoreUnavailable(f"{store}: {note.decode().strip()}")


def begin(store: Path) -> None:
    """Set the store aside as one file. There is no moment at which its name is free."""
    try:
        with closing(sqlite3.connect(store)) as connection:
            connection.execute("PRAGMA fullfsync=ON")
            # This folds the log in, and fails if anything else has the store open.
            connection.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        raise StoreUnavailable(f"can't set {store} aside, so nothing moved: {error}") from error
    if not old_copy(store).exists():
        os.link(store.resolve(), old_copy(store))
    atomic_files.sync(old_copy(store).parent)
    atomic_files.replace(store, UNDER_WAY)


def finish(store: Path) -> None:
    atomic_files.replace(store, DONE)


def keep_free(store: Path) -> None:
    """Or a server started without its URL would begin an empty store beside the same keys."""
    # The folder may be read-only, and then no store can be begun in it either.
    with suppress(OSError), store.open("xb") as note:
        note.write(DONE)

"""Moves a SQLite store into an empty PostgreSQL database."""

from contextlib import closing
from pathlib import Path

from adjudicator.storage import moved_note, postgres_copy
from adjudicator.storage.connect import STORE_NAME, only_server
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.postgres import PostgresDatabase
from adjudicator.storage.sqlite_readonly import check_integrity, count_matches, snapshot


def migrate(data: Path, url: str) -> int:
    """Returns the number of matches. If it is cut short at any point, it can be run again."""
    store = data / STORE_NAME
    # Before the lock, whose file would be a change to a folder that is refused.
    with snapshot(_source(store)):
        pass
    with only_server(data), closing(PostgresDatabase(url)) as database:
        path = _source(store)
        resuming = path != store
        database.create_tables()
        with postgres_copy.transaction(database) as target:
            with snapshot(path) as source:
                check_integrity(source, path)
                # An earlier attempt may have committed without hearing so.
                if not (resuming and postgres_copy.first_difference(source, target) is None):
                    postgres_copy.fill(source, target)
                matches = count_matches(source)
            # Before the commit, so that the two stores can never both be served.
            if not resuming:
                moved_note.begin(store)
        moved_note.finish(store)
    return matches


def _source(store: Path) -> Path:
    old_copy, note = moved_note.old_copy(store), moved_note.note_at(store)
    if note == moved_note.DONE:
        raise StoreUnavailable(f"{store} has already moved to PostgreSQL")
    if note == moved_note.UNDER_WAY:
        return old_copy
    if old_copy.exists() and store.exists() and not old_copy.samefile(store):
        raise StoreUnavailable(f"{old_copy} is left from an earlier move; put it somewhere else")
    return store

"""The store on SQLite, for one server."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Final, cast
from uuid import UUID

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)

from adjudicator.storage import moved_note
from adjudicator.storage.database import (
    INSERT_MATCHES,
    STORE_FORMAT,
    TABLES,
    Database,
    Rows,
    refuse_newer,
)
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.sqlite_readonly import connect_to_read

# The library's table, but with row ids. Entries are then appended, rather than each splitting the
# pages of a tree that holds them whole.
EVENTS: Final = (
    "CREATE TABLE IF NOT EXISTS stored_events (originator_id TEXT, originator_version INTEGER, "
    "topic TEXT, state BLOB, UNIQUE (originator_id, originator_version))"
)
ROWS_PER_STATEMENT: Final = 128


class _DurableConnections(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        # The library leaves this to SQLite's build, which may not sync a commit in WAL mode.
        connection.cursor().execute("PRAGMA synchronous=FULL")
        # On macOS a plain sync leaves the commit in the drive's cache. Elsewhere this does nothing.
        connection.cursor().execute("PRAGMA fullfsync=ON")
        return connection


class SQLiteDatabase(SQLiteAggregateRecorder, Database):
    text_contains = "instr(folded, ?) > 0"
    id_among = "id IN ({query})"

    def __init__(self, path: Path) -> None:
        _refuse_unreadable(path)
        uri = path.resolve().as_uri()
        datastore = SQLiteDatastore(uri)
        datastore.pool = _DurableConnections(db_name=uri)
        super().__init__(datastore)

    def create_tables(self) -> None:
        types = {"bytes": "BLOB", "counter": "INTEGER", "clustered": "WITHOUT ROWID"}
        self.create_table_statements = [EVENTS, *(table.format(**types) for table in TABLES)]
        self.create_table_statements.append(f"PRAGMA user_version={STORE_FORMAT}")
        self.create_table()

    def insert_events(
        self,
        stored_events: Sequence[StoredEvent],
        *,
        definitions: Rows = (),
        matches: Rows = (),
        labels: Rows = (),
        search_texts: Rows = (),
        search_suffixes: Rows = (),
        reports: Rows = (),
        **_: Any,
    ) -> None:
        events = [
            (
                cast(UUID, event.originator_id).hex,
                event.originator_version,
                event.topic,
                event.state,
            )
            for event in stored_events
        ]
        with self.datastore.transaction(commit=True) as cursor:
            _insert(cursor, "INSERT INTO stored_events {values}", events)
            _insert(cursor, "INSERT OR IGNORE INTO definitions {values}", definitions)
            _insert(cursor, INSERT_MATCHES, matches)
            _insert(cursor, "INSERT OR IGNORE INTO labels {values}", labels)
            _insert(cursor, "INSERT OR IGNORE INTO search_texts {values}", search_texts)
            _insert(cursor, "INSERT OR IGNORE INTO search_suffixes {values}", search_suffixes)
            _insert(cursor, "INSERT OR IGNORE INTO reports {values}", reports)

    def events_after(self, versions: Mapping[UUID, int]) -> list[StoredEvent]:
        return [event for id in versions for event in self.select_events(id, gt=versions[id])]

    def query(self, statement: str, *parameters: object) -> list[Any]:
        with self.datastore.transaction(commit=False) as cursor:
            cursor.execute(statement, parameters)
            return list(cursor.fetchall())

    def execute(self, statement: str, *parameters: object) -> None:
        with self.datastore.transaction(commit=True) as cursor:
            cursor.execute(statement, parameters)

    def close(self) -> None:
        self.datastore.close()


def _insert(cursor: SQLiteCursor, statement: str, rows: Rows) -> None:
    """Many rows to a statement: `executemany` would wait for the interpreter's lock at each."""
    for start in range(0, len(rows), ROWS_PER_STATEMENT):
        some = rows[start : start + ROWS_PER_STATEMENT]
        holes = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
        values = [value for row in some for value in row]
        cursor.execute(statement.format(values=f"VALUES {holes}"), values)


def _refuse_unreadable(path: Path) -> None:
    try:
        moved_note.refuse(path)
        # The log holds seeds and hidden cards.
        if not path.exists():
            path.touch(mode=0o600)
        with closing(connect_to_read(path)) as connection:
            [version] = connection.execute("PRAGMA user_version").fetchone()
            # The version is in the header, which can outlive the schema.
            connection.execute("SELECT count(*) FROM sqlite_master")
    except (OSError, sqlite3.Error) as error:
        raise StoreUnavailable(f"{path}: {error}") from error
    refuse_newer(path, version)

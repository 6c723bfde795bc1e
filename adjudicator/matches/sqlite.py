"""Events on SQLite, with the other tables beside them."""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Final

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)

from adjudicator.matches import index
from adjudicator.matches.errors import StoreUnavailable

SCHEMA_VERSION: Final = 1


class _DurablePool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        # The library leaves this to SQLite's build, which may not sync a commit in WAL mode.
        connection.cursor().execute("PRAGMA synchronous=FULL")
        return connection


class SQLiteRecorder(SQLiteAggregateRecorder):
    def __init__(self, path: Path) -> None:
        _refuse_unreadable(path)
        uri = path.resolve().as_uri()
        datastore = SQLiteDatastore(uri)
        datastore.pool = _DurablePool(db_name=uri)
        super().__init__(datastore)
        self.create_table()

    def construct_create_table_statements(self) -> list[str]:
        return [
            *super().construct_create_table_statements(),
            "CREATE TABLE IF NOT EXISTS definitions (hash BLOB PRIMARY KEY, data BLOB NOT NULL)",
            "CREATE TABLE IF NOT EXISTS judges (number INTEGER PRIMARY KEY, "
            "key TEXT NOT NULL, name TEXT NOT NULL, added INTEGER NOT NULL)",
            "CREATE TABLE IF NOT EXISTS heartbeat "
            "(server INTEGER PRIMARY KEY, time INTEGER NOT NULL)",
            "CREATE TABLE IF NOT EXISTS outages "
            "(began INTEGER PRIMARY KEY, ended INTEGER NOT NULL)",
            *index.TABLES,
            f"PRAGMA user_version={SCHEMA_VERSION}",
        ]

    def _insert_events(
        self,
        c: SQLiteCursor,
        stored_events: Sequence[StoredEvent],
        *,
        definitions: Mapping[bytes, bytes] | None = None,
        rows: Sequence[index.Row] = (),
        **_: Any,
    ) -> None:
        super()._insert_events(c, stored_events)
        if definitions:
            c.executemany("INSERT OR IGNORE INTO definitions VALUES (?, ?)", definitions.items())
        index.write(c, rows)

    def query(self, statement: str, *parameters: object) -> list[Any]:
        with self.datastore.transaction(commit=False) as cursor:
            cursor.execute(statement, parameters)
            return list(cursor.fetchall())


def _refuse_unreadable(path: Path) -> None:
    try:
        # The log holds seeds and hidden cards.
        if not path.exists():
            path.touch(mode=0o600)
        connection = sqlite3.connect(path)
        try:
            [version] = connection.execute("PRAGMA user_version").fetchone()
            # The version is in the header, which can outlive the schema.
            connection.execute("SELECT count(*) FROM sqlite_master")
        finally:
            connection.close()
    except (OSError, sqlite3.Error) as error:
        raise StoreUnavailable(f"{path}: {error}") from error
    if version > SCHEMA_VERSION:
        raise StoreUnavailable(f"{path} is in format {version}, from a newer Adjudicator")

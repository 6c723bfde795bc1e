"""The store on SQLite, for one server."""

import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from uuid import UUID

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteDatastore,
)

from adjudicator.matches import moved
from adjudicator.matches.database import (
    INSERT_MATCHES,
    STORE_FORMAT,
    TABLES,
    Database,
    Rows,
    refuse_newer,
)
from adjudicator.matches.errors import StoreUnavailable


class _DurablePool(SQLiteConnectionPool):
    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        # The library leaves this to SQLite's build, which may not sync a commit in WAL mode.
        connection.cursor().execute("PRAGMA synchronous=FULL")
        return connection


class SQLiteDatabase(SQLiteAggregateRecorder, Database):
    players_contain = "instr(players, ?) > 0"

    def __init__(self, path: Path) -> None:
        _refuse_unreadable(path)
        uri = path.resolve().as_uri()
        datastore = SQLiteDatastore(uri)
        datastore.pool = _DurablePool(db_name=uri)
        super().__init__(datastore)

    def create_tables(self) -> None:
        types = {"bytes": "BLOB", "counter": "INTEGER", "clustered": "WITHOUT ROWID"}
        self.create_table_statements += [table.format(**types) for table in TABLES]
        self.create_table_statements.append(f"PRAGMA user_version={STORE_FORMAT}")
        self.create_table()

    def insert_events(
        self,
        stored_events: Sequence[StoredEvent],
        *,
        definitions: Rows = (),
        matches: Rows = (),
        labels: Rows = (),
        **_: Any,
    ) -> None:
        with self.datastore.transaction(commit=True) as cursor:
            self._insert_events(cursor, stored_events)
            for statement, rows in (
                ("INSERT OR IGNORE INTO definitions VALUES (?, ?)", definitions),
                (INSERT_MATCHES.format(values="VALUES (?, ?, ?, ?, ?, ?)"), matches),
                ("INSERT OR IGNORE INTO labels VALUES (?, ?, ?)", labels),
            ):
                if rows:
                    cursor.executemany(statement, rows)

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


def _refuse_unreadable(path: Path) -> None:
    try:
        moved.refuse(path)
        # The log holds seeds and hidden cards.
        if not path.exists():
            path.touch(mode=0o600)
        # On closing, a read-write connection would fold a crashed server's log into the store.
        mode = "ro" if Path(f"{path.resolve()}-wal").exists() else "rw"
        connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)
        try:
            [version] = connection.execute("PRAGMA user_version").fetchone()
            # The version is in the header, which can outlive the schema.
            connection.execute("SELECT count(*) FROM sqlite_master")
        finally:
            connection.close()
    except (OSError, sqlite3.Error) as error:
        raise StoreUnavailable(f"{path}: {error}") from error
    refuse_newer(path, version)

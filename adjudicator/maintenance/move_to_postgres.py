"""Moves a SQLite store into an empty PostgreSQL database."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import Any, Final
from uuid import UUID

import psycopg

from adjudicator.matches.errors import StoreUnavailable
from adjudicator.storage import moved_note
from adjudicator.storage.connect import STORE_NAME, only_server
from adjudicator.storage.database import TABLES
from adjudicator.storage.postgres import PostgresDatabase
from adjudicator.storage.sqlite_readonly import check_integrity, count_matches, snapshot

NAMES: Final = ["stored_events", *re.findall(r"CREATE TABLE IF NOT EXISTS (\w+)", " ".join(TABLES))]
Target = psycopg.Connection[Any]
Row = tuple[Any, ...]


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
        try:
            with psycopg.connect(database.conninfo) as target:
                with snapshot(path) as source:
                    check_integrity(source, path)
                    # An earlier attempt may have committed without hearing so.
                    if not (resuming and _first_difference(source, target) is None):
                        _fill(source, target)
                    matches = count_matches(source)
                # Before the commit, so that the two stores can never both be served.
                if not resuming:
                    moved_note.begin(store)
        except psycopg.Error as error:
            # Only the first line: the details can quote a row.
            cause = str(error).partition("\n")[0]
            raise StoreUnavailable(f"the move failed, and can be run again: {cause}") from error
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


def _fill(source: sqlite3.Connection, target: Target) -> None:
    # Also before the lock, which would stall the servers of a database that was named by mistake.
    _refuse_data(target)
    target.execute("SET LOCAL synchronous_commit = on")
    target.execute("SET LOCAL statement_timeout = 0")
    target.execute("SET LOCAL lock_timeout = '5s'")
    target.execute(f"LOCK TABLE {', '.join(NAMES)} IN EXCLUSIVE MODE")
    _refuse_data(target)
    for table in NAMES:
        columns, types = _columns(target, table)
        with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(types)
            try:
                for row in _source_rows(source, table, columns):
                    copy.write_row(row)
            except (TypeError, ValueError, OverflowError) as error:
                raise StoreUnavailable(
                    f"the table {table} has a damaged row, so nothing moved"
                ) from error
    # New matches are listed after the copied ones.
    target.execute(
        "SELECT setval(pg_get_serial_sequence('matches', 'number'), max(number)) FROM matches"
    )
    if different := _first_difference(source, target):
        raise StoreUnavailable(f"the copy of the table {different} differs, so nothing moved")
    target.execute(f"ANALYZE {', '.join(NAMES)}")


def _refuse_data(target: Target) -> None:
    for table in NAMES:
        if target.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall():
            raise StoreUnavailable(
                f"the database already has rows in {table}; name one that no server has used"
            )


def _columns(target: Target, table: str) -> tuple[str, list[int]]:
    columns = target.execute(f"SELECT * FROM {table} LIMIT 0").description or []
    return ", ".join(column.name for column in columns), [column.type_code for column in columns]


def _source_rows(source: sqlite3.Connection, table: str, columns: str) -> Iterator[Row]:
    for row in source.execute(f"SELECT {columns} FROM {table}"):
        yield (UUID(row[0]), *row[1:]) if table == "stored_events" else row


def _first_difference(source: sqlite3.Connection, target: Target) -> str | None:
    """The first table that doesn't read back the same from both."""
    for table in NAMES:
        columns, types = _columns(target, table)
        with target.cursor().copy(f"COPY {table} ({columns}) TO STDOUT (FORMAT BINARY)") as copy:
            copy.set_types(types)
            copied = _checksum(copy.rows())
        if copied != _checksum(_source_rows(source, table, columns)):
            return str(table)
    return None


def _checksum(rows: Iterable[Row]) -> int:
    """The same in any order, so neither database has to sort."""
    return sum(int.from_bytes(sha256(repr(row).encode()).digest()) for row in rows)

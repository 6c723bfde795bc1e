"""Copies every table of a SQLite store into PostgreSQL, and compares the two."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Any, Final
from uuid import UUID

import psycopg

from adjudicator.storage.database import TABLES
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.postgres import PostgresDatabase
from adjudicator.storage.postgres_connection import LONG_ANSWER_SECONDS, Connection
from adjudicator.storage.postgres_shared_connections import cause_of

NAMES: Final = ["stored_events", *re.findall(r"CREATE TABLE IF NOT EXISTS (\w+)", " ".join(TABLES))]
# A store that only release 1.0.0 has served lacks the others.
IN_FORMAT_1: Final = {
    "stored_events", "definitions", "judges", "keyring", "heartbeat", "outages", "matches", "labels"
}  # fmt: skip
Row = tuple[Any, ...]


@contextmanager
def transaction(database: PostgresDatabase) -> Iterator[Connection]:
    try:
        with Connection.connect(database.conninfo) as target:
            target.set_session()
            target.answer_seconds = LONG_ANSWER_SECONDS
            yield target
            # The rows may be those of an earlier attempt, whose commit was never confirmed.
            target.wait_for_standby()
    except psycopg.Error as error:
        cause = cause_of(error)
        raise StoreUnavailable(f"the move failed, and can be run again: {cause}") from error


def fill(source: sqlite3.Connection, target: Connection) -> None:
    # Also before the lock, which would stall the servers of a database that was named by mistake.
    _refuse_data(target)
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
    # New ones are listed after the copied ones.
    for table in ("matches", "tournaments"):
        target.execute(
            f"SELECT setval(pg_get_serial_sequence('{table}', 'number'), max(number)) FROM {table}"
        )
    if different := first_difference(source, target):
        raise StoreUnavailable(f"the copy of the table {different} differs, so nothing moved")
    target.execute(f"ANALYZE {', '.join(NAMES)}")


def _refuse_data(target: Connection) -> None:
    for table in NAMES:
        if target.execute(f"SELECT 1 FROM {table} LIMIT 1").fetchall():
            raise StoreUnavailable(
                f"the database already has rows in {table}; name one that no server has used"
            )


def _columns(target: Connection, table: str) -> tuple[str, list[int]]:
    columns = target.execute(f"SELECT * FROM {table} LIMIT 0").description or []
    return ", ".join(column.name for column in columns), [column.type_code for column in columns]


def _source_rows(source: sqlite3.Connection, table: str, columns: str) -> Iterator[Row]:
    exists = source.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall()
    if not exists and table not in IN_FORMAT_1:
        return
    for row in source.execute(f"SELECT {columns} FROM {table}"):
        yield (UUID(row[0]), *row[1:]) if table == "stored_events" else row


def first_difference(source: sqlite3.Connection, target: Connection) -> str | None:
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

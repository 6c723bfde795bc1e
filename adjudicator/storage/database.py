"""What the store needs of SQLite or PostgreSQL. Both have the same tables."""

from abc import abstractmethod
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Final
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder, StoredEvent

from adjudicator.storage.errors import StoreUnavailable

# Raised as a server starts, so that an older one refuses a store that has matches it would misread.
STORE_FORMAT: Final = 2
# A release only adds to these, so an older store is upgraded by making the ones that it lacks.
# Users' text is stored as UTF-8 bytes, since PostgreSQL's text can't hold every string.
TABLES: Final = [
    "CREATE TABLE IF NOT EXISTS definitions (hash {bytes} PRIMARY KEY, data {bytes} NOT NULL)",
    "CREATE TABLE IF NOT EXISTS judges (number INTEGER PRIMARY KEY, "
    "key {bytes} NOT NULL, name {bytes} NOT NULL, added INTEGER NOT NULL)",
    "CREATE TABLE IF NOT EXISTS keyring (one INTEGER PRIMARY KEY, fingerprint {bytes} NOT NULL)",
    "CREATE TABLE IF NOT EXISTS heartbeat (one INTEGER PRIMARY KEY, time BIGINT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS outages (began BIGINT PRIMARY KEY, ended BIGINT NOT NULL)",
    "CREATE TABLE IF NOT EXISTS matches (number {counter} PRIMARY KEY, id TEXT NOT NULL UNIQUE, "
    "status INTEGER NOT NULL, calling INTEGER NOT NULL, players {bytes} NOT NULL, "
    "due BIGINT NOT NULL, summary {bytes} NOT NULL)",
    "CREATE INDEX IF NOT EXISTS matches_by_status ON matches (status, number)",
    "CREATE INDEX IF NOT EXISTS matches_calling ON matches (number) WHERE calling = 1",
    "CREATE INDEX IF NOT EXISTS matches_due ON matches (due) WHERE due > 0",
    "CREATE TABLE IF NOT EXISTS labels (name {bytes}, value {bytes}, match_id TEXT, "
    "PRIMARY KEY (name, value, match_id)) {clustered}",
    "CREATE TABLE IF NOT EXISTS search_texts (match_id TEXT, digest {bytes}, "
    "is_player INTEGER NOT NULL, folded {bytes} NOT NULL, PRIMARY KEY (match_id, digest)) "
    "{clustered}",
    "CREATE INDEX IF NOT EXISTS search_texts_by_digest ON search_texts (digest, match_id)",
    "CREATE TABLE IF NOT EXISTS search_suffixes (suffix {bytes}, digest {bytes}, "
    "PRIMARY KEY (suffix, digest)) {clustered}",
    "CREATE TABLE IF NOT EXISTS tournaments (number {counter} PRIMARY KEY, "
    "id TEXT NOT NULL UNIQUE)",
    "CREATE TABLE IF NOT EXISTS tournament_entries (tournament_id TEXT NOT NULL, "
    "number INTEGER NOT NULL, state {bytes} NOT NULL, PRIMARY KEY (tournament_id, number))",
    "CREATE TABLE IF NOT EXISTS reports (tournament_id TEXT, match_id TEXT, entries INTEGER, "
    "PRIMARY KEY (tournament_id, match_id, entries)) {clustered}",
]
INSERT_MATCHES: Final = (
    "INSERT INTO matches (id, status, calling, players, due, summary) {values} "
    "ON CONFLICT (id) DO UPDATE SET status = excluded.status, calling = excluded.calling, "
    "due = excluded.due, summary = excluded.summary"
)
Rows = Sequence[Sequence[Any]]


class Database(AggregateRecorder):
    """Opening one changes nothing in it. Calls block, and raise `PersistenceError`.

    What a call has written or read is durable by the time it returns. A write that raises may
    have been stored all the same.
    """

    # Whether other servers may be writing to it.
    shared = False
    # SQL that is true if the column `folded` holds a parameter's bytes.
    text_contains: str
    # SQL that is true if a query selects the column `id`, and that runs that query first.
    id_among: str

    @abstractmethod
    def create_tables(self) -> None:
        """Make those that are missing and raise the store's format, in one transaction."""

    @abstractmethod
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
        """Store events together with rows of those tables: all of it durably, or none."""

    @abstractmethod
    def events_after(self, versions: Mapping[UUID, int]) -> list[StoredEvent]:
        """Each aggregate's events that follow the given version, in order."""

    @abstractmethod
    def query(self, statement: str, *parameters: object) -> list[Any]:
        """Parameters are written as `?`."""

    @abstractmethod
    def execute(self, statement: str, *parameters: object) -> None: ...

    def long_running(self) -> AbstractContextManager[None]:
        """For calls that grow with the whole store, which would otherwise be taken for a stall."""
        return nullcontext()

    @abstractmethod
    def close(self) -> None: ...


class SharedDatabase(Database):
    shared = True

    @abstractmethod
    def news(self) -> AsyncIterator[list[str]]:
        """The matches that other servers change, until the connection is lost. Some may be missed.

        The first list is empty, and comes as soon as it is listening.
        """


def refuse_newer(place: object, store_format: int) -> None:
    if store_format > STORE_FORMAT:
        raise StoreUnavailable(f"{place} is in format {store_format}, from a newer Adjudicator")

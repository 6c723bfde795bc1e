"""Reads the logs of either kind of store, beside a running server and without writing."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final, cast
from uuid import UUID

from eventsourcing.application import project_aggregate
from eventsourcing.persistence import JSONTranscoder, StoredEvent

from adjudicator import v1 as pb
from adjudicator.record.match_log import MatchLog
from adjudicator.storage.connect import STORE_NAME, connect
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.match_aggregate import EntryMapper, Match
from adjudicator.storage.sqlite_readonly import snapshot

_MAPPER: Final = EntryMapper(JSONTranscoder())


class ReadOnlyStore:
    def __init__(self, query: Callable[..., list[Any]], store_format: int) -> None:
        self._query = query
        self._has_tournaments = store_format > 1
        self._definitions: dict[bytes, bytes] = dict(query("SELECT hash, data FROM definitions"))

    def definitions(self, definitions_hash: bytes) -> bytes:
        return self._definitions[definitions_hash]

    def unfinished(self) -> list[str]:
        """Oldest first. If the index is lost, any match may be unfinished."""
        if self._query("SELECT 1 FROM matches LIMIT 1"):
            listing = "SELECT id FROM matches WHERE status <> ? ORDER BY number"
            rows = self._query(listing, pb.STATUS_FINISHED)
        else:
            rows = self._query("SELECT DISTINCT originator_id FROM stored_events")
        return [str(UUID(str(id))) for [id] in rows]

    def events(self, match_id: str) -> list[StoredEvent]:
        id = UUID(match_id)
        rows = self._query(
            "SELECT originator_version, topic, state FROM stored_events "
            "WHERE originator_id = ? ORDER BY originator_version",
            id.hex,
        )
        return [StoredEvent(id, *row) for row in rows]

    def tournaments(self) -> list[str]:
        """Oldest first."""
        listing = "SELECT id FROM tournaments ORDER BY number"
        return [id for [id] in self._query(listing)] if self._has_tournaments else []

    def tournament_entries(self, tournament_id: str) -> list[bytes]:
        listing = "SELECT state FROM tournament_entries WHERE tournament_id = ? ORDER BY number"
        return [bytes(state) for [state] in self._query(listing, tournament_id)]


@contextmanager
def reading(data: Path, url: str) -> Iterator[ReadOnlyStore]:
    if url:
        with closing(connect(data, url, read_only=True)) as database:
            if database.query("SELECT 1 WHERE to_regclass('store_format') IS NULL"):
                raise StoreUnavailable("the database holds no store of matches")
            [[store_format]] = database.query("SELECT version FROM store_format")
            with database.long_running():
                yield ReadOnlyStore(database.query, store_format)
    else:
        with snapshot(data / STORE_NAME) as store:
            [store_format] = store.execute("PRAGMA user_version").fetchone()
            yield ReadOnlyStore(
                lambda sql, *parameters: store.execute(sql, parameters).fetchall(), store_format
            )


def match_log_of(events: list[StoredEvent]) -> MatchLog:
    return cast(Match, project_aggregate(None, map(_MAPPER.to_domain_event, events))).match_log

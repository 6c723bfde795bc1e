"""The eventsourcing application that keeps matches. Its calls block, so they run in threads."""

from pathlib import Path
from typing import Any, cast
from uuid import UUID

from eventsourcing.application import AggregateNotFoundError, Application
from eventsourcing.persistence import (
    ApplicationRecorder,
    InfrastructureFactory,
    JSONTranscoder,
    Mapper,
)
from eventsourcing.popo import POPOFactory
from eventsourcing.utils import Environment, EnvType

from adjudicator import v1 as pb
from adjudicator.matches.aggregate import EntryMapper, Match
from adjudicator.matches.sqlite import SQLiteRecorder


class Store(Application[UUID]):
    def __init__(self, path: Path) -> None:
        self.database = SQLiteRecorder(path)
        super().__init__()

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        # Not the process's environment, where a stray variable could turn on a cache.
        return Environment(name, {})

    def construct_factory(self, env: Environment) -> InfrastructureFactory[Any]:
        return POPOFactory(env)

    def construct_mapper(self) -> Mapper[UUID]:
        return EntryMapper(JSONTranscoder())

    def construct_recorder(self) -> ApplicationRecorder:
        # Aggregate-only: a notification log would put every match behind one lock on PostgreSQL.
        return cast(ApplicationRecorder, self.database)

    def close(self) -> None:
        self.database.datastore.close()

    def load(self, match_id: str) -> Match | None:
        if self.summary(match_id) is None:
            return None
        try:
            return cast(Match, self.repository.get(UUID(match_id)))
        except AggregateNotFoundError:
            return None

    def stored_entries(self, match_id: str) -> list[bytes]:
        return [event.state for event in self.database.select_events(UUID(match_id))]

    def definitions(self, definitions_hash: bytes) -> bytes:
        rows = self.database.query("SELECT data FROM definitions WHERE hash = ?", definitions_hash)
        return bytes(rows[0][0]) if rows else b""

    def summary(self, match_id: str) -> pb.MatchSummary | None:
        rows = self.database.query("SELECT summary FROM matches WHERE id = ?", match_id)
        return pb.MatchSummary.FromString(rows[0][0]) if rows else None

    def page(self, after: int, size: int) -> pb.ListMatchesResponse:
        rows = self.database.query(
            "SELECT number, summary FROM matches WHERE number > ? ORDER BY number LIMIT ?",
            after,
            size + 1,
        )
        return pb.ListMatchesResponse(
            matches=[pb.MatchSummary.FromString(summary) for _, summary in rows[:size]],
            next_page_token=str(rows[size - 1][0]) if len(rows) > size else "",
            total=self.database.query("SELECT count(*) FROM matches")[0][0],
        )

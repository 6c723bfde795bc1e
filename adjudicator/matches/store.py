"""The eventsourcing application that keeps matches. Its calls block, so they run in threads."""

from pathlib import Path
from typing import Any, NamedTuple, cast
from uuid import UUID

from eventsourcing.application import AggregateNotFoundError, Application
from eventsourcing.persistence import (
    ApplicationRecorder,
    InfrastructureFactory,
    JSONTranscoder,
    Mapper,
    PersistenceError,
)
from eventsourcing.popo import POPOFactory
from eventsourcing.utils import Environment, EnvType

from adjudicator import v1 as pb
from adjudicator.matches import index
from adjudicator.matches.aggregate import EntryMapper, Match
from adjudicator.matches.sqlite import SQLiteRecorder


class JudgeChange(NamedTuple):
    number: int
    key: str
    name: str
    added: bool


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

    def page(self, request: pb.ListMatchesRequest, after: int, size: int) -> pb.ListMatchesResponse:
        condition, parameters = index.condition(request)
        query, fitting = self.database.query, f"FROM matches WHERE {condition}"
        rows = query(
            f"SELECT number, summary {fitting} AND number > ? ORDER BY number LIMIT ?",
            *parameters,
            after,
            size + 1,
        )
        return pb.ListMatchesResponse(
            matches=[pb.MatchSummary.FromString(summary) for _, summary in rows[:size]],
            next_page_token=str(rows[size - 1][0]) if len(rows) > size else "",
            total=query(f"SELECT count(*) {fitting}", *parameters)[0][0],
        )

    def deadlines(self) -> list[tuple[str, int]]:
        return [
            (id, due)
            for id, due in self.database.query("SELECT id, due FROM matches WHERE due > 0")
        ]

    def rebuild_index_if_lost(self) -> None:
        """Index every match that has events and no row, and restore lost labels."""
        query = self.database.query
        stored = {UUID(id) for [id] in query("SELECT DISTINCT originator_id FROM stored_events")}
        indexed = {UUID(id) for [id] in query("SELECT id FROM matches")}
        rows = [self._row_from_events(match_id) for match_id in stored - indexed]
        rows.sort(key=lambda row: row.summary.match.create_time.ToMicroseconds())
        if not query("SELECT 1 FROM labels LIMIT 1"):
            for data, due in query("SELECT summary, due FROM matches"):
                if (summary := pb.MatchSummary.FromString(data)).match.labels:
                    rows.append(index.Row(summary, due))
        with self.database.datastore.transaction(commit=True) as cursor:
            index.write(cursor, rows)

    def _row_from_events(self, match_id: UUID) -> index.Row:
        try:
            return index.Row.of(cast(Match, self.repository.get(match_id)).ledger)
        except PersistenceError:
            raise
        except Exception:
            # A damaged log is listed all the same, so that an audit of the store finds it.
            return index.Row(pb.MatchSummary(match=pb.MatchInfo(id=str(match_id))), 0)

    def judge_log(self) -> list[JudgeChange]:
        rows = self.database.query("SELECT number, key, name, added FROM judges ORDER BY number")
        return [JudgeChange(number, key, name, bool(added)) for number, key, name, added in rows]

    def log_judge(self, change: JudgeChange) -> None:
        with self.database.datastore.transaction(commit=True) as cursor:
            cursor.execute("INSERT INTO judges VALUES (?, ?, ?, ?)", change)

    def uptime(self) -> tuple[int, list[tuple[int, int]]]:
        """The last heartbeat, or 0, and the outages in order."""
        [[last_beat]] = self.database.query("SELECT coalesce(max(time), 0) FROM heartbeat")
        outages = self.database.query("SELECT began, ended FROM outages ORDER BY began")
        return last_beat, [(began, ended) for began, ended in outages]

    def beat(self, time: int, outage: tuple[int, int] | None) -> None:
        with self.database.datastore.transaction(commit=True) as cursor:
            cursor.execute("INSERT OR REPLACE INTO heartbeat VALUES (1, ?)", (time,))
            if outage:
                cursor.execute("INSERT OR REPLACE INTO outages VALUES (?, ?)", outage)

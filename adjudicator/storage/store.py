"""The eventsourcing application that keeps matches. Its calls block, so they run in threads."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, cast
from uuid import UUID

from eventsourcing.application import Application, project_aggregate
from eventsourcing.persistence import (
    ApplicationRecorder,
    InfrastructureFactory,
    IntegrityError,
    JSONTranscoder,
    Mapper,
    PersistenceError,
)
from eventsourcing.persistence import StoredEvent as StoredEvent
from eventsourcing.popo import POPOFactory
from eventsourcing.utils import Environment, EnvType

from adjudicator import v1 as pb
from adjudicator.record.pinning import Pinned
from adjudicator.storage import index, search
from adjudicator.storage.database import Database
from adjudicator.storage.index_check import StoredLog, read_summary
from adjudicator.storage.match_aggregate import EntryMapper, Match


class Change(NamedTuple):
    """What one match has to store."""

    match_id: str
    events: Sequence[Any]
    pinned: Pinned
    row: index.Row | None
    # The ids of its tournament and itself, and its number of entries, if the tournament must look.
    report: tuple[str, str, int] | None = None


class Store(Application[UUID]):
    def __init__(self, database: Database) -> None:
        self.database = database
        self._stored_definitions: set[bytes] = set()
        # Called, on the saving thread, with the tournaments that have new reports.
        self.reported: Callable[[set[str]], object] = lambda _: None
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
        self.database.close()

    def commit(self, changes: Sequence[Change]) -> set[str]:
        """Store the changes at one go, and name those left out because another server was first."""
        if self.database.shared:
            # In one order everywhere, so that two servers' commits can't deadlock.
            changes = sorted(changes, key=lambda change: change.match_id)
        beaten: set[str] = set()
        while remaining := [change for change in changes if change.match_id not in beaten]:
            try:
                self._save(remaining)
                break
            except IntegrityError:
                known = {c.match_id: c.events[0].originator_version - 1 for c in remaining}
                if not (ahead := self.events_after(known)):
                    raise
                beaten.update(ahead)
        return beaten

    def _save(self, changes: Sequence[Change]) -> None:
        stored = self._stored_definitions
        pinned = {c.pinned.hash: c.pinned.data for c in changes if c.pinned.hash not in stored}
        new = [
            c.row.summary.match for c in changes if c.row and c.events[0].originator_version == 1
        ]
        reports = [change.report for change in changes if change.report]
        # Not `save`, whose check of each event against a protocol costs more than storing it.
        self.events.put(
            [event for change in changes for event in change.events],
            definitions=sorted(pinned.items()),
            **index.tables([change.row for change in changes if change.row]),
            **search.tables(new),
            reports=reports,
        )
        stored.update(pinned)
        if reports:
            self.reported({tournament_id for tournament_id, _, _ in reports})

    def read(self, match_id: str) -> StoredLog | None:
        """None if the store has neither a row nor an entry of the match."""
        if not is_id(match_id):
            return None
        # The row first, so that a write in between can't make the log look cut short.
        summary = self.summary(match_id)
        events = self.database.select_events(UUID(match_id))
        if events and summary is None and (summary := self.summary(match_id)):
            # The match was created in between.
            events = self.database.select_events(UUID(match_id))
        return StoredLog(events, summary) if events or summary else None

    def match_of(self, stored: StoredLog) -> Match:
        return cast(Match, project_aggregate(None, map(self.mapper.to_domain_event, stored.events)))

    def events_after(self, versions: Mapping[str, int]) -> dict[str, list[StoredEvent]]:
        """For each match that has gone past the given version, the events since."""
        found: dict[str, list[StoredEvent]] = {}
        for event in self.database.events_after({UUID(id): versions[id] for id in versions}):
            found.setdefault(str(event.originator_id), []).append(event)
        return found

    def stored_entries(self, match_id: str) -> list[bytes]:
        return [event.state for event in self.database.select_events(UUID(match_id))]

    def definitions(self, definitions_hash: bytes) -> bytes:
        rows = self.database.query("SELECT data FROM definitions WHERE hash = ?", definitions_hash)
        return bytes(rows[0][0]) if rows else b""

    def summary(self, match_id: str) -> pb.MatchSummary | None:
        if not is_id(match_id):
            return None
        rows = self.database.query("SELECT summary FROM matches WHERE id = ?", match_id)
        return read_summary(match_id, rows[0][0]) if rows else None

    def page(
        self, request: pb.ListMatchesRequest, after: int, size: int, tournament: str = ""
    ) -> pb.ListMatchesResponse:
        return index.page(self.database, request, after, size, tournament)

    def deadlines(self, before: int) -> list[tuple[str, int]]:
        rows = self.database.query("SELECT id, due FROM matches WHERE due > 0 AND due < ?", before)
        return [(id, due) for id, due in rows]

    def rebuild_index_if_lost(self) -> None:
        """An empty index is taken as lost. To compare it with the events would slow every start."""
        query = self.database.query
        if query("SELECT 1 FROM matches LIMIT 1"):
            return
        with self.database.long_running():
            stored = query("SELECT DISTINCT originator_id FROM stored_events")
            if rows := [self._row_from_events(UUID(str(id))) for [id] in stored]:
                rows.sort(key=lambda row: row.summary.match.create_time.ToMicroseconds())
                self.database.insert_events([], **index.tables(rows))

    def _row_from_events(self, match_id: UUID) -> index.Row:
        try:
            return index.Row.of(cast(Match, self.repository.get(match_id)).match_log)
        except PersistenceError:
            raise
        except Exception:
            # A damaged log is listed all the same, so that an audit of the store finds it.
            return index.Row(pb.MatchSummary(match=pb.MatchInfo(id=str(match_id))), 0)


def is_id(text: str) -> bool:
    try:
        return str(UUID(text)) == text
    except ValueError:
        return False

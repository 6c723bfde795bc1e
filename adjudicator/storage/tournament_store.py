"""Tournaments' logs, and the reports that their matches leave for them. Its calls block.

A tournament is an aggregate whose version is its number of entries. It has a table of its own, so
that every log in `stored_events` is a match's.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple
from uuid import UUID

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.record.pinning import Pinned
from adjudicator.storage.database import Database

IDS_PER_QUERY: Final = 500
# So that what comes of them fits one statement.
REPORTS_AT_ONCE: Final = 256
# A database that has gone back to an earlier state may lack the entry before ours. The null then
# fails the save, which would otherwise leave a gap in the log.
_NEXT: Final = "(SELECT number + 1 FROM tournament_entries WHERE tournament_id = ? AND number = ?)"


class Report(NamedTuple):
    """A match's word that it has changed, stored with the entry that changed it."""

    match_id: str
    entries: int


class TournamentStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.shared = database.shared

    def prepare(self, tournament_id: str, pinned: Pinned) -> None:
        """Store what a first entry needs. If that never follows, these rows do no harm."""
        execute = self._database.execute
        execute(
            "INSERT INTO definitions VALUES (?, ?) ON CONFLICT DO NOTHING", pinned.hash, pinned.data
        )
        execute("INSERT INTO tournaments (id) VALUES (?) ON CONFLICT DO NOTHING", tournament_id)

    def append(self, tournament_id: str, size: int, stored: Sequence[bytes]) -> None:
        """Add to a log of this size, all or none. Raises `IntegrityError` if it has another."""
        first = f"(?, {_NEXT if size else 1}, ?)"
        values: list[object] = [tournament_id, *((tournament_id, size) if size else ()), stored[0]]
        for number, data in enumerate(stored[1:], size + 2):
            values += (tournament_id, number, data)
        rows = ", ".join([first, *["(?, ?, ?)"] * (len(stored) - 1)])
        with self._database.long_running():
            self._database.execute(f"INSERT INTO tournament_entries VALUES {rows}", *values)

    def entries_after(self, tournament_id: str, size: int) -> list[bytes]:
        rows = self._database.query(
            "SELECT state FROM tournament_entries WHERE tournament_id = ? AND number > ? "
            "ORDER BY number",
            tournament_id,
            size,
        )
        return [bytes(state) for [state] in rows]

    def sizes(self, tournament_ids: Sequence[str]) -> dict[str, int]:
        size = "SELECT coalesce(max(number), 0) FROM tournament_entries WHERE tournament_id = id"
        listing = f"SELECT id, ({size}) FROM tournaments WHERE id IN ({{}})"
        return dict(self._for_ids(listing, tournament_ids))

    def page(self, before: int, size: int) -> list[tuple[int, str]]:
        """Numbers and ids, newest first."""
        rows = self._database.query(
            "SELECT number, id FROM tournaments WHERE number < ? AND EXISTS (SELECT 1 FROM "
            "tournament_entries WHERE tournament_id = id) ORDER BY number DESC LIMIT ?",
            before,
            size,
        )
        return [(number, id) for number, id in rows]

    def with_reports(self) -> list[str]:
        return [id for [id] in self._database.query("SELECT DISTINCT tournament_id FROM reports")]

    def reports(self, tournament_id: str) -> list[Report]:
        listing = "SELECT match_id, entries FROM reports WHERE tournament_id = ? LIMIT ?"
        return [
            Report(*row) for row in self._database.query(listing, tournament_id, REPORTS_AT_ONCE)
        ]

    def delete_reports(self, tournament_id: str, reports: Sequence[Report]) -> None:
        these = " OR ".join(["(match_id = ? AND entries = ?)"] * len(reports))
        self._database.execute(
            f"DELETE FROM reports WHERE tournament_id = ? AND ({these})",
            tournament_id,
            *(part for report in reports for part in report),
        )

    def match_summaries(self, match_ids: Sequence[str]) -> dict[str, pb.MatchSummary]:
        """Those that the index has, and that can be read."""
        summaries = {}
        for id, data in self._for_ids(
            "SELECT id, summary FROM matches WHERE id IN ({})", match_ids
        ):
            with suppress(DecodeError):
                summaries[id] = pb.MatchSummary.FromString(data)
        return summaries

    def last_match_entry(self, match_id: str) -> tuple[int, bytes]:
        """How many entries a match's log has, and the hash of the last."""
        rows = self._database.query(
            "SELECT originator_version, state FROM stored_events WHERE originator_id = ? "
            "ORDER BY originator_version DESC LIMIT 1",
            UUID(match_id).hex,
        )
        return (rows[0][0], pb.SealedEntry.FromString(rows[0][1]).hash) if rows else (0, b"")

    def _for_ids(self, statement: str, ids: Sequence[str]) -> Iterator[tuple[str, Any]]:
        for start in range(0, len(ids), IDS_PER_QUERY):
            some = ids[start : start + IDS_PER_QUERY]
            yield from self._database.query(statement.format(", ".join("?" * len(some))), *some)

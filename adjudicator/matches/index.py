"""The index by which matches are listed and deadlines found. The events can rebuild it."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from eventsourcing.sqlite import SQLiteCursor

from adjudicator import v1 as pb
from adjudicator.engine.text import loosely
from adjudicator.record import clocks, telling
from adjudicator.record.ledger import Ledger

TABLES: Final = [
    "CREATE TABLE IF NOT EXISTS matches (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, "
    "status INTEGER NOT NULL, calling INTEGER NOT NULL, players TEXT NOT NULL, "
    "due INTEGER NOT NULL, summary BLOB NOT NULL)",
    "CREATE INDEX IF NOT EXISTS matches_by_status ON matches (status)",
    "CREATE INDEX IF NOT EXISTS matches_calling ON matches (calling) WHERE calling = 1",
    "CREATE INDEX IF NOT EXISTS matches_due ON matches (due) WHERE due > 0",
    "CREATE TABLE IF NOT EXISTS labels (name TEXT, value TEXT, match_id TEXT, "
    "PRIMARY KEY (name, value, match_id)) WITHOUT ROWID",
]


class Row(NamedTuple):
    summary: pb.MatchSummary
    # No later than the match's next deadline, or 0 if it has none.
    due: int

    @classmethod
    def of(cls, ledger: Ledger) -> "Row":
        return cls(telling.summary(ledger), clocks.next_due(ledger.standing)[0])


def write(cursor: SQLiteCursor, rows: Sequence[Row]) -> None:
    for summary, due in rows:
        match = summary.match
        # A loose name has no white space, so a search can't match across the two.
        players = "\n".join(map(loosely, match.players.values()))
        cursor.execute(
            "INSERT INTO matches (id, status, calling, players, due, summary) "
            "VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET status = excluded.status, "
            "calling = excluded.calling, due = excluded.due, summary = excluded.summary",
            (
                match.id,
                summary.status,
                bool(summary.calling),
                players,
                due,
                summary.SerializeToString(),
            ),
        )
        if match.labels:
            labels = [(name, value, match.id) for name, value in match.labels.items()]
            cursor.executemany("INSERT OR IGNORE INTO labels VALUES (?, ?, ?)", labels)


def condition(request: pb.ListMatchesRequest) -> tuple[str, list[Any]]:
    """The SQL for a request's filters, and its parameters."""
    clauses, parameters = ["TRUE"], list[Any]()
    for label in request.labels.items():
        clauses.append("id IN (SELECT match_id FROM labels WHERE name = ? AND value = ?)")
        parameters += label
    if request.player:
        clauses.append("instr(players, ?) > 0")
        parameters.append(loosely(request.player))
    if statuses := sorted(set(request.statuses)):
        clauses.append(f"status IN ({', '.join('?' * len(statuses))})")
        parameters += statuses
    if request.open_call:
        clauses.append("calling = 1")
    return " AND ".join(clauses), parameters

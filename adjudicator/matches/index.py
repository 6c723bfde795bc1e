"""The index by which matches are listed and deadlines found. The events can rebuild it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.text import loosely
from adjudicator.matches.database import Database, Rows
from adjudicator.record import clocks, telling
from adjudicator.record.ledger import Ledger


class Row(NamedTuple):
    summary: pb.MatchSummary
    # The match's next deadline or a little before it, or 0 if it has none.
    due: int

    @classmethod
    def of(cls, ledger: Ledger) -> "Row":
        return cls(telling.summary(ledger), clocks.next_due(ledger.standing)[0])


def tables(rows: Sequence[Row]) -> dict[str, Rows]:
    """What to write in the tables `matches` and `labels`."""
    matches, labels = [], []
    for summary, due in rows:
        match, data = summary.match, summary.SerializeToString()
        # A loose name has no white space, so a search can't match across the two.
        players = "\n".join(map(loosely, match.players.values())).encode()
        matches.append((match.id, summary.status, int(bool(summary.calling)), players, due, data))
        labels += [(k.encode(), v.encode(), match.id) for k, v in sorted(match.labels.items())]
    return {"matches": matches, "labels": labels}


def page(
    database: Database, request: pb.ListMatchesRequest, after: int, size: int
) -> pb.ListMatchesResponse:
    condition, parameters = _condition(database, request)
    fitting = f"FROM matches WHERE {condition}"
    rows = database.query(
        f"SELECT number, summary {fitting} AND number > ? ORDER BY number LIMIT ?",
        *parameters,
        after,
        size + 1,
    )
    return pb.ListMatchesResponse(
        matches=[pb.MatchSummary.FromString(summary) for _, summary in rows[:size]],
        next_page_token=str(rows[size - 1][0]) if len(rows) > size else "",
        total=database.query(f"SELECT count(*) {fitting}", *parameters)[0][0],
    )


def _condition(database: Database, request: pb.ListMatchesRequest) -> tuple[str, list[Any]]:
    """The SQL for a request's filters, and its parameters."""
    clauses, parameters = ["TRUE"], list[Any]()
    for name, value in request.labels.items():
        clauses.append("id IN (SELECT match_id FROM labels WHERE name = ? AND value = ?)")
        parameters += [name.encode(), value.encode()]
    if request.player:
        clauses.append(database.players_contain)
        parameters.append(loosely(request.player).encode())
    if statuses := sorted(set(request.statuses)):
        clauses.append(f"status IN ({', '.join('?' * len(statuses))})")
        parameters += statuses
    if request.open_call:
        clauses.append("calling = 1")
    return " AND ".join(clauses), parameters

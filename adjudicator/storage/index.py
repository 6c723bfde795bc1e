"""The index by which matches are listed and deadlines found. The events can rebuild it."""

from collections.abc import Sequence
from typing import Any, Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.seats import SEATS
from adjudicator.engine.text import loosely
from adjudicator.record.codec import places_in
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks, views
from adjudicator.storage.database import Database, Rows

LABELLED: Final = "FROM labels WHERE name = ? AND value = ?"
COMMON: Final = 2_000


class Row(NamedTuple):
    summary: pb.MatchSummary
    # The match's next deadline or a little before it, or 0 if it has none.
    due: int

    @classmethod
    def of(cls, match_log: MatchLog) -> "Row":
        return cls(views.summary(match_log), clocks.next_due(match_log.standing)[0])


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
    response = pb.ListMatchesResponse(
        matches=[_read_summary(summary) for _, summary in rows[:size]],
        next_page_token=str(rows[size - 1][0]) if len(rows) > size else "",
    )
    if request.include_total:
        [[response.total]] = database.query(f"SELECT count(*) {fitting}", *parameters)
    return response


def _read_summary(data: bytes) -> pb.MatchSummary:
    summary = pb.MatchSummary.FromString(data)
    if not summary.match.seats:
        # Release 1.0.0 wrote neither seats nor places.
        summary.match.seats.extend(SEATS)
        if summary.HasField("result"):
            summary.result.places.update(places_in(summary.result))
    return summary


def _condition(database: Database, request: pb.ListMatchesRequest) -> tuple[str, list[Any]]:
    """The SQL for a request's filters, and its parameters."""
    clauses, parameters = ["TRUE"], list[Any]()
    labels = [(name.encode(), value.encode()) for name, value in request.labels.items()]
    rare = _rarest(database, labels)
    for label in labels:
        clauses.append(
            f"id IN (SELECT match_id {LABELLED})"
            if label == rare
            else f"EXISTS (SELECT 1 {LABELLED} AND match_id = id)"
        )
        parameters += label
    if request.player:
        clauses.append(database.players_contain)
        parameters.append(loosely(request.player).encode())
    if statuses := sorted(set(request.statuses)):
        clauses.append(f"status IN ({', '.join('?' * len(statuses))})")
        parameters += statuses
    if request.open_call:
        clauses.append("calling = 1")
    return " AND ".join(clauses), parameters


def _rarest(database: Database, labels: list[tuple[bytes, bytes]]) -> tuple[bytes, bytes] | None:
    """The label to start from: an event, not "round 1". SQLite's planner can't tell them apart."""
    counting = f"SELECT count(*) FROM (SELECT 1 {LABELLED} LIMIT {COMMON}) AS some_of_them"
    counts = {label: database.query(counting, *label)[0][0] for label in labels}
    rare = [label for label in labels if counts[label] < COMMON]
    return min(rare, key=counts.__getitem__, default=None)

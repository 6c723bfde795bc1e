"""The index by which matches are listed and deadlines found. The events can rebuild it."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.seats import SEATS
from adjudicator.record.codec import places_in
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks, views
from adjudicator.storage import search
from adjudicator.storage.database import Database, Rows
from adjudicator.storage.index_check import read_summary
from adjudicator.storage.search import Filter, Sql

LABELLED: Final = "FROM labels WHERE name = ? AND value = ?"
# The name under which `labels` has a match's tournament. No caller can give a label this name,
# whereas the organiser can give any match the label "tournament".
IN_TOURNAMENT: Final = ""
COMMON: Final = 2_000
# How far a row's deadline may lag behind the true one, so that quick moves leave the row alone.
DUE_LAG: Final = 5_000_000


class Row(NamedTuple):
    summary: pb.MatchSummary
    # The match's next deadline or a little before it, or 0 if it has none.
    due: int

    @classmethod
    def of(cls, match_log: MatchLog) -> "Row":
        return cls(views.summary(match_log), clocks.next_due(match_log.standing)[0])


class IndexedRow:
    """What a live match knows of its row, so that it writes the row only when it must."""

    def __init__(self) -> None:
        # A row that was found missing or damaged is left so, for the audit to report.
        self.damaged = False
        # The row's status and deadline, while nothing but moves has come since.
        self._written: tuple[int, int] | None = None

    def outdate(self) -> None:
        self._written = None

    def changed(self, match_log: MatchLog, due: int) -> Row | None:
        """The row, if it needs writing."""
        if self.damaged:
            return None
        status = match_log.standing.status
        if self._written:
            written_status, written_due = self._written
            if status == written_status and 0 <= due - written_due < DUE_LAG:
                return None
        self._written = status, due
        return Row.of(match_log)


def tables(rows: Sequence[Row]) -> dict[str, Rows]:
    """What to write in the tables `matches` and `labels`."""
    matches, labels = [], []
    for summary, due in rows:
        match, data = summary.match, summary.SerializeToString()
        # Only release 1.0.0 read the column `players`, and its tables require a value.
        matches.append((match.id, summary.status, int(bool(summary.calling)), b"", due, data))
        labels += [(k.encode(), v.encode(), match.id) for k, v in sorted(match.labels.items())]
        if tournament_id := match.tournament.tournament_id:
            labels.append((IN_TOURNAMENT.encode(), tournament_id.encode(), match.id))
    return {"matches": matches, "labels": labels}


def page(
    database: Database, request: pb.ListMatchesRequest, after: int, size: int, tournament: str = ""
) -> pb.ListMatchesResponse:
    """With a tournament's id, no other match is listed or counted."""
    condition, parameters = _condition(database, request, tournament)
    fitting = f"FROM matches WHERE {condition}"
    rows = database.query(
        f"SELECT number, id, summary {fitting} AND number > ? ORDER BY number LIMIT ?",
        *parameters,
        after,
        size + 1,
    )
    response = pb.ListMatchesResponse(
        matches=[_read_summary(id, summary) for _, id, summary in rows[:size]],
        next_page_token=str(rows[size - 1][0]) if len(rows) > size else "",
    )
    if request.include_total:
        [[response.total]] = database.query(f"SELECT count(*) {fitting}", *parameters)
    return response


def _read_summary(match_id: str, data: bytes) -> pb.MatchSummary:
    summary = read_summary(match_id, data)
    if not summary.match.seats:
        # Release 1.0.0 wrote neither seats nor places.
        summary.match.seats.extend(SEATS)
        if summary.HasField("result"):
            summary.result.places.update(places_in(summary.result))
    return summary


def _condition(database: Database, request: pb.ListMatchesRequest, tournament: str) -> Sql:
    labelled = search.loosely_labelled if request.loose_labels else _labelled
    filters = [labelled(name, value) for name, value in request.labels.items()]
    if tournament:
        filters.append(_labelled(IN_TOURNAMENT, tournament))
    if player := search.folded(request.player):
        filters.append(search.holding(database, player, players_only=True))
    words = map(search.folded, request.search.split())
    filters += [search.holding(database, word) for word in words if word]
    clauses = [Sql("TRUE", ()), *(each.condition for each in filters)]
    if rare := _rarest(database, [lookup for each in filters for lookup in each.lookups]):
        clauses.append(Sql(database.id_among.format(query=rare.text), rare.parameters))
    if statuses := sorted(set(request.statuses)):
        clauses.append(Sql(f"status IN ({', '.join('?' * len(statuses))})", tuple(statuses)))
    if request.open_call:
        clauses.append(Sql("calling = 1", ()))
    return Sql(
        " AND ".join(clause.text for clause in clauses),
        tuple(parameter for clause in clauses for parameter in clause.parameters),
    )


def _labelled(name: str, value: str) -> Filter:
    label = name.encode(), value.encode()
    return Filter(
        search.exists(f"SELECT 1 {LABELLED} AND match_id = id", *label),
        [Sql(f"SELECT match_id {LABELLED}", label)],
    )


def _rarest(database: Database, lookups: list[Sql]) -> Sql | None:
    """The lookup to start from: an event, not "round 1". A planner can't tell them apart."""
    rarest, fewest = None, COMMON
    for lookup in lookups:
        counting = f"SELECT count(*) FROM ({lookup.text} LIMIT {fewest}) AS some_of_them"
        [[count]] = database.query(counting, *lookup.parameters)
        if count < fewest:
            rarest, fewest = lookup, count
    return rarest

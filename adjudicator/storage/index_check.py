"""Holds the index against the logs. A row is the only sign that a log has lost its last entries."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NamedTuple
from uuid import UUID

from eventsourcing.persistence import StoredEvent
from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.storage.database import Database
from adjudicator.storage.match_aggregate import Match

_HEX_ID: Final = re.compile(r"[0-9a-f]{32}")


class StoredLog(NamedTuple):
    events: Sequence[StoredEvent]
    # None if the match has no row in the index.
    summary: pb.MatchSummary | None

    def is_cut(self, match_log: MatchLog) -> bool:
        """Whether the row tells of more than the log that these events make."""
        row = self.summary
        if row is None or row.match.id != match_log.match_id:
            return False
        return row.step > match_log.step or row.entries > len(match_log.stored)

    def row_agrees(self, match_log: MatchLog) -> bool:
        """Whether the row says what the log did at the row's step. Most moves leave a row alone."""
        row, opening = self.summary, match_log.opening
        if row is None or not 1 <= row.step <= match_log.step:
            return False
        standing = match_log.entry_at(row.step).outcome.standing
        named = row.match.id, dict(row.match.players), dict(row.match.labels)
        return _state(row) == _state(standing) and named == (
            opening.match_id,
            dict(opening.players),
            dict(opening.labels),
        )


def _state(of: pb.MatchSummary | pb.Entry.Standing) -> tuple[object, ...]:
    return of.status, of.hold, of.released, of.result.winner, of.result.ending


def read_summary(match_id: str, data: bytes) -> pb.MatchSummary:
    """A damaged row reads as its id alone, so that the match is listed and its audit says so."""
    try:
        summary = pb.MatchSummary.FromString(data)
    except (DecodeError, TypeError):
        summary = pb.MatchSummary()
    return summary if summary.match.id == match_id else _id_alone(match_id)


def _id_alone(match_id: str) -> pb.MatchSummary:
    return pb.MatchSummary(match=pb.MatchInfo(id=match_id))


def unindexed(
    database: Database,
    labels: Mapping[str, str],
    token: str,
    size: int,
    among: Iterable[str] | None = None,
) -> pb.ListMatchesResponse:
    """Of the next `size` logs in order of id, those that have no row.

    A page's token is a match's id, so a caller who may know only some matches pages `among` those.
    """
    if token and not _HEX_ID.fullmatch(token):
        raise InvalidInput("page_token is not one that this server gave out")
    if among is None:
        rows = database.query(
            "SELECT DISTINCT originator_id FROM stored_events WHERE originator_id > ? "
            "ORDER BY originator_id LIMIT ?",
            token or "0" * 32,
            size + 1,
        )
        following = [str(id).replace("-", "") for [id] in rows]
    else:
        following = sorted(digits for id in among if (digits := UUID(id).hex) > token)
    # Entries under an id that is itself damaged are missing from some log, whose audit says so.
    ids = [UUID(id) for id in following[:size] if _HEX_ID.fullmatch(id)]
    if not ids:
        return pb.ListMatchesResponse()
    listing = f"SELECT id FROM matches WHERE id IN ({', '.join('?' * len(ids))})"
    indexed = {id for [id] in database.query(listing, *map(str, ids))}
    lost = [id for id in ids if str(id) not in indexed and _may_fit(database, id, labels)]
    return pb.ListMatchesResponse(
        matches=[_id_alone(str(id)) for id in lost],
        next_page_token=ids[-1].hex if len(following) > size else "",
    )


def _may_fit(database: Database, id: UUID, labels: Mapping[str, str]) -> bool:
    """Whether it is a match's log that has the labels, or is too damaged to tell."""
    rows = database.query(
        "SELECT state FROM stored_events WHERE originator_id = ? AND topic IN (?, ?) "
        "ORDER BY originator_version LIMIT 1",
        id.hex,
        Match.Created.TOPIC,
        Match.Entered.TOPIC,
    )
    if not rows:
        return False
    try:
        entry = Link.read(rows[0][0]).entry
    except (DecodeError, TypeError):
        return True
    return not entry.HasField("opening") or labels.items() <= entry.opening.labels.items()

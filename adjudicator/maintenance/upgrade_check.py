"""Loads each unfinished match as a server of this version would, and writes nothing."""

import re
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple, cast
from uuid import UUID

from eventsourcing.application import project_aggregate
from eventsourcing.persistence import JSONTranscoder, StoredEvent

from adjudicator import v1 as pb
from adjudicator.engine.errors import RulebookError
from adjudicator.matches.errors import StoreUnavailable
from adjudicator.referee.referee import Referee
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.connect import STORE_NAME, connect
from adjudicator.storage.match_aggregate import EntryMapper, Match
from adjudicator.storage.sqlite_readonly import snapshot

Query = Callable[..., list[Any]]
# The faults that restoring words itself. Any other's text may name hidden cards.
_PUBLIC_FAULT: Final = re.compile(
    r"this code (rules|refuses the move at|can't read the move at) step \d+"
    r"( differently from the log)?|this version can't play \S+ as pinned"
)
_MAPPER: Final = EntryMapper(JSONTranscoder())


class Trouble(NamedTuple):
    verdict: Literal["held", "unreadable"]
    cause: str


@contextmanager
def reading(data: Path, url: str) -> Iterator[Query]:
    if url:
        with closing(connect(data, url)) as database:
            if database.query("SELECT 1 WHERE to_regclass('store_format') IS NULL"):
                raise StoreUnavailable("the database holds no store of matches")
            yield database.query
    else:
        with snapshot(data / STORE_NAME) as store:
            yield lambda statement, *parameters: store.execute(statement, parameters).fetchall()


def unfinished(query: Query) -> list[str]:
    """Oldest first. If the index is lost, any match may be unfinished."""
    if query("SELECT 1 FROM matches LIMIT 1"):
        rows = query("SELECT id FROM matches WHERE status <> ? ORDER BY number", pb.STATUS_FINISHED)
    else:
        rows = query("SELECT DISTINCT originator_id FROM stored_events")
    return [str(UUID(str(id))) for [id] in rows]


class DryRun:
    def __init__(self, query: Query, rulebook_cache: RulebookCache) -> None:
        self._query = query
        self._rulebook_cache = rulebook_cache
        self._definitions = dict(query("SELECT hash, data FROM definitions"))

    def trouble_with(self, match_id: str) -> Trouble | None:
        id = UUID(match_id)
        rows = self._query(
            "SELECT originator_version, topic, state FROM stored_events "
            "WHERE originator_id = ? ORDER BY originator_version",
            id.hex,
        )
        try:
            self._resume([StoredEvent(id, *row) for row in rows])
        except RulebookError as fault:
            return Trouble("held", _without_secrets(fault))
        except Exception as error:
            return Trouble("unreadable", f"its log can't be read ({type(error).__name__})")
        return None

    def _resume(self, events: list[StoredEvent]) -> None:
        match = project_aggregate(None, map(_MAPPER.to_domain_event, events))
        match_log = cast(Match, match).match_log
        playable = self._rulebook_cache.pinned(
            match_log.opening.definitions_hash, self._definitions.__getitem__
        )
        referee = Referee(match_log, playable.pinned.definitions, playable.rulebook)
        referee.resume()
        if match_log.standing.status == pb.STATUS_WAITING:
            # Without its rulebook it loads, but can never begin.
            referee.code()


def _without_secrets(fault: RulebookError) -> str:
    if _PUBLIC_FAULT.fullmatch(str(fault)):
        return str(fault)
    return f"this code fails on the latest moves ({type(fault.__cause__ or fault).__name__})"

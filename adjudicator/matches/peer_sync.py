"""Finds out what the other servers on the database have stored."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Final

from adjudicator.matches.batches import Batches
from adjudicator.matches.cache import MatchCache
from adjudicator.matches.live import LiveMatch
from adjudicator.storage.database import SharedDatabase
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.storage.store import Store, StoredEvent

RECONNECT_SECONDS: Final = 0.25
SWEEP_SECONDS: Final = 5
log = logging.getLogger(__name__)


class PeerSync:
    def __init__(self, store: Store, database: SharedDatabase, cache: MatchCache) -> None:
        self._store = store
        self._database = database
        self._cache = cache
        self._lookups = Batches(self._look_up)

    async def events_since(self, match: LiveMatch) -> list[StoredEvent]:
        """Everything stored before this call that the copy lacks."""
        match.stale = False
        batch = self._lookups.add((match.id, match.aggregate.version))
        try:
            await batch.done.wait()
        finally:
            if batch.result is None or not batch.done.is_set():
                self._mark_stale([match.id])
        if batch.result is None:
            raise StoreUnavailable(f"the store can't be read: {batch.error}")
        return batch.result.get(match.id, [])

    async def listen(self) -> None:
        """Take in the other servers' news, until the connection is lost."""
        connected = False
        try:
            async for match_ids in self._database.news():
                if not connected:
                    connected = True
                    await self.sweep()
                self._mark_stale(match_ids)
        except PersistenceError as error:
            if connected:
                log.warning("the connection for other servers' news is lost: %s", error)

    async def sweep(self) -> None:
        """Catch up the streams on news that was lost, with a connection or with its sender."""
        matches, watched = self._cache.matches, self._cache.watchers
        self._mark_stale([id for id in watched if id not in matches])
        if known := {id: matches[id].aggregate.version for id in watched if id in matches}:
            with suppress(PersistenceError):
                self._mark_stale(await asyncio.to_thread(self._store.events_after, known))

    async def drain(self) -> None:
        await self._lookups.drain()

    def _mark_stale(self, match_ids: Iterable[str]) -> None:
        for match_id in match_ids:
            if match := self._cache.matches.get(match_id):
                match.stale = True
            self._cache.wake(match_id)

    def _look_up(self, copies: Sequence[tuple[str, int]]) -> dict[str, list[StoredEvent]]:
        # Where a match is asked for twice, the older version comes last and wins.
        return self._store.events_after(dict(sorted(copies, reverse=True)))

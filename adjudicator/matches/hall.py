"""The hall keeps matches live in memory, and lets nobody see an entry before it is stored."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Final, TypeVar

from eventsourcing.persistence import PersistenceError

from adjudicator.engine.errors import Malformed
from adjudicator.matches.alarms import RETRY, Alarms
from adjudicator.matches.commits import Batch, GroupCommit
from adjudicator.matches.errors import DamagedLog, MatchError, NoSuchMatch, StoreUnavailable
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.store import Store
from adjudicator.matches.tally import Tally
from adjudicator.matches.uptime import Uptime, now
from adjudicator.record.pool import RulebookPool
from adjudicator.record.proof import Signer

T = TypeVar("T")
MAX_LIVE: Final = 20_000
MAX_ENTRIES: Final = 20_000
SAVE_ATTEMPTS: Final = 3
log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, pool: RulebookPool, signer: Signer, max_entries: int) -> None:
        self.tally = Tally()
        self.store = store
        self.pool = pool
        self.signer = signer
        self._live: OrderedDict[str, LiveMatch] = OrderedDict()
        self._loading: dict[str, asyncio.Task[bool]] = {}
        # A match has at most one unsaved entry, and whoever wants the match waits for it.
        self._unsaved: dict[str, Batch[LiveMatch]] = {}
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._commits = GroupCommit(self._save, self._saved)
        self._uptime = Uptime(store)
        self._alarms = Alarms(self._keep_deadline)
        self._beating: list[asyncio.Task[None]] = []

    @property
    def healthy(self) -> bool:
        """Whether the store is taking writes."""
        return not self._uptime.doubtful

    @property
    def in_memory(self) -> int:
        return len(self._live)

    @asynccontextmanager
    async def keeping_time(self) -> AsyncIterator[None]:
        """Run the heartbeat and the deadlines. At the end, all that is unsaved is saved."""
        await self._uptime.beat()
        for match_id, due in self.store.deadlines():
            self._alarms.set(match_id, due)
        self._beating.append(asyncio.create_task(self._uptime.keep_beating()))
        try:
            yield
        finally:
            await self.stop_time()
            await asyncio.gather(*self._loading.values(), return_exceptions=True)
            await self._commits.drain()

    async def stop_time(self) -> None:
        """Down time begins as soon as calls are turned away, not once the last has ended."""
        for beating in self._beating:
            beating.cancel()
        await self._alarms.stop()
        await asyncio.gather(*self._beating, return_exceptions=True)

    async def read(self, match_id: str) -> LiveMatch:
        """The match as it is stored. It stays so only until the caller next awaits."""
        match = await self._find(match_id)
        if match is None:
            raise NoSuchMatch(match_id)
        return match

    async def create(self, match_id: str, make: Callable[[], LiveMatch]) -> LiveMatch:
        """The match with this id, made and stored first if there is none."""
        for attempt in range(SAVE_ATTEMPTS):
            if match := await self._find(match_id):
                return match
            batch = self._queue(self._admit(match := make()), alone=attempt > 0)
            await batch.done.wait()
            if batch.error is None:
                return match
        raise _not_stored(batch)

    async def write(self, match_id: str, act: Callable[[LiveMatch], T], arrival: int) -> T:
        """Let `act` add an entry, and return its answer once that is stored.

        After a failed save the match is reloaded and `act` runs again, so it must look up its
        idempotency key first: the save may have gone through after all. A clock that ran out
        before `arrival` is dealt with first, so how busy the server is never decides a match.
        """
        failures = 0
        while True:
            match = await self.read(match_id)
            try:
                answers = [] if match.catch_up(arrival, self._uptime.lost) else [act(match)]
            except (MatchError, Malformed):
                raise
            except Exception:
                del self._live[match_id]
                raise
            if match.aggregate.pending_events:
                # Alone the second time, so that one match's trouble can't fail the others again.
                batch = self._queue(match, alone=failures > 0)
                await batch.done.wait()
                if batch.error:
                    failures += 1
                    if failures == SAVE_ATTEMPTS:
                        self._uptime.save_failed(match_id, arrival)
                        raise _not_stored(batch)
                    continue
            if answers:
                return answers[0]

    @contextmanager
    def watching(self, match_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the match may have changed."""
        changed = asyncio.Event()
        watchers = self._watchers.setdefault(match_id, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.discard(changed)
            if not watchers:
                del self._watchers[match_id]

    def wake_watchers(self) -> None:
        for watchers in self._watchers.values():
            for changed in watchers:
                changed.set()

    async def _keep_deadline(self, match_id: str) -> None:
        self._alarms.set(match_id, await self.write(match_id, lambda match: match.due, now()))

    async def _find(self, match_id: str) -> LiveMatch | None:
        missing = False
        while True:
            if batch := self._unsaved.get(match_id):
                await batch.done.wait()
                missing = False
            elif match := self._live.get(match_id):
                self._live.move_to_end(match_id)
                return match
            elif missing:
                return None
            else:
                if match_id not in self._loading:
                    self._loading[match_id] = asyncio.create_task(self._load(match_id))
                missing = not await asyncio.shield(self._loading[match_id])

    async def _load(self, match_id: str) -> bool:
        try:
            # Down time is entered at once, so that views show the true deadline. If that can't
            # be stored, the match can still be read as it is.
            for with_downtime in (True, False):
                match = await asyncio.to_thread(self._restore, match_id)
                if match is None or match_id in self._live:
                    return match is not None
                if with_downtime:
                    match.credit_downtime(now(), self._uptime.lost)
                if not self._admit(match).aggregate.pending_events:
                    return True
                batch = self._queue(match, alone=True)
                await batch.done.wait()
                if batch.error is None:
                    return True
            raise _not_stored(batch)
        finally:
            del self._loading[match_id]

    def _restore(self, match_id: str) -> LiveMatch | None:
        try:
            aggregate = self.store.load(match_id)
            if aggregate is None:
                return None
            pinned_hash = aggregate.ledger.opening.definitions_hash
            playable = self.pool.pinned(pinned_hash, self.store.definitions)
            match = LiveMatch(aggregate, playable, self.signer)
            match.resume(now())
        except PersistenceError as error:
            raise StoreUnavailable(f"the store can't be read: {error}") from error
        except Exception as error:
            raise DamagedLog(f"the log of match {match_id} can't be read; audit it") from error
        return match

    def _admit(self, match: LiveMatch) -> LiveMatch:
        if len(self._live) >= MAX_LIVE:
            idle = next((each for each in self._live if each not in self._unsaved), "")
            self._live.pop(idle, None)
        self._live[match.id] = match
        return match

    def _queue(self, match: LiveMatch, *, alone: bool) -> Batch[LiveMatch]:
        batch = self._unsaved[match.id] = self._commits.add(match, alone=alone)
        return batch

    def _save(self, matches: Sequence[LiveMatch]) -> None:
        new = [match.pinned for match in matches if match.aggregate.version == 1]
        self.store.save(
            *(match.aggregate for match in matches),
            definitions={pinned.hash: pinned.data for pinned in new},
            rows=[row for match in matches if (row := match.changed_row())],
        )

    def _saved(self, batch: Batch[LiveMatch]) -> None:
        if batch.error:
            log.warning("a save of %d matches failed: %s", len(batch.items), batch.error)
        for match in batch.items:
            del self._unsaved[match.id]
            if batch.error:
                # It is ahead of the store, and the failed save has drained its pending events.
                del self._live[match.id]
                # Only a reload can tell its deadline, as the entry may be stored all the same.
                self._alarms.set(match.id, now() + RETRY)
            else:
                self._uptime.saved(match.id)
                self._alarms.set(match.id, match.due)
            for changed in self._watchers.get(match.id, ()):
                changed.set()


def _not_stored(batch: Batch[LiveMatch]) -> StoreUnavailable:
    return StoreUnavailable(f"the store can't be written: {batch.error}")

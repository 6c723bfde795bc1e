"""Finds each match in memory or in the store, and rules its writes one at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, Final, TypeVar

from adjudicator.engine.errors import InvalidInput
from adjudicator.matches import loading
from adjudicator.matches.arrivals import Arrivals
from adjudicator.matches.cache import FINISHED_SECONDS, MatchCache
from adjudicator.matches.commits import SAVE_ATTEMPTS, Commits, failure_of, is_stored
from adjudicator.matches.deadlines import SEARCH_SECONDS, DeadlineScheduler
from adjudicator.matches.errors import MatchError, NoSuchMatch
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.outages import BEAT_SECONDS, OutageTracker
from adjudicator.matches.peer_sync import RECONNECT_SECONDS, SWEEP_SECONDS, PeerSync
from adjudicator.matches.periodic_tasks import PeriodicTasks
from adjudicator.matches.stalls import TICK_SECONDS
from adjudicator.matches.stats import Stats
from adjudicator.matches.steady_clock import now
from adjudicator.matches.workers import Workers
from adjudicator.matches.writes import Write, WriteQueue
from adjudicator.record.crypto import Signer
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.database import SharedDatabase
from adjudicator.storage.store import Store

T = TypeVar("T")
MAX_ENTRIES: Final = 20_000
ASK_AGAIN: Final = 25_000
# A copy that lacks more of other servers' entries than this is loaded afresh, off the event loop.
MAX_FOLLOWED: Final = 32


class MatchService:
    def __init__(
        self, store: Store, rulebook_cache: RulebookCache, signer: Signer, max_entries: int
    ) -> None:
        self.store = store
        self.rulebook_cache = rulebook_cache
        self.signer = signer
        self.stats = Stats()
        self._max_entries = max_entries
        self._stopped = False
        self._waiting_writes: set[asyncio.Task[None]] = set()
        self._loading: dict[str, asyncio.Task[bool]] = {}
        self.cache = MatchCache()
        self._outages = OutageTracker(store.database)
        self.arrivals = Arrivals(self._outages)
        self._queue = WriteQueue(self.arrivals, self._rule_or_wait)
        self.workers = Workers()
        self._deadlines = DeadlineScheduler(store, self._keep_deadline)
        self._commits = Commits(
            store,
            self.cache,
            self._deadlines,
            self._outages,
            self.arrivals,
            self.workers,
            self.stats,
            self._rule_later,
        )
        self._periodic = PeriodicTasks()
        self._peer_sync: PeerSync | None = None
        if isinstance(store.database, SharedDatabase):
            self._peer_sync = PeerSync(store, store.database, self.cache)

    @property
    def healthy(self) -> bool:
        """Whether the store is taking writes."""
        return not self._outages.doubtful

    @property
    def in_memory(self) -> int:
        return len(self.cache.matches)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Run the heartbeat and the deadlines. At the end, all that is unsaved is saved."""
        await self._outages.beat()
        self._periodic.every(TICK_SECONDS, self.arrivals.tick)
        self._periodic.every(BEAT_SECONDS, self._outages.try_beat)
        self._periodic.every(SEARCH_SECONDS, self._deadlines.search)
        self._periodic.every(FINISHED_SECONDS, self.cache.evict_unused)
        if self._peer_sync:
            self._periodic.every(RECONNECT_SECONDS, self._peer_sync.listen)
            self._periodic.every(SWEEP_SECONDS, self._peer_sync.sweep)
        try:
            yield
        finally:
            await self.stop_clocks()
            self._queue.flush()
            self._stopped = True
            for task in self._waiting_writes:
                task.cancel()
            ending = (*self._waiting_writes, *self._loading.values())
            await asyncio.gather(*ending, return_exceptions=True)
            await self._commits.drain()
            if self._peer_sync:
                await self._peer_sync.drain()
            await self._outages.stop()

    async def stop_clocks(self) -> None:
        """Down time begins as soon as calls are turned away, not once the last has ended."""
        await self._periodic.stop()
        await self._deadlines.stop()

    async def read(self, match_id: str, *, certain: bool = True, tables: bool = True) -> LiveMatch:
        """The match as it is stored. It stays so only until the caller next awaits.

        Unless `certain`, it may lack another server's entries of which no news has come yet.
        A caller that will ask for none of its `tables` is spared the fold of a finished match.
        """
        match = await self._read(match_id, certain)
        while tables and not (match.referee.run or match.match_log.table_copies.ready):
            await self.workers.run("loads", partial(match.match_log.table, match.definitions))
            match = await self._read(match_id, certain)
        return match

    async def _read(self, match_id: str, certain: bool) -> LiveMatch:
        match = self._at_hand(match_id) or await self._get(match_id)
        if self._peer_sync and (certain or match.stale):
            events = await self._peer_sync.events_since(match)
            match = await self._get(match_id)
            if events := [e for e in events if e.originator_version > match.aggregate.version]:
                self._outages.saved(match_id)
                news = map(self.store.mapper.to_domain_event, events)
                if len(events) > MAX_FOLLOWED or not match.follow(news):
                    self.cache.forget(match_id)
                    return await self._get(match_id)
                self.cache.wake(match_id)
        return match

    async def create(
        self, match_id: str, make: Callable[[], LiveMatch], *, slow: bool = False
    ) -> LiveMatch:
        """The match with this id, made and stored first if there is none.

        A `slow` one, such as one with deck lists to read, is made on a worker thread.
        """
        for attempt in range(SAVE_ATTEMPTS + 1):
            if await self._find(match_id):
                return await self.read(match_id)
            match = await self.workers.run("decks", make) if slow else make()
            if match_id in self.cache.matches:
                return await self.read(match_id)
            commit = self._commits.add(self.cache.admit(match), alone=attempt > 0)
            if await is_stored(commit, match_id):
                return match
        raise failure_of(commit)

    async def write(
        self,
        match_id: str,
        act: Callable[[LiveMatch, int], T],
        arrival: int,
        *,
        tables: bool = True,
        slow: bool = False,
    ) -> T:
        """Let `act` add an entry, and return its answer once that is stored. See `Write`."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def stored(answer: T, match: LiveMatch) -> None:
            if not future.cancelled():
                future.set_result(answer)

        def failed(error: Exception) -> None:
            if not future.cancelled():
                future.set_exception(error)

        self.start(write := Write(match_id, act, arrival, stored, failed, tables, slow))
        try:
            return await future
        finally:
            write.abandoned = True

    def start(self, write: Write[Any]) -> None:
        """Every entry but a match's first comes this way."""
        self._queue.add(write)

    def _rule_or_wait(self, write: Write[Any]) -> None:
        match = self._at_hand(write.match_id)
        behind = self._peer_sync and (self._outages.doubtful or (match and match.stale))
        if match and (match.referee.run or not write.tables) and not behind:
            self._rule(write, match)
        else:
            self._rule_later(write)

    def _rule_later(self, write: Write[Any]) -> None:
        async def rule_when_read() -> None:
            try:
                if self._peer_sync and self._outages.doubtful:
                    # Whether the service was down, or only this server, is in the database.
                    await self._outages.try_beat()
                match = await self.read(write.match_id, certain=write.certain, tables=write.tables)
            except Exception as error:
                write.failed(error)
                return
            finally:
                self.arrivals.release(write.match_id, write.arrival)
            if not write.abandoned:
                self._rule(write, match)

        self.arrivals.hold(write.match_id, write.arrival)
        self._spawn(rule_when_read())

    def _rule(self, write: Write[Any], match: LiveMatch) -> None:
        write.answer = None
        try:
            at = self.arrivals.counted(match, write.arrival)
            if not match.catch_up(at, self._outages.lost, self._max_entries, self.arrivals.stalled):
                if write.slow:
                    self.cache.unsaved[match.id] = asyncio.Event()
                    self._spawn(self._rule_slowly(write, match, at))
                    return
                write.answer = (write.act(match, at),)
        except Exception as error:
            self._turn_down(write, error)
        else:
            self._store(write, match)

    async def _rule_slowly(self, write: Write[Any], match: LiveMatch, at: int) -> None:
        viewers = {watcher.viewer for watcher in self.cache.watchers.get(match.id, ())}

        def rule() -> None:
            write.answer = (write.act(match, at),)
            if match.has_at_hand(step := match.match_log.step):
                for viewer in viewers:
                    match.entry_view_at(step).update(viewer)

        try:
            await self.workers.run("acts", rule)
        except Exception as error:
            self.cache.unsaved.pop(match.id).set()
            self._turn_down(write, error)
        else:
            self.cache.unsaved.pop(match.id).set()
            self._store(write, match)

    def _turn_down(self, write: Write[Any], error: Exception) -> None:
        if not isinstance(error, MatchError | InvalidInput):
            self.cache.forget(write.match_id)
        elif self._must_look_first(write):
            return
        write.failed(error)

    def _store(self, write: Write[Any], match: LiveMatch) -> None:
        if match.aggregate.pending_events:
            # Alone the second time, so that one match's trouble can't fail the others again.
            self._commits.add(match, write, alone=write.failures > 0)
        elif write.answer and not self._must_look_first(write):
            write.stored(write.answer[0], match)

    def _must_look_first(self, write: Write[Any]) -> bool:
        """An answer with no entry may come from a copy that is behind. If so, it is ruled again."""
        if write.certain or not self._peer_sync:
            return False
        write.certain = True
        self._rule_later(write)
        return True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._waiting_writes.add(task := asyncio.create_task(work))
        task.add_done_callback(self._waiting_writes.discard)
        if self._stopped:
            task.cancel()

    async def _keep_deadline(self, match_id: str) -> None:
        if self._peer_sync:
            await self.read(match_id)
        if due := await self.write(match_id, lambda match, _: match.due, now(), tables=False):
            # A deadline that has passed is still open while waiting requests are being read.
            self._deadlines.expect(match_id, due if due > now() else now() + ASK_AGAIN)

    def _at_hand(self, match_id: str) -> LiveMatch | None:
        return None if match_id in self.cache.unsaved else self.cache.use(match_id)

    async def _get(self, match_id: str) -> LiveMatch:
        match = await self._find(match_id)
        if match is None:
            raise NoSuchMatch(match_id)
        return match

    async def _find(self, match_id: str) -> LiveMatch | None:
        missing = False
        while True:
            if saved := self.cache.unsaved.get(match_id):
                await saved.wait()
                missing = False
            elif match := self.cache.use(match_id):
                return match
            elif missing:
                return None
            elif load := self._loading.get(match_id):
                # It may have looked before the match was created, so a miss proves nothing.
                await asyncio.shield(load)
            else:
                load = self._loading[match_id] = asyncio.create_task(self._load(match_id))
                missing = not await asyncio.shield(load)

    async def _load(self, match_id: str) -> bool:
        load = partial(loading.load, self.store, self.rulebook_cache, self.signer, match_id)
        try:
            if self._peer_sync and self._outages.doubtful:
                await self._outages.try_beat()
            # Down time is entered at once, so that views show the true deadline. If that can't
            # be stored, the match can still be read as it is.
            failed = False
            while True:
                if await asyncio.to_thread(loading.may_load_slowly, self.store, match_id):
                    match = await self.workers.run("loads", load)
                else:
                    match = await asyncio.to_thread(load)
                if match is None or match_id in self.cache.matches:
                    return match is not None
                self.stats.loads.inc()
                # News that came during the load has passed it by.
                match.stale = self._peer_sync is not None
                if not failed:
                    match.credit_downtime(now(), self._outages.lost, self.arrivals.stalled)
                if not self.cache.admit(match).aggregate.pending_events:
                    return True
                commit = self._commits.add(match, alone=True)
                if await is_stored(commit, match_id):
                    return True
                if commit.error and failed:
                    raise failure_of(commit)
                failed = failed or commit.error is not None
        finally:
            del self._loading[match_id]

"""One tournament's requests: they take turns, share a save, and are answered once it is stored."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import Any, Final, TypeVar

from adjudicator.matches.commits import SAVE_ATTEMPTS
from adjudicator.matches.errors import DamagedLog
from adjudicator.matches.service import MatchService
from adjudicator.record.tournament_log import TournamentLink
from adjudicator.storage.errors import IntegrityError, PersistenceError, StoreUnavailable
from adjudicator.storage.tournament_store import REPORTS_AT_ONCE, TournamentStore
from adjudicator.tournaments.errors import NoSuchTournament
from adjudicator.tournaments.live import LiveTournament
from adjudicator.tournaments.match_sync import MatchSync
from adjudicator.tournaments.round_clock import RoundClock

T = TypeVar("T")
# It runs again after a failed save or a lost race, so it looks up its idempotency key first.
Work = Callable[[LiveTournament], Awaitable[T]]
REQUESTS_AT_ONCE: Final = 64
# Each race that is lost here is won by another server, so this is reached only under a flood.
MAX_LOST_RACES: Final = 50
# More of other servers' entries than this are taken in off the event loop, by loading afresh.
MAX_FOLLOWED: Final = 256
# The key of the streams that follow every entry. Any other key is a player's id.
EVERYTHING: Final = ""
log = logging.getLogger(__name__)


@dataclass
class _Request:
    work: Work[Any]
    alone: bool
    answer: asyncio.Future[Any]


class TournamentQueue:
    def __init__(
        self, tournament_id: str, store: TournamentStore, match_service: MatchService
    ) -> None:
        self.id = tournament_id
        # Outside a turn it may be ahead of the store, so then it only serves to check tokens.
        self.live: LiveTournament | None = None
        # How many of its entries are stored, with their matches. Streams may show these.
        self.size = 0
        self.last_used = monotonic()
        # Whether the store may hold reports from its matches.
        self.reported = True
        # Whether a closing is reading where the matches end, so that they must not grow.
        self.sealing = False
        self.watchers: dict[str, set[asyncio.Event]] = {}
        self.sync = MatchSync(match_service, store)
        self.round_clock = RoundClock(match_service, partial(self.wake_watchers, EVERYTHING))
        self.task: asyncio.Task[None] | None = None
        self._store = store
        self._match_service = match_service
        self._waiting: deque[_Request] = deque()
        # How many of the entries in memory are known to be stored.
        self._stored = 0

    async def run(self, work: Work[T], *, alone: bool = False) -> T:
        """The work sees every result so far. One that is `alone` shares its turn with no other."""
        request = _Request(work, alone, asyncio.get_running_loop().create_future())
        self._waiting.append(request)
        self.last_used = monotonic()
        self.wake()
        answer: T = await request.answer
        return answer

    def wake(self) -> None:
        """Take a turn, if only to take in what has happened elsewhere."""
        self.task = self.task or asyncio.create_task(self._take_turns())

    @contextmanager
    def watching(self, key: str = EVERYTHING) -> Iterator[asyncio.Event]:
        changed = asyncio.Event()
        self.watchers.setdefault(key, set()).add(changed)
        try:
            yield changed
        finally:
            self.watchers[key].discard(changed)
            if not self.watchers[key]:
                del self.watchers[key]

    def wake_watchers(self, *keys: str) -> None:
        for key in keys:
            for changed in self.watchers.get(key, ()):
                changed.set()

    async def _take_turns(self) -> None:
        try:
            while True:
                requests, failed = self._next_requests(), False
                try:
                    outcomes = await self._turn(requests)
                except Exception as error:
                    outcomes, self.reported, failed = [error] * len(requests), True, True
                    if not (requests or isinstance(error, StoreUnavailable | NoSuchTournament)):
                        log.exception("tournament %s can't take in its results", self.id)
                for request, outcome in zip(requests, outcomes, strict=True):
                    if request.answer.cancelled():
                        continue
                    if isinstance(outcome, Exception):
                        request.answer.set_exception(outcome)
                    else:
                        request.answer.set_result(outcome)
                # After a failure, reports wait for the next request or the next search for them.
                if not self._waiting and (failed or not self.reported):
                    return
        finally:
            self.task = None

    def _next_requests(self) -> list[_Request]:
        waiting, requests = self._waiting, list[_Request]()
        if waiting and waiting[0].alone:
            return [waiting.popleft()]
        while waiting and not waiting[0].alone and len(requests) < REQUESTS_AT_ONCE:
            requests.append(waiting.popleft())
        return requests

    async def _turn(self, requests: list[_Request]) -> list[Any]:
        failures = lost_races = 0
        while True:
            try:
                live = await self._caught_up()
                await self._take_reports(live)
                outcomes = [await self._attempt(live, request) for request in requests]
                await self._save(live)
                return outcomes
            except PersistenceError as error:
                lost_races += isinstance(error, IntegrityError)
                failures += not isinstance(error, IntegrityError)
                if failures == SAVE_ATTEMPTS or lost_races == MAX_LOST_RACES:
                    raise StoreUnavailable(f"the store can't be used: {error}") from error
                self.reported = True
            finally:
                self.sealing = False

    async def _attempt(self, live: LiveTournament, request: _Request) -> Any:
        size = len(live.log)
        try:
            outcome = await request.work(live)
        except Exception as error:
            if len(live.log) > size:
                # Half of its entries must not be stored, so the whole turn fails.
                raise
            outcome = error
        await asyncio.sleep(0)
        return outcome

    async def _caught_up(self) -> LiveTournament:
        live = self.live
        if live and len(live.log) == self._stored:
            if not self._store.shared:
                return live
            newer = await asyncio.to_thread(self._store.entries_after, self.id, self._stored)
            if len(newer) <= MAX_FOLLOWED:
                live.follow(newer)
                self._stored = len(live.log)
                return live
        if not (stored := await asyncio.to_thread(self._store.entries_after, self.id, 0)):
            raise NoSuchTournament(self.id)
        self.live = await self._match_service.workers.run(
            "tournaments", partial(self._fold, stored)
        )
        self._stored, self.reported = len(stored), True
        return self.live

    def _fold(self, stored: list[bytes]) -> LiveTournament:
        service = self._match_service
        try:
            first = TournamentLink.read(stored[0])
            pinned_hash = first.entry.opening.definitions_hash
            playable = service.rulebook_cache.pinned(pinned_hash, service.store.definitions)
            live = LiveTournament(first, playable, service.signer)
            live.follow(stored[1:])
        except PersistenceError:
            raise
        except Exception as error:
            raise DamagedLog(f"the log of tournament {self.id} can't be read; audit it") from error
        return live

    async def _take_reports(self, live: LiveTournament) -> None:
        # After a crash, or beside another server, matches may be named but not yet made.
        await self._save(live)
        more = self.reported or self._store.shared
        while more:
            self.reported = False
            if reports := await asyncio.to_thread(self._store.reports, self.id):
                await self.sync.pull(live, (report.match_id for report in reports))
                await self._save(live)
                await asyncio.to_thread(self._store.delete_reports, self.id, reports)
            more = len(reports) == REPORTS_AT_ONCE

    async def _save(self, live: LiveTournament) -> None:
        if unsaved := live.log.stored[self._stored :]:
            await asyncio.to_thread(self._store.append, self.id, self._stored, unsaved)
            self._stored = len(live.log)
        await self.sync.push(live)
        if self.size != self._stored:
            self.size = self._stored
            self.wake_watchers(EVERYTHING, *live.affected)
            live.affected.clear()
        if live.token_cancelled:
            live.token_cancelled = False
            self.wake_watchers(*self.watchers)
            self._match_service.cache.wake_all()

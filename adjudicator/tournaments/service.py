"""Keeps tournaments in memory, and sees that each takes in what its matches report."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from time import monotonic
from typing import Final, TypeVar

from adjudicator.matches.periodic_tasks import PeriodicTasks
from adjudicator.matches.service import MatchService
from adjudicator.record.pinning import Pinned
from adjudicator.record.tournament_log import TournamentLink
from adjudicator.storage.errors import IntegrityError, PersistenceError
from adjudicator.storage.store import is_id
from adjudicator.storage.tournament_store import TournamentStore
from adjudicator.tournaments.errors import NoSuchTournament
from adjudicator.tournaments.live import LiveTournament
from adjudicator.tournaments.queue import EVERYTHING, TournamentQueue, Work

T = TypeVar("T")
# How often a server looks for reports that a crash has left, and for other servers' entries.
REPORTS_SECONDS: Final = 1
PEERS_SECONDS: Final = 0.25
IDLE_SECONDS: Final = 3_600
ROUND_CLOCK_SECONDS: Final = 1


class TournamentService:
    def __init__(self, match_service: MatchService) -> None:
        self.match_service = match_service
        self.store = TournamentStore(match_service.store.database)
        self.stopping = False
        self._queues: dict[str, TournamentQueue] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, periodic = asyncio.get_running_loop(), PeriodicTasks()
        match_store = self.match_service.store
        match_store.reported = lambda ids: loop.call_soon_threadsafe(self._take_reports, ids)
        periodic.every(REPORTS_SECONDS, self._find_reports)
        periodic.every(ROUND_CLOCK_SECONDS, self._read_round_clocks)
        periodic.every(IDLE_SECONDS / 10, self._evict_unused)
        if self.store.shared:
            periodic.every(PEERS_SECONDS, self._find_peers_entries)
        try:
            yield
        finally:
            self.stopping = True
            await periodic.stop()
            # A turn can stop anywhere, as it would in a crash.
            tasks = [queue.task for queue in self._queues.values() if queue.task]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def end_streams(self) -> None:
        self.stopping = True
        self.wake_streams()

    def wake_streams(self) -> None:
        """Each then checks that it may go on."""
        for queue in self._queues.values():
            queue.wake_watchers(*queue.watchers)

    def queue(self, tournament_id: str) -> TournamentQueue:
        if not (queue := self._queues.get(tournament_id)):
            if not is_id(tournament_id):
                raise NoSuchTournament(tournament_id)
            queue = TournamentQueue(tournament_id, self.store, self.match_service)
            self._queues[tournament_id] = queue
        queue.last_used = monotonic()
        return queue

    async def run(self, tournament_id: str, work: Work[T], *, alone: bool = False) -> T:
        """Do work on a tournament, and return its answer once all that it entered is stored."""
        return await self.queue(tournament_id).run(work, alone=alone)

    async def read(self, tournament_id: str, look: Callable[[LiveTournament], T]) -> T:
        async def work(live: LiveTournament) -> T:
            return look(live)

        return await self.run(tournament_id, work)

    async def create(self, first: TournamentLink, pinned: Pinned) -> None:
        """Store a first entry, unless the tournament has one."""
        tournament_id = first.entry.opening.tournament_id
        await asyncio.to_thread(self.store.prepare, tournament_id, pinned)
        with suppress(IntegrityError):
            await asyncio.to_thread(self.store.append, tournament_id, 0, [first.stored])

    def _take_reports(self, tournament_ids: Iterable[str]) -> None:
        for queue in () if self.stopping else map(self.queue, tournament_ids):
            queue.reported = True
            queue.wake()

    async def _find_reports(self) -> None:
        with suppress(PersistenceError):
            self._take_reports(await asyncio.to_thread(self.store.with_reports))

    async def _read_round_clocks(self) -> None:
        """A round's clock can change with no new entry in its tournament's log."""
        for queue in [each for each in self._queues.values() if EVERYTHING in each.watchers]:
            await queue.round_clock.read(queue.live)

    async def _find_peers_entries(self) -> None:
        if loaded := {id: queue for id, queue in self._queues.items() if queue.live}:
            with suppress(PersistenceError):
                for id, size in (await asyncio.to_thread(self.store.sizes, list(loaded))).items():
                    if size > loaded[id].size:
                        loaded[id].wake()

    def _evict_unused(self) -> None:
        for id, queue in list(self._queues.items()):
            unused = not queue.live or monotonic() - queue.last_used > IDLE_SECONDS
            if unused and not (queue.task or queue.watchers):
                del self._queues[id]

"""Stores the new entries of many matches together, and only then lets anyone see them."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Final

from adjudicator.matches.arrivals import Arrivals
from adjudicator.matches.batches import Batch, Batches
from adjudicator.matches.cache import MatchCache
from adjudicator.matches.deadlines import RETRY, DeadlineScheduler
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.outages import OutageTracker
from adjudicator.matches.stats import Stats
from adjudicator.matches.steady_clock import now
from adjudicator.matches.workers import Workers
from adjudicator.matches.writes import Write
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.store import Change, Store

# Its result is the matches in which another server stored an entry first.
Commit = Batch[Change, set[str]]
SAVE_ATTEMPTS: Final = 3
log = logging.getLogger(__name__)


class Commits:
    """`rule_again` takes a write that has yet to be stored, or to have its turn."""

    def __init__(
        self,
        store: Store,
        cache: MatchCache,
        deadlines: DeadlineScheduler,
        outages: OutageTracker,
        arrivals: Arrivals,
        workers: Workers,
        stats: Stats,
        rule_again: Callable[[Write[Any]], None],
    ) -> None:
        self._store = store
        self._cache = cache
        self._deadlines = deadlines
        self._outages = outages
        self._stalls = arrivals.stalls
        self._workers = workers
        self._stats = stats
        self._rule_again = rule_again
        self._batches = Batches(self._commit, self._committed)
        # The write, if any, that each match's commit is for.
        self._writes: dict[str, Write[Any]] = {}

    def add(self, match: LiveMatch, write: Write[Any] | None = None, *, alone: bool) -> Commit:
        commit = self._batches.add(match.take_change(), alone=alone)
        self._cache.unsaved[match.id] = commit.done
        if write:
            self._writes[match.id] = write
        return commit

    async def drain(self) -> None:
        await self._batches.drain()

    def _commit(self, changes: Sequence[Change]) -> set[str]:
        with self._stats.commit_seconds.time():
            return self._store.commit(changes)

    def _committed(self, commit: Commit) -> None:
        if commit.error:
            self._stats.failed_commits.inc()
            log.warning("a save of %d matches failed: %s", len(commit.items), commit.error)
        self._stats.lost_races.inc(len(commit.result or ()))
        self._workers.note_play()
        moment, entries = now(), []
        for match_id, events, _, _, _ in commit.items:
            del self._cache.unsaved[match_id]
            write = self._writes.pop(match_id, None)
            if commit.result is None or match_id in commit.result:
                self._not_stored(match_id, write, commit)
                continue
            for event in events:
                entries.append(event.link.entry)
            self._stalls.stored(match_id, entries[-1], moment)
            self._outages.saved(match_id)
            match = self._cache.matches[match_id]
            self._deadlines.expect(match_id, match.due, moment)
            if write and write.answer:
                write.stored(write.answer[0], match)
            elif write:
                self._rule_again(write)
            self._cache.wake(match_id, match)
            match.announced()
        self._stats.count(*entries)

    def _not_stored(self, match_id: str, write: Write[Any] | None, commit: Commit) -> None:
        # It holds an entry that the store may not.
        self._cache.forget(match_id)
        if commit.error:
            # To end its down time as soon as it can be written again.
            self._deadlines.expect(match_id, now() + RETRY)
        if write is None:
            return
        write.failures += commit.error is not None
        if write.failures < SAVE_ATTEMPTS:
            self._rule_again(write)
        else:
            self._outages.save_failed(match_id, write.arrival)
            write.failed(failure_of(commit))


async def is_stored(commit: Commit, match_id: str) -> bool:
    await commit.done.wait()
    return commit.result is not None and match_id not in commit.result


def failure_of(commit: Commit) -> StoreUnavailable:
    return StoreUnavailable(f"the store can't be written: {commit.error}")

"""The matches that are in memory, and the streams that wait for each to change."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Final

from adjudicator.matches.live import LiveMatch

MAX_LIVE: Final = 20_000
IDLE_SECONDS: Final = 600
FINISHED_SECONDS: Final = 10


class MatchCache:
    def __init__(self, unsaved: Container[str]) -> None:
        self._unsaved = unsaved
        # The least recently used first.
        self.matches: OrderedDict[str, LiveMatch] = OrderedDict()
        self.watchers: dict[str, set[asyncio.Event]] = {}

    def use(self, match_id: str) -> LiveMatch | None:
        if match := self.matches.get(match_id):
            self.matches.move_to_end(match_id)
            match.last_used = time.monotonic()
        return match

    def admit(self, match: LiveMatch) -> LiveMatch:
        if len(self.matches) >= MAX_LIVE:
            self.matches.pop(next((id for id in self.matches if id not in self._unsaved), ""), None)
        self.matches[match.id], match.last_used = match, time.monotonic()
        return match

    def forget(self, match_id: str) -> None:
        """Drop a copy that can't be trusted. Its streams load it again."""
        del self.matches[match_id]
        self.wake(match_id)

    def evict_unused(self) -> None:
        """Drop the matches that nobody is using."""
        moment, leaving = time.monotonic(), []
        for id, match in self.matches.items():
            unused = moment - match.last_used
            if unused < FINISHED_SECONDS:
                break
            if id not in self.watchers and (unused >= IDLE_SECONDS or not match.due):
                leaving.append(id)
        for id in leaving:
            if id not in self._unsaved:
                del self.matches[id]

    @contextmanager
    def watching(self, match_id: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the match may have changed."""
        changed = asyncio.Event()
        watchers = self.watchers.setdefault(match_id, set())
        watchers.add(changed)
        try:
            yield changed
        finally:
            watchers.discard(changed)
            if not watchers:
                del self.watchers[match_id]

    def wake(self, match_id: str) -> None:
        for changed in self.watchers.get(match_id, ()):
            changed.set()

    def wake_all(self) -> None:
        for match_id in self.watchers:
            self.wake(match_id)

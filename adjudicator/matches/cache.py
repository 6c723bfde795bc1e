"""The matches that are in memory, and the streams that wait for each to change."""

import asyncio
import time
from collections import OrderedDict
from typing import Final, Protocol

from adjudicator.engine.seats import Viewer
from adjudicator.matches.live import LiveMatch

MAX_LIVE: Final = 20_000
IDLE_SECONDS: Final = 600
FINISHED_SECONDS: Final = 10


class Watcher(Protocol):
    viewer: Viewer

    def wake(self, match: LiveMatch | None) -> None:
        """The match may have changed. If it is given, it is as stored, and must be left so."""


class MatchCache:
    def __init__(self) -> None:
        # A match is in one commit or slow act at most, and whoever wants the match waits for that.
        self.unsaved: dict[str, asyncio.Event] = {}
        # The least recently used first.
        self.matches: OrderedDict[str, LiveMatch] = OrderedDict()
        self.watchers: dict[str, set[Watcher]] = {}

    def use(self, match_id: str) -> LiveMatch | None:
        if match := self.matches.get(match_id):
            self.matches.move_to_end(match_id)
            match.last_used = time.monotonic()
        return match

    def admit(self, match: LiveMatch) -> LiveMatch:
        if len(self.matches) >= MAX_LIVE:
            self.matches.pop(next((id for id in self.matches if id not in self.unsaved), ""), None)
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
            if id not in self.unsaved:
                del self.matches[id]

    def watch(self, match_id: str, watcher: Watcher) -> None:
        self.watchers.setdefault(match_id, set()).add(watcher)

    def unwatch(self, match_id: str, watcher: Watcher) -> None:
        self.watchers[match_id].remove(watcher)
        if not self.watchers[match_id]:
            del self.watchers[match_id]

    def wake(self, match_id: str, match: LiveMatch | None = None) -> None:
        # A copy, since a watcher may stop.
        for watcher in tuple(self.watchers.get(match_id, ())):
            watcher.wake(match)

    def wake_all(self) -> None:
        for match_id in tuple(self.watchers):
            self.wake(match_id)

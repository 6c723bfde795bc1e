"""Joins pinned definitions to today's code, once for all the matches that share them."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from adjudicator.engine.errors import InvalidInput, RulebookError
from adjudicator.engine.rulebook import Rulebook
from adjudicator.record.pinning import Pinned, pin, unpin

Find: TypeAlias = Callable[[str], Rulebook]


class Playable(NamedTuple):
    pinned: Pinned
    # None if the game is missing or broken, or can't read the cards. The match still replays.
    rulebook: Rulebook | None
    # Why it is None.
    problem: str = ""


class RulebookCache:
    def __init__(self, find: Find, find_for_stored: Find | None = None) -> None:
        """A stored match may be of a game that is no longer on offer, hence `find_for_stored`."""
        self._find = find
        self.find_for_stored = find_for_stored or find
        self._current: dict[Rulebook, Playable] = {}
        self._by_hash: dict[bytes, Playable] = {}

    def empty_copy(self) -> "RulebookCache":
        return RulebookCache(self._find, self.find_for_stored)

    def current(self, name: str, seat_count: int = 0) -> Playable:
        """What a new match would pin."""
        rulebook = self._find(name).for_seats(seat_count)
        if rulebook not in self._current:
            playable = self._current[rulebook] = Playable(pin(rulebook.definitions), rulebook)
            self._by_hash[playable.pinned.hash] = playable
        return self._current[rulebook]

    def pinned(self, definitions_hash: bytes, fetch: Callable[[bytes], bytes]) -> Playable:
        if definitions_hash not in self._by_hash:
            pinned = unpin(fetch(definitions_hash))
            if pinned.hash != definitions_hash:
                raise ValueError("the pinned definitions don't have the hash that the match names")
            definitions = pinned.definitions
            try:
                today = self.find_for_stored(f"{definitions.id}@{definitions.edition}")
                playable = Playable(pinned, today.with_definitions(definitions))
            except (InvalidInput, RulebookError) as error:
                playable = Playable(pinned, None, str(error))
            self._by_hash[definitions_hash] = playable
        return self._by_hash[definitions_hash]

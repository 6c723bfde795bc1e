"""Joins pinned definitions to today's code, once for all the matches that share them."""

from collections.abc import Callable
from typing import NamedTuple

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Rulebook
from adjudicator.record.pinning import Pinned, pin, unpin


class Playable(NamedTuple):
    pinned: Pinned
    # None if this version lacks the edition or can't read its cards. The match still replays.
    rulebook: Rulebook | None


class RulebookCache:
    def __init__(self, find: Callable[[str], Rulebook]) -> None:
        self._find = find
        self._current: dict[Rulebook, Playable] = {}
        self._by_hash: dict[bytes, Playable] = {}

    def current(self, name: str) -> Playable:
        """What a new match would pin."""
        rulebook = self._find(name)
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
                today = self._find(f"{definitions.id}@{definitions.edition}")
                rulebook = today.with_definitions(definitions)
            except InvalidInput:
                rulebook = None
            self._by_hash[definitions_hash] = Playable(pinned, rulebook)
        return self._by_hash[definitions_hash]

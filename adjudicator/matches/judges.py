"""The named judges: a log of addings and revokings, of which an adding's number is in its token."""

import asyncio
from typing import Final

from adjudicator.engine.errors import Malformed
from adjudicator.engine.text import loosely
from adjudicator.matches.errors import KeyReused, WrongState
from adjudicator.matches.store import JudgeChange, Store

ORGANISER: Final = "organiser"


class Judges:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._changing = asyncio.Lock()
        self._load(store.judge_log())

    def _load(self, log: list[JudgeChange]) -> None:
        self._by_key = {change.key: change for change in log}
        latest = {change.name: change for change in log}
        self._names = {c.number: c.name for c in sorted(latest.values()) if c.added}

    @property
    def names(self) -> list[str]:
        return list(self._names.values())

    def name_of(self, number: int) -> str | None:
        return self._names.get(number)

    async def refresh(self) -> None:
        """Learn of changes made through other servers."""

    async def change(self, key: str, name: str, *, added: bool) -> int:
        """Add or revoke a judge, and return the number of that change."""
        if loosely(name) in ("", ORGANISER):
            raise Malformed(f"a judge needs a name, other than {ORGANISER!r}")
        # Shielded: a caller who hangs up must not leave a stored change unknown here.
        return await asyncio.shield(self._change(key, name, added))

    async def _change(self, key: str, name: str, added: bool) -> int:
        async with self._changing:
            self._load(await asyncio.to_thread(self._store.judge_log))
            if earlier := self._by_key.get(key):
                if (earlier.name, earlier.added) != (name, added):
                    raise KeyReused(key)
                return earlier.number
            if added and loosely(name) in map(loosely, self.names):
                raise WrongState(f"there is already a judge called {name!r}")
            if not added and name not in self.names:
                raise WrongState(f"there is no judge called {name!r}")
            change = JudgeChange(len(self._by_key) + 1, key, name, added)
            await asyncio.to_thread(self._store.log_judge, change)
            self._load([*self._by_key.values(), change])
            return change.number

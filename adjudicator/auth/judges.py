"""The named judges: a log of addings and revokings, of which an adding's number is in its token."""

import asyncio
from contextlib import suppress
from typing import Final, NamedTuple

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.text import loosely
from adjudicator.matches.errors import KeyReused, WrongState
from adjudicator.record.crypto import digest
from adjudicator.storage.errors import IntegrityError
from adjudicator.storage.store import Store

ORGANISER: Final = "organiser"
# The name under which a tournament acts on its own matches.
TOURNAMENT: Final = "tournament"
# The values of the column `added`. Only release 1.0.0 wrote the second.
REVOKED, ADDED_BY_NUMBER, ADDED = range(3)


def check_name(name: str) -> None:
    if loosely(name) in ("", ORGANISER, TOURNAMENT):
        raise InvalidInput(
            f"a judge needs a name, other than {ORGANISER!r} and {TOURNAMENT!r}"
        ).because("judge_name_invalid")


class _Change(NamedTuple):
    number: int
    key: str
    name: str
    kind: int

    @property
    def added(self) -> bool:
        return self.kind != REVOKED

    @property
    def token_number(self) -> int:
        """It depends on the name, as after a restore from backup another judge gets the number."""
        if self.kind != ADDED:
            return self.number
        return self.number << 32 | int.from_bytes(
            digest("adjudicator.judge", self.name.encode())[:4]
        )


class Judges:
    def __init__(self, store: Store) -> None:
        self._database = store.database
        self._by_key: dict[str, _Change] = {}
        self._names: dict[int, str] = {}
        self._learn(self._read_newer())

    @property
    def names(self) -> list[str]:
        return list(self._names.values())

    def name_of(self, token_number: int) -> str | None:
        return self._names.get(token_number)

    async def refresh(self) -> None:
        """Learn of changes made through other servers."""
        if self._database.shared:
            self._learn(await asyncio.to_thread(self._read_newer))

    async def change(self, key: str, name: str, *, added: bool) -> int:
        """Add or revoke a judge, and return the number for the token."""
        if added or loosely(name) != TOURNAMENT:
            check_name(name)
        # Shielded: a caller who hangs up must not leave a stored change unknown here.
        return await asyncio.shield(self._change(key, name, added))

    async def _change(self, key: str, name: str, added: bool) -> int:
        while True:
            self._learn(await asyncio.to_thread(self._read_newer))
            if earlier := self._by_key.get(key):
                if (earlier.name, earlier.added) != (name, added):
                    raise KeyReused(key)
                return earlier.token_number
            if added and loosely(name) in map(loosely, self.names):
                raise WrongState(f"there is already a judge called {name!r}").because(
                    "judge_exists", name=name
                )
            if not added and name not in self.names:
                raise WrongState(f"there is no judge called {name!r}").because(
                    "no_such_judge", name=name
                )
            change = _Change(self._last_number + 1, key, name, ADDED if added else REVOKED)
            # The number decides a race, and the loser checks its change again.
            with suppress(IntegrityError):
                await asyncio.to_thread(self._write, change)
                self._learn([change])
                return change.token_number

    @property
    def _last_number(self) -> int:
        return len(self._by_key)

    def _learn(self, changes: list[_Change]) -> None:
        if changes:
            self._by_key |= {change.key: change for change in changes}
            latest = {change.name: change for change in sorted(self._by_key.values())}
            self._names = {c.token_number: c.name for c in sorted(latest.values()) if c.added}

    def _read_newer(self) -> list[_Change]:
        rows = self._database.query("SELECT * FROM judges WHERE number > ?", self._last_number)
        return [_Change(n, key.decode(), name.decode(), kind) for n, key, name, kind in rows]

    def _write(self, change: _Change) -> None:
        row = (change.number, change.key.encode(), change.name.encode(), change.kind)
        self._database.execute("INSERT INTO judges VALUES (?, ?, ?, ?)", *row)

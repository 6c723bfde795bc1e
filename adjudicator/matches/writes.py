"""A request to add to a match's log, from its arrival until it is stored or fails."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from adjudicator.matches.live import LiveMatch

T = TypeVar("T")


@dataclass(slots=True)
class Write(Generic[T]):
    match_id: str
    # It is given the match and the time to enter. It runs again after a failed save, so it must
    # look up its idempotency key first: the save may have gone through after all.
    act: Callable[[LiveMatch, int], T]
    # A clock that ran out before this is dealt with first, so a busy server decides no match.
    arrival: int
    # One of these two is called, once. Neither may raise, or start another write at once.
    stored: Callable[[T, LiveMatch], None]
    failed: Callable[[Exception], None]
    # Whether `act` needs the match's tables, which a finished match must first fold.
    tables: bool = True
    # Whether `act` runs on a worker thread, while all else that wants the match waits.
    slow: bool = False
    # What `act` returned, or nothing if a time-out or down time had to be stored before it.
    answer: tuple[T] | None = None
    # Whether other servers' entries are looked for first. A stored entry needs no such look,
    # since the store would have refused it if the copy was behind.
    certain: bool = False
    failures: int = 0
    abandoned: bool = False

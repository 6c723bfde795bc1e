"""Brings a stored match back into play. These calls block, so they run in threads."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.matches.errors import DamagedLog
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record.crypto import Signer
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.storage.store import Store

# A match in play with up to so many steps is loaded at full speed, as its seats are waiting.
QUICK_LOAD_STEPS: Final = 2_000


def may_load_slowly(store: Store, match_id: str) -> bool:
    try:
        summary = store.summary(match_id)
    except PersistenceError as error:
        raise _not_read(error) from error
    return summary is not None and (
        summary.status == pb.STATUS_FINISHED or summary.step > QUICK_LOAD_STEPS
    )


def load(
    store: Store, rulebook_cache: RulebookCache, signer: Signer, match_id: str
) -> LiveMatch | None:
    try:
        stored = store.read(match_id)
        if stored is None:
            return None
        aggregate = store.match_of(stored)
        if stored.is_cut(aggregate.match_log):
            # One more entry would write the row again, and so hide the cut.
            raise DamagedLog("the log is shorter than the index says")
        pinned_hash = aggregate.match_log.opening.definitions_hash
        playable = rulebook_cache.pinned(pinned_hash, store.definitions)
        match = LiveMatch(aggregate, playable, signer)
        match.indexed.damaged = not stored.row_agrees(aggregate.match_log)
        match.resume(now())
    except PersistenceError as error:
        raise _not_read(error) from error
    except Exception as error:
        raise DamagedLog(f"the log of match {match_id} can't be read; audit it") from error
    return match


def _not_read(error: PersistenceError) -> StoreUnavailable:
    return StoreUnavailable(f"the store can't be read: {error}")

"""Audits a match as it is in the store, not as it is in memory: its log, and its index row."""

from collections.abc import Mapping

from adjudicator import v1 as pb
from adjudicator.audit import store_findings
from adjudicator.audit.entries import audit
from adjudicator.audit.report import Audit
from adjudicator.matches.errors import NoSuchMatch
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.index_check import StoredLog
from adjudicator.storage.store import Store


def audit_stored(
    store: Store, match_id: str, public_keys: Mapping[str, bytes], rulebook_cache: RulebookCache
) -> Audit:
    stored = store.read(match_id)
    if stored is None:
        raise NoSuchMatch(match_id)
    entries = [event.state for event in stored.events]
    found = audit(match_id, entries, store.definitions, public_keys, rulebook_cache)
    if found.verdict != pb.VERDICT_ALTERED:
        _check_rows(store, stored, found)
    return found


def _check_rows(store: Store, stored: StoredLog, found: Audit) -> None:
    try:
        match_log = store.match_of(stored).match_log
    except Exception:
        # A row's topic or version, which no signature covers.
        found.altered(store_findings.MISFILED)
        return
    if not stored.is_cut(match_log):
        if not stored.row_agrees(match_log):
            found.unverified(store_findings.ROW_DAMAGED.fill(count=found.entries))
    elif stored.summary and stored.summary.step > match_log.step:
        found.altered_at(match_log.step + 1, store_findings.CUT_SHORT)
    else:
        found.altered(store_findings.CUT_AFTER.at(match_log.step))

"""The Judging service."""

import asyncio

from adjudicator import v1 as pb
from adjudicator.api import limits
from adjudicator.api.tokens import Caller
from adjudicator.engine.errors import Malformed
from adjudicator.matches.errors import NoSuchMatch
from adjudicator.matches.hall import Hall
from adjudicator.matches.keyring import Keyring
from adjudicator.record.audit import audit
from adjudicator.record.ledger import Link, is_step


class Judging:
    def __init__(self, hall: Hall, keyring: Keyring) -> None:
        self._hall = hall
        self._keyring = keyring

    async def list_matches(
        self, request: pb.ListMatchesRequest, caller: Caller
    ) -> pb.ListMatchesResponse:
        caller.as_organiser()
        token = request.page_token or "0"
        if not (token.isascii() and token.isdigit() and len(token) < 18):
            raise Malformed("page_token is not one that this server gave out")
        size = min(request.page_size or 100, limits.MAX_PAGE)
        return await asyncio.to_thread(self._hall.store.page, int(token), size)

    async def audit_match(
        self, request: pb.AuditMatchRequest, caller: Caller
    ) -> pb.AuditMatchResponse:
        caller.as_organiser()
        return await asyncio.to_thread(self._audit, request.match_id)

    def _audit(self, match_id: str) -> pb.AuditMatchResponse:
        """Audit what is in the store, not what is in memory."""
        store, keys = self._hall.store, self._keyring.public_keys
        summary = store.summary(match_id)
        if summary is None:
            raise NoSuchMatch(match_id)
        stored = store.stored_entries(match_id)
        found = audit(match_id, stored, store.definitions, keys, self._hall.pool)
        if found.verdict != pb.VERDICT_ALTERED:
            steps = sum(is_step(Link.read(data).entry) for data in stored)
            if steps < summary.step:
                found.altered(f"altered at step {steps + 1}: the log is cut short")
        return pb.AuditMatchResponse(
            verdict=found.verdict, moves=found.moves, problems=found.problems
        )

"""The calls of the Tournaments service that read a whole tournament: its export and its audit."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Final

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.audit.tournament.matches import check_match
from adjudicator.audit.tournament.verifying import TournamentAudit
from adjudicator.auth.tokens import Caller, WrongRole
from adjudicator.matches.errors import DamagedLog, MatchError
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record.archive import write_archive
from adjudicator.record.match_log import Link
from adjudicator.server import limits
from adjudicator.server.services.tournament_calls import TournamentCalls
from adjudicator.tournaments.live import LiveTournament, Sender
from adjudicator.tournaments.stored_archive import StoredArchive

CHUNK_BYTES: Final = 1 << 20
THROUGH: Final = "ExportTournament"


class Archives(TournamentCalls):
    async def export_tournament(
        self, request: pb.ExportTournamentRequest, caller: Caller
    ) -> AsyncIterator[pb.ExportTournamentResponse]:
        id, matches = caller.in_tournament(request.tournament_id), self._service.match_service
        in_play: list[str] = []

        async def work(live: LiveTournament) -> pb.TournamentProof:
            state = live.state
            if not (caller.judge or (caller.player and state.released)):
                raise WrongRole(
                    "a judge may export a tournament, and so may a player once it is released"
                ).because("not_released")
            if not state.released:
                await live.enter(pb.TournamentEntry(look=THROUGH), Sender(caller.judge))
            in_play[:] = (
                each.id
                for each in state.matches.values()
                if not (each.result.finished or each.discarded)
            )
            return live.prove()

        try:
            head = await self._service.run(id, work)
        except DamagedLog:
            # The archive is how a judge shows the damage to others.
            caller.as_judge()
            head = None
        for match_id in in_play:
            with suppress(MatchError):
                await matches.write(match_id, partial(_look, caller.judge), now())
        stored = partial(StoredArchive, id, head, matches.store, matches.signer, caller.player)
        members = await self._workers.run("exports", stored)
        parts, count = write_archive(members), len(members.match_ids)
        while part := await self._workers.run("exports", partial(next, parts, None)):
            data, done = part
            for start in range(0, len(data), CHUNK_BYTES):
                self._check_stream(caller)
                chunk = data[start : start + CHUNK_BYTES]
                yield pb.ExportTournamentResponse(chunk=chunk, matches_done=done, matches=count)

    async def audit_tournament(
        self, request: pb.AuditTournamentRequest, caller: Caller
    ) -> AsyncIterator[pb.AuditTournamentResponse]:
        caller.as_judge()
        id, matches = caller.in_tournament(request.tournament_id), self._service.match_service
        keys = self._keyring.public_keys
        # Before the log is read, which then names each of these unless it has lost entries.
        labelled = await asyncio.to_thread(self._labelled, id)
        try:
            head = await self._service.read(id, lambda live: live.prove())
        except DamagedLog:
            head = None

        def begin() -> TournamentAudit:
            members = StoredArchive(id, head, matches.store, matches.signer)
            for match_id in labelled.symmetric_difference(members.match_ids):
                if self._is_of(id, match_id):
                    members.match_ids.setdefault(match_id, [])
                elif not matches.store.stored_entries(match_id):
                    members.match_ids.pop(match_id, None)
            return TournamentAudit(members, keys, may_withhold=False)

        audit = await self._workers.run("audits", begin)
        waiting = audit.matches()

        def check_next() -> None:
            audit.report.add(check_match(*next(waiting), keys, matches.rulebook_cache))

        for done in range(audit.match_count):
            self._check_stream(caller)
            yield pb.AuditTournamentResponse(matches_done=done, matches=audit.match_count)
            await self._workers.run("audits", check_next)
        yield await self._workers.run("audits", audit.message)

    def _labelled(self, tournament_id: str) -> set[str]:
        listing, ids = pb.ListMatchesRequest(labels={"tournament": tournament_id}), set[str]()
        after = 0
        while True:
            page = self._service.match_service.store.page(listing, after, limits.MAX_PAGE)
            ids.update(summary.match.id for summary in page.matches)
            if not (after := limits.read_page_token(page.next_page_token)):
                return ids

    def _is_of(self, tournament_id: str, match_id: str) -> bool:
        """By its opening, since the organiser can give any match any label."""
        with suppress(DecodeError, IndexError, ValueError):
            first = self._service.match_service.store.stored_entries(match_id)[0]
            return Link.read(first).entry.opening.tournament.tournament_id == tournament_id
        return False


def _look(judge: str, match: LiveMatch, time: int) -> None:
    # A finished match may be sealed at any moment. The tournament's own entry covers those.
    if not match.finished:
        match.look(judge, THROUGH, time)

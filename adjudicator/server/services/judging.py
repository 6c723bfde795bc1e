"""The Judging service."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Final

import yaml

from adjudicator import v1 as pb
from adjudicator.audit.latest_rules import parts_at
from adjudicator.auth.judges import Judges
from adjudicator.auth.keyring import Keyring
from adjudicator.auth.tokens import Caller, WrongRole
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.seats import JUDGE, SPECTATOR
from adjudicator.matches.errors import DamagedLog, OverLimit, WrongState
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record.bundle import write_bundle
from adjudicator.record.codec import write_text
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.private_parts import copy_for
from adjudicator.referee import views
from adjudicator.referee.acts import ACTS_ON_MANY
from adjudicator.referee.preview import previewed
from adjudicator.referee.what_if import what_if
from adjudicator.server import limits
from adjudicator.server.access import Access
from adjudicator.server.rpc_errors import error_detail
from adjudicator.server.services.rulebooks import read_moves, ruling_message
from adjudicator.server.services.store_audit import audit_stored
from adjudicator.storage.index_check import unindexed
from adjudicator.tournaments import judges as tournament_judges
from adjudicator.tournaments.live import LiveTournament
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import Narrator
from adjudicator.wording.states import state

CHUNK_BYTES: Final = 1 << 20
ORGANISERS_ACTS: Final = ("reissue_token", "release")
# They build a table anew, and a correction plays trial moves on it.
RESTARTING_ACTS: Final = ("rewind", "correct", "release_hold")


class Judging:
    def __init__(self, access: Access, judges: Judges, keyring: Keyring) -> None:
        self._access = access
        self._match_service = access.match_service
        self._judges = judges
        self._tournaments = access.tournaments.service
        self._keyring = keyring
        self._shipped = GameRegistry()

    async def add_judge(self, request: pb.AddJudgeRequest, caller: Caller) -> pb.AddJudgeResponse:
        number = await self._change_judges(request, caller, added=True)
        return pb.AddJudgeResponse(
            token=self._access.tokens.token(request.tournament_id, "judge", number)
        )

    async def revoke_judge(
        self, request: pb.RevokeJudgeRequest, caller: Caller
    ) -> pb.RevokeJudgeResponse:
        await self._change_judges(request, caller, added=False)
        self._match_service.cache.wake_all()
        self._tournaments.wake_streams()
        return pb.RevokeJudgeResponse()

    async def list_judges(
        self, request: pb.ListJudgesRequest, caller: Caller
    ) -> pb.ListJudgesResponse:
        caller.as_organiser()
        if request.tournament_id:
            names = await self._tournaments.read(request.tournament_id, tournament_judges.names)
            return pb.ListJudgesResponse(names=names)
        await self._judges.refresh()
        return pb.ListJudgesResponse(names=self._judges.names)

    async def get_caller(
        self, request: pb.GetCallerRequest, caller: Caller
    ) -> pb.GetCallerResponse:
        return pb.GetCallerResponse(
            name=caller.as_judge(), organiser=caller.is_organiser, tournament_id=caller.tournament
        )

    async def list_matches(
        self, request: pb.ListMatchesRequest, caller: Caller
    ) -> pb.ListMatchesResponse:
        caller.as_judge()
        limits.check_labels(request.labels)
        limits.at_most("player", len(request.player), limits.MAX_NAME)
        limits.at_most("search", len(request.search), limits.MAX_NAME)
        limits.at_most("search, in words,", len(request.search.split()), limits.MAX_LABELS)
        limits.at_most("statuses", len(request.statuses), limits.MAX_LABELS)
        if own := caller.tournament:
            caller.in_tournament(request.labels.get("tournament", ""))
        store, size = self._match_service.store, min(request.page_size or 100, limits.MAX_PAGE)
        if request.unindexed:
            among = await self._tournaments.read(own, _match_ids) if own else None
            listing = dict(request.labels), request.page_token, size, among
            return await asyncio.to_thread(unindexed, store.database, *listing)
        after = limits.read_page_token(request.page_token)
        began = now()
        page = await asyncio.to_thread(store.page, request, after, size, own)
        page.time.FromMicroseconds(began)
        for summary in page.matches if request.include_wording else ():
            write_text(summary.state, state(summary))
        return page

    async def act_on_match(
        self, request: pb.ActOnMatchRequest, caller: Caller
    ) -> pb.ActOnMatchResponse:
        _check_act(request.act, request.idempotency_key, caller)
        try:
            answer = await self._act(request, caller)
        except InvalidInput:
            if request.act.HasField("correct"):
                # Why it was turned down can tell where a hidden card is.
                await self._access.look(request.match_id, caller, JUDGE, "ActOnMatch")
            raise
        response = pb.ActOnMatchResponse(receipt=answer.receipt)
        # Not as a judge sees it: acting is no reason to see the cards.
        views.write_update(response.update, answer.entry_view, SPECTATOR)
        response.update.act.reason = request.act.reason
        if seat := request.act.reissue_token:
            # As of this act, or a retry would hand out the token of a later reissue.
            match = await self._match_service.read(request.match_id)
            generation = match.generation_at(seat, answer.receipt.step)
            response.token = self._access.tokens.token(request.match_id, seat, generation)
        return response

    async def act_on_matches(
        self, request: pb.ActOnMatchesRequest, caller: Caller
    ) -> pb.ActOnMatchesResponse:
        _check_act(request.act, request.idempotency_key, caller)
        if request.act.WhichOneof("kind") not in ACTS_ON_MANY:
            raise InvalidInput(f"only {', '.join(ACTS_ON_MANY)} can be done to many matches")
        if not request.labels:
            raise InvalidInput("labels needs at least one label")
        response = pb.ActOnMatchesResponse()
        key, act = request.idempotency_key, request.act
        seen = request.seen_time.ToMicroseconds()
        listing = pb.ListMatchesRequest(labels=request.labels, page_size=limits.MAX_PAGE)
        while True:
            page = await self.list_matches(listing, caller)
            # One arrival for all, so that their clocks stop at the same moment.
            ids, arrival = [summary.match.id for summary in page.matches], now()
            acting = []
            for id in ids:
                each = pb.ActOnMatchRequest(match_id=id, idempotency_key=key, act=act)
                acting.append(asyncio.create_task(self._act(each, caller, arrival, seen)))
                # Other matches are played in between.
                await asyncio.sleep(0)
            outcomes = await asyncio.gather(*acting, return_exceptions=True)
            for match_id, outcome in zip(ids, outcomes, strict=True):
                if isinstance(outcome, NotAllowed | WrongRole | DamagedLog | OverLimit):
                    response.skipped[match_id] = str(outcome)
                    response.skipped_details[match_id].CopyFrom(error_detail(outcome))
                elif isinstance(outcome, BaseException):
                    raise outcome
                else:
                    response.done.append(match_id)
            if not page.next_page_token:
                return response
            listing.page_token = page.next_page_token

    async def preview_act(
        self, request: pb.PreviewActRequest, caller: Caller
    ) -> pb.PreviewActResponse:
        judge = caller.as_judge()
        limits.check_act(request.act)
        match = await self._access.look(request.match_id, caller, JUDGE, "PreviewAct")
        work = partial(previewed, match.spare_referee(), judge, request.act, now())
        response = await self._match_service.workers.run("previews", work)
        if request.include_wording:
            wording = Narrator(self._access.names(match)).word(response.update)
            response.update.wording.CopyFrom(wording)
        return response

    async def what_if(self, request: pb.WhatIfRequest, caller: Caller) -> pb.WhatIfResponse:
        caller.as_judge()
        seats = (await self._access.read(request.match_id, caller)).match_log.seats
        moves = read_moves(request.moves, seats)
        match = await self._access.look(request.match_id, caller, JUDGE, "WhatIf")
        match_log, rulebook = match.match_log.frozen(), match.referee.rulebook
        if rulebook is None:
            raise WrongState("this version can't play the match's pinned rulebook").because(
                "rulebook_missing"
            )
        step, definitions = request.step or match_log.step, rulebook.definitions
        names = self._access.names(match)

        def work() -> pb.WhatIfResponse:
            shipped = self._shipped.get(f"{definitions.id}@{definitions.edition}").definitions.cards
            ruling, case = what_if(match_log, rulebook, step, moves, shipped)
            text = yaml.safe_dump(
                case, allow_unicode=True, sort_keys=False, default_flow_style=None
            )
            response = pb.WhatIfResponse(ruling=ruling_message(ruling), case_file=text.encode())
            if request.include_wording:
                _word_what_if(response, request.moves, names)
            return response

        return await self._match_service.workers.run("previews", work)

    async def export_match(
        self, request: pb.ExportMatchRequest, caller: Caller
    ) -> pb.ExportMatchResponse:
        bundle = await self._export(request.match_id, caller, "ExportMatch")
        return pb.ExportMatchResponse(bundle=bundle)

    async def stream_export(
        self, request: pb.StreamExportRequest, caller: Caller
    ) -> AsyncIterator[pb.StreamExportResponse]:
        bundle = await self._export(request.match_id, caller, "StreamExport")
        for start in range(0, len(bundle), CHUNK_BYTES):
            yield pb.StreamExportResponse(chunk=bundle[start : start + CHUNK_BYTES])

    async def audit_match(
        self, request: pb.AuditMatchRequest, caller: Caller
    ) -> pb.AuditMatchResponse:
        caller.as_judge()
        service, keys = self._match_service, self._keyring.public_keys
        work = partial(audit_stored, service.store, request.match_id, keys, service.rulebook_cache)
        response = (await service.workers.run("audits", work)).message()
        if request.latest_rules and response.verdict != pb.VERDICT_ALTERED:
            compare = partial(self._parts_at, request.match_id)
            response.parts_at = await service.workers.run("audits", compare)
        return response

    def _parts_at(self, match_id: str) -> int:
        service = self._match_service
        stored = service.store.stored_entries(match_id)
        opening = Link.read(stored[0]).entry.opening
        playable = service.rulebook_cache.pinned(
            opening.definitions_hash, service.store.definitions
        )
        if playable.rulebook is None:
            return 0
        today = self._shipped.get(f"{opening.rulebook}@{opening.edition}")
        return parts_at(stored, playable.pinned.definitions, today) or 0

    async def _export(self, match_id: str, caller: Caller, through: str) -> bytes:
        if not caller.judge:
            caller.as_seat(match_id)
        match = await self._access.look(match_id, caller, JUDGE, through)
        match_log = match.match_log.frozen()
        released = match_log.standing.released
        if match_log.tournament_id:
            released = await self._access.tournaments.is_released(match_log.tournament_id)
        if not (caller.judge or released):
            raise WrongRole("a seat may export a match once the organiser has released it").because(
                "not_released"
            )
        entries = copy_for(match_log.seats if caller.judge else [caller.seat], match_log.stored)
        work = partial(write_bundle, match_log, match.pinned.data, self._keyring.signer, entries)
        return await self._match_service.workers.run("exports", work)

    async def _change_judges(
        self, request: pb.AddJudgeRequest | pb.RevokeJudgeRequest, caller: Caller, *, added: bool
    ) -> int:
        caller.as_organiser()
        limits.check_key(request.idempotency_key)
        limits.at_most("name", len(request.name), limits.MAX_NAME)
        if request.tournament_id:
            work = partial(tournament_judges.change, request=request, added=added)
            return await self._tournaments.run(request.tournament_id, work)
        return await self._judges.change(request.idempotency_key, request.name, added=added)

    async def _act(
        self, request: pb.ActOnMatchRequest, caller: Caller, arrival: int = 0, seen: int = 0
    ) -> Answer:
        def act(match: LiveMatch, time: int) -> Answer:
            if seen:
                _check_not_done_since(seen, match.match_log, request, caller.judge)
            return match.act(caller.judge, request, time)

        slow = request.act.WhichOneof("kind") in RESTARTING_ACTS
        return await self._access.write(request.match_id, caller, act, arrival, slow=slow)


def _match_ids(live: LiveTournament) -> list[str]:
    return list(live.state.matches)


def _check_not_done_since(
    time: int, match_log: MatchLog, request: pb.ActOnMatchRequest, judge: str
) -> None:
    if match_log.link_with_key("", judge, request.idempotency_key):
        return
    kind = request.act.WhichOneof("kind")
    for entry in match_log.acts_after(0):
        if entry.time >= time and entry.act.WhichOneof("kind") == kind:
            repeated = NotAllowed(f"{entry.judge} has done the same since `seen_time`")
            raise repeated.because("act_repeated", judge=entry.judge)


def _word_what_if(response: pb.WhatIfResponse, moves: Sequence[pb.SeatMove], names: Names) -> None:
    ruling, update = response.ruling, response.update
    update.MergeFrom(pb.Update(facts=ruling.facts, table=ruling.position, out=ruling.out))
    if ruling.HasField("result"):
        update.result.CopyFrom(ruling.result)
        update.status = pb.STATUS_FINISHED
    else:
        update.decision.CopyFrom(ruling.decision)
        update.status = pb.STATUS_RUNNING
    for words in Narrator(names).headings(moves[: ruling.accepted + 1], update):
        write_text(response.headings.add(), words)
    update.wording.CopyFrom(Narrator(names).word(update))


def _check_act(act: pb.Act, key: str, caller: Caller) -> None:
    caller.as_judge()
    if act.WhichOneof("kind") in ORGANISERS_ACTS:
        caller.as_organiser()
    limits.check_key(key)
    limits.check_act(act)
    if not act.reason.strip():
        raise InvalidInput("act.reason is required").because("reason_required")

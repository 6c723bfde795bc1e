"""The Matches service. Each method takes a request and its caller, whatever carried them."""

import secrets
from collections.abc import AsyncIterator
from functools import partial
from itertools import islice
from typing import Final

from adjudicator import v1 as pb
from adjudicator.auth.keyring import Keyring
from adjudicator.auth.tokens import BROADCAST, Caller
from adjudicator.decklists.results import Reading
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.seats import VIEWER_OF, only
from adjudicator.matches import admission
from adjudicator.matches.errors import IllegalDeck
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record import codec, crypto, wire
from adjudicator.record.decks import list_bytes, problem_messages
from adjudicator.record.match_log import is_step
from adjudicator.referee import views
from adjudicator.server import limits, responses
from adjudicator.server.access import Access
from adjudicator.server.links import page_link
from adjudicator.server.rate_limits import DeckListQueue
from adjudicator.server.streams import batched, broadcast, single
from adjudicator.server.streams.follower import StreamContext
from adjudicator.wording.narrator import worded_replay
from adjudicator.wording.printed import card_wording

# How many updates of a replay a worker thread makes at a time.
REPLAY_PART: Final = 64


class Matches:
    def __init__(
        self, access: Access, keyring: Keyring, stream_context: StreamContext, public_url: str
    ) -> None:
        self._link = partial(page_link, public_url, "play.html")
        self._access = access
        self._match_service = access.match_service
        self._tokens = access.tokens
        self._keyring = keyring
        self._stream_context = stream_context
        self._deck_lists = DeckListQueue()

    async def create_match(
        self, request: pb.CreateMatchRequest, caller: Caller
    ) -> pb.CreateMatchResponse:
        caller.as_organiser()
        key = request.idempotency_key
        limits.check_key(key)
        limits.check_labels(request.labels)
        limits.check_labels(request.players, "players")
        match_id = self._tokens.match_id(key)
        digest = crypto.message_digest(request)

        def make() -> LiveMatch:
            entry = pb.Entry(time=now(), request_digest=digest)
            entry.opening.match_id = match_id
            entry.opening.seed = secrets.token_bytes(32)
            entry.opening.salt = secrets.token_bytes(32)
            playable = self._match_service.rulebook_cache.current(
                request.rulebook, request.seat_count
            )
            return LiveMatch.create(entry, playable, request, self._match_service.signer)

        match = await self._match_service.create(match_id, make, slow=bool(request.decks))
        match.check_created_by(key, digest)
        generations = match.match_log.generations.items()
        tokens = {seat: self._tokens.token(match_id, seat, number) for seat, number in generations}
        watching = self._tokens.token(match_id, "spectator")
        return pb.CreateMatchResponse(
            match=views.info(match.match_log),
            token_a=tokens["a"],
            token_b=tokens["b"],
            tokens=tokens,
            spectator_token=watching,
            links={seat: link for seat, token in tokens.items() if (link := self._link(token))},
            spectator_link=self._link(watching),
        )

    async def join_match(
        self, request: pb.JoinMatchRequest, caller: Caller
    ) -> pb.JoinMatchResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_key(request.idempotency_key)
        limits.at_most("random", len(request.random), limits.MAX_RANDOM_BYTES)
        arrival, checked = now(), None
        if deck_list := list_bytes(request.deck):
            with self._match_service.arrivals.preparing(request.match_id, arrival):
                read = partial(self._read_deck_list, deck_list, caller)
                checked = await self._deck_lists.run(caller, read)
        try:
            answer = await self._access.write(
                request.match_id,
                caller,
                lambda m, time: m.join(seat, request, time, checked),
                arrival,
            )
        except IllegalDeck as illegal:
            # A reply, because a status has no room for every problem.
            return pb.JoinMatchResponse(problems=problem_messages(illegal.problems))
        return pb.JoinMatchResponse(receipt=answer.receipt)

    async def get_match(self, request: pb.GetMatchRequest, caller: Caller) -> pb.GetMatchResponse:
        viewer = caller.as_viewer(request.match_id, request.viewpoint)
        match = await self._access.look(request.match_id, caller, viewer, "GetMatch")
        snapshot = match.snapshot(viewer)
        response = pb.GetMatchResponse(
            match=views.info(match.match_log),
            view=views.view_in(snapshot),
            step_time=snapshot.time,
            seat=caller.seat,
            decks=views.decks(match.match_log, viewer) if request.include_decks else None,
            orders={
                seat: match.referee.orders.in_force(seat)
                for seat in match.match_log.orders
                if viewer & only(seat)
            },
            presence=self._stream_context.presence.of(match.id),
            joined=sorted(match.match_log.joins),
            public_keys=self._keyring.public_keys,
            rulebook=match.pinned.message if request.include_rulebook else None,
        )
        if request.include_wording:
            work = partial(card_wording, self._access.names(match), match.definitions.cards)
            worded = await self._match_service.workers.run("replays", work)
            response.MergeFrom(pb.GetMatchResponse(card_wording=worded))
        return response

    async def submit_move(self, request: pb.SubmitMoveRequest, caller: Caller) -> bytes:
        seat = caller.as_seat(request.match_id)
        limits.check_submit(request)
        act = self._access.submitting(caller, request)
        answer = await self._match_service.write(request.match_id, act, now())
        response = responses.acknowledgement(pb.SubmitMoveResponse, answer)
        if is_step(answer.entry_view.entry):
            update = answer.entry_view.update(VIEWER_OF[seat])
            response += wire.field(pb.SubmitMoveResponse.UPDATE_FIELD_NUMBER, update)
        return response

    async def check_move(
        self, request: pb.CheckMoveRequest, caller: Caller
    ) -> pb.CheckMoveResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_move(request.move)
        match = await self._access.read(request.match_id, caller)
        decision_id = request.decision_id or match.match_log.standing.decision.id
        checked = match.referee.check(seat, decision_id, codec.read_move(request.move))
        response = pb.CheckMoveResponse()
        if isinstance(checked, Refusal):
            codec.write_refusal(response.refusal, checked)
        return response

    def watch(
        self, request: pb.WatchRequest, caller: Caller
    ) -> AsyncIterator[bytes | pb.WatchResponse]:
        if caller.role == BROADCAST and not request.viewpoint:
            caller.as_viewer(request.match_id, request.viewpoint)
            return broadcast.watch(self._stream_context, request, caller)
        return single.watch(self._stream_context, request, caller)

    def play(self, requests: AsyncIterator[pb.PlayRequest], caller: Caller) -> AsyncIterator[bytes]:
        return single.play(self._stream_context, requests, caller)

    def play_many(
        self, requests: AsyncIterator[pb.PlayManyRequest], caller: Caller
    ) -> AsyncIterator[bytes]:
        return batched.play_many(self._stream_context, requests)

    async def replay(
        self, request: pb.ReplayRequest, caller: Caller
    ) -> AsyncIterator[pb.ReplayResponse]:
        viewer = caller.as_viewer(request.match_id, request.viewpoint)
        match = await self._access.look(request.match_id, caller, viewer, "Replay")
        to_step = request.to_step if request.HasField("to_step") else None
        if request.include_wording:
            updates = worded_replay(match.match_log, self._access.names(match), viewer, to_step)
        else:
            updates = views.replay(match.match_log, match.definitions, viewer, to_step)

        def next_part() -> list[pb.ReplayResponse]:
            return [pb.ReplayResponse(update=each) for each in islice(updates, REPLAY_PART)]

        while part := await self._match_service.workers.run("replays", next_part):
            for response in part:
                await self._stream_context.audience_turns.take()
                yield response

    async def call_judge(
        self, request: pb.CallJudgeRequest, caller: Caller
    ) -> pb.CallJudgeResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_key(request.idempotency_key)
        limits.at_most("message", len(request.message), limits.MAX_TEXT)
        answer = await self._access.write(
            request.match_id, caller, lambda match, time: match.call_judge(seat, request, time)
        )
        return pb.CallJudgeResponse(receipt=answer.receipt)

    async def set_orders(
        self, request: pb.SetOrdersRequest, caller: Caller
    ) -> pb.SetOrdersResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_key(request.idempotency_key)
        limits.at_most("orders.stops.ids", len(request.orders.stops.ids), limits.MAX_STOPS)

        def set_orders(match: LiveMatch, time: int) -> pb.SetOrdersResponse:
            receipt = match.set_orders(seat, request, time).receipt
            return pb.SetOrdersResponse(receipt=receipt, step=match.match_log.step)

        return await self._access.write(request.match_id, caller, set_orders)

    async def propose(self, request: pb.ProposeRequest, caller: Caller) -> pb.ProposeResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_key(request.idempotency_key)
        answer = await self._access.write(
            request.match_id, caller, lambda m, time: m.propose(seat, request, time), slow=True
        )
        return pb.ProposeResponse(receipt=answer.receipt)

    async def answer_proposal(
        self, request: pb.AnswerProposalRequest, caller: Caller
    ) -> pb.AnswerProposalResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_key(request.idempotency_key)
        answer = await self._access.write(
            request.match_id,
            caller,
            lambda match, time: match.answer_proposal(seat, request, time),
            slow=request.accept,
        )
        return pb.AnswerProposalResponse(receipt=answer.receipt)

    async def _read_deck_list(self, deck_list: bytes, caller: Caller) -> Reading | None:
        """On a worker thread. None if the seat can't join anyway."""
        match = await self._access.read(caller.match_id, caller)
        if caller.seat in match.match_log.joins:
            return None
        allowed = match.match_log.opening.card_limits
        read = partial(admission.read_list, match.referee.rulebook, deck_list, allowed)
        return await self._match_service.workers.run("decks", read)

"""The Matches service. Each method takes a request and its caller, whatever carried them."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator

from adjudicator import v1 as pb
from adjudicator.auth.keyring import Keyring
from adjudicator.auth.tokens import Caller
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import VIEWER_OF, Viewer
from adjudicator.matches import admission
from adjudicator.matches.errors import IllegalDeck
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.matches.outages import now
from adjudicator.record import codec, crypto
from adjudicator.record.decks import list_bytes, problem_messages
from adjudicator.record.match_log import is_step
from adjudicator.referee import views
from adjudicator.server import limits
from adjudicator.server.services.access import Access
from adjudicator.storage.errors import StoreUnavailable


class Matches:
    def __init__(self, access: Access, keyring: Keyring) -> None:
        self._access = access
        self._match_service = access.match_service
        self._tokens = access.tokens
        self._keyring = keyring
        self._closing = False

    def end_streams(self) -> None:
        self._closing = True
        self._match_service.cache.wake_all()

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

        match = await self._match_service.create(match_id, make)
        match.check_created_by(key, digest)
        generations = match.match_log.generations.items()
        tokens = {seat: self._tokens.token(match_id, seat, number) for seat, number in generations}
        return pb.CreateMatchResponse(
            match=views.info(match.match_log),
            token_a=tokens["a"],
            token_b=tokens["b"],
            tokens=tokens,
            spectator_token=self._tokens.token(match_id, "spectator"),
        )

    async def join_match(
        self, request: pb.JoinMatchRequest, caller: Caller
    ) -> pb.JoinMatchResponse:
        seat = caller.as_seat(request.match_id)
        limits.check_key(request.idempotency_key)
        limits.at_most("random", len(request.random), limits.MAX_RANDOM_BYTES)
        arrival, checked = now(), None
        if deck_list := list_bytes(request.deck):
            # On a thread, so that a long list holds up no other match.
            rulebook = (await self._access.read(request.match_id, caller)).referee.rulebook
            checked = await asyncio.to_thread(admission.read_list, rulebook, deck_list)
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
        return pb.GetMatchResponse(
            match=views.info(match.match_log),
            view=views.view_in(match.snapshot(viewer)),
            seat=caller.seat,
            joined=sorted(match.match_log.joins),
            public_keys=self._keyring.public_keys,
            rulebook=match.pinned.message if request.include_rulebook else None,
        )

    async def submit_move(
        self, request: pb.SubmitMoveRequest, caller: Caller
    ) -> pb.SubmitMoveResponse:
        seat = caller.as_seat(request.match_id)
        answer = await self._submit(request.match_id, caller, request)
        response = pb.SubmitMoveResponse()
        _acknowledge(response, answer)
        if is_step(answer.entry_view.entry):
            views.write_update(response.update, answer.entry_view, VIEWER_OF[seat])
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

    async def watch(
        self, request: pb.WatchRequest, caller: Caller
    ) -> AsyncIterator[pb.WatchResponse]:
        viewer = caller.as_viewer(request.match_id, request.viewpoint)
        cursor, logged = _Cursor(request, viewer), False
        with self._match_service.cache.watching(request.match_id) as changed:
            await self._match_service.read(request.match_id)
            while True:
                match = await self._read(request.match_id, caller, changed)
                # Not just at the start: a finished match may be rewound under an open stream.
                if not (logged or match.finished):
                    logged = await self._access.log_look(match.id, caller, viewer, "Watch")
                    continue
                response = pb.WatchResponse()
                if cursor.advance(match, response.update):
                    yield response
                if cursor.caught_up:
                    await changed.wait()

    async def play(
        self, requests: AsyncIterator[pb.PlayRequest], caller: Caller
    ) -> AsyncIterator[pb.PlayResponse]:
        first = await anext(requests, None)
        if first is None or not first.HasField("watch"):
            raise InvalidInput("a play stream must begin with `watch`")
        match_id = first.watch.match_id
        caller.as_seat(match_id)
        cursor = _Cursor(first.watch, caller.as_viewer(match_id, first.watch.viewpoint))
        answers: deque[Answer] = deque()
        sent = asyncio.Event()

        async def take_moves() -> None:
            async for request in requests:
                if not request.HasField("submit") or request.submit.match_id not in ("", match_id):
                    raise InvalidInput(
                        "after `watch`, a play stream takes only this match's `submit`"
                    )
                answers.append(await self._submit(match_id, caller, request.submit))
                changed.set()
                # A seat that never reads must not pile up answers here.
                while len(answers) >= limits.MAX_UNREAD_ANSWERS:
                    sent.clear()
                    await sent.wait()

        with self._match_service.cache.watching(match_id) as changed:
            await self._match_service.read(match_id)
            taking = asyncio.create_task(take_moves())
            taking.add_done_callback(lambda _: changed.set())
            try:
                while True:
                    response = pb.PlayResponse()
                    news = cursor.advance(
                        await self._read(match_id, caller, changed), response.update
                    )
                    if answers and answers[0].entry_view.entry.step <= cursor.step:
                        _acknowledge(response, answers.popleft())
                        sent.set()
                        news = True
                    if news:
                        yield response
                    if cursor.caught_up and not answers:
                        if taking.done():
                            await taking
                            return
                        await changed.wait()
            finally:
                if not taking.cancel() and not taking.cancelled():
                    # The stream has an error of its own, so asyncio need not log this one.
                    taking.exception()

    async def replay(
        self, request: pb.ReplayRequest, caller: Caller
    ) -> AsyncIterator[pb.ReplayResponse]:
        viewer = caller.as_viewer(request.match_id, request.viewpoint)
        match = await self._access.look(request.match_id, caller, viewer, "Replay")
        to_step = request.to_step if request.HasField("to_step") else None
        for update in views.replay(match.match_log, match.definitions, viewer, to_step):
            yield pb.ReplayResponse(update=update)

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

    async def _submit(self, match_id: str, caller: Caller, request: pb.SubmitMoveRequest) -> Answer:
        limits.check_key(request.idempotency_key)
        limits.check_move(request.move)
        return await self._access.write(
            match_id, caller, lambda match, time: match.submit(caller.seat, request, time)
        )

    async def _read(self, match_id: str, caller: Caller, changed: asyncio.Event) -> LiveMatch:
        match = await self._access.follow(match_id, caller)
        if self._closing:
            raise StoreUnavailable("the server is shutting down")
        # News that came in while the match was being read is still to be looked at.
        if not match.stale:
            changed.clear()
        return match


def _acknowledge(response: pb.SubmitMoveResponse | pb.PlayResponse, answer: Answer) -> None:
    response.receipt.CopyFrom(answer.receipt)
    outcome = answer.entry_view.entry.outcome
    if outcome.HasField("refusal"):
        response.refusal.CopyFrom(outcome.refusal)


class _Cursor:
    """A stream's place in the log. Streams hold no queue, so a slow reader costs no memory."""

    def __init__(self, request: pb.WatchRequest, viewer: Viewer) -> None:
        self.step = request.after_step
        self.caught_up = False
        self._viewer = viewer
        self._needs_table = not request.HasField("after_step")

    def advance(self, match: LiveMatch, into: pb.Update) -> bool:
        """Write the next update, if there is one."""
        latest = match.match_log.step
        if self.step > latest:
            raise InvalidInput(f"after_step is {self.step}, but the match is at step {latest}")
        news = self.step < latest
        if self._needs_table:
            self._needs_table, self.step = False, latest
            into.CopyFrom(match.snapshot(self._viewer))
        elif news:
            self.step += 1
            views.write_update(into, match.entry_view_at(self.step), self._viewer)
        self.caught_up = self.step == latest
        return news

"""`PlayMany`: a stream with a follower for each tag, and many messages to a write."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack
from time import monotonic
from typing import Final

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller, NoToken
from adjudicator.engine.errors import InvalidInput
from adjudicator.matches.arrivals import EVERY_MATCH
from adjudicator.matches.errors import OverLimit
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record.wire import field
from adjudicator.server import limits
from adjudicator.server.rpc_errors import SHUTTING_DOWN, RpcError
from adjudicator.server.streams.follower import Follower, StreamContext
from adjudicator.server.streams.outbox import Outbox
from adjudicator.server.streams.single import reading
from adjudicator.storage.errors import StoreUnavailable

RESPONSES: Final = pb.PlayManyResponse.RESPONSES_FIELD_NUMBER
PLAY: Final = pb.TaggedResponse.PLAY_FIELD_NUMBER
# How long one request's messages may keep the event loop before others have a turn.
SLICE_SECONDS: Final = 0.004
log = logging.getLogger(__name__)


async def play_many(
    context: StreamContext, requests: AsyncIterator[pb.PlayManyRequest]
) -> AsyncIterator[bytes]:
    stream = _Stream(context)
    context.batched.add(stream.outbox)
    try:
        with reading(stream.read(requests), stream.outbox):
            while responses := await stream.outbox.take():
                yield b"".join(responses)
    finally:
        context.batched.discard(stream.outbox)
        for follower in list(stream.followers.values()):
            follower.stop()


class _Stream:
    def __init__(self, context: StreamContext) -> None:
        self.context = context
        self.outbox = Outbox()
        self.followers: dict[int, _TaggedFollower] = {}
        self._finishing = False

    async def read(self, requests: AsyncIterator[pb.PlayManyRequest]) -> None:
        arrivals = self.context.access.match_service.arrivals
        async for request in requests:
            limits.at_most("requests", len(request.requests), limits.MAX_BATCH)
            if self.context.call_context.closed:
                raise StoreUnavailable(SHUTTING_DOWN)
            # They all arrived together, so the last must not lose on time to the others' rulings.
            with arrivals.preparing(EVERY_MATCH, arrival := now()):
                slice_ends = monotonic() + SLICE_SECONDS
                for message in request.requests[:]:
                    if follower := self.followers.get(message.tag):
                        follower.take_tagged(message, arrival)
                    else:
                        await self._open(message)
                    if monotonic() > slice_ends:
                        await asyncio.sleep(0)
                        slice_ends = monotonic() + SLICE_SECONDS
            await self.outbox.room()
        self._finishing = True
        for follower in self.followers.values():
            follower.finish()
        self._end_if_finished()

    def send_status(self, tag: int, error: Exception | None, *, closed: bool) -> None:
        response = pb.TaggedResponse(tag=tag, closed=closed)
        if error:
            failure = RpcError(error)
            response.code, response.message = failure.code.value[0], failure.details
            response.error.CopyFrom(failure.detail)
            if failure.code.name in ("INTERNAL", "DATA_LOSS"):
                log.error("a message on PlayMany failed", exc_info=error)
        self.outbox.put(field(RESPONSES, response.SerializeToString()))

    async def _open(self, message: pb.TaggedRequest) -> None:
        call_context, tag = self.context.call_context, message.tag
        if message.close:
            return
        try:
            if not message.play.HasField("watch"):
                raise InvalidInput(f"tag {tag} is not open; a tag must begin with `watch`")
            caller = await call_context.tokens.caller(
                f"Bearer {message.token}", message.play.watch.match_id
            )
            call_context.rates.take(caller)
            with ExitStack() as stack:
                stack.enter_context(call_context.streams.one_more(caller, f"PlayMany {id(self)}"))
                follower = self.followers[tag] = _TaggedFollower(self, message, caller)
                follower.uncount = stack.pop_all().close
        except Exception as error:
            self.send_status(tag, error, closed=True)

    def remove(self, tag: int, error: Exception | None) -> None:
        self.followers.pop(tag).uncount()
        self.send_status(tag, error, closed=True)
        self._end_if_finished()

    def _end_if_finished(self) -> None:
        if self._finishing and not self.followers:
            self.outbox.end()


class _TaggedFollower(Follower):
    method = "PlayMany"
    # Takes it off its token's count of open streams.
    uncount: Callable[[], None]

    def __init__(self, stream: _Stream, opening: pb.TaggedRequest, caller: Caller) -> None:
        super().__init__(stream.context, stream.outbox, opening.play.watch, caller)
        self._stream = stream
        self._tag, self._token = opening.tag, opening.token
        self._tag_field = pb.TaggedResponse(tag=opening.tag).SerializeToString()

    def take_tagged(self, message: pb.TaggedRequest, arrival: int) -> None:
        if message.close:
            self.stop()
        elif self.submits.unanswered >= limits.MAX_UNREAD_ANSWERS:
            # `Play` would stop reading, but here that would hold up the other tags.
            self.stop(OverLimit(f"a tag may have {limits.MAX_UNREAD_ANSWERS} requests unanswered"))
        elif message.token != self._token:
            self.submits.add(NoToken(f"tag {self._tag} was opened with another token"), arrival)
        else:
            self.take(message.play, arrival)

    def _answered(self, match: LiveMatch | None) -> None:
        self.wake(match)

    def _send(self, response: bytes) -> None:
        self._outbox.put(field(RESPONSES, self._tag_field + field(PLAY, response)))

    def _send_failure(self, error: Exception) -> None:
        self._stream.send_status(self._tag, error, closed=False)

    def _send_end(self, error: Exception | None) -> None:
        self._stream.remove(self._tag, error)

"""`Watch` and `Play`: a stream with one follower."""

import asyncio
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller
from adjudicator.engine.errors import InvalidInput
from adjudicator.matches.steady_clock import now
from adjudicator.server.streams.follower import Follower, StreamContext
from adjudicator.server.streams.outbox import Outbox


async def watch(
    context: StreamContext, request: pb.WatchRequest, caller: Caller
) -> AsyncIterator[bytes]:
    outbox = Outbox()
    follower = Follower(context, outbox, request, caller)
    try:
        while responses := await outbox.take():
            for response in responses:
                if not caller.seat:
                    # A write costs as much as a move, and a step may have hundreds of readers.
                    await context.audience_turns.take()
                yield response
    finally:
        follower.stop()


async def play(
    context: StreamContext, requests: AsyncIterator[pb.PlayRequest], caller: Caller
) -> AsyncIterator[bytes]:
    first = await anext(requests, None)
    if first is None or not first.HasField("watch"):
        raise InvalidInput("a play stream must begin with `watch`")
    caller = await context.access.tokens.in_match(caller, first.watch.match_id)
    caller.as_seat(first.watch.match_id)
    outbox = Outbox()
    follower = Follower(context, outbox, first.watch, caller)

    async def take_requests() -> None:
        async for request in requests:
            follower.take(request, now())
            await follower.submits.room()
        follower.finish()

    try:
        with reading(take_requests(), outbox):
            while responses := await outbox.take():
                for response in responses:
                    yield response
    finally:
        follower.stop()


@contextmanager
def reading(work: Coroutine[Any, Any, None], outbox: Outbox) -> Iterator[None]:
    """Read a stream's requests in a task, whose error ends the stream."""

    def ended(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            outbox.end(error)

    (task := asyncio.create_task(work)).add_done_callback(ended)
    try:
        yield
    finally:
        task.cancel()

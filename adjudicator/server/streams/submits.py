"""The moves that a seat sends on a stream. They are ruled one at a time, and answered in order."""

import asyncio
from collections.abc import Callable
from time import perf_counter

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller
from adjudicator.engine.errors import InvalidInput
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.matches.writes import Write
from adjudicator.server import limits, responses
from adjudicator.server.access import Access
from adjudicator.server.call_context import CallContext


class Submits:
    """None is ruled before `begin`. `answered` gets the stored match, or None after an error."""

    def __init__(
        self,
        access: Access,
        call_context: CallContext,
        match_id: str,
        caller: Caller,
        method: str,
        answered: Callable[[LiveMatch | None], None],
    ) -> None:
        # How many have been added whose answers have not been taken.
        self.unanswered = 0
        # Each with the step whose update it must follow.
        self.answers: list[tuple[int, bytes | Exception]] = []
        self._access = access
        self._call_context = call_context
        self._match_id = match_id
        self._caller = caller
        self._method = method
        self._answered = answered
        self._waiting: list[tuple[pb.SubmitMoveRequest | Exception, int]] = []
        self._begun = self._stopped = False
        self._busy = True
        self._started_at = 0.0
        self._taken: asyncio.Future[None] | None = None
        # The arrival of the first one, if it came before `begin`.
        self._held = 0

    def add(self, request: pb.SubmitMoveRequest | Exception, arrival: int) -> None:
        """An error takes its turn like a move, and is its own answer."""
        if not isinstance(request, Exception):
            try:
                limits.check_submit(request)
                request = _apart(request) if self._busy else request
            except InvalidInput as error:
                request = error
        self.unanswered += 1
        self._waiting.append((request, arrival))
        if not self._busy:
            self._start_next()
        elif not (self._begun or self._held or self._stopped):
            self._held = arrival
            self._access.match_service.arrivals.hold(self._match_id, arrival)

    def begin(self) -> None:
        self._begun = True
        self._start_next()
        self._release()

    def stop(self) -> None:
        self._stopped = True
        self._release()

    def take_answer(self) -> bytes | Exception:
        self.unanswered -= 1
        if self._taken and not self._taken.done():
            self._taken.set_result(None)
        return self.answers.pop(0)[1]

    async def room(self) -> None:
        """A seat that never reads must not pile up answers here."""
        while self.unanswered >= limits.MAX_UNREAD_ANSWERS:
            self._taken = asyncio.get_running_loop().create_future()
            await self._taken

    def _start_next(self, slowed: bool = False) -> None:
        self._busy = self._stopped or bool(self._waiting)
        if self._stopped or not self._waiting:
            return
        if wait := self._call_context.rates.take_or_wait(self._caller):
            # Past its rate a seat is slowed, as ending its stream would only bring it back at once.
            if (metrics := self._call_context.metrics) and not slowed:
                metrics.slowed_moves.inc()
            asyncio.get_running_loop().call_later(wait, self._start_next, True)
            return
        request, arrival = self._waiting.pop(0)
        self._started_at = perf_counter()
        if isinstance(request, Exception):
            self._failed(request)
        else:
            arrival = now() if slowed else arrival
            act = self._access.submitting(self._caller, request)
            write = Write(self._match_id, act, arrival, self._stored, self._failed)
            self._access.match_service.start(write)

    def _stored(self, answer: Answer, match: LiveMatch) -> None:
        if metrics := self._call_context.metrics:
            metrics.call_seconds.labels(self._method).observe(perf_counter() - self._started_at)
        response = responses.acknowledgement(pb.PlayResponse, answer)
        self._finish(answer.entry_view.entry.step, response, match)

    def _failed(self, error: Exception) -> None:
        self._finish(0, error, None)

    def _finish(self, step: int, answer: bytes | Exception, match: LiveMatch | None) -> None:
        self.answers.append((step, answer))
        self._busy = bool(self._waiting)
        if self._busy:
            # Not at once: the commit has yet to tell the match's other followers.
            asyncio.get_running_loop().call_soon(self._start_next)
        self._answered(match)

    def _release(self) -> None:
        if self._held:
            self._access.match_service.arrivals.release(self._match_id, self._held)
            self._held = 0


def _apart(request: pb.SubmitMoveRequest) -> pb.SubmitMoveRequest:
    """A copy to keep, since a part of a message keeps the whole of it in memory."""
    request.DiscardUnknownFields()
    return pb.SubmitMoveRequest.FromString(request.SerializeToString())

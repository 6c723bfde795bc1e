"""One viewer's place in one match: it sends each stored step once, and a seat's answers."""

import asyncio
from dataclasses import dataclass, field
from typing import Final

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller, WrongRole
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SPECTATOR
from adjudicator.matches.live import LiveMatch
from adjudicator.record import wire
from adjudicator.record.match_log import MatchLog
from adjudicator.server.access import Access
from adjudicator.server.call_context import CallContext
from adjudicator.server.rpc_errors import SHUTTING_DOWN
from adjudicator.server.streams.outbox import Outbox
from adjudicator.server.streams.presence import Presence
from adjudicator.server.streams.submits import Submits
from adjudicator.server.streams.turns import Turns
from adjudicator.server.streams.wording import StreamWording
from adjudicator.storage.errors import StoreUnavailable

# The same in `WatchResponse`.
UPDATE: Final = pb.PlayResponse.UPDATE_FIELD_NUMBER
RETRY_SECONDS: Final = 0.5
ONLY_SUBMITS: Final = "after `watch`, a play stream takes only this match's `submit`"
RESTORED: Final = "as after a restore from backup; get the match again"


@dataclass
class StreamContext:
    """What all of a server's followers use."""

    access: Access
    call_context: CallContext
    # Apart, so that no seat waits behind an audience.
    seats_turns: Turns = field(default_factory=Turns)
    audience_turns: Turns = field(default_factory=Turns)
    presence: Presence = field(default_factory=Presence)
    # The outbox of each `PlayMany` stream, which may have no follower to end it.
    batched: set[Outbox] = field(default_factory=set)

    def end_streams(self) -> None:
        for outbox in self.batched:
            outbox.end(StoreUnavailable(SHUTTING_DOWN))
        self.access.match_service.cache.wake_all()


class Follower:
    """While it keeps up, each commit calls `wake`, which puts the step in the outbox at once.

    When it is behind, or the outbox is full, a task brings it up to date from the log.
    """

    # The call that carries it, for the metrics.
    method = "Play"

    def __init__(
        self, context: StreamContext, outbox: Outbox, request: pb.WatchRequest, caller: Caller
    ) -> None:
        self.match_id = request.match_id
        self.caller = caller
        self.viewer = caller.as_viewer(self.match_id, request.viewpoint)
        self.submits = Submits(
            context.access, context.call_context, self.match_id, caller, self.method, self._answered
        )
        self._context = context
        self._access = context.access
        self._outbox = outbox
        self._request = request
        # The last step that the viewer has.
        self._step = request.after_step
        self._needs_table = not request.HasField("after_step")
        self._must_log_look = bool(caller.judge) and self.viewer != SPECTATOR
        asked = request.include_wording
        self._wording = StreamWording(context.access, self.viewer) if asked else None
        # Another server may have revoked a judge, and only the store knows. Wording is work for
        # each viewer, which an audience takes turns for.
        self._sends_at_once = caller.role != "judge" and bool(caller.seat or not asked)
        self._opened = self._finishing = self._stopped = self._woken = False
        self._owes_presence = request.include_presence
        if request.include_presence:
            context.presence.listen(self.match_id, self._presence_changed)
        self._access.match_service.cache.watch(self.match_id, self)
        self._catching_up: asyncio.Task[None] | None = asyncio.create_task(self._catch_up())

    def wake(self, match: LiveMatch | None) -> None:
        if self._stopped:
            return
        if self._catching_up:
            self._woken = True
            return
        if match and self._sends_at_once and not self._must_log_look:
            try:
                self._access.tokens.check_current(self.caller, match.match_log)
                if self._advance(match):
                    return
            except Exception as error:
                self.stop(error)
                return
        self._catching_up = asyncio.create_task(self._catch_up())

    def take(self, request: pb.PlayRequest, arrival: int) -> None:
        """Take a seat's request that follows its `watch`."""
        submit = request.submit
        if not self.caller.seat:
            self.submits.add(WrongRole("only a seat's token may submit"), arrival)
        elif request.HasField("submit") and submit.match_id in ("", self.match_id):
            self.submits.add(submit, arrival)
        else:
            self.submits.add(InvalidInput(ONLY_SUBMITS), arrival)

    def finish(self) -> None:
        """Stop once every submit is answered, and every step so far is sent."""
        self._finishing = True
        self.wake(None)

    def stop(self, error: Exception | None = None) -> None:
        if self._stopped:
            return
        self._stopped = True
        self.submits.stop()
        self._access.match_service.cache.unwatch(self.match_id, self)
        if self._request.include_presence:
            self._context.presence.stop_listening(self.match_id, self._presence_changed)
        if self._opened and self.caller.seat:
            self._context.presence.count(self.match_id, self.caller.seat, -1)
        if self._catching_up:
            self._catching_up.cancel()
        self._send_end(error)

    def _presence_changed(self) -> None:
        self._owes_presence = True
        self.wake(None)

    def _send(self, response: bytes) -> None:
        self._outbox.put(response)

    def _answered(self, match: LiveMatch | None) -> None:
        if match is None:
            # The error will end the stream, so no later submit is ruled.
            self.submits.stop()
        self.wake(match)

    def _send_failure(self, error: Exception) -> None:
        """In place of a submit's answer."""
        self.stop(error)

    def _send_end(self, error: Exception | None) -> None:
        self._outbox.end(error)

    async def _catch_up(self) -> None:
        context, caller = self._context, self.caller
        turns = context.seats_turns if caller.seat else context.audience_turns
        try:
            if not self._opened:
                await self._access.match_service.read(self.match_id)
            if not self._opened or (self._wording and not caller.seat):
                await turns.take()
            while not self._stopped:
                match = await self._read_match()
                if context.call_context.closed:
                    raise StoreUnavailable(SHUTTING_DOWN)
                if self._must_log_look:
                    await self._access.log_look(match.id, caller, self.viewer, "Watch")
                    self._must_log_look = False
                    continue
                if not self._opened:
                    _check_step_time(self._request, match.match_log)
                # News that came in while the match was being read is still to be looked at.
                self._woken = match.stale
                caught_up = self._advance(match)
                if not (self._opened or self._stopped):
                    self._opened = True
                    if caller.seat:
                        context.presence.count(self.match_id, caller.seat, 1)
                    self._woken |= self._owes_presence
                    self.submits.begin()
                if not caught_up:
                    await self._outbox.room()
                    await turns.take()
                elif not self._woken:
                    break
        except Exception as error:
            self.stop(error)
        finally:
            self._catching_up = None

    async def _read_match(self) -> LiveMatch:
        """An open stream that owes no answer waits for the database to come back."""
        while True:
            try:
                return await self._access.follow(self.match_id, self.caller)
            except StoreUnavailable:
                if not self._opened or self.submits.unanswered or self._context.call_context.closed:
                    raise
            await asyncio.sleep(RETRY_SECONDS)

    def _advance(self, match: LiveMatch) -> bool:
        """Send the steps that are at hand, and at most one from the log. False if more remain."""
        latest, answers = match.match_log.step, self.submits.answers
        if self._step > latest:
            raise InvalidInput(
                f"after_step is {self._step}, but the match is at step {latest}, {RESTORED}"
            ).because("restored")
        while not self._stopped:
            if answers and answers[0][0] <= self._step:
                if self._outbox.full:
                    return False
                self._send_answer(b"")
            elif self._step < latest or self._needs_table:
                if self._outbox.full:
                    return False
                self._send_step(match, latest)
                if self._step < latest and not match.has_at_hand(self._step + 1):
                    return False
            elif self._owes_presence and self._opened:
                if self._outbox.full:
                    return False
                self._owes_presence = False
                presence = self._context.presence.of(self.match_id)
                # The field is the same in `WatchResponse`.
                self._send(pb.PlayResponse(presence=presence).SerializeToString())
            else:
                if self._finishing and not self.submits.unanswered:
                    self.stop()
                break
        return True

    def _send_step(self, match: LiveMatch, latest: int) -> None:
        if self._needs_table:
            self._needs_table, self._step = False, latest
            update = match.serialised_snapshot(self.viewer)
            if self._wording:
                update += self._wording.of_snapshot(match, update)
        else:
            self._step += 1
            update = match.entry_view_at(self._step).update(self.viewer)
            if self._wording:
                update += self._wording.of_step(match, self._step, update)
        if (answers := self.submits.answers) and answers[0][0] <= self._step:
            self._send_answer(wire.field(UPDATE, update))
        else:
            self._send(wire.field(UPDATE, update))

    def _send_answer(self, update: bytes) -> None:
        if isinstance(answer := self.submits.take_answer(), bytes):
            self._send(update + answer)
            return
        if update:
            self._send(update)
        self._send_failure(answer)


def _check_step_time(request: pb.WatchRequest, match_log: MatchLog) -> None:
    step, time = request.after_step, request.after_step_time
    stated = request.HasField("after_step_time") and 1 <= step <= match_log.step
    if stated and match_log.entry_at(step).time != time.seconds * 10**6 + time.nanos // 1000:
        raise InvalidInput(
            f"after_step is {step}, but the match has another step under that number, {RESTORED}"
        ).because("restored")

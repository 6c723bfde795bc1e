"""`Watch` with a broadcast token: both seats' cards, a fixed amount of running play behind."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator
from typing import Final

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import VIEWER_OF
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record.match_log import MatchLog
from adjudicator.referee import clocks, views
from adjudicator.server.rpc_errors import SHUTTING_DOWN
from adjudicator.server.streams.follower import StreamContext
from adjudicator.storage.errors import StoreUnavailable

BOTH_SEATS: Final = VIEWER_OF["a"] | VIEWER_OF["b"]
LOOK_SECONDS: Final = 0.5


class RunningTime:
    """How long a match's clocks had run by each step, in microseconds."""

    def __init__(self) -> None:
        self._by_step: list[int] = []
        self._standing = pb.Entry.Standing()

    def last_step_behind(self, match_log: MatchLog, delay: int, moment: int) -> int:
        """The last step since which play has run for the delay. Step 1 has no cards to hide."""
        for step in range(len(self._by_step) + 1, match_log.step + 1):
            entry = match_log.entry_at(step)
            ran = self._ran_until(entry.time - entry.downtime - entry.excused)
            self._by_step.append(ran + sum(self._by_step[-1:]))
            self._standing = entry.outcome.standing
        ran = self._ran_until(moment)
        if self._standing.status == pb.STATUS_FINISHED:
            # Or the end of a match would never be shown.
            ran = moment - self._standing.clock.since
        return max(1, bisect_right(self._by_step, self._by_step[-1] + ran - delay))

    def _ran_until(self, moment: int) -> int:
        running = self._standing.status == pb.STATUS_RUNNING and self._standing.clock.running
        return max(0, moment - self._standing.clock.since) if running else 0


async def watch(
    context: StreamContext, request: pb.WatchRequest, caller: Caller
) -> AsyncIterator[pb.WatchResponse]:
    access, match_id = context.access, request.match_id
    service, running_time = access.match_service, RunningTime()
    delay = clocks.microseconds(await access.tournaments.broadcast_delay(caller))
    sent, needs_table = request.after_step, not request.HasField("after_step")
    while not context.call_context.closed:
        # A write that adds nothing still enters any down time, which is no running play.
        await service.write(match_id, lambda *_: None, moment := now())
        match = await access.read(match_id, caller)
        if sent > (latest := match.match_log.step):
            raise InvalidInput(f"after_step is {sent}, but the match is at step {latest}").because(
                "restored"
            )
        stalled = service.arrivals.stalled(match_id, match.match_log.standing.clock.since, moment)
        shown = running_time.last_step_behind(match.match_log, delay, moment - stalled)
        for step in [shown] if needs_table else range(sent + 1, shown + 1):
            await context.audience_turns.take()
            yield _told(await access.read(match_id, caller), step, with_table=needs_table)
            sent, needs_table = step, False
        await asyncio.sleep(LOOK_SECONDS)
    raise StoreUnavailable(SHUTTING_DOWN)


def _told(match: LiveMatch, step: int, *, with_table: bool) -> pb.WatchResponse:
    entry_view = match.entry_view_at(step)
    if with_table:
        update = pb.Update.FromString(entry_view.standing(BOTH_SEATS))
        table = match.match_log.table(match.definitions, step)
        views.write_table(update.table, table, match.definitions, BOTH_SEATS)
    else:
        update = pb.Update.FromString(entry_view.update(BOTH_SEATS))
    # What the seats and the judges say to each other is not on the table.
    if update.HasField("call"):
        update.call.ClearField("message")
    if update.HasField("act"):
        update.act.ClearField("reason")
    # No delay would make a seat's standing orders old news to its opponent.
    update.ClearField("by_order")
    return pb.WatchResponse(update=update)

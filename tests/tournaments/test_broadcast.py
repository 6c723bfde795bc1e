"""A broadcast shows both hands, and stays behind by running play."""

import asyncio
from types import SimpleNamespace

import pytest

from adjudicator import v1 as pb
from adjudicator.server.streams.broadcast import RunningTime
from tests.server.support import fails, in_process, only_on, run
from tests.tournaments.support import RawTournament

SECOND = 1_000_000
RUNNING, PAUSED, FINISHED = pb.STATUS_RUNNING, pb.STATUS_PAUSED, pb.STATUS_FINISHED
DEALT = [(0, pb.STATUS_WAITING, 0), (500, RUNNING, 0)]


@pytest.mark.parametrize(
    ("later_steps", "second", "shown"),
    [
        ([], 559, 1),
        ([], 560, 2),
        ([(530, RUNNING, 0)], 589, 2),
        ([(530, PAUSED, 0)], 9_000, 1),
        ([(530, PAUSED, 0), (900, RUNNING, 0)], 929, 1),
        ([(530, PAUSED, 0), (900, RUNNING, 0)], 930, 2),
        ([(900, RUNNING, 390)], 949, 1),
        ([(530, FINISHED, 0)], 589, 2),
        ([(530, FINISHED, 0)], 590, 3),
    ],
)
def test_only_running_play_counts_towards_the_delay(later_steps, second, shown):
    """Each step is its second, the status after it, and the seconds of down time that it enters."""
    entries = []
    for time, status, down in [*DEALT, *later_steps]:
        standing = {
            "status": status,
            "clock": {"since": time * SECOND, "running": status == RUNNING},
        }
        entries.append(
            pb.Entry(time=time * SECOND, downtime=down * SECOND, outcome={"standing": standing})
        )
    log = SimpleNamespace(step=len(entries), entry_at=lambda step: entries[step - 1])
    assert RunningTime().last_step_behind(log, 60 * SECOND, second * SECOND) == shown


@only_on("sqlite")
def test_a_broadcast_shows_both_hands_late_and_no_deck(store, tmp_path, monkeypatch):
    def check(server):
        event = RawTournament(server, 2)
        a, b = event.pair()[0].players
        match_id = event.join(a, b)
        with fails("INVALID_ARGUMENT", "at least 60"):
            event.call("IssueBroadcastToken", match_id=match_id, delay_seconds=59)
        token = event.call("IssueBroadcastToken", match_id=match_id).token
        assert [(each.match_id, each.broadcast) for each in event.entries("broadcast")] == [
            (match_id, 60)
        ]
        assert not event.call("GetMatch", token, match_id=match_id).view.table.zones["a.hand"].cards
        with fails("PERMISSION_DENIED", "viewpoint"):
            next(event.call("Watch", token, match_id=match_id, viewpoint=pb.VIEWPOINT_A))

        def first_update():
            stream = event.call("Watch", token, match_id=match_id)
            update = next(stream).update
            stream.cancel()
            return update

        assert first_update().step == 1
        behind = RunningTime.last_step_behind
        monkeypatch.setattr(
            RunningTime,
            "last_step_behind",
            lambda self, log, delay, at: behind(self, log, delay, at + delay + SECOND),
        )
        zones = first_update().table.zones
        assert all(card.kind for seat in "ab" for card in zones[f"{seat}.hand"].cards)
        assert len(zones["a.hand"].cards) == zones["a.hand"].size > 0
        assert len(zones["b.hand"].cards) == zones["b.hand"].size > 0
        assert not zones["deck"].cards

        first = (a, b)[event.match(match_id).view.decision.seat == "b"]
        event.call("SetOrders", first, match_id=match_id, orders={"stops": {}})
        own = event.call("Replay", first, match_id=match_id)
        step = next(each.update.step for each in own if each.update.by_order)
        shown = next(event.call("Watch", token, match_id=match_id, after_step=step - 1)).update
        assert (shown.step, bool(shown.move.kind), shown.by_order) == (step, True, 0)

    async def main():
        async with in_process(tmp_path / "data") as (server, _):
            await asyncio.to_thread(check, server)

    run(main())

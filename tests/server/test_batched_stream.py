"""`PlayMany`, and the push that feeds every stream."""

import asyncio
import threading
from collections import defaultdict
from contextlib import asynccontextmanager

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.matches.live import LiveMatch
from adjudicator.server import lifecycle, limits
from adjudicator.server.streams import outbox
from adjudicator.server.streams.follower import Follower, StreamContext
from adjudicator.server.streams.outbox import Outbox
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from tests.conftest import TIMEOUT, TOKEN
from tests.server.support import ILLEGAL, PASS, RawMatch, as_caller, fresh, in_process, only_on, run

CODES = {code.value[0]: code.name for code in grpc.StatusCode}


class Batched:
    def __init__(self, call):
        self.call = call
        self.writes = 0
        self._unread = defaultdict(list)

    async def send(self, *requests):
        await self.call.write(pb.PlayManyRequest(requests=requests))

    async def read(self, tag):
        while not self._unread[tag]:
            self.writes += 1
            for response in (await self.call.read()).responses:
                self._unread[response.tag].append(response)
        return self._unread[tag].pop(0)

    async def failure(self, tag):
        response = await self.read(tag)
        return CODES[response.code], response.closed


@asynccontextmanager
async def batched(server):
    async with grpc.aio.insecure_channel(server.address) as channel:
        yield Batched(MatchesServiceStub(channel).PlayMany(**as_caller(TOKEN)))


def watch(tag, match, role, after_step=3):
    request = pb.WatchRequest(match_id=match.id, after_step=after_step)
    return pb.TaggedRequest(tag=tag, token=match.tokens.get(role, role), play={"watch": request})


def submit(tag, match, role, move=PASS, decision=3, key=None):
    request = pb.SubmitMoveRequest(idempotency_key=key or fresh(), decision_id=decision, move=move)
    return pb.TaggedRequest(tag=tag, token=match.tokens[role], play={"submit": request})


def test_each_tag_is_told_what_its_own_stream_would_be(server):
    matches, roles = [RawMatch(server) for _ in range(3)], ("a", "b", "spectator")
    tags = dict(enumerate((match, role) for match in matches for role in roles))

    async def main():
        async with batched(server) as stream:
            await stream.send(*(watch(tag, *tags[tag], after_step=None) for tag in tags))
            tables = {tag: (await stream.read(tag)).play.update.table for tag in tags}
            assert tables == {tag: match.view(role).table for tag, (match, role) in tags.items()}
            before = stream.writes
            await stream.send(*(submit(tag, *tags[tag]) for tag in tags if tags[tag][1] == "a"))
            told = {tag: (await stream.read(tag)).play for tag in tags}
            # A step's three updates are pushed together.
            assert stream.writes - before <= len(matches)
            return told

    for tag, response in run(main()).items():
        match, role = tags[tag]
        assert response.update == next(match.call("Watch", role, after_step=3)).update
        assert response.receipt.entry_hash == (match.log()[3].sealed.hash if role == "a" else b"")


def test_an_error_is_one_messages_own(server):
    match, other = RawMatch(server), RawMatch(server)

    async def main():
        async with batched(server) as stream:
            await stream.send(
                watch(1, match, "no token"),
                watch(2, match, other.tokens["a"]),
                submit(3, match, "a"),
                watch(4, match, "a", after_step=99),
                watch(5, match, "spectator"),
                submit(5, match, "spectator"),
                watch(6, match, "a"),
                submit(6, match, "b"),
                submit(6, match, "a", pb.Move(kind="dance")),
                submit(6, match, "a", ILLEGAL, key="used"),
                submit(6, match, "a", key="used"),
                submit(6, match, "a"),
            )
            assert [await stream.failure(tag) for tag in (1, 2, 3, 4, 5, 6, 6)] == [
                ("UNAUTHENTICATED", True),
                ("PERMISSION_DENIED", True),
                ("INVALID_ARGUMENT", True),
                ("INVALID_ARGUMENT", True),
                ("PERMISSION_DENIED", False),
                ("UNAUTHENTICATED", False),
                ("INVALID_ARGUMENT", False),
            ]
            assert (await stream.read(6)).play.refusal.rule
            assert await stream.failure(6) == ("ALREADY_EXISTS", False)
            assert (await stream.read(6)).play.receipt.step == 4
            assert (await stream.read(5)).play.update.step == 4
            match.act(reissue_token="a")
            assert await stream.failure(6) == ("UNAUTHENTICATED", True)
            assert (await stream.read(5)).play.update.step == 5
            await stream.send(pb.TaggedRequest(tag=5, close=True))
            assert await stream.failure(5) == ("OK", True)

    run(main())


def test_a_new_stream_resumes_a_seat_and_ends_once_all_is_answered(server):
    match = RawMatch(server)
    first = match.submit("a", PASS, key="sent before")
    match.submit("b", PASS)
    again = submit(1, match, "a", key="sent before")
    request = pb.PlayManyRequest(requests=[watch(1, match, "a"), again])
    writes = match.stub.PlayMany(iter([request]), **as_caller(match.tokens["b"]))
    *told, end = [response for write in writes for response in write.responses]
    assert [each.play.update.step for each in told if each.play.HasField("update")] == [4, 5]
    assert [each.play.receipt for each in told if each.play.HasField("receipt")] == [first.receipt]
    assert end == pb.TaggedResponse(tag=1, closed=True)


@only_on("sqlite")
def test_limits_on_a_batch_and_on_a_tag(server):
    match = RawMatch(server)

    async def main():
        async with batched(server) as stream:
            flood = [submit(1, match, "a", ILLEGAL)] * (limits.MAX_UNREAD_ANSWERS + 1)
            await stream.send(watch(1, match, "a"), *flood)
            while not (response := await stream.read(1)).closed:
                pass
            assert CODES[response.code] == "RESOURCE_EXHAUSTED"
            await stream.send(*[pb.TaggedRequest(close=True)] * (limits.MAX_BATCH + 1))
            with pytest.raises(grpc.aio.AioRpcError, match="the limit is 256"):
                await stream.read(1)

    run(main())


def test_a_slow_match_holds_up_no_other(tmp_path, monkeypatch):
    ruling, go_on, act = threading.Event(), threading.Event(), LiveMatch.act

    def slowly(*arguments):
        ruling.set()
        assert go_on.wait(TIMEOUT)
        return act(*arguments)

    async def main():
        async with in_process(tmp_path) as (server, _), batched(server) as stream:
            slow, quick = [await asyncio.to_thread(RawMatch, server) for _ in range(2)]
            rewinding = asyncio.create_task(asyncio.to_thread(slow.act, rewind={"step": 3}))
            await asyncio.to_thread(ruling.wait, TIMEOUT)
            try:
                await stream.send(watch(1, slow, "a"), submit(1, slow, "a"))
                await stream.send(watch(2, quick, "a"), submit(2, quick, "a"))
                assert (await stream.read(2)).play.receipt.step == 4
            finally:
                go_on.set()
            await rewinding
            assert (await stream.read(1)).play.update.act.HasField("rewind")
            assert (await stream.read(1)).play.refusal.rule == "match.stale_decision"

    monkeypatch.setattr(LiveMatch, "act", slowly)
    run(main())


def test_a_slow_reader_costs_a_bounded_outbox_and_misses_no_step(tmp_path, monkeypatch):
    async def main():
        async with in_process(tmp_path) as (server, _):
            match, context = await asyncio.to_thread(RawMatch, server), server.call_context
            [shared], unread = made, Outbox()
            caller = await context.tokens.caller(f"Bearer {match.tokens['b']}")
            follower = Follower(shared, unread, watch(0, match, "b").play.watch, caller)
            for _ in range(30):
                await asyncio.to_thread(match.act, note={}, reason="x" * 400)
            # Each update has over 400 bytes, so the third fills it.
            assert len(unread._messages) <= 3
            steps = []
            while len(steps) < 30:
                steps += [pb.PlayResponse.FromString(m).update.step for m in await unread.take()]
            assert steps == list(range(4, 34))
            follower.stop()
            assert not server.match_service.cache.watchers

    made = []
    monkeypatch.setattr(
        lifecycle, "StreamContext", lambda *parts: made.append(StreamContext(*parts)) or made[0]
    )
    monkeypatch.setattr(outbox, "FULL_BYTES", 1_200)
    run(main())

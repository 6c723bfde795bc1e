"""A client that holds many seats puts them on one batched stream."""

import asyncio

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.client import AsyncClient, ServiceError, _play_streams, move
from adjudicator.client._play_streams import Single, Tagged
from tests.conftest import TOKEN
from tests.server.support import PASS, run, seated


async def on_tags(organiser, matches):
    """The first match's two seats have a stream each, and are kept open."""
    _, *pairs = organiser.seats = [await seated(organiser) for _ in range(matches + 1)]
    assert all(isinstance(seat._stream, Tagged) for pair in pairs for seat in pair)
    return pairs


def test_each_seat_resumes_after_a_restart(own_server):
    async def play(a, b):
        steps = [(await a.submit(PASS)).step]
        while b.view.step < steps[-1]:
            await b.next_update()
        return [*steps, (await b.submit(PASS)).step]

    async def main():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            pairs = await on_tags(organiser, 3)
            playing = [play(*pair) for pair in pairs]
            await asyncio.to_thread(own_server.restart)
            for first, second in await asyncio.gather(*playing):
                assert second == first + 1
            assert all(isinstance(a._stream, Tagged) for a, _ in pairs)

    run(main())


def test_one_seats_error_leaves_the_others_stream_open(server):
    async def main():
        async with AsyncClient(server.address, TOKEN) as organiser:
            [(a, b)] = await on_tags(organiser, 1)
            shared = b._stream
            with pytest.raises(ServiceError, match="unknown move") as raised:
                await a.submit(move("dance"))
            assert raised.value.code == grpc.StatusCode.INVALID_ARGUMENT
            with pytest.raises(ServiceError, match="larger than max"):
                await a.submit(pb.Move(kind="x" * (2 << 20)))
            await a.submit(PASS)
            while b.view.step < 4:
                await b.next_update()
            assert b._stream is shared

    run(main())


def test_a_seat_that_falls_behind_keeps_few_updates_and_misses_none(server, monkeypatch):
    async def main():
        async with AsyncClient(server.address, TOKEN) as organiser:
            [(a, b)] = await on_tags(organiser, 1)
            for _ in range(12):
                await a.call_judge("hello")
                await a.next_update()
            assert len(b._stream._unread) == 4
            before = b.view.step
            steps = [(await b.next_update()).step for _ in range(before, 15)]
            assert steps == list(range(before + 1, 16))

    monkeypatch.setattr(_play_streams, "MAX_UNREAD", 4)
    run(main())


def test_a_server_with_no_batched_stream_gets_one_for_each_seat(server, monkeypatch):
    async def main():
        async with AsyncClient(server.address, TOKEN) as organiser:
            pairs = [await seated(organiser) for _ in range(3)]
            assert [(await a.submit(PASS)).step for a, _ in pairs] == [4] * 3
            assert all(isinstance(a._stream, Single) for a, _ in pairs)

    absent = _play_streams.AnyServer().stream_stream(
        "/adjudicator.v1.MatchesService/Absent",
        request_serializer=pb.PlayManyRequest.SerializeToString,
    )
    monkeypatch.setattr(_play_streams.CALLS, "PlayMany", absent)
    run(main())

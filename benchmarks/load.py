"""Random Highlander play over gRPC. Each seat has its own connection, and reads every update."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import Any, Final, NamedTuple

import grpc

from adjudicator import v1 as pb
from adjudicator.client import random_move
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from benchmarks import echo
from benchmarks.measuring import TOKEN, Running, Sample, measure

MATCHES: Final = 64
# Enough life that no match ends. The clocks run, but wait for the other benchmarks.
CREATION: Final = pb.CreateMatchRequest(
    rulebook="highlander",
    options={"life": pb.Value(number=1_000_000)},
    clocks=pb.ClockSettings(decision_seconds=3600),
)


class Table(NamedTuple):
    match_id: str
    tokens: dict[str, str]


def connect(server: Running) -> grpc.aio.Channel:
    return grpc.aio.insecure_channel(server.address, [("grpc.use_local_subchannel_pool", 1)])


def bearing(token: str) -> tuple[tuple[str, str]]:
    return (("authorization", f"Bearer {token}"),)


async def new_tables(server: Running, count: int) -> list[Table]:
    at_once = asyncio.Semaphore(MATCHES)

    async def new_table(stub: Any) -> Table:
        request = pb.CreateMatchRequest(idempotency_key=secrets.token_urlsafe(12))
        request.MergeFrom(CREATION)
        async with at_once:
            made = await stub.CreateMatch(request, metadata=bearing(TOKEN))
            table = Table(made.match.id, {"a": made.token_a, "b": made.token_b})
            for token in table.tokens.values():
                join = pb.JoinMatchRequest(match_id=table.match_id, idempotency_key="join")
                await stub.JoinMatch(join, metadata=bearing(token))
        return table

    async with connect(server) as channel:
        stub = MatchesServiceStub(channel)
        return await asyncio.gather(*(new_table(stub) for _ in range(count)))


async def concede(server: Running, tables: Sequence[Table]) -> None:
    async with connect(server) as channel:
        stub: Any = MatchesServiceStub(channel)
        calls = []
        for match_id, tokens in tables:
            request = pb.SubmitMoveRequest(match_id=match_id, idempotency_key="end")
            request.move.kind = "concede"
            calls.append(stub.SubmitMove(request, metadata=bearing(tokens["a"])))
        await asyncio.gather(*calls)


class Seat(NamedTuple):
    # Returns once the move is sent, or for a unary call once it is answered.
    send: Callable[[pb.SubmitMoveRequest], Awaitable[Any]]
    read: Callable[[], Awaitable[Any]]


@asynccontextmanager
async def _sitting(server: Running, match_id: str, token: str, unary: bool) -> AsyncIterator[Seat]:
    async with connect(server) as channel:
        stub: Any = MatchesServiceStub(channel)
        watch, metadata = pb.WatchRequest(match_id=match_id), bearing(token)
        if unary:
            stream = stub.Watch(watch, metadata=metadata)
            yield Seat(lambda move: stub.SubmitMove(move, metadata=metadata), stream.read)
        else:
            stream = stub.Play(metadata=metadata)
            await stream.write(pb.PlayRequest(watch=watch))
            yield Seat(lambda move: stream.write(pb.PlayRequest(submit=move)), stream.read)
        stream.cancel()


async def _next_decision(seats: dict[str, Seat]) -> pb.Decision:
    decisions: list[pb.Decision] = [(await seat.read()).update.decision for seat in seats.values()]
    return next(decision for decision in decisions if decision.options)


async def _play(
    match_id: str, seats: dict[str, Seat], decision: pb.Decision, moves: int, dice: Random
) -> list[float]:
    latencies = []
    for _ in range(moves):
        request = pb.SubmitMoveRequest(
            match_id=match_id,
            idempotency_key=secrets.token_urlsafe(12),
            decision_id=decision.id,
            move=random_move(decision, dice),
        )
        began = time.perf_counter()
        await seats[decision.seat].send(request)
        decision = await _next_decision(seats)
        latencies.append(time.perf_counter() - began)
        assert decision.id == request.decision_id + 1
    return latencies


async def _together(loads: Iterable[Awaitable[list[float]]]) -> list[float]:
    return [latency for each in await asyncio.gather(*loads) for latency in each]


async def play(
    server: Running, tables: Sequence[Table], moves: int, *, unary: bool = False
) -> Sample:
    """So many moves at each table, all at once. Connecting is left out of the measure."""
    async with AsyncExitStack() as stack:
        games = []
        for number, (match_id, tokens) in enumerate(tables):
            seats = {
                name: await stack.enter_async_context(_sitting(server, match_id, token, unary))
                for name, token in tokens.items()
            }
            games.append(_play(match_id, seats, await _next_decision(seats), moves, Random(number)))
        return await measure(server, _together(games))


async def echoes(server: Running, calls: int) -> Sample:
    """As `play`, with a request of a move's size that only comes back."""

    async def take_turns(pair: list[Any]) -> list[float]:
        latencies = []
        for count in range(calls):
            began = time.perf_counter()
            await pair[count % 2](bytes(80))
            latencies.append(time.perf_counter() - began)
        return latencies

    async with AsyncExitStack() as stack:
        channels = [await stack.enter_async_context(connect(server)) for _ in range(2 * MATCHES)]
        callers: list[Any] = [channel.unary_unary(echo.ECHO) for channel in channels]
        await asyncio.gather(*(caller(b"") for caller in callers))
        pairs = [callers[start : start + 2] for start in range(0, len(callers), 2)]
        return await measure(server, _together(map(take_turns, pairs)))


async def relays(server: Running, moves: int) -> Sample:
    """As `play` on streams, with a server that does nothing but write to both seats."""

    async def take_turns(pair: list[Any]) -> list[float]:
        latencies = []
        for count in range(moves):
            began = time.perf_counter()
            await pair[count % 2].write(bytes(80))
            for stream in pair:
                await stream.read()
            latencies.append(time.perf_counter() - began)
        return latencies

    async def sit(stack: AsyncExitStack, table: bytes) -> Any:
        channel = await stack.enter_async_context(connect(server))
        stream: Any = channel.stream_stream(echo.RELAY)()
        await stream.write(table)
        await stream.read()
        return stream

    async with AsyncExitStack() as stack:
        tables = [secrets.token_bytes(8) for _ in range(MATCHES)]
        pairs = [[await sit(stack, table), await sit(stack, table)] for table in tables]
        return await measure(server, _together(map(take_turns, pairs)))

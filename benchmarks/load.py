"""Random Highlander play over gRPC. Every seat reads every update."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import Any, Final, Literal, NamedTuple

import grpc

from adjudicator import v1 as pb
from adjudicator.client import random_move
from adjudicator.client._connection import Connection
from adjudicator.client._play_streams import Batched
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
# On `Play` or by `SubmitMove`, with a connection for each seat, or all on one `PlayMany`.
Way = Literal["stream", "unary", "batched"]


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


# Gives the seat of a match's id and a token.
Seating = Callable[[str, str], Awaitable[Seat]]


async def on_play(stub: Any, match_id: str, token: str) -> Seat:
    stream = stub.Play(metadata=bearing(token))
    await stream.write(pb.PlayRequest(watch=pb.WatchRequest(match_id=match_id)))
    return Seat(lambda move: stream.write(pb.PlayRequest(submit=move)), stream.read)


async def _by_unary_calls(stub: Any, match_id: str, token: str) -> Seat:
    metadata = bearing(token)
    stream = stub.Watch(pb.WatchRequest(match_id=match_id), metadata=metadata)
    return Seat(lambda move: stub.SubmitMove(move, metadata=metadata), stream.read)


@asynccontextmanager
async def _seating(server: Running, way: Way) -> AsyncIterator[Seating]:
    async with AsyncExitStack() as stack:

        async def alone(match_id: str, token: str) -> Seat:
            stub = MatchesServiceStub(await stack.enter_async_context(connect(server)))
            return await (on_play if way == "stream" else _by_unary_calls)(stub, match_id, token)

        if way != "batched":
            yield alone
            return
        stack.push_async_callback((connection := Connection(server.address, TOKEN, 0)).close)
        batched = Batched(connection.router.servers[0], connection.metadata)

        async def together(match_id: str, token: str) -> Seat:
            tagged = batched.add(token)
            await tagged.send(pb.PlayRequest(watch=pb.WatchRequest(match_id=match_id)))
            return Seat(lambda move: tagged.send(pb.PlayRequest(submit=move)), tagged.read)

        yield together


class PlayedMatch:
    def __init__(self, match_id: str, seats: dict[str, Seat], dice: Random) -> None:
        self._id = match_id
        self._seats = seats
        self._dice = dice
        self._steps = dict.fromkeys(seats, 0)
        self._decision = pb.Decision()

    async def read_to_decision(self) -> None:
        """Read until every seat has been told of a new decision.

        A step may bring none: down time or a note repeats the last, a pause stops play, and a
        decision that is already past has no options.
        """
        answered, latest = self._decision.id, 0
        while self._decision.id == answered or min(self._steps.values()) < latest:
            name = min(self._seats, key=self._steps.__getitem__)
            response = await self._seats[name].read()
            if not response.HasField("update"):
                # A refusal, as of a move that a time-out came before.
                continue
            update = response.update
            if update.status == pb.STATUS_FINISHED:
                raise RuntimeError(f"match {self._id} has ended, and can give no more load")
            self._steps[name], latest = update.step, max(latest, update.step)
            if update.status == pb.STATUS_RUNNING and update.decision.options:
                self._decision = update.decision

    async def move(self) -> float:
        """The seconds from sending a move until every seat has the next decision."""
        request = pb.SubmitMoveRequest(
            match_id=self._id,
            idempotency_key=secrets.token_urlsafe(12),
            decision_id=self._decision.id,
            move=random_move(self._decision, self._dice),
        )
        began = time.perf_counter()
        await self._seats[self._decision.seat].send(request)
        await self.read_to_decision()
        return time.perf_counter() - began


async def _play(match: PlayedMatch, moves: int) -> list[float]:
    return [await match.move() for _ in range(moves)]


async def _together(loads: Iterable[Awaitable[list[float]]]) -> list[float]:
    return [latency for each in await asyncio.gather(*loads) for latency in each]


async def play(server: Running, tables: Sequence[Table], moves: int, way: Way = "stream") -> Sample:
    """So many moves at each table, all at once. Connecting is left out of the measure."""
    async with _seating(server, way) as seat_of:
        matches = []
        for number, (match_id, tokens) in enumerate(tables):
            seats = {name: await seat_of(match_id, token) for name, token in tokens.items()}
            matches.append(match := PlayedMatch(match_id, seats, Random(number)))
            await match.read_to_decision()
        return await measure(server, _together(_play(match, moves) for match in matches))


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

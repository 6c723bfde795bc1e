"""What the worst neighbours cost a move, while 1,000 matches are in ordinary play.

Spells without and with the neighbours take turns, so that both share the machine's drift.
"""

import asyncio
import secrets
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any, Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.client import random_move
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from benchmarks import load, report
from benchmarks.measuring import Running, running, serve
from benchmarks.neighbours import LONG_MATCH_MOVES, fill_long_matches
from benchmarks.report import Ratio

MATCHES: Final = 1_000
# On average a match moves this often, at random moments.
THINKING_SECONDS: Final = 10
ROUNDS: Final = 3
SPELL_SECONDS: Final = 8
CONNECTIONS: Final = 50


class Spells(NamedTuple):
    """A move's p99 in each round, in milliseconds."""

    quiet: list[float]
    beside: list[float]

    @property
    def ratios(self) -> dict[str, Ratio]:
        over = [beside / quiet for quiet, beside in zip(self.quiet, self.beside, strict=True)]
        return {
            "neighbour_p99_ms": Ratio(self.beside, at_most=100),
            "neighbour_vs_quiet": Ratio(over, at_most=3),
        }


class PlayedMatch:
    """Both seats are on `Play`, and read every update."""

    def __init__(self, table: load.Table, stub: Any) -> None:
        self._id = table.match_id
        self._seats = {s: stub.Play(metadata=load.bearing(t)) for s, t in table.tokens.items()}
        self._moving = asyncio.Lock()

    async def sit(self) -> None:
        for stream in self._seats.values():
            await stream.write(pb.PlayRequest(watch=pb.WatchRequest(match_id=self._id)))
        await self._read_decision()

    async def move(self, planned: float, dice: Random) -> float:
        """Seconds from the planned moment, so that a stall can't hide by holding back the load."""
        async with self._moving:
            request = pb.SubmitMoveRequest(
                idempotency_key=secrets.token_urlsafe(12),
                decision_id=self._decision.id,
                move=random_move(self._decision, dice),
            )
            await self._seats[self._decision.seat].write(pb.PlayRequest(submit=request))
            await self._read_decision()
        return time.perf_counter() - planned

    async def _read_decision(self) -> None:
        for stream in self._seats.values():
            while (update := (await stream.read()).update).downtime:
                pass
            if update.decision.options:
                self._decision = update.decision


async def _spell(matches: list[PlayedMatch], seconds: float, dice: Random) -> list[float]:
    moves, planned = [], time.perf_counter()
    for match in dice.sample(matches, round(seconds * MATCHES / THINKING_SECONDS)):
        planned += dice.expovariate(MATCHES / THINKING_SECONDS)
        await asyncio.sleep(planned - time.perf_counter())
        moves.append(asyncio.create_task(match.move(planned, dice)))
    return await asyncio.gather(*moves)


async def _seated(server: Running, stack: AsyncExitStack) -> list[PlayedMatch]:
    channels = [await stack.enter_async_context(load.connect(server)) for _ in range(CONNECTIONS)]
    tables, stubs = await load.new_tables(server, MATCHES), cycle(map(MatchesServiceStub, channels))
    matches = [PlayedMatch(table, next(stubs)) for table in tables]
    await asyncio.gather(*(match.sit() for match in matches))
    return matches


async def _tell(neighbours: asyncio.subprocess.Process, word: str) -> str:
    assert neighbours.stdin and neighbours.stdout
    neighbours.stdin.write(f"{word}\n".encode())
    if not (answer := await neighbours.stdout.readline()):
        sys.exit("the neighbours failed")
    return answer.decode().strip()


async def measure() -> Spells:
    spells, dice, rows = Spells([], []), Random(0), []
    with tempfile.TemporaryDirectory() as folder, ExitStack() as servers:
        watched, finished = fill_long_matches(Path(folder))
        server = servers.enter_context(running(*serve(Path(folder), "--web", "127.0.0.1:0")))
        async with AsyncExitStack() as stack:
            matches = await _seated(server, stack)
            ports = [
                str(each.laddr[1]) for each in server.process.net_connections() if not each.raddr
            ]
            [web_port] = {port for port in ports if not server.address.endswith(f":{port}")}
            arguments = ["-m", "benchmarks.neighbours", server.address, web_port, watched, finished]
            pipe = asyncio.subprocess.PIPE
            neighbours = await asyncio.create_subprocess_exec(
                sys.executable, *arguments, stdin=pipe, stdout=pipe
            )
            stack.push_async_callback(neighbours.communicate, b"")
            await _tell(neighbours, "stop")
            await _spell(matches, 1, dice)
            for _ in range(ROUNDS):
                quiet = quantiles(await _spell(matches, SPELL_SECONDS, dice), n=100)
                await _tell(neighbours, "start")
                beside = quantiles(await _spell(matches, SPELL_SECONDS, dice), n=100)
                centiles = [1e3 * each[place] for each in (quiet, beside) for place in (49, 98)]
                rows.append([*(f"{ms:.1f}" for ms in centiles), await _tell(neighbours, "stop")])
                spells.quiet.append(centiles[1])
                spells.beside.append(centiles[3])
    done = f"The neighbours' work, on matches of {LONG_MATCH_MOVES:,} moves"
    report.table(["Quiet p50, ms", "p99", "Beside them p50, ms", "p99", done], rows)
    return spells


if __name__ == "__main__":
    report.conclude(asyncio.run(measure()).ratios, {})

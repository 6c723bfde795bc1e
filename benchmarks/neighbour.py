"""What the worst neighbours cost a move, while 1,000 matches are in ordinary play.

Spells without and with the neighbours take turns, so that both share the machine's drift.
"""

import asyncio
import gc
import sys
import tempfile
import time
from contextlib import AsyncExitStack, ExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Final, NamedTuple

from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from benchmarks import load, report
from benchmarks.measuring import Running, running, serve
from benchmarks.neighbours import LONG_MATCH_MOVES, fill_long_matches
from benchmarks.report import Ratio

MATCHES: Final = 1_000
# On average a match moves this often, at random moments.
THINKING_SECONDS: Final = 10
ROUNDS: Final = 3
SPELL_SECONDS: Final = 6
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


async def _move(match: load.PlayedMatch, planned: float) -> float:
    """Seconds from the planned moment, so that a stall can't hide by holding back the load."""
    await match.move()
    return time.perf_counter() - planned


async def _spell(matches: list[load.PlayedMatch], seconds: float, dice: Random) -> list[float]:
    moves, planned = [], time.perf_counter()
    for match in dice.sample(matches, round(seconds * MATCHES / THINKING_SECONDS)):
        planned += dice.expovariate(MATCHES / THINKING_SECONDS)
        await asyncio.sleep(planned - time.perf_counter())
        moves.append(asyncio.create_task(_move(match, planned)))
    return await asyncio.gather(*moves)


async def _seated(server: Running, stack: AsyncExitStack) -> list[load.PlayedMatch]:
    """Both seats of each match are on `Play`."""
    channels = [await stack.enter_async_context(load.connect(server)) for _ in range(CONNECTIONS)]
    stubs, matches = cycle(map(MatchesServiceStub, channels)), []
    for number, (match_id, tokens) in enumerate(await load.new_tables(server, MATCHES)):
        seats = {s: await load.on_play(next(stubs), match_id, t) for s, t in tokens.items()}
        matches.append(load.PlayedMatch(match_id, seats, Random(number)))
    await asyncio.gather(*(match.read_to_decision() for match in matches))
    # Or this process's collector would add its own pauses to the moves' latency.
    gc.freeze()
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

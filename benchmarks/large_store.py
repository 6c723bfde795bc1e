"""`make bench-store`: a server on 100,000 stored matches against one on 1,000."""

import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.maintenance.move_to_postgres import migrate
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.v1.judging_service_pb2_grpc import JudgingServiceStub
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from benchmarks import in_process, report
from benchmarks.filling import fill
from benchmarks.load import Table, bearing, connect
from benchmarks.measuring import TOKEN, running, serve
from benchmarks.report import Ratio, spread
from tests import postgres

SIZES: Final = (1_000, 100_000)
ROUNDS: Final = 7
CALLS: Final = 30
MATCHES_PER_EVENT: Final = 200
STILL_RUNNING: Final = 100
LISTINGS: Final = {
    "list_all": pb.ListMatchesRequest(),
    "list_event": pb.ListMatchesRequest(labels={"event": "2"}),
    "list_round": pb.ListMatchesRequest(labels={"event": "2", "round": "1"}),
    "list_running": pb.ListMatchesRequest(statuses=[pb.STATUS_RUNNING]),
    "list_finished": pb.ListMatchesRequest(statuses=[pb.STATUS_FINISHED]),
    "list_calls": pb.ListMatchesRequest(open_call=True),
    "list_player": pb.ListMatchesRequest(player="player 400;"),
    "list_search": pb.ListMatchesRequest(search="ＰＬＡＹＥＲ１４００;"),
}


def _store(data: Path, size: int) -> list[Table]:
    """Short matches: the size of the index is what could slow a server, not their length."""

    def creation(number: int) -> pb.CreateMatchRequest:
        return pb.CreateMatchRequest(
            rulebook="highlander",
            players={"a": f"player {2 * number};", "b": f"player {2 * number + 1};"},
            labels={"event": str(number // MATCHES_PER_EVENT), "round": str(number % 4)},
            clocks=pb.ClockSettings(decision_seconds=0),
        )

    def play(match: LiveMatch, number: int) -> None:
        in_process.play_on(match, 2, Random(number))
        if number < size - STILL_RUNNING:
            concession = pb.SubmitMoveRequest(idempotency_key="end", move=pb.Move(kind="concede"))
            match.submit("a", concession, now())

    print(f"Storing {size:,} matches", file=sys.stderr, flush=True)
    return fill(data, map(creation, range(size)), play)


async def _milliseconds(call: Callable[..., Awaitable[Any]], requests: list[Any]) -> float:
    times = []
    for request in requests:
        began = time.perf_counter()
        await call(request, metadata=bearing(TOKEN))
        times.append(time.perf_counter() - began)
    return median(times) * 1e3


async def _round(command: list[str | Path], tables: list[Table], dice: Random) -> dict[str, float]:
    began = time.perf_counter()
    with running(*command) as server:
        times = {"start_up": (time.perf_counter() - began) * 1e3}
        async with connect(server) as channel:
            judging: Any = JudgingServiceStub(channel)
            matches: Any = MatchesServiceStub(channel)
            for name, request in LISTINGS.items():
                times[name] = await _milliseconds(judging.ListMatches, [request] * CALLS)
            stored = dice.sample(tables[:-STILL_RUNNING], CALLS)
            requests = [pb.GetMatchRequest(match_id=table.match_id) for table in stored]
            times["open_match"] = await _milliseconds(matches.GetMatch, requests)
    return times


async def main() -> None:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as folder:
        data = {size: Path(folder, str(size)) for size in SIZES}
        tables = {size: _store(data[size], size) for size in SIZES}

        async def measure(prefix: str, urls: dict[int, str]) -> None:
            for number, size in product(range(ROUNDS), SIZES):
                flags = ["--database", urls[size]] if urls else []
                measured = await _round(serve(data[size], *flags), tables[size], Random(number))
                for name, milliseconds in measured.items():
                    times[prefix + name][size].append(milliseconds)

        await measure("", {})
        if postgres.programs():
            with closing(postgres.Cluster()) as cluster:
                urls = {size: cluster.new_database() for size in SIZES}
                for size in SIZES:
                    migrate(data[size], urls[size])
                await measure("postgres_", urls)
        else:
            print("PostgreSQL is not installed, so it is left out", file=sys.stderr)
    report.table(
        ["Milliseconds", *(f"{size:,} stored" for size in SIZES)],
        [[name, *(spread(each[size], 1) for size in SIZES)] for name, each in times.items()],
    )
    ratios = {
        name: Ratio([large / small for small, large in zip(*each.values(), strict=True)], at_most=2)
        for name, each in times.items()
    }
    report.conclude(ratios, {})


if __name__ == "__main__":
    asyncio.run(main())

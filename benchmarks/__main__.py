"""`make bench`: all take a turn in each round, so that they share the machine's drift."""

import asyncio
import sqlite3
import sys
import tempfile
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Final
from uuid import UUID

from adjudicator.storage.connect import STORE_NAME
from benchmarks import boardgame_io, in_process, load, neighbour, report
from benchmarks.filling import fill
from benchmarks.load import CREATION, MATCHES, Table
from benchmarks.measuring import Running, Sample, running, serve
from benchmarks.report import Ratio, spread
from tests import postgres

ROUNDS: Final = 3
MOVES: Final = 30
OPEN_MATCHES: Final = 10_000
# Fewer matches, since each must first be played that far. The rounds straddle the two steps.
EARLY, LATE, AGED_MATCHES, AGED_MOVES = 300, 3_000, 12, 50
# The most that a move may cost in a game, over Highlander, if that is not 4.
COSTS: Final = {"holobeat": 2}
Turn = Callable[[], Awaitable[Sample]]


class Contenders:
    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self._folder = folder
        self._stack = stack
        self.turns: dict[str, Turn] = {}
        self.aged: dict[int, list[Table]] = {}

    async def start(self) -> None:
        ours = self._start(*serve(self._folder / "sqlite"))
        if obstacle := boardgame_io.install():
            say(f"{obstacle}, so boardgame.io is left out")
        else:
            peer = self._start("node", boardgame_io.FOLDER / "server.mjs")
            self.turns["peer"] = partial(boardgame_io.play, peer, MOVES)
        self.turns["batched"] = partial(_new_matches, ours, "batched")
        self.turns["stream"] = partial(_new_matches, ours)
        say(f"Opening {OPEN_MATCHES:,} matches")
        self.crowded = self._start(*serve(self._folder / "crowded"))
        await load.new_tables(self.crowded, OPEN_MATCHES - MATCHES)
        self.turns["crowded"] = partial(_new_matches, self.crowded)
        if postgres.programs():
            url = self._stack.enter_context(closing(postgres.Cluster())).new_database()
            shared = self._start(*serve(self._folder / "postgres", "--database", url))
            self.turns["postgres"] = partial(_new_matches, shared)
        else:
            say("PostgreSQL is not installed, so it is left out")
        self.turns["unary"] = partial(_new_matches, ours, "unary")
        echo = self._start(sys.executable, "-m", "benchmarks.echo")
        self.turns["echo"] = partial(load.echoes, echo, MOVES)
        self.turns["relay"] = partial(load.relays, echo, MOVES)
        say(f"Playing {AGED_MATCHES} matches to step {LATE:,}")
        self._age(EARLY)
        self._age(LATE)
        aged = self._start(*serve(self._folder / "aged"))
        self.turns["early"] = partial(load.play, aged, self.aged[EARLY], AGED_MOVES)
        self.turns["late"] = partial(load.play, aged, self.aged[LATE], AGED_MOVES)

    def bytes_per_move(self, step: int) -> float:
        """Of the entries that the rounds have added around that step."""
        ids = [UUID(table.match_id).hex for table in self.aged[step]]
        with closing(sqlite3.connect(self._folder / "aged" / STORE_NAME)) as store:
            query = (
                "SELECT avg(length(state)) FROM stored_events WHERE originator_version > ? "
                f"AND originator_id IN ({', '.join('?' * len(ids))})"
            )
            return float(store.execute(query, [_first_measured(step), *ids]).fetchone()[0])

    def _age(self, step: int) -> None:
        # Steps 1 to 3 are no moves, and the warm-up round plays too.
        moves = _first_measured(step) - 3 - AGED_MOVES
        self.aged[step] = fill(
            self._folder / "aged",
            [CREATION] * AGED_MATCHES,
            lambda match, number: in_process.play_on(match, moves, Random(number)),
        )

    def _start(self, *command: str | Path) -> Running:
        return self._stack.enter_context(running(*command))


def _first_measured(step: int) -> int:
    return step - ROUNDS * AGED_MOVES // 2


async def _new_matches(server: Running, way: load.Way = "stream") -> Sample:
    tables = await load.new_tables(server, MATCHES)
    sample = await load.play(server, tables, MOVES, way)
    await load.concede(server, tables)
    return sample


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def _over(top: Sequence[float], bottom: Sequence[float]) -> list[float]:
    return [one / other for one, other in zip(top, bottom, strict=False)]


async def main() -> None:
    samples: dict[str, list[Sample]] = defaultdict(list)
    costs: dict[str, list[float]] = defaultdict(list)
    audits = []
    in_process.play_on(audited := in_process.seated(CREATION, 0), 500, Random(0))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        await (contenders := Contenders(Path(folder), stack)).start()
        say("Warming up")
        for turn in contenders.turns.values():
            await turn()
        for game in in_process.REGISTRY.games:
            in_process.move_cost(game, 1_000, first=100 * ROUNDS)
        for number in range(ROUNDS):
            say(f"Round {number + 1} of {ROUNDS}")
            for name, turn in contenders.turns.items():
                samples[name].append(await turn())
            for game in in_process.REGISTRY.games:
                # Other matches in each round, so that none is served from a cache of the last.
                costs[game].append(in_process.move_cost(game, 1_000, first=100 * number))
            audits.append(in_process.audit_speed(audited))
        megabytes = contenders.crowded.process.memory_info().rss / 1e6
        early_bytes, late_bytes = map(contenders.bytes_per_move, (EARLY, LATE))
    say("Playing beside the worst neighbours")
    spells = await neighbour.measure()

    report.table(
        ["Run", "Server CPU per move, µs", "Moves a second", "p50, ms", "p99, ms"],
        [[name, *map(spread, zip(*each, strict=True))] for name, each in samples.items()],
    )
    report.table(["Game", "A move in process, µs"], [[k, spread(v)] for k, v in costs.items()])
    print(f"\nStored bytes per move: {early_bytes:.0f} early, {late_bytes:.0f} late")
    print(f"Memory with {OPEN_MATCHES:,} open matches: {megabytes:.0f} MB (target: 1,000 or less)")
    print(f"Audit: {spread(audits)} entries a second")
    cpu = defaultdict(list, {k: [s.cpu_us_per_move for s in v] for k, v in samples.items()})
    rate = defaultdict(list, {k: [s.moves_per_second for s in v] for k, v in samples.items()})
    ageing = max(_over(cpu["late"], cpu["early"]), [late_bytes / early_bytes], key=median)
    simplest = costs.pop("highlander")
    ratios = {
        "batched_vs_peer": Ratio(_over(cpu["peer"], cpu["batched"]), at_least=1.5),
        "stream_vs_peer": Ratio(_over(cpu["peer"], cpu["stream"]), at_least=0.7),
        "unary_vs_echo": Ratio(_over(cpu["echo"], cpu["unary"]), at_least=0.3),
        "late_vs_early": Ratio(ageing, at_most=1.2),
        **{
            f"{game}_vs_highlander": Ratio(_over(cost, simplest), at_most=COSTS.get(game, 4))
            for game, cost in costs.items()
        },
        "crowded_vs_quiet": Ratio(_over(rate["crowded"], rate["stream"]), at_least=0.9),
        "postgres_vs_sqlite": Ratio(_over(rate["postgres"], rate["stream"]), at_least=0.6),
        **spells.ratios,
    }
    others = {"crowded_mb": round(megabytes), "audit_entries_per_second": round(median(audits))}
    report.conclude(ratios, others)


if __name__ == "__main__":
    asyncio.run(main())

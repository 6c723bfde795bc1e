"""Servers in processes of their own, and what a spell of load costs them."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import quantiles
from typing import Final, NamedTuple

import psutil

ROOT: Final = Path(__file__).parent.parent
TOKEN: Final = "benchmarks"


class Running(NamedTuple):
    address: str
    process: psutil.Process

    @property
    def cpu_seconds(self) -> float:
        """Of all its threads, in user and system mode."""
        times = self.process.cpu_times()
        return times.user + times.system


class Sample(NamedTuple):
    cpu_us_per_move: float
    moves_per_second: float
    p50_ms: float
    p99_ms: float


@contextmanager
def running(*command: str | Path) -> Iterator[Running]:
    """Start a server, and wait until it says where it listens."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("ADJUDICATOR_")}
    environment["ADJUDICATOR_TOKEN"] = TOKEN
    environment["NODE_ENV"] = "production"
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=ROOT
    ) as process:
        try:
            assert process.stdout
            found = re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())
            if not found:
                sys.exit(f"this server did not start: {command}")
            yield Running(found[0], psutil.Process(process.pid))
        finally:
            process.kill()


def serve(data: Path, *flags: str) -> list[str | Path]:
    listen = ["--data", str(data), "--listen", "127.0.0.1:0"]
    return [sys.executable, "-m", "adjudicator", "serve", *listen, *flags]


async def measure(server: Running, load: Awaitable[Sequence[float]]) -> Sample:
    """`load` gives the latency of each move that it made."""
    cpu, began = server.cpu_seconds, time.perf_counter()
    latencies = await load
    seconds, cpu = time.perf_counter() - began, server.cpu_seconds - cpu
    centiles, moves = quantiles(latencies, n=100), len(latencies)
    return Sample(cpu / moves * 1e6, moves / seconds, centiles[49] * 1e3, centiles[98] * 1e3)

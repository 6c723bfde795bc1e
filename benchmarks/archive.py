"""`make bench-archive`: the time and memory in which `verify` checks a whole tournament."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Final, NamedTuple

import psutil

from benchmarks import report
from benchmarks.measuring import TOKEN, running, serve
from benchmarks.report import Ratio

COMMAND: Final = (sys.executable, "-m", "adjudicator")
MIB: Final = 1 << 20


class Run(NamedTuple):
    matches: int
    moves: int
    seconds: float
    # The most that all of its processes held at one time.
    mebibytes: float


def _play(archive: Path, players: int, args: argparse.Namespace) -> None:
    print(f"Bots are playing {archive.stem}", file=sys.stderr, flush=True)
    with tempfile.TemporaryDirectory() as data, running(*serve(Path(data))) as server:

        def tournament(*arguments: object) -> Any:
            words = [*COMMAND, "tournament", *map(str, arguments), "--server", server.address]
            environment = os.environ | {"ADJUDICATOR_TOKEN": TOKEN}
            return json.loads(subprocess.check_output([*words, "--json"], env=environment))

        flags = ("--players", players, "--rounds", args.rounds, "--best-of", args.best_of)
        played = tournament("simulate", args.game, *flags)
        shutil.copy(Path(data, "public-key.pem"), archive.with_suffix(".pem"))
        tournament("export", played["tournament"], "-o", archive)


def _verify(archive: Path) -> Run:
    words = [*COMMAND, "verify", str(archive), "--key", str(archive.with_suffix(".pem")), "--json"]
    began, most = time.perf_counter(), 0
    with tempfile.TemporaryFile() as out, subprocess.Popen(words, stdout=out) as process:
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [watched, *watched.children(recursive=True)]
                most = max(most, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
        seconds = time.perf_counter() - began
        out.seek(0)
        found = json.load(out)
    if not found["ok"]:
        sys.exit(f"{archive} is not sound: {found['problems']}")
    return Run(found["matches"], found["moves"], seconds, most / MIB)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="holobeat")
    parser.add_argument("--players", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--best-of", type=int, default=3)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the archives for next time")
    args, runs = parser.parse_args(), {}
    with tempfile.TemporaryDirectory() as scratch:
        (folder := args.keep or Path(scratch)).mkdir(exist_ok=True)
        # The smaller one shows whether memory grows with the number of matches.
        for players in (args.players // 4, args.players):
            name = f"{args.game}-{players}-players-{args.rounds}-rounds-best-of-{args.best_of}"
            if not (archive := folder / f"{name}.zip").exists():
                _play(archive, players, args)
            runs[players] = archive.stat().st_size, [_verify(archive) for _ in range(args.runs)]
    report.table(
        ["Players", "Matches", "Moves", "Archive, MiB", "Seconds", "Memory, MiB"],
        [
            [
                *(f"{count:,}" for count in (players, each[0].matches, each[0].moves)),
                f"{size / MIB:.1f}",
                report.spread([run.seconds for run in each], 1),
                report.spread([run.mebibytes for run in each]),
            ]
            for players, (size, each) in runs.items()
        ],
    )
    (_, small), (_, large) = runs.values()
    growth = [one.mebibytes / other.mebibytes for one, other in zip(large, small, strict=True)]
    figures = {
        "verify_seconds": Ratio([run.seconds for run in large], at_most=120),
        "memory_vs_a_quarter_of_the_players": Ratio(growth, at_most=1.1),
    }
    report.conclude(figures, {"matches": large[0].matches, "cores": os.cpu_count()})


if __name__ == "__main__":
    main()

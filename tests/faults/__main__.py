"""Plays matches on two servers and PostgreSQL while each is killed, and checks the stored log."""

import argparse
import os
import signal
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path


def main():
    # Before gRPC is imported, or it logs each broken connection.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    from tests import postgres
    from tests.faults.faults import EVERY
    from tests.faults.playing import STYLES
    from tests.faults.run import fault_run

    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--matches", type=int, default=500, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    args = parser.parse_args()
    if args.matches < (fewest := len(EVERY) * len(STYLES)):
        parser.error(f"it takes {fewest} matches for each style of play to meet each fault")
    if not postgres.programs():
        parser.error("PostgreSQL's initdb is not installed")
    # So that the cluster is stopped and removed, as it is after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, closing(postgres.Cluster()) as cluster:
        say = partial(print, flush=True)
        counts, breaches = fault_run(
            cluster, Path(folder), EVERY, matches=args.matches, seed=args.seed, move_cap=40, say=say
        )
    print()
    for name, count in counts.items():
        print(f"{count:8,}  {name}")
    print(*breaches, f"{len(breaches)} breaches, in {time.monotonic() - began:.0f} s", sep="\n")
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())

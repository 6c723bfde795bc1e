"""Plays matches and tournaments while their servers are killed, and checks the stored logs."""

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
    from tests.faults.faults import EVERY, ONE_SERVER
    from tests.faults.playing import STYLES
    from tests.faults.run import fault_run
    from tests.faults.tournament import tournament_run

    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("--matches", type=int, default=500, metavar="N")
    parser.add_argument("--players", type=int, default=33, metavar="N", help="in each tournament")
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
        for store, faults in (("SQLite", ONE_SERVER), ("PostgreSQL", EVERY)):
            its_cluster = cluster if store == "PostgreSQL" else None
            more, found = tournament_run(
                its_cluster, Path(folder, store), faults, players=args.players, seed=args.seed
            )
            counts.update({f"tournament on {store}: {name}": more[name] for name in more})
            breaches += found
    print()
    for name, count in counts.items():
        print(f"{count:8,}  {name}")
    print(*breaches, f"{len(breaches)} breaches, in {time.monotonic() - began:.0f} s", sep="\n")
    return 1 if breaches else 0


if __name__ == "__main__":
    sys.exit(main())

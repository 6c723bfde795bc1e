"""The same inputs give the same match in any process. Run as a module, it is that other process."""

import json
import os
import subprocess
import sys
from collections import Counter
from contextlib import redirect_stdout
from hashlib import sha256
from typing import Final

from adjudicator.catalog.registry import GameRegistry
from adjudicator.conformance.failures import require
from adjudicator.conformance.sample import Sample

MATCHES: Final = 5
MOVES_A_MATCH: Final = 200
HASH_SEEDS: Final = ("1", "2")


def determinism(sample: Sample) -> Counter[str]:
    """Other processes, whose sets have other orders, play the same matches."""
    ours = _digests(sample, moves := sample.scaled(MOVES_A_MATCH), backwards=False)
    command = [sys.executable, "-P", "-m", __name__, sample.name, json.dumps(sample.options)]
    command.append(str(moves))
    for seed in HASH_SEEDS:
        environment = os.environ | {"PYTHONHASHSEED": seed}
        other = subprocess.run(command, env=environment, capture_output=True, errors="replace")
        last_words = other.stderr.strip().rpartition("\n")[2]
        require(other.returncode == 0, f"the game fails in another process: {last_words}")
        theirs = json.loads(other.stdout)
        for where, digest in ours.items():
            require(
                theirs.get(where) == digest,
                f"{where} comes out otherwise in another process; take chance only from `shuffle` "
                "and `lot`, keep no state in a module, and sort a set before you loop over it",
            )
    return Counter(steps=len(ours))


def _digests(sample: Sample, moves: int, *, backwards: bool) -> dict[str, str]:
    """Of all that each step told the judge. Another order shows what one match leaves the next."""
    digests = {}
    for number in sorted(range(MATCHES), reverse=backwards):
        driver = sample.start(3000 + number)
        for _ in driver.play(moves):
            pass
        for sent in driver.sent["judge"]:
            told = sent.update.SerializeToString(deterministic=True)
            digests[f"{driver}, step {sent.update.step}"] = sha256(told).hexdigest()
    return digests


if __name__ == "__main__":
    # A game may print.
    with redirect_stdout(sys.stderr):
        played = Sample(GameRegistry(), sys.argv[1], json.loads(sys.argv[2]))
        found = _digests(played, int(sys.argv[3]), backwards=True)
    json.dump(found, sys.stdout)

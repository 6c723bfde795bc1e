"""Writes honest and forged archives as files, for the test of any verifier."""

import json

from adjudicator.cli.render import standings
from tests.archives.forgeries import FORGERIES, forge


def write_folder(samples, folder):
    """Writes `public-key.pem`, the archives, and `cases.json`, whose list it also returns.

    A case has `ok`, the file name of its `archive`, and that of a player's `checkpoint` or null.
    An honest case may have `standings`. A forged one has `finding`, and `needs`: "checkpoint" if
    it is sound without that, and "game" if only the game's code shows the forgery.
    """
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "public-key.pem").write_bytes(samples.public_pem)
    cases = []

    def add(name, archive, checkpoint, **expected):
        case = {"archive": f"{name}.zip", "checkpoint": None, **expected}
        (folder / case["archive"]).write_bytes(archive)
        if checkpoint:
            case["checkpoint"] = f"{name}.checkpoint"
            (folder / case["checkpoint"]).write_bytes(checkpoint)
        cases.append(case)

    for name, played in ("plain", samples.plain), ("eventful", samples.eventful):
        lines = list(map(standings.fields, played.standings))
        add(f"honest-{name}", played.archive, played.checkpoints[-1], ok=True, standings=lines)
        for copy, archive in played.copies.items():
            add(f"honest-{name}-{copy}", archive, None, ok=True)
    for name in FORGERIES:
        honest, archive, finding, needs = forge(name, samples)
        kept = honest.checkpoints[-1] if needs == "checkpoint" else None
        add(f"forged-{name}", archive, kept, ok=False, finding=finding, needs=needs)
    (folder / "cases.json").write_text(json.dumps(cases, indent=1))
    return cases

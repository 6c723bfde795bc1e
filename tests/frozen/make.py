"""Records what this version stores: python -m tests.frozen.make FOLDER

Run it once for each new format, into a new folder beside this file. Never change an old one.
"""

import json
import shutil
import signal
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from adjudicator import v1 as pb
from adjudicator.auth.keyring import rotate
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import Client, Refused, move, random_move
from adjudicator.storage import postgres
from adjudicator.storage.database import TABLES
from tests.conftest import TOKEN, Server
from tests.server.support import RawMatch, eventually

REGISTRY = GameRegistry()
MOVES = 30
KEPT = ("matches.sqlite3", "signing-key.pem", "public-key.pem", "token-secret")


def begun(server, rulebook, receipts, **clocks):
    """A match some moves in, and its seats."""
    game = rulebook.partition("@")[0]
    decks = pairing(list(shipped_decks(REGISTRY, game).values()), 0)
    creation = {
        "rulebook": rulebook,
        "labels": {"event": "frozen", "game": game},
        "players": {"a": "Random bot 1", "b": "ランダム2"},
        "clocks": {"decision_seconds": 0, **clocks},
        # So that random play can't end it early.
        "options": {"life": pb.Value(number=1000)} if game == "highlander" else {},
    }
    match = RawMatch(server, joining="", creation=creation)
    client = Client(server.address, receipts=receipts)
    seats = {
        seat: client.with_token(match.tokens[seat]).join(
            match.id, decks and decks[seat].read_bytes()
        )
        for seat in "ab"
    }
    return match, seats


def play(match, seats, moves):
    dice = Random(1)
    for _ in range(moves):
        seat = seats[match.view("spectator").decision.seat]
        seat.submit(random_move(next(seat.decisions()), dice))


def meddle(match, seats, judge):
    """An entry of every kind that a judge or a dispute makes."""
    try:
        seats["a"].submit(move("play", card="no such card"))
    except Refused:
        seats["a"].call_judge("Why not?")
    match.call("GetMatch", judge, viewpoint=pb.VIEWPOINT_JUDGE)
    for act in (
        {"answer_call": {}},
        {"pause": {}},
        {"extend": {"seconds": 30}},
        {"resume": {}},
        {"penalty": {"seat": "b"}},
        {"rewind": {"step": 10, "reshuffle": True}},
        {"correct": {"changes": [{"key": "a.life", "value": {"number": 900}}]}},
        {"note": {}},
    ):
        match.act(judge, **act)
    play(match, seats, 3)


def record(folder, server):
    finished, running = {}, {}
    for rulebook in REGISTRY.all():
        name = f"{rulebook.definitions.id}@{rulebook.definitions.edition}"
        for kind, matches in ("finished", finished), ("running", running):
            matches[name] = begun(
                server, name, folder / f"{name}.{kind}.receipts", round_seconds=9e5
            )
            play(*matches[name], MOVES)
    late = RawMatch(server, creation={"clocks": {"decision_seconds": 0.01}})
    eventually(lambda: late.entries("timeout"))
    judge = late.call("AddJudge", "organiser", name="Head judge").token
    revoked = late.call("AddJudge", "organiser", name="Relief judge").token
    late.call("RevokeJudge", "organiser", name="Relief judge")
    rotate(server.data)
    server.restart()
    manifest = {"judge": judge, "revoked_judge": revoked, "timed_out": late.id, "games": {}}
    with Client(server.address, TOKEN) as organiser:
        for name, (match, seats) in finished.items():
            match.connect()
            if name.startswith("highlander"):
                meddle(match, seats, judge)
            seats["b"].concede()
            (folder / f"{name}.bundle").write_bytes(organiser.export(match.id))
            unfinished, _ = running[name]
            manifest["games"][name] = {
                "finished": match.id,
                "moves": sum(u.HasField("move") for u in organiser.replay(match.id)),
                "running": unfinished.id,
                "tokens": {seat: unfinished.tokens[seat] for seat in "ab"},
            }
    return manifest


def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as draft, closing(Server(Path(draft, "data"))) as server:
        manifest = record(folder, server)
        server.stop(signal.SIGTERM)
        server.sql("VACUUM")
        (folder / "store").mkdir()
        for name in KEPT:
            shutil.copyfile(server.data / name, folder / "store" / name)
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1) + "\n")
    tables = [*postgres.OWN_TABLES, *(table.format(**postgres.TYPES) for table in TABLES)]
    (folder / "postgres.sql").write_text("".join(f"{table};\n" for table in tables))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

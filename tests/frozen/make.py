"""Records what this version stores: python -m tests.frozen.make FOLDER

Run it once for each new format, into a new folder beside this file. Never change an old one.

The tests open the store at any later date. All the time since is down time, which no clock counts,
so a clock need only outlast the recording and one run of the tests.
"""

import json
import os
import shutil
import signal
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from google.protobuf.json_format import MessageToDict

from adjudicator import v1 as pb
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.render import standings
from adjudicator.client import Client, Refused, move, random_move
from adjudicator.storage import postgres
from adjudicator.storage.database import TABLES
from tests.archives.honest import DECKS, Event, Penalty, play_eventful
from tests.conftest import TOKEN, Server
from tests.installing import install_project
from tests.server.support import RawMatch, eventually

REGISTRY = GameRegistry()
MOVES = 30
DAYS = 9e5
SMUGGLERS = Path(__file__).with_name("smugglers")
KEPT = ("matches.sqlite3", "signing-key.pem", "public-key.pem", "token-secret")


def begun(server, rulebook, receipts, event="frozen", **clocks):
    """A match some moves in, and its seats."""
    game = rulebook.partition("@")[0]
    decks = pairing(list(shipped_decks(REGISTRY, game).values()), 0)
    creation = {
        "rulebook": rulebook,
        "labels": {"event": event, "game": game},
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


def play_plainly(client, match_id, seats, moves):
    """The first option each time, so that no shuffle ends the match. Gives the last mover."""
    for _ in range(moves):
        seat = seats[client.get(match_id).view.decision.seat]
        seat.submit(next(seat.decisions()).options[0].default_move)
    return seat


def act(client, match_id, **kind):
    client.judging.act(match_id, pb.Act(reason="because", **kind))


def five_seats(organiser):
    """A running match with orders, a call, a take-back, a reshuffle and a seat that is out."""
    created = organiser.create_match(
        "smugglers", seats=5, options={"goal": 50}, clocks={"decision_seconds": DAYS}
    )
    id, tokens = created.match.id, dict(sorted(created.tokens.items()))
    seats = {seat: organiser.with_token(token).join(id) for seat, token in tokens.items()}
    seats["c"].set_orders(stops=[])
    seats["d"].set_orders(forced=True, stops=True)
    play_plainly(organiser, id, seats, 8)
    seats["b"].call_judge("Only the judges and I may read this.")
    act(organiser, id, rewind={"step": organiser.get(id).view.step - 3, "reshuffle": True})
    act(organiser, id, answer_call={})
    play_plainly(organiser, id, seats, 5).ask_take_back()
    proposal = organiser.get(id).view.proposal
    for seat in proposal.awaited:
        seats[seat].answer_proposal(proposal.id, accept=True)
    seats["e"].concede()
    play_plainly(organiser, id, seats, 3)
    return id, tokens, seats


def record_endings(folder, server):
    """Matches that end in ways that came with format 2. Gives each bundle's number of moves."""
    moves = {}

    def keep(name, client, match_id):
        (folder / f"{name}.bundle").write_bytes(client.export(match_id))
        moves[name] = sum(update.HasField("move") for update in client.replay(match_id))

    with Client(server.address, TOKEN, receipts=folder / "places.receipts") as organiser:
        id, tokens, seats = five_seats(organiser)
        for seat in "dcb":
            seats[seat].concede()
        act(organiser, id, release={})
        keep("places", organiser, id)
        keep("places.seat-a", organiser.with_token(tokens["a"]), id)
        for name in ("void", "draw"):
            match, seats = begun(server, "highlander", folder / f"{name}.receipts", event=name)
            play(match, seats, 3)
            if name == "void":
                match.act(void={})
            else:
                seats["a"].offer_draw()
                seats["b"].answer_proposal(match.view().proposal.id, accept=True)
            keep(name, organiser, match.id)
    return moves


def write_receipts(path, receipts):
    path.write_text("".join(json.dumps(MessageToDict(each)) + "\n" for each in receipts))


def record_closed_tournament(folder, server):
    """It rotates the server's key half way."""
    played = play_eventful(server)
    (folder / "closed.zip").write_bytes(played.archive)
    (folder / "closed.player.zip").write_bytes(played.copies["opponents_copy"])
    (folder / "closed.checkpoint").write_bytes(b"".join(played.checkpoints))
    write_receipts(folder / "closed.receipts", played.receipts)
    return {"id": played.id, "standings": list(map(standings.fields, played.standings))}


def record_open_tournament(folder, server):
    """In round 2 of 3, with one series at 1-0 and in play, one not begun, and a bye.

    Whoever registered earlier wins each series.
    """
    format = {"best_of": 3, "rounds": 3, "top": 2, "choice_seconds": DAYS}
    format["clocks"] = {"round_seconds": DAYS, "join_seconds": DAYS, "decision_seconds": DAYS}
    event = Event(server, rulebook="holobeat", **format)
    for number in range(5):
        deck = pb.DeckList(data=DECKS[number % len(DECKS)])
        event.register(f"Player {number}", deck=deck, member_id=f"M-{number}")
    first, last = event.players[0], event.players[-1]
    cancelled = event.tokens[last]
    event.tokens[last] = event.call("ReissuePlayerToken", player=last).player.token
    judge = event.call("AddJudge", name="Floor judge").token
    event.add_random(1)
    event.finish(event.pair())
    event.act(judge, "slow play", player=last, penalty=Penalty.KIND_WARNING)
    event.add_random(2)
    table = event.pair()[0]
    winner, loser = sorted(table.players, key=event.players.index)
    # The wrong player concedes. The judge corrects that, and the next match goes on.
    mistaken = table.matches[0]
    event.lose(winner)
    event.rule(mistaken.id, judge, declare="ab"[list(mistaken.players).index(winner)])
    event.add_random(3)
    write_receipts(receipts := folder / "open.receipts", event.receipts)
    match_id = event.player(loser).match_id
    with Client(server.address, TOKEN, receipts=receipts) as organiser:
        clients = [organiser.with_token(event.tokens[each]) for each in table.players]
        seats = [client.join(match_id, first="b") for client in clients]
        play_plainly(organiser, match_id, {seat.name: seat for seat in seats}, 6)
        kept = folder / "open.checkpoints"
        organiser.with_token(event.tokens[first]).tournament(checkpoints=kept).player()
    return {
        "id": event.id,
        "players": {player: event.tokens[player] for player in event.players},
        "public": event.tokens["public"],
        "judge": judge,
        "cancelled": cancelled,
        "in_play": match_id,
    }


def record(folder, server):
    finished, running = {}, {}
    for rulebook in REGISTRY.all():
        name = f"{rulebook.definitions.id}@{rulebook.definitions.edition}"
        for kind, matches in ("finished", finished), ("running", running):
            matches[name] = begun(
                server, name, folder / f"{name}.{kind}.receipts", round_seconds=DAYS
            )
            play(*matches[name], MOVES)
    late = RawMatch(server, creation={"clocks": {"decision_seconds": 0.01}})
    eventually(lambda: late.entries("timeout"))
    judge = late.call("AddJudge", "organiser", name="Head judge").token
    revoked = late.call("AddJudge", "organiser", name="Relief judge").token
    late.call("RevokeJudge", "organiser", name="Relief judge")
    closed = record_closed_tournament(folder, server)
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
    with Client(server.address, TOKEN, receipts=folder / "five-seats.receipts") as organiser:
        id, tokens, _ = five_seats(organiser)
    return manifest | {
        "five_seats": {"running": id, "tokens": tokens},
        "endings": record_endings(folder, server),
        "closed_tournament": closed,
        "open_tournament": record_open_tournament(folder, server),
        "matches": [id for [id] in server.sql("SELECT id FROM matches ORDER BY number")],
    }


def write_folder(folder, scratch):
    install_project(scratch / "site", SMUGGLERS)
    os.environ["PYTHONPATH"] = str(scratch / "site")
    with closing(Server(scratch / "data")) as server:
        manifest = record(folder, server)
        server.stop(signal.SIGTERM)
        assert "Traceback" not in server.stderr, server.stderr
        server.sql("VACUUM")
        (folder / "store").mkdir()
        for name in KEPT:
            shutil.copyfile(server.data / name, folder / "store" / name)
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1) + "\n")
    tables = [*postgres.OWN_TABLES, *(table.format(**postgres.TYPES) for table in TABLES)]
    statements = [*tables, postgres.RAISE_FORMAT]
    (folder / "postgres.sql").write_text("".join(f"{each};\n" for each in statements))


def main(folder):
    """A recording that fails leaves no folder."""
    if folder.exists():
        sys.exit(f"{folder} exists; delete it first, but only if no release has it")
    with tempfile.TemporaryDirectory() as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        write_folder(draft, Path(scratch))
        shutil.copytree(draft, folder, copy_function=shutil.copyfile)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

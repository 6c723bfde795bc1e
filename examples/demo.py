"""Starts a server, and plays a match and then a small tournament of Burn of Highlander on it."""

import os
import secrets
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

from adjudicator.client import Client, Decision, Move, Refused, move

ADJUDICATOR = [sys.executable, "-m", "adjudicator"]
# Without an attack left in the deck, a match could go on for ever.
PATIENCE = 60


def choose(decision: Decision) -> Move:
    """Play the first card on offer, and pass only when there is none."""
    moves = [option.default_move for option in decision.options]
    return next((each for each in moves if each.kind != "pass"), moves[0])


def play(address: str, match_id: str, token: str, *, cheats: bool) -> None:
    with Client(address, token) as client, client.join(match_id) as seat:
        for count, decision in enumerate(seat.decisions()):
            if cheats and count == 0:
                held = {card.kind for card in seat.view.table.zones[f"{seat.name}.hand"].cards}
                cards = client.rulebook("highlander").cards
                missing = next(card.name for card in cards if card.id not in held)
                try:
                    seat.submit(move("play", card=missing))
                except Refused as refused:
                    print(f"Seat {seat.name} tries to play {missing}. Refused: {refused}")
            seat.submit(choose(decision) if count < PATIENCE else move("concede"))


def main() -> None:
    os.environ["ADJUDICATOR_TOKEN"] = token = secrets.token_hex()
    with tempfile.TemporaryDirectory() as data:
        serve = [*ADJUDICATOR, "serve", "--data", data, "--listen", "127.0.0.1:0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                address = server.stdout.readline().split()[2].rstrip(",")
                referee_a_match(address, token)
                run_a_tournament(address)
            finally:
                server.terminate()


def referee_a_match(address: str, token: str) -> None:
    with Client(address, token) as organiser:
        created = organiser.create_match("highlander", options={"life": 5})
    match_id = created.match.id
    print(f"The server at {address} referees match {match_id}.")
    with ThreadPoolExecutor() as threads:
        a = threads.submit(play, address, match_id, created.token_a, cheats=True)
        play(address, match_id, created.token_b, cheats=False)
        a.result()
    run("replay", match_id, "--as", "judge", "--server", address)
    run("audit", "--server", address)


def run_a_tournament(address: str) -> None:
    """Five bots play three Swiss rounds and a final."""
    played_under = ["--players", "5", "--top", "2", "--option", "life=2"]
    run("tournament", "simulate", "highlander", *played_under, "--server", address)


def run(*command: str) -> None:
    print("\n$ adjudicator", *command, flush=True)
    if status := subprocess.run([*ADJUDICATOR, *command], check=False).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main()

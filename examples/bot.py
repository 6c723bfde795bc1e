"""Plays a whole match of any game at random: python bot.py ADDRESS MATCH SEAT_TOKEN [DECK_FILE]"""

import sys
from pathlib import Path

from adjudicator.client import Client, Refused, random_move

address, match_id, token, *deck_file = sys.argv[1:]
deck = Path(*deck_file).read_bytes() if deck_file else None
with Client(address, token) as client, client.join(match_id, deck) as seat:
    for decision in seat.decisions():
        try:
            seat.submit(random_move(decision))
        except Refused as refused:  # A judge or a clock came first.
            print(refused)
    print("Winner:", seat.view.result.winner)

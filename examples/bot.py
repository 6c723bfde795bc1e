"""Plays a whole match of any game at random: python bot.py ADDRESS MATCH SEAT_TOKEN [DECK_FILE]"""

import sys
from contextlib import suppress
from pathlib import Path

from adjudicator.client import Client, Refused, random_move

address, match_id, token, *deck_file = sys.argv[1:]
deck = Path(deck_file[0]).read_bytes() if deck_file else None
with Client(address, token) as client, client.join(match_id, deck) as seat:
    for decision in seat.decisions():
        with suppress(Refused):  # A judge or a clock came first.
            seat.submit(random_move(decision))
    print("Winner:", seat.view.result.winner)

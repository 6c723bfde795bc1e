"""Plays a whole match of any game at random: python bot.py ADDRESS MATCH SEAT_TOKEN"""

import sys

from adjudicator.client import Client, random_move

address, match_id, token = sys.argv[1:]
with Client(address, token) as client, client.join(match_id) as seat:
    for decision in seat.decisions():
        seat.submit(random_move(decision))
    print("Winner:", seat.view.result.winner)

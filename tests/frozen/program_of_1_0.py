"""A program written against release 1.0.0, which runs with that release's package: ADDRESS MOVES

It plays a match of each edition to its end, and another for so many moves with a dispute in it.
It prints a line of JSON for each.
"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import adjudicator
from adjudicator.client import Client, Refused, Status, move, random_move

EDITIONS = [
    "highlander@1",
    "holobeat@26.11.14",
    "fairy_tale@1",
    "gate_ruler@2022",
    "gate_ruler@2023-01-27",
    "grid_battle@1",
]


def play(organiser, rulebook, moves, dice):
    game = rulebook.partition("@")[0]
    decks = sorted(Path("rulebooks", game).glob("decks/*.txt"))
    # Highlander's random matches would otherwise be over too soon, or run for thousands of moves.
    options = {"life": 1000} if game == "highlander" else {}
    created = organiser.create_match(rulebook, options=options, clocks={"decision_seconds": 0})
    match_id, tokens = created.match.id, {"a": created.token_a, "b": created.token_b}
    seats = {
        seat: organiser.with_token(token).join(
            match_id, dice.choice(decks).read_bytes() if decks else None
        )
        for seat, token in tokens.items()
    }
    for _ in range(moves):
        view = organiser.get(match_id).view
        if view.status != Status.STATUS_RUNNING:
            break
        seat = seats[view.decision.seat]
        seat.submit(random_move(next(seat.decisions()), dice))
    return {"rulebook": rulebook, "match": match_id, "tokens": tokens}, seats


def main(address, moves):
    assert adjudicator.__version__ == "1.0.0" and Path(adjudicator.__file__).is_relative_to(
        Path.cwd()
    )
    dice = Random(1)
    with Client(address, os.environ["ADJUDICATOR_TOKEN"]) as organiser:
        for rulebook in EDITIONS:
            finished, seats = play(organiser, rulebook, 3 * moves, dice)
            with suppress(Refused):
                seats["b"].concede()
            running, seats = play(organiser, rulebook, moves, dice)
            now = organiser.get(running["match"], include_rulebook=True)
            not_asked = "b" if now.view.decision.seat == "a" else "a"
            with suppress(Refused):
                seats[not_asked].submit(move(now.rulebook.moves[0].id))
            seats["a"].call_judge("Why not?")
            print(json.dumps(finished | {"running": False}))
            print(json.dumps(running | {"running": True}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))

"""How often a seat is asked when it can only pass: python -m benchmarks.prompts [MATCHES]"""

import sys
from random import Random
from typing import Final, NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import random_move
from adjudicator.engine.seats import VIEWER_OF
from adjudicator.matches.live import LiveMatch
from adjudicator.record.crypto import Signer
from adjudicator.record.pinning import pin
from adjudicator.referee.rulebook_cache import Playable

MAX_STEPS: Final = 3_000
STOPS: Final = pb.Orders.Stops(defaults=True)
ORDERS: Final = {
    "no orders": pb.Orders(),
    "default stops": pb.Orders(stops=STOPS),
    "forced": pb.Orders(forced=True),
    "both": pb.Orders(forced=True, stops=STOPS),
}


class Count(NamedTuple):
    steps: int
    prompts: int
    pass_only: int


def count_prompts(registry: GameRegistry, game: str, orders: pb.Orders, matches: int) -> Count:
    """In seeded random matches of the shipped decks, in which every seat has these orders."""
    rulebook, signer = registry.get(game), Signer(Ed25519PrivateKey.generate())
    playable = Playable(pin(rulebook.definitions), rulebook)
    decks = [path.read_bytes() for path in shipped_decks(registry, game).values()] or [b""]
    steps = prompts = pass_only = 0
    for seed in range(matches):
        dice, entry = Random(seed), pb.Entry(time=1)
        entry.opening.match_id, entry.opening.seed = "0" * 32, dice.randbytes(32)
        match = LiveMatch.create(entry, playable, pb.CreateMatchRequest(), signer)
        for seat in match.match_log.seats:
            match.set_orders(seat, pb.SetOrdersRequest(orders=orders), 1)
            match.join(seat, pb.JoinMatchRequest(deck=pb.DeckList(data=dice.choice(decks))), 1)
        # Random play can reach a table on which no seat can win.
        while (asked := match.referee.decision) and match.match_log.step < MAX_STEPS:
            update = match.entry_view_at(match.match_log.step).update(VIEWER_OF[asked.seat])
            decision = pb.Update.FromString(update).decision
            prompts += 1
            pass_only += [option.kind for option in asked.options] == ["pass"]
            move = random_move(decision, dice)
            match.submit(asked.seat, pb.SubmitMoveRequest(decision_id=decision.id, move=move), 1)
        steps += match.match_log.step
    return Count(steps, prompts, pass_only)


def main(matches: int = 30) -> None:
    registry = GameRegistry()
    print("Pass-only prompts a match, and their share of all prompts\n")
    print(f"| Game | {' | '.join(ORDERS)} |\n|---|{'---|' * len(ORDERS)}")
    for game in registry.working():
        counts = [count_prompts(registry, game, orders, matches) for orders in ORDERS.values()]
        cells = [f"{c.pass_only / matches:.1f} ({c.pass_only / c.prompts:.0%})" for c in counts]
        print(f"| `{game}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Ways to make a move."""

import random
from collections.abc import Iterable

from adjudicator import v1 as pb
from adjudicator.engine.filling import random_filling


def move(kind: str, /, **slots: str | Iterable[str]) -> pb.Move:
    """A move from its parts: `move("play", card="鏡", target="銃")`."""
    picks = [
        pb.Pick(slot=slot, id=pick)
        for slot, named in slots.items()
        for pick in ([named] if isinstance(named, str) else named)
    ]
    return pb.Move(kind=kind, picks=picks)


def fill(option: pb.Option, /, **slots: str | Iterable[str]) -> pb.Move:
    """An option's default move, with these slots filled otherwise."""
    kept = [pick for pick in option.default_move.picks if pick.slot not in slots]
    filled = move(option.default_move.kind, **slots)
    return pb.Move(kind=filled.kind, picks=[*kept, *filled.picks])


def random_move(decision: pb.Decision, rng: random.Random | None = None) -> pb.Move:
    """A random legal answer to a decision. It never concedes."""
    rng = rng or random.Random()
    option = rng.choice(decision.options)
    fillings = {slot.name: random_filling(slot, rng) for slot in option.slots}
    return fill(option, **{name: picks for name, picks in fillings.items() if picks is not None})

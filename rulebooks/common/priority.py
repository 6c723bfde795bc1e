"""Two seats act in turn until both pass in a row."""

from typing import Any

from adjudicator.engine.game import Game, Why
from adjudicator.engine.seats import Seat, opponent


def holder(game: Game[Any]) -> Seat:
    return game.word("priority")


def give(game: Game[Any], seat: Seat, why: Why) -> None:
    game.set("priority", seat, why)
    game.set("passed", None, why)


def pass_on(game: Game[Any], why: Why) -> bool:
    """The holder passes. True if that is the second pass in a row."""
    if game.table.values.get("passed"):
        return True
    game.set("priority", opponent(holder(game)), why)
    game.set("passed", True, why)
    return False

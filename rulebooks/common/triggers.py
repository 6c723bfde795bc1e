"""Effects that have been set off and wait their turn. They are data on the table."""

from collections.abc import Iterable
from typing import Any, Final, NamedTuple, cast

from adjudicator.engine.decisions import Decision, Option
from adjudicator.engine.game import Game, Why
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import Seat

KEY: Final = "waiting_effects"


class Waiting(NamedTuple):
    seat: Seat
    kind: str
    # Its place among the card's abilities.
    ability: int
    handle: str
    spot: int


def waiting(game: Game[Any]) -> list[Waiting]:
    return [Waiting(*cast(Any, each)) for each in game.items(KEY)]


def _store(game: Game[Any], effects: Iterable[Waiting], why: Why) -> None:
    game.set(KEY, tuple(map(tuple, effects)) or None, why)


def set_off(game: Game[Any], effect: Waiting, why: Why) -> None:
    _store(game, [*waiting(game), effect], why)


def follow(game: Game[Any], old_handle: str, new_handle: str, why: Why) -> None:
    """Keep waiting effects attached to a card that moved and is still the same card."""
    effects = waiting(game)
    _store(
        game, (e._replace(handle=new_handle) if e.handle == old_handle else e for e in effects), why
    )


def take_next(game: Game[Any], first: Seat, rule: str, kind: str = "resolve") -> Asking[Waiting]:
    """One of the first seat's effects while it has any. A seat with several picks one."""
    effects = waiting(game)
    own = [effect for effect in effects if effect.seat == first] or effects
    chosen = own[0]
    if len(own) > 1:
        label, cards = game.definitions.moves[kind].label, game.definitions.cards
        offers = [
            Option(kind, label.fill(card=cards[e.kind].title), {"card": e.kind, "effect": str(n)})
            for n, e in enumerate(own, 1)
        ]
        move = yield Decision(chosen.seat, "order_effects", rule, offers)
        chosen = own[int(move.one("effect")) - 1]
    effects.remove(chosen)
    _store(game, effects, rule)
    return chosen

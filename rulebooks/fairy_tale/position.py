"""Where a case's position starts, and what it need not say."""

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Procedure, procedure
from adjudicator.engine.seats import SEATS
from rulebooks.common import priority
from rulebooks.fairy_tale import combat, stack, turn
from rulebooks.fairy_tale.game import FairyTale

RULE = "match.position"
PLAYED = ("unit", "action", "link", "relic", "order")
TYPES_BY_ZONE = {
    "world": ("world",),
    "exceeds": ("exceed",),
    "liberated": ("exceed",),
    "field": ("unit", "link", "relic", "order"),
}


@procedure(RULE)
def from_position(game: FairyTale) -> Procedure:
    _check(game)
    defaults: dict[str, str | int] = {"turn": "a", "turn_number": 2, "step": "build"}
    for seat in SEATS:
        defaults |= {f"{seat}.life": turn.LIFE, f"{seat}.liberations": 1}
    for key, default in defaults.items():
        if key not in game.table.values:
            game.set(key, default, RULE)
    first_things = {
        "start": turn.start_of_turn,
        "draw": turn.draw_step,
        "attack": combat.declare_attackers,
        "block": combat.declare_blockers,
        "end": turn.end_of_turn,
    }
    step = game.word("step")
    if step == "draw" or (step in first_things and not priority.holder(game) and not game.stack):
        return first_things[step]
    game.set("priority", priority.holder(game) or game.turn, RULE)
    return stack.before_priority


def _check(game: FairyTale) -> None:
    for index, item in enumerate(game.stack):
        if not item.owner:
            raise InvalidInput("say whose it is: {card: NAME, owner: a}", ("stack", index))
    for seat in SEATS:
        for zone in (*TYPES_BY_ZONE, "deck", "hand", "factors", "graveyard"):
            for index, card in enumerate(game.zone(seat, zone)):
                printed, place = game.printed[card.kind], (seat, zone, index)
                if printed.type not in TYPES_BY_ZONE.get(zone, PLAYED) or (
                    printed.token and zone != "field"
                ):
                    raise InvalidInput(f"{game.title(card).ja} can't be in the {zone}", place)
                if zone == "field" and printed.type == "link" and "host" not in card.marks:
                    raise InvalidInput("a link needs `host`: the `handle` of what it is on", place)

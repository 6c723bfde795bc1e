"""Where a case's position starts, and what it need not say."""

from adjudicator.sdk import BadPosition, Text
from rulebooks.fairy_tale import turn
from rulebooks.fairy_tale.table import Table, game

PLAYED = ("unit", "action", "link", "relic", "order")
TYPES_BY_ZONE = {
    "world": ("world",),
    "exceeds": ("exceed",),
    "liberated": ("exceed",),
    "field": ("unit", "link", "relic", "order"),
}
# What happens in each step before anyone gets priority.
FIRST_THINGS = {
    "start": "start_of_turn",
    "attack": "declare_attackers",
    "block": "declare_blockers",
    "end": "end_of_turn",
}


@game.position
def from_position(t: Table) -> str:
    _check(t)
    t.fill_in(turn="a", turn_number=2, step="build")
    for seat in t.seats:
        if not t.is_set("life", seat):
            t.life[seat] = turn.LIFE
        if not t.is_set("liberations", seat):
            t.liberations[seat] = 1
    if t.step == "draw":
        return "draw_step"
    if t.step in FIRST_THINGS and not t.is_set("priority") and not t.stack:
        return FIRST_THINGS[t.step]
    t.fill_in(priority=t.turn)
    return "before_priority"


def _check(t: Table) -> None:
    for index, item in enumerate(t.stack):
        if not hasattr(item, "owner"):
            cause = Text(
                "say whose it is: {card: NAME, owner: a}", "カードの持ち主を指定してください"
            )
            raise BadPosition(cause, path=("stack", index))
    for seat in t.seats:
        for name in (*TYPES_BY_ZONE, "deck", "hand", "factors", "graveyard"):
            for index, card in enumerate(t.zone(seat, name)):
                face, place = card.face, (seat, name, index)
                fits = face.type in TYPES_BY_ZONE.get(name, PLAYED)
                if not fits or (face.token and name != "field"):
                    cause = Text(
                        f"{face.title.ja} can't be in the {name}",
                        f"{face.title.ja}はそこに置けません",
                    )
                    raise BadPosition(cause, path=place)
                if name == "field" and face.type == "link" and card.host is None:
                    cause = Text(
                        "a link needs `host`: the `handle` of what it is on",
                        "リンクには「付け先」が必要です",
                    )
                    raise BadPosition(cause, path=place)

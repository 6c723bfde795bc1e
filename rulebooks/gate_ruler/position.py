"""Where a case's position starts, and what it need not say."""

from adjudicator.sdk import BadPosition, Seat, Text
from rulebooks.common.offers import handles
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.state import UNIT_ZONES
from rulebooks.gate_ruler.table import Table, game

# Nobody plays without a ruler, and an empty deck loses, so a position that lists none gets these.
DEFAULTS = {"ruler": ["knight"], "deck": ["militia"] * 10}
TYPES = {"ruler": ("ruler",), "field": ("field",), "set": ("event",)} | dict.fromkeys(
    UNIT_ZONES, ("unit",)
)
# What happens in each step before anyone gets priority.
FIRST_THINGS = {
    "start": "start_phase",
    "action": "turn_start_action",
    "intercept": "intercept_step",
    "damage": "damage_step",
    "dealt": "battle_damage",
    "damage_end": "end_of_damage_step",
    "attack_end": "attack_end",
    "end": "end_phase",
}


@game.position
def from_position(t: Table) -> str:
    _check(t)
    for seat in t.seats:
        for name, ids in DEFAULTS.items():
            for id in () if t.zone(seat, name) else ids:
                t.create(t.pool[id], t.zone(seat, name), owner=seat)
    t.fill_in(turn="a", turn_number=2, step="main")
    for seat in t.seats:
        _fill_in(t, seat)
    if target := t.under_attack:
        t.line = t.line or moving.LINES[target.zone.id]
    if t.step == "declare":
        return "declare_attack"
    if t.step in FIRST_THINGS and not t.is_set("priority") and not t.gate:
        return FIRST_THINGS[t.step]
    t.fill_in(priority=t.turn)
    return "system_processing"


def _fill_in(t: Table, seat: Seat) -> None:
    rules = t.rules_of(seat)
    if not t.is_set("energy", seat):
        t.energy[seat] = rules.energy
    if t.has_summon_limit(seat):
        bonus = t.on_player(seat, "summons")
        if not t.is_set("summons", seat):
            t.summons[seat] = max(0, (rules.summons or 0) + bonus)
        if not t.is_set("summon_bonus", seat):
            t.summon_bonus[seat] = bonus
    for unit in t.units(seat):
        if (name := unit.zone.id) not in t.unit_zones(seat):
            cause = Text(f"its ruler has no `{name}` zone", "そのルーラーはこのゾーンを使えません")
            raise BadPosition(cause, path=(seat, name, 0))
        unit.entered = unit.entered or moving.next_entry(t)
        if not unit.can_be_readied:
            unit.rested = True


def _check(t: Table) -> None:
    for index, item in enumerate(t.gate):
        if not hasattr(item, "owner"):
            cause = Text(
                "say whose it is: {card: NAME, owner: a}", "カードの持ち主を指定してください"
            )
            raise BadPosition(cause, path=("gate", index))
        if item.ability and item.source is None:
            cause = Text(
                "an ability needs `source`: the `handle` of its card",
                "能力には「発生源」が必要です",
            )
            raise BadPosition(cause, path=("gate", index))
    for cards in t.zones:
        for index, card in enumerate(cards if cards.seat else ()):
            name, place = cards.id, (card.controller, cards.id, index)
            if card.face.type not in TYPES.get(name, ("unit", "event", "field")):
                cause = Text(
                    f"{card.face.title.ja} can't be in `{name}`",
                    f"{card.face.title.ja}はそこに置けません",
                )
                raise BadPosition(cause, path=place)
            if index and name in ("ruler", *UNIT_ZONES):
                cause = Text(f"`{name}` holds one card", "置けるカードは1枚だけです")
                raise BadPosition(cause, path=place)
            if card.equipped and name != "defence":
                cause = Text(
                    "an equipped unit is in `defence`", "装着状態のユニットは守備ゾーンに置きます"
                )
                raise BadPosition(cause, path=place)
            if name == "soul" and card.host not in handles(t.side(card.controller)):
                cause = Text(
                    "a soul needs `host`: the `handle` of a card on its side",
                    "「ソウルの持ち手」には、同じ側の場のカードを指定してください",
                )
                raise BadPosition(cause, path=place)

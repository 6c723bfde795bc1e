"""Where a case's position starts, and what it need not say."""

from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.rulebook import Procedure, procedure
from adjudicator.engine.seats import SEATS, Seat
from rulebooks.common import priority
from rulebooks.gate_ruler import attack, gate, moving, turn
from rulebooks.gate_ruler.game import UNIT_ZONES, GateRuler, place_of

RULE = "match.position"
# Nobody plays without a ruler, and an empty deck loses, so a position that lists none gets these.
DEFAULTS = {"ruler": ["knight"], "deck": ["militia"] * 10}
TYPES = {"ruler": ("ruler",), "field": ("field",), "set": ("event",)} | dict.fromkeys(
    UNIT_ZONES, ("unit",)
)


@procedure(RULE)
def from_position(game: GateRuler) -> Procedure:
    _check(game)
    for seat in SEATS:
        for zone, kinds in DEFAULTS.items():
            for kind in () if game.zone(seat, zone) else kinds:
                game.create(kind, f"{seat}.{zone}", RULE, owner=seat)
    _default(game, {"turn": "a", "turn_number": 2, "step": "main"})
    for seat in SEATS:
        _fill_in(game, seat)
    if target := game.bearer_of("attacked"):
        _default(game, {"line": moving.LINES[place_of(target)]})
    first_things = {
        "start": turn.start_phase,
        "action": turn.turn_start_action,
        "intercept": attack.intercept_step,
        "damage": attack.damage_step,
        "dealt": attack.battle_damage,
        "damage_end": attack.end_of_damage_step,
        "attack_end": attack.attack_end,
        "end": turn.end_phase,
    }
    step = game.word("step")
    if step == "declare":
        return attack.declare_attack
    if step in first_things and not priority.holder(game) and not game.gate:
        return first_things[step]
    _default(game, {"priority": game.turn})
    return gate.system_processing


def _default(game: GateRuler, defaults: dict[str, str | int]) -> None:
    for key, default in defaults.items():
        if key not in game.table.values:
            game.set(key, default, RULE)


def _fill_in(game: GateRuler, seat: Seat) -> None:
    rules = game.rules_of(seat)
    _default(game, {f"{seat}.energy": rules.energy})
    if game.has_summon_limit(seat):
        bonus = game.on_player(seat, "summons")
        rights = max(0, (rules.summons or 0) + bonus)
        _default(game, {f"{seat}.summons": rights, f"{seat}.summon_bonus": bonus})
    for unit in game.units(seat):
        if "entered" not in unit.marks:
            game.mark(unit, "entered", moving.next_entry(game), RULE)
        if place_of(unit) == "defence" and "equipped" not in unit.marks:
            game.mark(unit, "rested", True, RULE)


def _check(game: GateRuler) -> None:
    for index, item in enumerate(game.gate):
        if not item.owner:
            raise InvalidInput("say whose it is: {card: NAME, owner: a}", ("gate", index))
        if "ability" in item.marks and "source" not in item.marks:
            raise InvalidInput(
                "an ability needs `source`: the `handle` of its card", ("gate", index)
            )
    for key, zone in game.table.layout.items():
        for index, card in enumerate(game.zones[key] if zone.seat else ()):
            place = (zone.seat, zone.name, index)
            if game.printed[card.kind].type not in TYPES.get(zone.name, ("unit", "event", "field")):
                raise InvalidInput(f"{game.title(card).ja} can't be in `{zone.name}`", place)
            if index and zone.name in ("ruler", *UNIT_ZONES):
                raise InvalidInput(f"`{zone.name}` holds one card", place)
            if "equipped" in card.marks and zone.name != "defence":
                raise InvalidInput("an equipped unit is in `defence`", place)
            hosts = [host.handle for host in game.side(zone.seat)]
            if zone.name == "soul" and card.marks.get("host") not in hosts:
                raise InvalidInput("a soul needs `host`: the `handle` of a card on its side", place)

"""Set-up, and the phases of a turn."""

from collections.abc import Sequence

from adjudicator.engine.decisions import Decision
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking, Procedure, procedure
from adjudicator.engine.seats import SEATS, opponent
from rulebooks.common import modifiers
from rulebooks.gate_ruler import attack, gate, moving
from rulebooks.gate_ruler.game import ATTACK_ZONES, GateRuler, place_of


@procedure("setup.deal")
def set_up(game: GateRuler) -> Procedure:
    for seat in SEATS:
        for section, zone in (("ruler", "ruler"), ("main", "deck")):
            for kind in game.setup.decks[seat].get(section, ()):
                game.create(kind, f"{seat}.{zone}", "setup.deal", owner=seat)
        game.shuffle(f"{seat}.deck", "setup.deal")
        rules = game.rules_of(seat)
        game.set(f"{seat}.energy", rules.energy, "setup.deal")
        if rules.hand:
            game.draw(seat, rules.hand, "setup.deal")
    game.set("turn", game.first_player("setup.first_player"), "setup.first_player")
    game.set("turn_number", 1, "turn.order")
    return start_phase


def next_step(game: GateRuler) -> Procedure:
    """Where play goes when a step's gate closes."""
    return {
        "start": turn_start_action,
        "action": main_phase,
        "main": end_of_main_phase,
        "attack_start": attack.declare_attack,
        "declared": attack.intercept_step,
        "intercept": attack.damage_step,
        "damage": attack.battle_damage,
        "dealt": attack.end_of_damage_step,
        "damage_end": attack.attack_end,
        "attack_end": attack.after_attack,
        "end": clean_up,
    }[game.word("step")]


@procedure("turn.start")
def start_phase(game: GateRuler) -> Asking[Procedure]:
    game.set("step", "start", "turn.order")
    for seat in SEATS:
        rights = game.rules_of(seat).summons if seat == game.turn else None
        game.set(f"{seat}.summons", rights, "turn.start")
        game.set(f"{seat}.summon_bonus", None, "turn.start")
    for card in game.side(game.turn):
        if place_of(card) != "defence" or "equipped" in card.marks:
            game.mark(card, "rested", None, "turn.start")
    yield from _vigilance(game, ("defence",), ATTACK_ZONES)
    for card in game.side(game.turn):
        game.set_off(card, "turn_start")
    return gate.give_priority(game, game.turn)


def _vigilance(game: GateRuler, origins: Sequence[str], zones: Sequence[str]) -> Asking[None]:
    seat, rule = game.turn, "keyword.vigilance"
    for unit in [unit for origin in origins for unit in game.zone(seat, origin)]:
        empty = [zone for zone in zones if not game.zone(seat, zone)]
        if empty and game.keyword(unit, "vigilance") and "equipped" not in unit.marks:
            place = game.option("place", slots=[moving.zone_slot(game, seat, empty)])
            move = yield Decision(
                seat, "vigilance", rule, [place, game.option("decline")], unit.kind
            )
            if move.kind == "place":
                moving.shift(game, unit, seat, move.one("zone"), by(rule, unit))


@procedure("turn.action")
def turn_start_action(game: GateRuler) -> Procedure:
    seat, rules = game.turn, game.rules_of(game.turn)
    why, energy = by("effect.ruler", game.ruler(seat)), game.number(f"{seat}.energy")
    game.announce("turn_start_action", "turn.action", seat=seat)
    game.set(f"{seat}.energy", min(rules.energy, energy + rules.readies), why)
    first = game.number("turn_number") == 1 and rules.first_draws is not None
    if draws := rules.first_draws if first else rules.draws:
        game.draw(seat, draws, why)
    moving.drive(game, seat, rules.drives, "drive.cards")
    return gate.open_step(game, "action", "turn.order")


@procedure("turn.order")
def main_phase(game: GateRuler) -> Procedure:
    return gate.open_step(game, "main", "turn.order")


def _clear_drive_zones(game: GateRuler) -> None:
    for seat in game.from_the_turn_player:
        for card in game.zone(seat, "drive")[:]:
            moving.send(game, card, "graveyard", "drive.leftovers")


@procedure("turn.order")
def end_of_main_phase(game: GateRuler) -> Procedure:
    _clear_drive_zones(game)
    return attack.attack_start


@procedure("turn.order")
def end_phase(game: GateRuler) -> Asking[Procedure]:
    game.set("step", "end", "turn.order")
    yield from _vigilance(game, ATTACK_ZONES, ("defence",))
    for card in game.side(game.turn):
        game.set_off(card, "turn_end")
    return gate.give_priority(game, game.turn)


@procedure("turn.clean_up")
def clean_up(game: GateRuler) -> Procedure:
    _clear_drive_zones(game)
    modifiers.expire(game, game.in_play(), "turn", "turn.clean_up")
    for card in [card for cards in game.zones.values() for card in cards if card.marks]:
        for mark in ("damage", "fresh", "activated", "attacked_once"):
            game.mark(card, mark, None, "turn.clean_up")
    for key in ("a.sets", "b.sets", "open_effects"):
        game.set(key, None, "turn.clean_up")
    game.set("turn", opponent(game.turn), "turn.order")
    game.add("turn_number", 1, "turn.order")
    return start_phase


PROCEDURES = [
    set_up,
    start_phase,
    turn_start_action,
    main_phase,
    end_of_main_phase,
    end_phase,
    clean_up,
]

"""Set-up, and the phases of a turn."""

from collections.abc import Sequence

from adjudicator.sdk import by, offer
from rulebooks.common.table import opponent
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.state import ATTACK_ZONES, Card
from rulebooks.gate_ruler.table import Table, game


@game.procedure("setup.deal", start=True)
def set_up(t: Table) -> str:
    for seat in t.seats:
        t.create_deck(seat, "ruler", t.ruler[seat])
        t.create_deck(seat, "main", t.deck[seat])
        t.shuffle(t.deck[seat])
        rules = t.rules_of(seat)
        t.energy[seat] = rules.energy
        if rules.hand:
            t.draw(seat, rules.hand)
    with t.because("setup.first_player"):
        t.turn = t.first_player()
    with t.because("turn.order"):
        t.turn_number = 1
    return "start_phase"


@game.procedure("turn.start")
async def start_phase(t: Table) -> str:
    with t.because("turn.order"):
        t.step = "start"
    for seat in t.seats:
        if seat == t.turn and (rights := t.rules_of(seat).summons) is not None:
            t.summons[seat] = rights
        else:
            del t.summons[seat]
        del t.summon_bonus[seat]
    for card in t.side(t.turn):
        if card.can_be_readied:
            card.rested = False
    await _vigilance(t, t.defence[t.turn][:], ATTACK_ZONES)
    for card in t.side(t.turn):
        t.set_off(card, "turn_start")
    return t.open_gate(t.turn)


async def _vigilance(t: Table, units: list[Card], zones: Sequence[str]) -> None:
    seat, rule = t.turn, "keyword.vigilance"
    for unit in units:
        empty = [name for name in zones if not t.zone(seat, name)]
        if empty and t.keyword(unit, "vigilance") and not unit.equipped:
            ways = [offer("place", moving.pick_zone(t, seat, empty)), offer("decline")]
            move = await t.ask(seat, ways, rule, prompt="vigilance", about=unit.face)
            if move.kind == "place":
                moving.shift(t, unit, t.zone(seat, move["zone"]), by(rule, unit))


@game.procedure("turn.action")
def turn_start_action(t: Table) -> str:
    seat, rules = t.turn, t.rules_of(t.turn)
    t.announce("turn_start_action", seat=seat)
    with t.because(by("effect.ruler", t.ruler_of(seat))):
        t.energy[seat] = min(rules.energy, t.energy[seat] + rules.readies)
        first = t.turn_number == 1 and rules.first_draws is not None
        if draws := rules.first_draws if first else rules.draws:
            t.draw(seat, draws)
    moving.drive(t, seat, rules.drives, "drive.cards")
    with t.because("turn.order"):
        return t.begin("action")


@game.procedure("turn.order")
def main_phase(t: Table) -> str:
    return t.begin("main")


def _clear_drive_zones(t: Table) -> None:
    for seat in t.from_the_turn_player:
        for card in t.drive[seat]:
            moving.send(t, card, "graveyard", "drive.leftovers")


@game.procedure("turn.order")
def end_of_main_phase(t: Table) -> str:
    _clear_drive_zones(t)
    return "attack_start"


@game.procedure("turn.order")
async def end_phase(t: Table) -> str:
    t.step = "end"
    await _vigilance(t, t.attackers(t.turn), ("defence",))
    for card in t.side(t.turn):
        t.set_off(card, "turn_end")
    return t.open_gate(t.turn)


@game.procedure("turn.clean_up")
def clean_up(t: Table) -> str:
    _clear_drive_zones(t)
    t.expire(t.in_play(), "turn")
    for card in [card for cards in t.zones for card in cards if card.marks]:
        del card.damage, card.fresh, card.activated, card.attacked_once
    del t.sets["a"], t.sets["b"], t.open_effects
    with t.because("turn.order"):
        t.turn = opponent(t.turn)
        t.turn_number += 1
    return "start_phase"

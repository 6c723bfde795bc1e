"""Set-up, and the phases of a turn."""

from collections.abc import Sequence

from adjudicator.sdk import by, offer
from rulebooks.common.table import opponent
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.card import Occasion
from rulebooks.gate_ruler.state import Card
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
def start_phase(t: Table) -> str:
    reset_and_ready(t, [card for card in t.side(t.turn) if card.zone.id != "field"])
    return trigger_side(t, "turn_start")


def reset_and_ready(t: Table, cards: list[Card]) -> None:
    with t.because("turn.order"):
        t.step = "start"
    for seat in t.seats:
        if seat == t.turn and (rights := t.rules_of(seat).summons) is not None:
            t.summons[seat] = rights
        else:
            del t.summons[seat]
        del t.summon_bonus[seat]
    for card in cards:
        if card.can_be_readied:
            card.rested = False


def trigger_side(t: Table, occasion: Occasion) -> str:
    for card in t.side(t.turn):
        t.set_off(card, occasion)
    return t.open_gate(t.turn)


async def offer_vigilance(t: Table, units: list[Card], zones: Sequence[str]) -> None:
    seat, rule = t.turn, "keyword.vigilance"
    for unit in units:
        empty = [name for name in zones if not t.zone(seat, name)]
        if empty and t.keyword(unit, "vigilance") and not unit.equipped:
            ways = [offer("place", moving.pick_zone(t, seat, empty)), offer("decline")]
            move = await t.ask(seat, ways, rule, prompt="vigilance", about=unit.face)
            if move.kind == "place":
                moving.shift(t, unit, t.zone(seat, move["zone"]), by(rule, unit))


def _this_turn(t: Table, usual: int, on_the_first: int | None) -> int:
    return on_the_first if t.turn_number == 1 and on_the_first is not None else usual


@game.procedure("turn.action")
def turn_start_action(t: Table) -> str:
    seat, rules = t.turn, t.rules_of(t.turn)
    t.announce("turn_start_action", seat=seat)
    with t.because(by("effect.ruler", t.ruler_of(seat))):
        t.energy[seat] = min(rules.energy, t.energy[seat] + rules.readies)
        if draws := _this_turn(t, rules.draws, rules.first_draws):
            t.draw(seat, draws)
    moving.drive(t, seat, _this_turn(t, rules.drives, rules.first_drives), "drive.cards")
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
    seat = t.turn
    await offer_vigilance(t, t.attackers(seat), t.defence_zones(seat))
    t.step = "end"
    if t.rules_of(seat).readies_at_turn_end:
        with t.because(by("ruler.readies_at_end", t.ruler_of(seat))):
            t.acting_ruler(seat).rested = False
    return trigger_side(t, "turn_end")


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

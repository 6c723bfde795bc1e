"""How cards enter play, move within it and leave it."""

from collections.abc import Sequence

from adjudicator.sdk import Pick, Refusal, Seat, Why, Zone, by, offer
from rulebooks.common.offers import refusal
from rulebooks.gate_ruler.state import UNIT_ZONES, Card, Line
from rulebooks.gate_ruler.table import BEFORE_BATTLE_DAMAGE, Table

LINES: dict[str, Line] = {
    "left": "left", "right": "right", "far_left": "far_left", "far_right": "far_right",
    "defence": "centre", "ruler": "centre",
}  # fmt: skip
NO_DEFENCE_ZONE = refusal(
    "zone.missing", "Your ruler has no defence zone.", "このルーラーには守備ゾーンがありません。"
)
EQUIPPED_THERE = refusal(
    "equip.pile",
    "Your equipped ruler is in the defence zone.",
    "守備ゾーンには装着状態のカードがあります。",
)


def why_not_defence(t: Table, seat: Seat) -> Refusal | None:
    if not t.defence_zones(seat):
        return NO_DEFENCE_ZONE
    return EQUIPPED_THERE if t.equipment(seat) else None


def pick_zone(t: Table, seat: Seat, zones: Sequence[str] = ()) -> Pick:
    """Where a unit goes. The default is the first empty zone."""
    excluded = {"defence": why_not} if (why_not := why_not_defence(t, seat)) else {}
    zones = zones or t.unit_zones(seat)
    labels = {name: t.zone(seat, name).label for name in zones if name not in excluded}
    emptiest = min(labels, key=lambda name: len(t.zone(seat, name)))
    return Pick(
        "zone",
        labels,
        rule="summon.zone",
        excluded=excluded,
        labels=labels,
        automatic=True,
        default=[emptiest],
    )


async def ask_zone(t: Table, seat: Seat, card: Card) -> str:
    offers = [offer("place", pick_zone(t, seat))]
    return str((await t.ask(seat, offers, "summon.zone", prompt="where", about=card.face))["zone"])


def drive(t: Table, seat: Seat, count: int, why: Why) -> bool:
    cards = t.deck[seat][:count]
    for card in cards:
        t.drive_card(card, seat, why)
    return bool(cards)


def leave(t: Table, card: Card) -> None:
    """Settle what hangs on a card that is about to leave play."""
    if not card.is_in_play:
        return
    for soul in t.souls(card):
        t.move(soul, t.graveyard[soul.owner], "equip.ends" if card.equipped else "soul.host")
    if card.equipped:
        ruler = t.ruler_of(card.controller)
        t.announce("unequips", "equip.ends", card=card)
        with t.because("equip.pile"):
            ruler.rested = card.rested
        with t.because("equip.attacking"):
            ruler.attacking = card.attacking


def can_go(t: Table, card: Card, destination: str) -> bool:
    return destination != "hand" or t.rules_of(card.owner).hand is not None


def send(t: Table, card: Card, destination: str, why: Why) -> None:
    """Move a card to its owner's hand, graveyard, `deck_top` or `deck_bottom`."""
    if not can_go(t, card, destination):
        t.announce("no_hand", "zone.missing", seat=card.owner)
        return
    if (card.zone.id == "hand" or card.is_in_play) and t.is_shown_going_to(destination):
        t.reveal([card], "zone.reveal")
        t.announce("shown", "zone.reveal", card=card)
    leave(t, card)
    name, _, end = destination.partition("_")
    t.move(card, t.zone(card.owner, name), why, index=0 if end == "top" else None)


def _vacate(t: Table, to: Zone[Card]) -> None:
    for old in to if to.id in UNIT_ZONES else ():
        send(t, old, "graveyard", "summon.replace")


def _take_the_front(t: Table, unit: Card) -> None:
    """A unit that comes to the front of the line under attack is attacked in its turn."""
    in_time = t.step in BEFORE_BATTLE_DAMAGE
    if in_time and unit.controller != t.turn and LINES[unit.zone.id] == t.line:
        with t.because("attack.line"):
            if behind := t.under_attack:
                behind.attacked = False
            unit.attacked = True


def next_entry(t: Table) -> int:
    return 1 + max(card.entered for card in t.in_play())


def enter(t: Table, card: Card, to: Zone[Card], why: Why, entry: int = 0) -> None:
    """Put a unit or a field into play. Units that enter together share an `entry`."""
    _vacate(t, to)
    t.move(card, to, why)
    if card.is_unit:
        with t.because("zone.your_side"):
            card.entered, card.just_entered = entry or next_entry(t), True
        with t.because("summon.defender"):
            card.rested = to.id == "defence"
        _take_the_front(t, card)
        t.joined_side(card)
    if t.statics(card):
        t.announce("enters_affected", "lasting.static", card=card)
    t.set_off(card, "enter")


def equip(t: Table, card: Card, seat: Seat) -> None:
    why = by("keyword.equip", card.face)
    enter(t, card, t.defence[seat], why)
    with t.because(why):
        card.equipped = True
    with t.because("equip.pile"):
        card.rested = t.ruler_of(seat).rested


def shift(t: Table, card: Card, to: Zone[Card], why: Why) -> None:
    """Move a card within play. It is still the same card, so all that named it follows."""
    souls, came_from, changes_side = t.souls(card), card.zone.id, to.seat != card.controller
    _vacate(t, to)
    old = t.move_as_it_is(card, to, why)
    with t.because("zone.new_card"):
        for soul in souls:
            if changes_side:
                t.move(soul, t.soul[card.controller], "control.gain", marks={"host": card.handle})
            soul.host = card.handle
        t.follow(old, card, "zone.new_card")
        for item in t.gate:
            item.targets = tuple(card.handle if each == old else each for each in item.targets)
            if item.source == old:
                item.source = card.handle
    if not card.is_unit:
        return
    if "defence" in (to.id, came_from):
        with t.because("summon.defender"):
            card.rested = to.id == "defence"
    if card.attacking:
        with t.because("attack.moved"):
            goes_on = t.keeps_attacking(card)
            t.announce("attacks_on" if goes_on else "stops_attacking", card=card)
            card.attacking = goes_on
    with t.because("attack.line"):
        card.attacked = False
    _take_the_front(t, card)
    if changes_side:
        t.joined_side(card)

"""Damage to holobito and to players."""

from adjudicator.sdk import Seat, Why, by
from rulebooks.common.table import opponent
from rulebooks.holobeat.card import Face
from rulebooks.holobeat.state import Card
from rulebooks.holobeat.table import Table


def damage_holobito(t: Table, holobito: Card, source: Face) -> None:
    if holobito.down:
        destroy(t, holobito, by("damage.destroy", source))
    else:
        down(t, holobito, by("damage.down", source))


def down(t: Table, holobito: Card, why: Why) -> None:
    with t.because(why):
        holobito.down = True
    t.set_off(holobito, "downed")


def destroy(t: Table, holobito: Card, why: Why) -> None:
    if t.total(holobito, "indestructible"):
        t.announce("survives", by("keyword.indestructible", holobito), card=holobito)
        return
    t.set_off(holobito, "destroyed")
    t.leave_line(holobito)
    stack = holobito.zone[:]
    if t.total(holobito, "ena_when_destroyed"):
        t.move(stack.pop(0), t.ena[holobito.owner], by("effect.static", holobito))
    for card in stack:
        t.move(card, t.graveyard[card.owner], why)


def damage_player(
    t: Table, seat: Seat, amount: int, rule: str, source: Face, *, can_finish: bool = True
) -> None:
    if amount <= 0:
        return
    hearts = t.hearts[seat]
    t.announce("takes_damage", by(rule, source), seat=seat, number=amount)
    if not hearts and can_finish:
        t.end(opponent(seat), by("lose.finishing_blow", source))
    for dealt in range(amount):
        if not hearts:
            lost_by = "damage.surplus" if dealt else "card.restriction"
            t.announce("damage_lost", lost_by, number=amount - dealt)
            return
        with t.because(by("damage.heart", source)):
            if hearts[0].down:
                t.move(hearts[0], t.check[seat])
            else:
                hearts[0].down = True

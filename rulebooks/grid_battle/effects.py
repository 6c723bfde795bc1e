"""What each verb of the vocabulary does."""

from adjudicator.sdk import offer
from rulebooks.common.verbs import Verbs, draw
from rulebooks.grid_battle import units
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import This
from rulebooks.grid_battle.vocabulary import (
    Cancel,
    Damage,
    Destroy,
    Draw,
    Heal,
    Modify,
    RaiseMaxHand,
    Send,
    Shift,
    Turn,
)


def _is_unit(does: object, this: This, card: Card) -> bool:
    return card.is_unit


verbs = Verbs[This]()
verbs.plain(Draw)(draw)
verbs.modify(Modify, _is_unit, "turn", "effect.modify")


@verbs.on_cards(Damage, _is_unit)
def damage(does: Damage, this: This, cards: list[Card]) -> None:
    t, amount = this.table, does.amount
    if amount is None:
        unit = this.card if this.face.is_unit else None
        amount = t.figure(unit, "power") if unit else this.face.power
    for card in cards:
        t.deal_damage(card, amount * this.times, this.by("effect.damage"))


@verbs.on_cards(Destroy, _is_unit)
async def destroy(does: Destroy, this: This, cards: list[Card]) -> None:
    for unit in cards:
        await units.lose(this.table, unit, this.by("effect.destroy"), destroyed=True)


@verbs.on_cards(Heal, _is_unit)
def heal(does: Heal, this: This, cards: list[Card]) -> None:
    with this.table.because(this.by("effect.heal")):
        for unit in cards:
            del unit.damage


@verbs.on_cards(Turn, lambda does, this, c: c.is_unit and c.exhausted == (does.do == "ready"))
def ready_or_exhaust(does: Turn, this: This, cards: list[Card]) -> None:
    with this.table.because(this.by(f"effect.{does.do}")):
        for unit in cards:
            unit.exhausted = does.do == "exhaust"


@verbs.on_cards(Shift, _is_unit)
async def shift(does: Shift, this: This, cards: list[Card]) -> None:
    t, rule = this.table, "effect.shift"
    for unit in cards:
        if pick := units.pick_square("move.range", units.out_of_reach(t, unit)):
            offers = [offer("place", pick)]
            move = await t.ask(this.you, offers, rule, prompt="shift", about=unit.face)
            units.relocate(t, unit, move["square"], this.by(rule))


@verbs.on_cards(Send, lambda does, this, card: card.zone is not this.table.chain)
async def send(does: Send, this: This, cards: list[Card]) -> None:
    t, why = this.table, this.by("effect.move")
    for card in cards:
        if not card.is_unit:
            t.move(card, t.zone(card.owner, does.to), why)
        elif does.to == "discards":
            await units.lose(t, card, why)
        else:
            units.take_off(t, card, does.to, why)


@verbs.on_cards(Cancel, lambda does, this, card: card.zone is this.table.chain)
def cancel(does: Cancel, this: This, cards: list[Card]) -> None:
    for item in cards:
        if item.action in ("set", "extend"):
            this.table.discard(item, this.by("effect.counter"))
        else:
            this.table.vanish(item, this.by("effect.counter"))


@verbs.plain(RaiseMaxHand)
def raise_max_hand(does: RaiseMaxHand, this: This) -> bool:
    with this.table.because(this.by("effect.max_hand")):
        this.table.max_hand[this.you] += does.amount * this.times
    return does.amount > 0

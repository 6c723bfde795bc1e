"""Damage, what stops it, destruction, and ソウルガード."""

from adjudicator.sdk import Pick, Why, by, offer
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Hit, Table


def deal(t: Table, *hits: Hit) -> None:
    """What one source deals at once."""
    if (dealt := [hit for hit in hits if hit.amount]) and t.send_damage(dealt):
        for hit in dealt:
            t.announce("damaged", "damage.deal", card=hit.victim, number=hit.amount)
            land(t, hit)


def land(t: Table, hit: Hit) -> None:
    victim, seat, amount = hit.victim, hit.victim.controller, hit.amount
    guarded = [victim] if victim.is_unit else t.ruler_cards(seat)
    immunities = ("no_damage", "no_battle_damage" if hit.battle else "no_effect_damage")
    if victim in t.ruler_cards(seat) and t.equipment(seat):
        t.announce("takes_it", "equip.damage", card=victim)
    for card in guarded:
        amount = _after_reductions(t, card, amount)
    with t.because(by(hit.rule, hit.source)):
        if any(t.total(card, name) for card in guarded for name in immunities):
            t.announce("immune", "damage.immune", card=victim, number=amount)
        elif amount and victim.is_unit:
            victim.damage += amount
        elif amount:
            t.unchecked[seat] += amount
            if hit.battle and (enough := t.rules_of(seat).counter_from_hand) and amount >= enough:
                t.hand_counters[seat] += 1


def _after_reductions(t: Table, card: Card, amount: int) -> int:
    """Spend the effects that wait for the next damage to a card."""
    lasting = list(card.lasting)
    waiting = [each for each in lasting if each.name in ("next_reduced", "next_negated")]
    sizes = [amount if each.name == "next_negated" else each.amount for each in waiting]
    for used, size in zip(waiting[: t.reductions_used(amount, sizes)], sizes, strict=False):
        lasting.remove(used)
        rule = "damage.next" if used.name == "next_negated" else "damage.reduce"
        # A case may write a lasting effect with no card behind it.
        with t.because(by(rule, t.pool[used.source]) if used.source in t.pool else rule):
            card.lasting = tuple(lasting)
        amount = max(0, amount - size)
    return amount


async def destroy(t: Table, cards: list[Card], why: Why) -> None:
    # All at once: each has its abilities and keywords as they were before any went.
    guarded = _with_soulguard(t, cards)
    for card in cards:
        t.set_off(card, "destroyed")
        if card.attacked and card.zone.id == "defence" and t.step == "dealt":
            with t.because("attack.damage"):
                t.broke_through = True
    for card in cards:
        if card in guarded and await _soulguard(t, card):
            t.announce("stays", "destroy.replaced", card=card)
        elif card.is_in_play:
            moving.send(t, card, "graveyard", why)


async def unguarded(t: Table, cards: list[Card]) -> list[Card]:
    """Of cards to be moved, rather than destroyed, those that ソウルガード does not keep."""
    guarded = _with_soulguard(t, cards) if t.soulguard_stops_any_leaving() else []
    kept = [card for card in guarded if await _soulguard(t, card)]
    for card in kept:
        t.announce("stays_in_play", by("keyword.soulguard", card), card=card)
    return [card for card in cards if card not in kept]


def _with_soulguard(t: Table, cards: list[Card]) -> list[Card]:
    return [card for card in cards if t.keyword(card, "soulguard") and t.souls(card)]


async def _soulguard(t: Table, card: Card) -> bool:
    rule, offers = (
        "keyword.soulguard",
        [t.choice(Pick("cards", t.souls(card)), "soulguard"), offer("decline")],
    )
    move = await t.ask(card.controller, offers, rule, prompt="soulguard", about=card.face)
    for soul in move.cards():
        moving.send(t, soul, "graveyard", by(rule, card))
        with t.because(by(rule, card)):
            t.refresh(card)
    return move.kind == "choose"


async def destroy_the_doomed(t: Table) -> None:
    """Again and again, since one unit's going can lower another's HP."""
    while doomed := [
        unit
        for seat in t.from_the_turn_player
        for unit in t.units(seat)
        if unit.damage >= t.figure(unit, "hp")
    ]:
        await destroy(t, doomed, "destroy.condition")

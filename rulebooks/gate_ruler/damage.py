"""Damage, what stops it, and destruction."""

from typing import Any, cast

from adjudicator.engine.decisions import Decision, Slot
from adjudicator.engine.facts import Cause
from adjudicator.engine.game import Why, by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from rulebooks.gate_ruler import moving
from rulebooks.gate_ruler.game import (
    GateRuler,
    Hit,
    controller,
    is_in_play,
    is_unit,
    list_on,
    number_on,
    place_of,
)


def deal(game: GateRuler, hit: Hit) -> None:
    if hit.amount and game.send_damage(hit):
        game.announce("damaged", "damage.deal", card=hit.victim, number=hit.amount)
        land(game, hit)


def land(game: GateRuler, hit: Hit) -> None:
    victim, seat = hit.victim, controller(hit.victim)
    guarded = [victim] if is_unit(victim) else game.ruler_cards(seat)
    immunities = ("no_damage", "no_battle_damage" if hit.battle else "no_effect_damage")
    if victim in game.ruler_cards(seat) and game.equipped(seat):
        game.announce("takes_it", "equip.damage", card=victim)
    amount = hit.amount
    for card in guarded:
        amount = _after_reductions(game, card, amount)
    if any(game.total(card, name) for card in guarded for name in immunities):
        game.announce("immune", "damage.immune", card=victim, number=amount)
    elif amount and is_unit(victim):
        game.mark(victim, "damage", number_on(victim, "damage") + amount, hit.cause)
    elif amount:
        game.add(f"{seat}.unchecked", amount, hit.cause)


def _after_reductions(game: GateRuler, card: Card, amount: int) -> int:
    """Spend the effects that wait for the next damage to a card."""
    lasting = list(cast(Any, list_on(card, "lasting")))
    waiting = [each for each in lasting if each[0] in ("next_reduced", "next_negated")]
    sizes = [amount if name == "next_negated" else size for name, size, _, _ in waiting]
    for used, size in zip(waiting[: game.reductions_used(amount, sizes)], sizes, strict=False):
        lasting.remove(used)
        rule = "damage.next" if used[0] == "next_negated" else "damage.reduce"
        game.mark(card, "lasting", tuple(lasting), Cause(rule, used[2]))
        amount = max(0, amount - size)
    return amount


def destroy(game: GateRuler, cards: list[Card], why: Why) -> Asking[None]:
    # All at once: each has its abilities and keywords as they were before any went.
    guarded = [card for card in cards if game.keyword(card, "soulguard") and game.souls(card)]
    for card in cards:
        game.set_off(card, "destroyed")
        if (
            "attacked" in card.marks
            and place_of(card) == "defence"
            and game.word("step") == "dealt"
        ):
            game.set("broke_through", True, "attack.damage")
    for card in cards:
        if not (card in guarded and (yield from _soulguard(game, card))) and is_in_play(card):
            moving.send(game, card, "graveyard", why)


def _soulguard(game: GateRuler, card: Card) -> Asking[bool]:
    slot = Slot("cards", [soul.handle for soul in game.souls(card)], 1, 1, "keyword.soulguard")
    offers = [game.option("choose", slots=[slot]), game.option("decline")]
    move = yield Decision(controller(card), "soulguard", "keyword.soulguard", offers, card.kind)
    for soul in game.cards(move.all("cards")):
        moving.send(game, soul, "graveyard", by("keyword.soulguard", card))
        game.mark(card, "damage", None, by("keyword.soulguard", card))
        game.announce("stays", "destroy.replaced", card=card)
    return move.kind == "choose"


def destroy_the_doomed(game: GateRuler) -> Asking[None]:
    """Again and again, since one unit's going can lower another's HP."""
    while doomed := [
        unit
        for seat in game.from_the_turn_player
        for unit in game.units(seat)
        if number_on(unit, "damage") >= game.figure(unit, "hp")
    ]:
        yield from destroy(game, doomed, "destroy.condition")

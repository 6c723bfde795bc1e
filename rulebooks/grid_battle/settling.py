"""What happens without the chain: destruction, triggered abilities and upkeep."""

from adjudicator.sdk import by, offer
from rulebooks.common.table import Resolution
from rulebooks.grid_battle import costs, effects, units
from rulebooks.grid_battle.resources import Cost
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import Table


async def destroy_the_beaten(t: Table) -> None:
    """Again and again, since a card that goes may have been keeping another unit alive."""
    while beaten := [unit for unit in t.units() if unit.damage >= t.figure(unit, "toughness")]:
        for unit in sorted(beaten, key=lambda unit: unit.owner != t.turn):
            await units.lose(t, unit, "unit.destroyed", destroyed=True)


async def settle(t: Table) -> None:
    await destroy_the_beaten(t)
    while t.waiting_effects:
        waiting = await t.take_waiting(t.turn, "ability.trigger")
        face, card = t.pool[waiting.source], t.find(waiting.handle)
        ability = face.ability(waiting.ability)
        if not ability.upkeep:
            this = Resolution(t, waiting.seat, face, t.unit_of(card))
            await effects.verbs.carry_out(ability.effect, this)
        elif card:
            await _upkeep(t, card, ability.upkeep)
        await destroy_the_beaten(t)


async def _upkeep(t: Table, card: Card, cost: Cost) -> None:
    offers = [offer("pay", costs.Purse(t, card.owner).payment(card, cost)), offer("pass")]
    # Asked even if the hand can't pay, which the opponent must not learn.
    move = await t.ask(card.owner, offers, "upkeep.pay", prompt="upkeep", about=card.face)
    if move.kind == "pay":
        costs.pay(t, card.owner, move, cost)
    elif card.is_unit:
        await units.lose(t, card, by("upkeep.unpaid", card))
    else:
        t.discard(card, by("upkeep.unpaid", card))

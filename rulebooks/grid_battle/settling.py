"""What happens without the chain: destruction, triggered abilities and upkeep."""

from adjudicator.engine.decisions import Decision, Forbidden, Offer, Refusal
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from rulebooks.common import triggers
from rulebooks.common.marks import number_on
from rulebooks.common.resolution import Resolution
from rulebooks.common.steps import carry_out
from rulebooks.grid_battle import costs, units
from rulebooks.grid_battle.game import GridBattle
from rulebooks.grid_battle.resources import Cost


def destroy_the_beaten(game: GridBattle) -> Asking[None]:
    """Again and again, since a card that goes may have been keeping another unit alive."""
    while beaten := [
        unit for unit in game.units() if number_on(unit, "damage") >= game.figure(unit, "toughness")
    ]:
        for unit in sorted(beaten, key=lambda unit: unit.owner != game.turn):
            yield from units.lose(game, unit, "unit.destroyed", destroyed=True)


def settle(game: GridBattle) -> Asking[None]:
    yield from destroy_the_beaten(game)
    while triggers.waiting(game):
        waiting = yield from triggers.take_next(game, game.turn, "ability.trigger")
        ability = game.printed[waiting.kind].ability(waiting.ability)
        card = game.table.cards.get(waiting.handle)
        if not ability.upkeep:
            unit = game.unit_of(card) if card else None
            yield from carry_out(ability.effect, Resolution(game, waiting.seat, waiting.kind, unit))
        elif card:
            yield from _upkeep(game, card, ability.upkeep)
        yield from destroy_the_beaten(game)


def _upkeep(game: GridBattle, card: Card, cost: Cost) -> Asking[None]:
    slot = costs.Purse(game, card.owner).payment(card, cost)
    offer: Offer = (
        Forbidden("pay", {}, slot)
        if isinstance(slot, Refusal)
        else game.option("pay", slots=[slot])
    )
    # Asked even if the hand can't pay, which the opponent must not learn.
    move = yield Decision(
        card.owner, "upkeep", "upkeep.pay", [offer, game.option("pass")], card.kind
    )
    if move.kind == "pay":
        costs.pay(game, move, cost)
    elif game.is_unit(card):
        yield from units.lose(game, card, by("upkeep.unpaid", card))
    else:
        game.discard(card, by("upkeep.unpaid", card))

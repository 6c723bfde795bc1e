"""What each kind of action does when its turn on the chain comes."""

from adjudicator.sdk import by
from rulebooks.common.table import Resolution
from rulebooks.grid_battle import effects, settling, targets, units
from rulebooks.grid_battle.board import distance
from rulebooks.grid_battle.card import Effect
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import Table


async def resolve(t: Table, item: Card) -> None:
    if item.action == "set" and item.face.type == "spell":
        await _effect(t, item, item.face, item)
        if item.zone is t.chain:
            t.discard(item, "set.spell")
    elif item.action in ("set", "extend"):
        _enter(t, item)
    else:
        t.vanish(item, "quick.resolve")
        unit = t.unit_of(t.find(item.source))
        if item.action == "play":
            await _effect(t, item, item.face.ability(item.ability), unit)
        elif unit and t.total(unit, f"no_{item.action}"):
            t.announce("forbidden", "card.restriction", card=unit)
        elif item.action == "attack":
            await _attack(t, item, unit, t.unit_of(t.find(item.target)))
        elif unit and item.square and item.square not in units.out_of_reach(t, unit):
            units.relocate(t, unit, item.square, "move.unit")
        else:
            t.announce("fails", "target.gone", card=item.face)


async def _effect(t: Table, item: Card, effect: Effect, own: Card | None) -> None:
    this = Resolution(t, item.owner, item.face, own)
    if effect.target:
        this.targets = [card for card in this.select(effect.target) if card.handle == item.target]
        if not this.targets:
            t.announce("fails", "target.gone", card=item.face)
            return
    await effects.verbs.carry_out(effect.effect, this)


def _enter(t: Table, card: Card) -> None:
    host, square = t.unit_of(t.find(card.target)), card.square
    if square and (namesake := t.namesake(card)):
        units.cover(t, namesake, card)
    elif square and not t.squares[square]:
        t.move(card, t.squares[square], "set.square")
    elif host and card.action == "extend":
        t.move(card, host.zone, targets.extend_rule(card))
    elif host and not targets.why_not_equip(t, card, host):
        t.move(card, t.equipment[card.owner], "option.equip", marks={"square": host.zone.id})
    else:
        t.discard(card, "set.blocked")
        return
    t.set_off(card, "enter")


async def _attack(t: Table, item: Card, unit: Card | None, victim: Card | None) -> None:
    if not (unit and victim and distance(unit.zone.id, victim.zone.id) == 1):
        t.announce("fails", "target.gone", card=item.face)
    elif t.combat == "one_way":
        t.deal_damage(victim, t.figure(unit, "power"), by("attack.damage", unit))
    else:
        # By square, since a blow may give a unit another main card.
        pairs = ((unit, victim), (victim, unit))
        blows = [(t.figure(a, "speed"), a.zone.id, b.zone.id) for a, b in pairs]
        for moment in sorted({speed for speed, _, _ in blows}, reverse=True):
            for speed, own_square, other_square in blows:
                striker, struck = t.unit_on(own_square), t.unit_on(other_square)
                if speed == moment and striker and struck:
                    power = t.figure(striker, "power")
                    t.deal_damage(struck, power, by("attack.by_speed", striker))
            await settling.destroy_the_beaten(t)

"""What each kind of action does when its turn on the chain comes."""

from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.table import Card
from rulebooks.common.marks import number_on
from rulebooks.common.resolution import Resolution
from rulebooks.common.steps import carry_out
from rulebooks.grid_battle import settling, targets, units
from rulebooks.grid_battle.board import distance
from rulebooks.grid_battle.card import Effect
from rulebooks.grid_battle.game import GridBattle


def resolve(game: GridBattle, item: Card) -> Asking[None]:
    printed, action = game.printed[item.kind], item.marks["action"]
    if action == "set" and printed.type == "spell":
        yield from _effect(game, item, printed, item)
        if item.zone == "chain":
            game.discard(item, "set.spell")
    elif action in ("set", "extend"):
        _enter(game, item)
    else:
        game.vanish(item, "quick.resolve")
        unit = _unit(game, item, "source")
        if action == "play":
            yield from _effect(game, item, printed.ability(number_on(item, "ability")), unit)
        elif unit and game.total(unit, "no_move" if action == "move" else "no_attack"):
            game.announce("forbidden", "card.restriction", card=unit)
        elif action == "move":
            _move(game, item, unit)
        else:
            yield from _attack(game, item, unit, _unit(game, item, "target"))


def _unit(game: GridBattle, item: Card, mark: str) -> Card | None:
    card = game.marked(item, mark)
    return game.unit_of(card) if card else None


def _effect(game: GridBattle, item: Card, effect: Effect, own: Card | None) -> Asking[None]:
    this = Resolution(game, item.owner, item.kind, own)
    if effect.target:
        this.targets = [c for c in effect.target.select(this) if c is game.marked(item, "target")]
        if not this.targets:
            game.announce("fails", "target.gone", kind=item.kind)
            return
    yield from carry_out(effect.effect, this)


def _enter(game: GridBattle, card: Card) -> None:
    host, square = _unit(game, card, "target"), str(card.marks.get("square", ""))
    if square and (namesake := game.namesake(card)):
        units.cover(game, namesake, card)
    elif square and not game.unit_on(square):
        game.move(card, square, "set.square")
    elif host and card.marks["action"] == "extend":
        game.move(card, host.zone, targets.extend_rule(game, card))
    elif host and not targets.why_not_equip(game, card, host):
        game.move(card, f"{card.owner}.equipment", "option.equip", marks={"square": host.zone})
    else:
        game.discard(card, "set.blocked")
        return
    game.set_off(card, "enter")


def _move(game: GridBattle, item: Card, unit: Card | None) -> None:
    square = str(item.marks["square"])
    if unit and square in units.destinations(game, unit).candidates:
        units.relocate(game, unit, square, "move.unit")
    else:
        game.announce("fails", "target.gone", kind=item.kind)


def _attack(game: GridBattle, item: Card, unit: Card | None, victim: Card | None) -> Asking[None]:
    if not (unit and victim and distance(unit.zone, victim.zone) == 1):
        game.announce("fails", "target.gone", kind=item.kind)
    elif game.setup.options["combat"] == "one_way":
        game.deal_damage(victim, game.figure(unit, "power"), by("attack.damage", unit))
    else:
        blows = [(game.figure(a, "speed"), a, b) for a, b in ((unit, victim), (victim, unit))]
        for moment in sorted({speed for speed, _, _ in blows}, reverse=True):
            for speed, striker, struck in blows:
                if speed == moment and game.is_unit(striker) and game.is_unit(struck):
                    power = game.figure(striker, "power")
                    game.deal_damage(struck, power, by("attack.by_speed", striker))
            yield from settling.destroy_the_beaten(game)

"""Carrying out an effect, and what each sort of item on the gate does when it resolves."""

from collections.abc import Sequence

from adjudicator.engine.decisions import Decision, Slot
from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import opponent
from adjudicator.engine.table import Card
from rulebooks.common.resolution import Resolution
from rulebooks.common.steps import carry_out
from rulebooks.gate_ruler import damage, moving, playing, terms
from rulebooks.gate_ruler.card import Ability, Mode
from rulebooks.gate_ruler.game import GateRuler, Hit, is_unit, list_on
from rulebooks.gate_ruler.selectors import This
from rulebooks.gate_ruler.steps import Step


def follow_summon_bonus(game: GateRuler) -> None:
    """Summon rights rise and fall with the static abilities that add to them."""
    seat = game.turn
    change = game.on_player(seat, "summons") - game.number(f"{seat}.summon_bonus")
    if change and game.has_summon_limit(seat):
        game.add(f"{seat}.summon_bonus", change, "summon.bonus")
        rights = game.rights_after(game.number(f"{seat}.summons"), change)
        game.set(f"{seat}.summons", rights, "summon.bonus")


def _run(this: This, steps: Sequence[Step]) -> Asking[None]:
    for step in steps:
        yield from carry_out([step], this)
        if this.game.destroys_at_once():
            yield from damage.destroy_the_doomed(this.game)
        follow_summon_bonus(this.game)


def perform(this: This, mode: Mode, named: Sequence[Value]) -> Asking[None]:
    game = this.game
    yield from _run(this, mode.first)
    if mode.target and not game.targets_on_play(mode):
        slot = terms.targets(this, mode)
        if isinstance(slot, Slot):
            offer = game.option("use", slots=[slot])
            named = (yield Decision(this.you, "aim", "target.late", [offer], this.kind)).all(
                "target"
            )
        else:
            game.announce("no_target", "target.late", kind=this.kind)
    fitting = {card.handle: card for card in mode.target.select(this)} if mode.target else {}
    this.targets = [fitting[str(handle)] for handle in named if handle in fitting]
    if len(this.targets) < len(named):
        game.announce("no_target", "target.gone", kind=this.kind)
    yield from _run(this, mode.effect)


def use_on_the_spot(game: GateRuler, card: Card, ability: Ability) -> Asking[None]:
    """OD and CNT are static abilities: they never go on the gate."""
    this, rule = game.effect_of(card), f"keyword.{ability.when}"
    if not ability.works(this):
        return
    cost = terms.cost_terms(this, ability.cost)
    if move := (yield from playing.ask_terms(this, ability, cost, rule, optional=True)):
        game.announce("uses", this.by(rule), kind=card.kind)
        terms.pay(this, ability.cost, move)
        yield from perform(this, ability.mode(int(move.one("mode") or 0)), move.all("target"))


def resolve(game: GateRuler, item: Card) -> Asking[None]:
    if "source" in item.marks:
        source = game.table.cards.get(str(item.marks["source"]))
        game.vanish(item, "gate.resolve")
        if "skill" not in item.marks:
            this = Resolution(game, item.owner, item.kind, source)
            yield from perform(this, game.mode_of(item), list_on(item, "targets"))
        elif source:
            _strike(game, source, str(item.marks["skill"]))
    elif game.printed[item.kind].type == "event":
        yield from perform(game.effect_of(item), game.mode_of(item), list_on(item, "targets"))
        if item.zone == "gate":
            moving.send(game, item, "graveyard", "gate.resolve")
    else:
        _enter(game, item)


def _strike(game: GateRuler, source: Card, skill: str) -> None:
    why, attacker = Cause(f"keyword.{skill}", source.kind), game.bearer_of("attacking")
    if skill == "pierce":
        ruler = game.ruler(opponent(game.turn))
        damage.deal(game, Hit(ruler, game.figure(source, "stk"), True, why))
    elif attacker and is_unit(attacker) and "attacked" in source.marks:
        damage.deal(game, Hit(attacker, game.figure(source, "atk"), True, why))


def _enter(game: GateRuler, card: Card) -> None:
    seat, origin = card.owner, card.marks.get("origin", "hand")
    unit, equipping = game.printed[card.kind].type == "unit", "equipping" in card.marks
    zone = "defence" if equipping else str(card.marks.get("zone", "left")) if unit else "field"
    if (unit and game.on_player(seat, "no_units")) or (zone == "defence" and game.equipped(seat)):
        game.move(card, f"{seat}.{origin}", "entry.returned")
        return
    if equipping:
        moving.equip(game, card, seat)
    else:
        moving.enter(game, card, seat, zone, "gate.resolve")
    if origin == "hand":
        game.set_off(card, "touchdown")

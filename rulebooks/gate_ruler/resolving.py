"""Carrying out an effect, and what each sort of item on the gate does when it resolves."""

from collections.abc import Sequence

from adjudicator.sdk import Handle, Pick, by, offer
from rulebooks.common.offers import handles
from rulebooks.common.table import Resolution, opponent
from rulebooks.gate_ruler import damage, effects, moving, playing, terms
from rulebooks.gate_ruler.card import Ability, Mode
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Hit, Table, This
from rulebooks.gate_ruler.vocabulary import Instruction


def follow_summon_bonus(t: Table) -> None:
    """Summon rights rise and fall with the static abilities that add to them."""
    seat = t.turn
    change = t.on_player(seat, "summons") - t.summon_bonus[seat]
    if change and t.has_summon_limit(seat):
        with t.because("summon.bonus"):
            t.summon_bonus[seat] += change
            t.summons[seat] = t.rights_after(t.summons[seat], change)


async def _run(this: This, effect: Sequence[Instruction]) -> None:
    for instruction in effect:
        await effects.verbs.carry_out([instruction], this)
        if this.table.destroys_at_once():
            await damage.destroy_the_doomed(this.table)
        follow_summon_bonus(this.table)


async def perform(this: This, mode: Mode, named: Sequence[Handle]) -> None:
    t = this.table
    await _run(this, mode.first)
    if mode.target and not t.targets_on_play(mode):
        if isinstance(pick := terms.targets(this, mode), Pick):
            aim = [offer("use", pick)]
            move = await t.ask(this.you, aim, "target.late", prompt="aim", about=this.face)
            named = handles(move.cards("target"))
        else:
            t.announce("no_target", "target.late", card=this.face)
    fitting = {card.handle: card for card in this.select(mode.target)} if mode.target else {}
    this.targets = [fitting[handle] for handle in named if handle in fitting]
    if len(this.targets) < len(named):
        t.announce("no_target", "target.gone", card=this.face)
    await _run(this, mode.effect)


async def use_on_the_spot(t: Table, card: Card, ability: Ability) -> None:
    """OD and CNT are static abilities: they never go on the gate."""
    this, rule = t.effect_of(card), f"keyword.{ability.when}"
    if not this.holds(ability.condition):
        return
    cost = terms.cost_terms(this, ability.cost)
    if move := await playing.ask_terms(this, ability, cost, rule, optional=True):
        named = handles(move.cards("target"))
        t.announce("uses", this.by(rule), card=card.face)
        terms.pay(this, ability.cost, move)
        await perform(this, ability.mode(move.get("mode", 0)), named)


async def offer_overdrive(t: Table, card: Card) -> None:
    with t.because("drive.cards"):
        card.overdrive = False
    for ability in card.face.having("overdrive"):
        await use_on_the_spot(t, card, ability)


async def resolve(t: Table, item: Card) -> None:
    t.announce("resolves", by("gate.resolve", item), card=item)
    if item.source is not None:
        source = t.find(item.source)
        t.vanish(item, "gate.resolve")
        if not item.skill:
            await perform(
                Resolution(t, item.owner, item.face, source), t.mode_of(item), item.targets
            )
        elif source:
            _strike(t, source, item.skill)
    elif item.face.type == "event":
        await perform(t.effect_of(item), t.mode_of(item), item.targets)
        if item.zone is t.gate:
            moving.send(t, item, "graveyard", "gate.resolve")
    else:
        _enter(t, item)


def _strike(t: Table, source: Card, skill: str) -> None:
    rule, attacker = f"keyword.{skill}", t.attacker
    if skill == "pierce":
        ruler = t.ruler_of(opponent(t.turn))
        damage.deal(t, Hit(ruler, t.figure(source, "stk"), True, rule, source.face))
    elif attacker and attacker.is_unit and source.attacked:
        damage.deal(t, Hit(attacker, t.figure(source, "atk"), True, rule, source.face))


def _enter(t: Table, card: Card) -> None:
    seat, origin, unit = card.owner, card.origin or "hand", card.face.type == "unit"
    name = "defence" if card.equipping else (card.bound_for or "left") if unit else "field"
    if (unit and t.on_player(seat, "no_units")) or (name == "defence" and t.equipment(seat)):
        t.move(card, t.zone(seat, origin), "entry.returned", face_up=origin == "drive")
        return
    if card.equipping:
        moving.equip(t, card, seat)
    else:
        moving.enter(t, card, t.zone(seat, name), "gate.resolve")
    if origin == "hand":
        t.set_off(card, "touchdown")

"""The play phase: an action, the responses to it, and their resolution from the last back."""

from collections.abc import Mapping

from adjudicator.sdk import Move, by
from rulebooks.common.table import opponent
from rulebooks.grid_battle import costs, offers, resolving, settling
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import Table, game


@game.procedure("turn.play")
async def play_phase(t: Table) -> str:
    with t.because("turn.order"):
        t.begin_phase("play")
    t.give_priority(t.turn)
    move = await t.ask(t.turn, offers.with_priority(t, t.turn), prompt="act")
    if move.kind == "discard":
        return await _discard(t, move)
    return "end_phase" if move.kind == "pass" else await _declare(t, move)


@game.procedure("quick.order")
async def respond(t: Table) -> str:
    # Asked even with nothing quick enough, which the opponent must not learn.
    move = await t.ask(t.priority, offers.with_priority(t, t.priority))
    if move.kind == "pass":
        return "resolve_last" if t.pass_priority() else "respond"
    if move.kind == "discard":
        return await _discard(t, move)
    t.announce("responds", "quick.response", seat=t.priority)
    return await _declare(t, move)


@game.procedure("quick.resolve")
async def resolve_last(t: Table) -> str:
    t.announce("resolves", card=t.chain[-1])
    await resolving.resolve(t, t.chain[-1])
    await settling.settle(t)
    return "resolve_last" if t.chain else "play_phase"


async def _discard(t: Table, move: Move[Card]) -> str:
    """The same seat is asked again."""
    costs.gain(t, move)
    await settling.settle(t)
    return "respond" if t.chain else "play_phase"


async def _declare(t: Table, move: Move[Card]) -> str:
    """Put an action on the chain and pay for it."""
    card, source = move.card, offers.source_of(t, move.card)
    target = move["target"].handle if move.cards("target") else None
    marks = {"action": move.kind, "square": move.get("square", None), "target": target}
    item = (_set if move.kind in ("set", "extend") else _use)(t, card, move, marks)
    # A response has to beat the figures as they stand after paying.
    with t.because("quick.figures"):
        item.wit, item.speed = t.figure(source, "wit"), t.figure(source, "speed")
    await settling.settle(t)
    if not t.chain:
        return "play_phase"
    t.give_priority(opponent(card.owner), "quick.order")
    return "respond"


def _tell_reductions(t: Table, action: str, card: Card) -> None:
    for name, amount, source in t.statics(card):
        if name == costs.reduction(action):
            face = t.pool[source]
            t.announce("reduced", by("effect.discount", face), card=face, number=amount)


def _set(t: Table, card: Card, move: Move[Card], marks: Mapping[str, object]) -> Card:
    cost = costs.cost_of(t, move.kind, card)
    _tell_reductions(t, move.kind, card)
    t.move(card, t.chain, "set.from_hand", marks=marks)
    costs.pay(t, card.owner, move, cost)
    return card


def _use(t: Table, card: Card, move: Move[Card], marks: Mapping[str, object]) -> Card:
    unit = t.unit_of(card)
    assert unit is not None
    marks = {**marks, "source": unit.handle, "ability": move.get("ability", None)}
    item = t.create(card.face, t.chain, "ability.play", owner=card.owner, marks=marks)
    with t.because("ability.once"):
        if move.kind == "move":
            unit.moved = True
            _tell_reductions(t, "move", unit)
            costs.pay(t, card.owner, move, costs.cost_of(t, "move", unit))
        elif move.kind == "attack":
            unit.attacked = True
            with t.because("attack.exhaust"):
                unit.exhausted = True
        else:
            _pay_for_ability(t, unit, card, move)
    return item


def _pay_for_ability(t: Table, unit: Card, card: Card, move: Move[Card]) -> None:
    ability, why = card.face.ability(move["ability"]), by("ability.cost", card)
    assert ability.play is not None
    if not ability.repeatable:
        card.used += (move["ability"],)
    costs.pay(t, card.owner, move, ability.play.cost)
    if ability.play.exhaust:
        with t.because(why):
            unit.exhausted = True
    for extend in move.cards("extend"):
        t.discard(extend, why, paid=True)

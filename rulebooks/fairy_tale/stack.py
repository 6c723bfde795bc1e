"""Priority and the stack: what is checked first, what a player does, and how an item resolves."""

from collections.abc import Mapping

from adjudicator.sdk import Move, Seat, Why, by
from rulebooks.common.offers import choices
from rulebooks.common.table import Resolution
from rulebooks.common.triggers import Waiting
from rulebooks.fairy_tale import costs, defeat, effects, offers, turn
from rulebooks.fairy_tale.card import Face
from rulebooks.fairy_tale.state import Card
from rulebooks.fairy_tale.table import Table, game


@game.procedure("priority.order")
async def before_priority(t: Table) -> str:
    defeat.clear_the_field(t)
    if await defeat.check_life(t):
        return "before_priority"
    while t.waiting_effects:
        await stack_trigger(t, await t.take_waiting(t.turn, "ability.trigger_order", "stack"))
    return "act_or_pass"


async def stack_trigger(t: Table, waiting: Waiting) -> None:
    seat, face, chosen = waiting.seat, t.pool[waiting.source], {}
    ability = face.abilities[waiting.ability]
    if ability.modes or ability.target:
        this = Resolution(t, seat, face, t.find(waiting.handle))
        if not (ways := list(offers.aims(this, ability))):
            t.announce("no_target", "target.choose", card=face)
            return
        prompt = "pick_mode" if ability.modes else "aim"
        chosen = choices(
            await t.ask(seat, ways, "target.choose", prompt=prompt, about=face), "cards"
        )
    marks = chosen | {"ability": waiting.ability + 1, "ability_of": waiting.handle}
    stack_ability(t, seat, face, by("ability.trigger", face), marks)


def stack_ability(t: Table, seat: Seat, face: Face, why: Why, marks: Mapping[str, object]) -> None:
    if t.abilities_used >= t.loop_bound:
        t.hold(f"more than {t.loop_bound} abilities in one turn (loop.bound)")
    with t.because("loop.bound"):
        t.abilities_used += 1
    t.create(face, t.stack, why, owner=seat, marks=marks)


@game.procedure("priority.order")
async def act_or_pass(t: Table) -> str:
    seat = t.priority
    move = await t.ask(seat, offers.with_priority(t, seat), prompt="act")
    if move.kind == "pass":
        if not t.pass_priority():
            return "act_or_pass"
        return "resolve_top" if t.stack else turn.AFTER[t.step]

    if move.kind == "factor":
        t.make_factor(move.card, "factor.place")
        with t.because("factor.place"):
            t.factor_placed = True
        t.announce("places_factor", "factor.timing", seat=seat)
    elif move.kind == "play":
        t.move(move.card, t.stack, "play.from_hand", marks=choices(move))
        if move.card.face.quick:
            t.announce("quick", "play.quick", card=move.card)
        costs.pay(t, move)
    elif move.kind == "activate":
        activate(t, move.card, move)
    else:
        await defeat.liberate(t, move)
    return t.open_priority(seat)


def activate(t: Table, card: Card, move: Move[Card]) -> None:
    number, why = move["ability"], by("ability.activate", card)
    cost = card.face.abilities[number - 1].activate
    assert cost is not None
    t.announce("activates", "ability.timing", seat=card.owner, card=card)
    if number in card.activated:
        t.announce("again", by("ability.at_will", card), card=card)
    else:
        with t.because("ability.once"):
            card.activated += (number,)
    stack_ability(t, card.owner, card.face, why, choices(move) | {"ability_of": card.handle})
    costs.pay(t, move)
    with t.because(why):
        t.life[card.owner] -= cost.life
        for sleeper in move.cards("sleep"):
            sleeper.asleep = True
    if cost.discard_self:
        t.send(card, "graveyard", why)


@game.procedure("stack.resolve")
async def resolve_top(t: Table) -> str:
    item = t.stack[-1]
    face, ability, named = item.face, item.ability, item.targets
    mode = (face.abilities[ability - 1] if ability else face).mode(item.mode)
    t.announce("resolves", card=item)
    handle = item.ability_of if ability else item.handle
    this = Resolution(t, item.owner, face, t.find(handle), handle=handle)
    if mode.target:
        this.targets = [card for card in this.select(mode.target) if card.handle in named]
    if len(this.targets) < len(named):
        t.announce("target_gone", "target.gone", card=item)
    await effects.verbs.carry_out(mode.effect, this)
    if ability:
        t.vanish(item)
    elif face.type != "action":
        enter(t, item, this.targets[0] if this.targets else None)
    elif item.zone is t.stack:
        t.send(item, "graveyard", "stack.action")
    return t.open_priority(t.turn)


def enter(t: Table, card: Card, host: Card | None) -> None:
    if card.face.type == "link" and not host:
        t.send(card, "graveyard", "link.host")
    elif t.has_legend(card.owner, card.face):
        t.send(card, "graveyard", "play.second_legend")
    else:
        marks = {"host": host and host.handle, "lasting": card.lasting}
        t.move(card, t.field[card.owner], "stack.enter", marks=marks)
        t.has_entered(card, played=True)

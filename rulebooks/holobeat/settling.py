"""What must be dealt with before play goes on: the check zone, then waiting effects."""

from collections.abc import Iterator

from adjudicator.sdk import Offer, Seat, by, offer
from rulebooks.common.offers import refusal
from rulebooks.common.table import Resolution, opponent
from rulebooks.common.triggers import Waiting
from rulebooks.holobeat import effects, playing
from rulebooks.holobeat.state import Card
from rulebooks.holobeat.table import Table

ONLY_OVERBEAT = refusal(
    "trigger.over",
    "An over trigger can only overbeat.",
    "オーバートリガーでできるのはオーバービートだけです。",
)


async def settle(t: Table) -> None:
    while True:
        if any(t.check.values()):
            seat = t.lead if t.check[t.lead] else opponent(t.lead)
            if t.waiting_effects:
                t.announce("checks_first", "check.before_effects")
            earlier = len(t.waiting_effects)
            await check_one(t, seat)
            # What a triggered holobito sets off by entering is part of its entering.
            while t.has_effects_after(earlier):
                await resolve(t, await t.take_waiting(t.lead, "check.entering", skipping=earlier))
        elif t.waiting_effects:
            await resolve(t, await t.take_waiting(t.lead, "effect.order"))
        else:
            return


async def resolve(t: Table, effect: Waiting) -> None:
    face, card = t.pool[effect.source], t.find(effect.handle)
    ability = face.abilities[effect.ability]
    still_a_holobito = card is not None and card.is_holobito
    if ability.when == "battle_end" and face.kind == "holobito" and not still_a_holobito:
        return
    t.announce("resolves", by(ability.rule, face), card=face)
    this = Resolution(t, effect.seat, face, card, card.line if card else effect.spot)
    await effects.verbs.carry_out(ability.effect, this)


async def check_one(t: Table, seat: Seat) -> None:
    """The owner is asked whatever the cards are, so that the opponent learns nothing."""
    offers = [each for card in t.check[seat] for each in _check_offers(t, card)]
    move = await t.ask(seat, offers, "check.order", prompt="check_card")
    card, trigger = move.card, move.card.face.trigger
    why = by(f"trigger.{trigger}", card.face)
    if move.kind == "keep":
        t.move(card, t.hand[seat], "check.to_hand")
    elif move.kind == "overbeat":
        playing.overbeat(t, card, move["onto"], why)
    elif trigger == "entry":
        playing.summon(t, card, why)
    elif trigger == "draw":
        t.move(card, t.graveyard[seat], why)
        t.draw(seat, 3, why)
    else:
        await last_over(t, card)


def _check_offers(t: Table, card: Card) -> Iterator[Offer]:
    yield offer("keep", card)
    if (trigger := card.face.trigger) in ("draw", "last_over"):
        yield offer("trigger", card)
        return
    objection = playing.why_not_summon(t, card) if trigger == "entry" else ONLY_OVERBEAT
    yield offer("trigger", card, objection)
    yield from playing.overbeat_offers(t, card)


async def last_over(t: Table, card: Card) -> None:
    seat, rule = card.owner, "trigger.last_over"
    t.reveal([card], rule)
    t.move(card, t.hand[seat], by(rule, card), face_up=True)
    t.draw(seat, 1, by(rule, card))
    if len(t.hearts[seat]) <= 1:
        offers = [offer("pass"), *playing.overbeat_offers(t, card)]
        move = await t.ask(seat, offers, rule, prompt="last_over", about=card.face)
        if move.kind == "overbeat":
            playing.overbeat(t, card, move["onto"], by(rule, card))
    t.conceal([card], rule)

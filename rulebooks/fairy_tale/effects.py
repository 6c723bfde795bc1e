"""What each verb of the vocabulary does."""

from rulebooks.common.verbs import Verbs
from rulebooks.fairy_tale.state import Card
from rulebooks.fairy_tale.table import This
from rulebooks.fairy_tale.vocabulary import (
    Damage,
    DamagePlayer,
    Destroy,
    Draw,
    Liberation,
    Life,
    Modify,
    Send,
    SleepOrWake,
    Token,
)

RULE = "effect.resolve"

verbs = Verbs[This]()
verbs.modify(Modify, lambda does, this, card: card.zone.id in ("field", "stack"), "turn", RULE)


@verbs.plain(Draw)
async def draw(does: Draw, this: This) -> bool:
    seat, count = this.seat(does.who), does.count * this.times
    if does.up_to:
        count = await this.table.ask_how_many(seat, range(count + 1), "effect.choose")
    return this.table.draw(seat, count, this.by("effect.draw")) > 0


@verbs.plain(Life)
def gain_or_lose(does: Life, this: This) -> bool:
    amount = does.amount * this.times
    with this.table.because(this.by(RULE)):
        this.table.life[this.seat(does.who)] += amount if does.do == "gain" else -amount
    return amount > 0


@verbs.plain(DamagePlayer)
def damage_player(does: DamagePlayer, this: This) -> bool:
    amount = does.amount * this.times
    return this.table.deal_damage(this, this.seat(does.who), amount, this.by(RULE))


@verbs.on_cards(Damage, lambda does, this, card: card.is_unit)
def damage(does: Damage, this: This, cards: list[Card]) -> None:
    for card in cards:
        this.table.deal_damage(this, card, does.amount * this.times, this.by(RULE))


@verbs.on_cards(Destroy, lambda does, this, card: card.is_entity)
def destroy(does: Destroy, this: This, cards: list[Card]) -> None:
    this.table.destroy(cards, this.by(RULE))


def _can_be_sent(does: Send, this: This, card: Card) -> bool:
    if does.to == "field":
        return card.face.type in ("unit", "relic", "order") and not card.is_entity
    return card.face.type not in ("exceed", "world")


@verbs.on_cards(Send, _can_be_sent)
def send(does: Send, this: This, cards: list[Card]) -> None:
    t, why, entered = this.table, this.by(RULE), []
    for card in cards:
        if does.to.endswith("factor"):
            t.make_factor(card, why, asleep=None if does.to == "factor" else "asleep" in does.to)
        elif does.to != "field":
            t.send(card, does.to.removesuffix("_bottom"), why)
        elif t.has_legend(card.owner, card.face):
            t.announce("already_there", "play.second_legend", card=card)
        else:
            t.move(card, t.field[card.owner], why)
            entered.append(card)
    # Only now, so that those that come together see each other enter.
    for card in entered:
        t.has_entered(card)


@verbs.on_cards(SleepOrWake, lambda does, this, card: card.zone.id in ("field", "factors"))
def sleep_or_wake(does: SleepOrWake, this: This, cards: list[Card]) -> None:
    with this.table.because(this.by(RULE)):
        for card in cards:
            card.asleep = does.do == "sleep"


@verbs.plain(Token)
def make_tokens(does: Token, this: This) -> bool:
    t, face, tokens = this.table, this.table.pool[does.card], []
    for _ in range(does.count * this.times):
        if t.has_legend(this.you, face):
            t.announce("already_there", "play.second_legend", card=face)
            break
        tokens.append(t.create(face, t.field[this.you], this.by(RULE), owner=this.you))
    for token in tokens:
        t.has_entered(token)
    return bool(tokens)


@verbs.plain(Liberation)
def gain_liberation(does: Liberation, this: This) -> bool:
    with this.table.because(this.by("liberation.once")):
        this.table.liberations[this.you] += 1
    return True

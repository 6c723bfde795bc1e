"""What each verb of a card's effect does."""

from rulebooks.common.table import Resolution, opponent
from rulebooks.common.verbs import Verbs, draw, times
from rulebooks.highlander.card import Change, Damage, Draw, Gain, Negate, Reduce, Send
from rulebooks.highlander.table import Card, Table, This

verbs = Verbs[This]()
verbs.plain(Draw)(draw)


@verbs.plain(Damage)
def damage(does: Damage, this: This) -> bool:
    this.table.change_life(
        opponent(this.you), -does.amount * this.times, "effect.damage", this.face
    )
    return True


def damage_of(t: Table, card: Card) -> int:
    """What a card in the chain would deal as things stand, if all that it tries succeeds."""
    if card.changed is not None:
        return 0
    this, total, done = Resolution(t, card.player, card.face, card), 0, False
    for does in card.face.effect:
        if does.if_done in (None, done):
            done = bool(multiple := times(does, this))
            total += does.amount * multiple if isinstance(does, Damage) else 0
    return total


@verbs.plain(Gain)
def gain(does: Gain, this: This) -> bool:
    this.table.change_life(this.you, does.amount * this.times, "effect.gain", this.face)
    return True


@verbs.plain(Reduce)
def reduce(does: Reduce, this: This) -> bool:
    if does.amount == "target_damage":
        assert this.subject is not None
        amount = damage_of(this.table, this.subject)
    else:
        amount = this.affected if does.amount == "cards_moved" else does.amount * this.times
    this.table.change_life(this.seat(does.who), -amount, "effect.reduce", this.face)
    return amount > 0


@verbs.plain(Negate)
def negate(does: Negate, this: This) -> bool:
    assert this.subject is not None
    with this.table.because(this.by("effect.negate")):
        this.subject.negated = True
    return True


@verbs.plain(Change)
def change(does: Change, this: This) -> bool:
    assert this.subject is not None
    with this.table.because(this.by("effect.change")):
        this.subject.changed = does.loss
    return True


@verbs.on_cards(Send)
def send(does: Send, this: This, cards: list[Card]) -> None:
    t = this.table
    to, rule = {
        "removed": (t.removed, "effect.remove"),
        "deck_bottom": (t.deck, "effect.bury"),
        "hand": (t.hand[this.you], "effect.revive"),
    }[does.to]
    for card in cards:
        t.move(card, to, this.by(rule))

"""What each verb of the vocabulary does."""

from rulebooks.common.table import opponent
from rulebooks.common.verbs import Verbs, draw
from rulebooks.holobeat import damage, playing
from rulebooks.holobeat.state import Card
from rulebooks.holobeat.table import This
from rulebooks.holobeat.vocabulary import (
    Confront,
    DamagePlayer,
    Draw,
    Harm,
    Modify,
    Send,
    Show,
    Summon,
    Trade,
    Tuck,
    Turn,
    UseWaza,
)

RULE = "effect.resolve"
# Each destination's zone, whether that is its top, and the marks there.
DESTINATIONS: dict[str, tuple[str, bool, dict[str, bool]]] = {
    "hand": ("hand", False, {}),
    "graveyard": ("graveyard", False, {}),
    "looking": ("looking", False, {}),
    "deck_top": ("deck", True, {}),
    "deck_bottom": ("deck", False, {}),
    "used_ena": ("ena", False, {"used": True}),
    "unused_ena": ("ena", False, {}),
    "down_heart": ("hearts", True, {"down": True}),
}


def _is_holobito(does: object, this: This, card: Card) -> bool:
    return card.is_holobito


def _is_spare(card: Card) -> bool:
    return card.face.kind == "holobito" and not card.line


verbs = Verbs[This]()
verbs.plain(Draw)(draw)
verbs.modify(Modify, _is_holobito, "round", RULE)


@verbs.on_cards(Send)
def send(does: Send, this: This, cards: list[Card]) -> None:
    """If a card topped a stack, the next one is a new holobito, which is down if it was."""
    t, (name, on_top, marks) = this.table, DESTINATIONS[does.to]
    if does.shown:
        t.reveal(cards, this.by(RULE))
    for card in reversed(cards) if on_top else cards:
        stack, was_down = card.zone if card.is_holobito else None, card.down
        if stack:
            t.leave_line(card)
        t.move(
            card, t.zone(card.owner, name), this.by(RULE), index=0 if on_top else None, marks=marks
        )
        if stack:
            with t.because("stack.inherit"):
                t.announce("applies", card=stack[0])
                stack[0].down = was_down


@verbs.on_cards(Show)
def show(does: Show, this: This, cards: list[Card]) -> None:
    this.table.reveal(cards, this.by(RULE))
    this.table.conceal(cards, this.by(RULE))


def _can_turn(does: Turn, this: This, card: Card) -> bool:
    if does.do in ("refresh", "spend"):
        return card.zone.id == "ena"
    return card.is_holobito or card.zone.id == "hearts"


@verbs.on_cards(Turn, _can_turn)
def turn(does: Turn, this: This, cards: list[Card]) -> None:
    t = this.table
    with t.because(this.by(RULE)):
        for card in cards:
            if does.do in ("refresh", "spend"):
                card.used = does.do == "spend"
                continue
            if card.is_holobito and card.down == (does.do == "down"):
                t.announce("unchanged", this.by("effect.no_change"), card=card)
            if does.do == "down" and card.is_holobito:
                damage.down(t, card, this.by(RULE))
            else:
                card.down = does.do == "down"


@verbs.on_cards(Harm, _is_holobito)
def harm(does: Harm, this: This, cards: list[Card]) -> None:
    for card in cards:
        if does.do == "damage":
            damage.damage_holobito(this.table, card, this.face)
        else:
            damage.destroy(this.table, card, this.by(RULE))


@verbs.plain(DamagePlayer)
def damage_player(does: DamagePlayer, this: This) -> bool:
    seat, amount = opponent(this.you), does.amount * this.times
    damage.damage_player(this.table, seat, amount, RULE, this.face, can_finish=does.can_finish)
    return amount > 0


def _can_summon(does: Summon, this: This, card: Card) -> bool:
    return _is_spare(card) and not playing.why_not_summon(this.table, card)


@verbs.on_cards(Summon, _can_summon)
def summon(does: Summon, this: This, cards: list[Card]) -> None:
    for card in cards:
        if _can_summon(does, this, card):
            playing.summon(this.table, card, this.by("cost.free"))


def _user(does: UseWaza, this: This, waza: Card) -> Card | None:
    """The holobito that can use this card as a waza now, if there is one."""
    t = this.table
    user = t.holobito(waza.owner, this.spot + does.next_line)
    if user and t.step == "battle" and user.line >= t.line and waza.face.kind == "waza":
        return None if playing.why_not_use(t, waza, user) else user
    return None


@verbs.on_cards(UseWaza, _user)
def use_waza(does: UseWaza, this: This, cards: list[Card]) -> None:
    for card in cards:
        if user := _user(does, this, card):
            playing.use_waza(this.table, card, user, this.by("cost.free"))


@verbs.on_cards(Tuck, lambda does, this, c: _is_spare(c) and this.table.all_holobito(c.owner))
async def tuck(does: Tuck, this: This, cards: list[Card]) -> None:
    for card in cards:
        [host] = await this.choose(card.owner, this.table.all_holobito(card.owner), 1, 1, "host")
        this.table.move(card, host.zone, this.by(RULE))


def _can_trade(does: Trade, this: This, card: Card) -> bool:
    return card.is_holobito and this.table.holobito(card.owner, this.spot) not in (None, card)


@verbs.on_cards(Trade, _can_trade)
def trade(does: Trade, this: This, cards: list[Card]) -> None:
    t, card = this.table, cards[0]
    stack = card.zone[:]
    t.relocate(t.stack(card.owner, this.spot), card.line, this.by(RULE))
    t.relocate(stack, this.spot, this.by(RULE))


def _can_confront(does: Confront, this: This, card: Card) -> bool:
    can_move = this.card is not None and this.card.is_holobito
    return can_move and card.is_holobito and not this.table.stack(this.you, card.line)


@verbs.on_cards(Confront, _can_confront)
def confront(does: Confront, this: This, cards: list[Card]) -> None:
    line = cards[0].line
    this.table.relocate(this.table.stack(this.you, this.spot), line, this.by(RULE))
    this.spot = line

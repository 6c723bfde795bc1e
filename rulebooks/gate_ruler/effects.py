"""What each verb of the vocabulary does."""

from collections import Counter
from collections.abc import Mapping

from adjudicator.sdk import Seat, by
from rulebooks.common.verbs import Verbs, draw
from rulebooks.gate_ruler import damage, moving
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import KEYWORDS, Hit, Table, This
from rulebooks.gate_ruler.vocabulary import (
    Bring,
    Damage,
    DamageRuler,
    Destroy,
    DividedDamage,
    Draw,
    Modify,
    Negate,
    Play,
    Send,
    Shift,
    Soul,
    Supply,
    Turn,
)

RULE = "effect.resolve"
# These bind a player. The ruler card keeps them, so that they don't go with its equipment.
ON_THE_PLAYER = ("summons", "level_cap", "no_units", "no_special_summon", "no_events")

verbs = Verbs[This]()
verbs.plain(Draw)(draw)


def _is_a_card(card: Card) -> bool:
    """Rather than a stand-in, or a ruler, which never moves."""
    return card.source is None and card.zone.id != "ruler"


def _hit(this: This, amounts: Mapping[Card, int]) -> None:
    hits = [Hit(victim, n * this.times, False, RULE, this.face) for victim, n in amounts.items()]
    damage.deal(this.table, *hits)


@verbs.plain(Supply)
def supply(does: Supply, this: This) -> bool:
    t, seat, count = this.table, this.you, does.count * this.times
    if does.do == "drive":
        return moving.drive(t, seat, count, this.by(RULE))
    if does.do == "energy" and t.rules_of(seat).energy_only_at_start:
        t.announce("no_energy_readied", by("ruler.energy_at_start", t.ruler_of(seat)), seat=seat)
        return False
    with t.because(this.by(RULE)):
        if does.do == "energy":
            gained = min(count, max(0, t.rules_of(seat).energy - t.energy[seat]))
            t.energy[seat] += gained
            return gained > 0
        if t.has_summon_limit(seat):
            t.announce("more_summons", "summon.bonus", seat=seat, number=count)
            t.summons[seat] += count
    return t.has_summon_limit(seat)


@verbs.plain(DamageRuler)
def damage_ruler(does: DamageRuler, this: This) -> bool:
    _hit(this, {this.table.ruler_of(this.seat(does.who)): does.amount})
    return True


@verbs.on_cards(Damage, lambda does, this, card: card.is_unit)
def damage_units(does: Damage, this: This, cards: list[Card]) -> None:
    _hit(this, dict.fromkeys(cards, does.amount))


@verbs.plain(DividedDamage)
def divided_damage(does: DividedDamage, this: This) -> bool:
    shares = Counter(card for card in this.targets if card.is_unit)
    _hit(this, shares)
    return bool(shares)


@verbs.on_cards(Destroy, lambda does, this, card: card.is_in_play and _is_a_card(card))
async def destroy(does: Destroy, this: This, cards: list[Card]) -> None:
    await damage.destroy(this.table, cards, this.by(RULE))


@verbs.on_cards(Send, lambda does, this, card: _is_a_card(card))
async def send(does: Send, this: This, cards: list[Card]) -> None:
    t = this.table
    stuck = [card for card in cards if not moving.can_go(t, card, does.to)]
    going = await damage.unguarded(t, [card for card in cards if card not in stuck])
    for card in cards:
        if card in going or card in stuck:
            moving.send(t, card, does.to, this.by(RULE))


@verbs.on_cards(Negate, lambda does, this, card: card.zone is this.table.gate)
def negate(does: Negate, this: This, cards: list[Card]) -> None:
    t = this.table
    for card in cards:
        if _is_a_card(card):
            moving.send(t, card, "graveyard", this.by(RULE))
        else:
            t.announce("negated", "ability.level", card=card, number=card.face.level)
            t.vanish(card, this.by(RULE))


@verbs.on_cards(Turn, lambda does, this, card: card.is_in_play)
def rest_or_ready(does: Turn, this: This, cards: list[Card]) -> None:
    with this.table.because(this.by(RULE)):
        for card in cards:
            if card.can_be_readied:
                card.rested = does.do == "rest"


@verbs.on_cards(
    Modify,
    lambda does, this, card: card.is_in_play,
    first=lambda does, this: this.table.effect_began(this, does),
)
def modify(does: Modify, this: This, cards: list[Card]) -> None:
    t = this.table
    for card in cards:
        had = {name: t.own_copies(card, name) for name, _ in does.gives.amounts if name in KEYWORDS}
        spare = {name for name, n in had.items() if t.copies_kept(n + 1) <= n}
        if spare:
            t.announce("has_it_already", this.by("keyword.duplicate"), card=card)
        if any(copies for name, copies in had.items() if name not in spare):
            t.announce("has_it_twice", this.by("keyword.duplicate"), card=card)
        gained = dict(does.gives.amounts)
        if card.equipped:
            binding = [(name, gained.pop(name)) for name in ON_THE_PLAYER if name in gained]
            t.grant(t.ruler_of(card.controller), binding, "turn", this, RULE)
            if gained:
                t.announce("on_the_unit", "equip.effects", card=card)
        t.grant(card, [each for each in gained.items() if each[0] not in spare], "turn", this, RULE)
        t.announce("affected", "lasting.scope", card=card)


@verbs.on_cards(Shift, lambda does, this, card: card.is_unit and not card.equipped)
def shift(does: Shift, this: This, cards: list[Card]) -> None:
    t = this.table
    for card in cards:
        seat = card.controller
        names = t.attack_zones(seat) if does.to == "attack" else t.defence_zones(seat)
        if empty := [to for name in names if not (to := t.zone(seat, name))]:
            moving.shift(t, card, empty[0], this.by(RULE))


def _ban(t: Table, seat: Seat) -> str:
    """The rule that stops a player's special summons, if one does."""
    if t.on_player(seat, "no_units"):
        return "entry.forbidden"
    return "summon.special" if t.on_player(seat, "no_special_summon") else ""


def _can_be_brought(does: Bring, this: This, card: Card) -> bool:
    seat = this.seat(does.who)
    if card.is_in_play and (does.do == "summon" or card.controller == seat):
        return False
    if card.face.type == "unit" and does.do == "summon" and _ban(this.table, seat):
        return False
    return card.face.type in ("unit", "field") and _is_a_card(card) and not card.equipped


def _announce_ban(does: Bring, this: This) -> None:
    t, seat = this.table, this.seat(does.who)
    if does.do == "summon" and (rule := _ban(t, seat)):
        # It names no card, since one that stays in the hand or deck is never shown.
        t.announce("cannot_summon", this.by("card.restriction"), seat=seat)
        t.announce("cannot_summon", rule, seat=seat)


@verbs.on_cards(Bring, _can_be_brought, first=_announce_ban)
async def bring(does: Bring, this: This, cards: list[Card]) -> None:
    t, seat, entry = this.table, this.seat(does.who), moving.next_entry(this.table)
    # The next question names the card.
    t.reveal(cards, this.by(RULE))
    for card in cards:
        unit = card.face.type == "unit"
        if does.do == "control":
            t.announce("gains_control", "control.gain", seat=seat, card=card)
        if unit and not card.is_in_play and (rule := _ban(t, seat)):
            t.announce("cannot_enter", this.by("card.restriction"), card=card)
            t.announce("cannot_enter", rule, card=card)
            if does.do == "control":
                moving.send(t, card, "graveyard", "control.no_entry")
            continue
        to = t.zone(seat, await moving.ask_zone(t, seat, card) if unit else "field")
        if card.is_in_play:
            moving.shift(t, card, to, this.by(RULE))
        else:
            moving.enter(t, card, to, this.by(RULE), entry)


def _host(does: Soul, this: This) -> Card | None:
    return next((card for card in this.select(does.host) if card.is_in_play), None)


@verbs.on_cards(Soul, lambda does, this, c: _is_a_card(c) and _host(does, this) not in (None, c))
async def make_souls(does: Soul, this: This, cards: list[Card]) -> None:
    t, host = this.table, _host(does, this)
    assert host is not None
    seat = host.controller
    for card in await damage.unguarded(t, cards):
        if card.controller != seat:
            t.announce("gains_control", "control.soul", seat=seat)
        moving.leave(t, card)
        t.move(card, t.soul[seat], this.by(RULE), marks={"host": host.handle})
    if host.equipped:
        t.announce("on_the_unit", "equip.souls", card=host)


def _can_be_played(does: Play, this: This, card: Card) -> bool:
    away = card.zone.id in ("hand", "drive", "graveyard", "damage")
    return away and card.controller == this.you


@verbs.on_cards(Play, _can_be_played)
def play(does: Play, this: This, cards: list[Card]) -> None:
    this.table.reveal(cards, this.by(RULE))
    for card in cards:
        this.table.set_off_skill(card, "instructed", this.by(RULE))

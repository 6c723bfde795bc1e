"""Putting cards and abilities on the gate, by choice or because the rules say so."""

from collections.abc import Sequence

from adjudicator.sdk import Move, by, offer
from rulebooks.common.offers import Term, choices
from rulebooks.common.table import Resolution
from rulebooks.common.triggers import Waiting
from rulebooks.gate_ruler import moving, terms
from rulebooks.gate_ruler.card import Modal
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import SKILLS, Table, This


def play(t: Table, card: Card, move: Move[Card], *, free: bool = False) -> None:
    """Costs are paid as far as they can be, which only an open card can fall short of."""
    seat, origin, face = card.owner, card.zone.id, card.face
    cost = terms.price(t, card)
    rule = "play.elsewhere" if origin in face.also_from and not free else "play.from"
    marks = choices(move) | {"zone": move.get("zone", None), "origin": origin}
    t.move(card, t.gate, rule, marks=marks)
    if cost and not free:
        is_fixed = t.rules_of(seat).cost is not None
        terms.spend(t, seat, cost, move, "ruler.fixed_cost" if is_fixed else "play.cost")
    if face.type != "unit":
        return
    if free:
        t.announce("no_right_used", "summon.free", card=card)
    elif t.has_summon_limit(seat) and t.summons[seat] > 0:
        with t.because("summon.rights"):
            t.summons[seat] -= 1
    elif seat != t.turn and "defence_summon" in face.keywords:
        t.announce("defence_summon", by("keyword.defence_summon", card), card=card)


def equip(t: Table, card: Card, move: Move[Card]) -> None:
    t.move(card, t.gate, "keyword.equip", marks={"equipping": True, "origin": card.zone.id})


def set_card(t: Table, card: Card, move: Move[Card]) -> None:
    t.move(card, t.set[card.owner], "set.card", marks={"fresh": True})
    with t.because("set.limit"):
        t.sets[card.owner] += 1


def reveal(t: Table, card: Card, move: Move[Card]) -> None:
    """System processing then offers its OD."""
    t.reveal([card], "drive.reveal")
    with t.because("drive.reveal"):
        card.overdrive = True


def activate(t: Table, card: Card, move: Move[Card]) -> None:
    this, ability = t.effect_of(card), t.abilities(card)[move["ability"] - 1]
    if ability.once:
        with t.because(this.by("ability.activate")):
            card.activated += (move["ability"],)
    why = this.by("play.elsewhere" if card.zone.id in ability.also_from else "ability.activate")
    t.create(card.face, t.gate, why, owner=this.you, marks=choices(move) | {"source": card.handle})
    terms.pay(this, ability.cost, move)


BY_KIND = {"play": play, "equip": equip, "set": set_card, "reveal": reveal, "activate": activate}


async def ask_terms(
    this: This, modal: Modal, parts: Sequence[Term], rule: str, *, optional: bool
) -> Move[Card] | None:
    """How a player uses what the rules hand them, whatever its timing. None if it goes unused."""
    ways = list(terms.each_mode(this, modal, "use", lambda: parts))
    legal = [way for way in ways if way.is_legal]
    if not legal:
        return None
    if not optional and len(legal) == 1 and (only := legal[0].as_move()):
        return only
    ways += [offer("decline")] if optional else []
    move = await this.table.ask(this.you, ways, rule, prompt="how_to_use", about=this.face)
    return move if move.kind == "use" else None


def call_open_cards(t: Table) -> None:
    """Each open card that can be played is shown, and waits among the automatic abilities."""
    for card in t.at_hand("a") + t.at_hand("b"):
        is_due = "open_card" in card.face.keywords and _can_be_played(t, card)
        if is_due and all(each.handle != card.handle for each in t.waiting_effects):
            t.reveal([card], "keyword.open_card")
            t.set_off_skill(card, "open_card", by("keyword.open_card", card))


def _can_be_played(t: Table, card: Card) -> bool:
    ways = terms.each_mode(t.effect_of(card), card.face, "use", lambda: [terms.forbidden(t, card)])
    return any(way.is_legal for way in ways)


async def play_waiting(t: Table, waiting: Waiting) -> None:
    seat, face, card = waiting.seat, t.pool[waiting.source], t.find(waiting.handle)
    if waiting.ability < 0:
        skill = SKILLS[-1 - waiting.ability]
        if skill not in ("open_card", "instructed"):
            why = by(f"keyword.{skill}", face)
            t.create(
                face, t.gate, why, owner=seat, marks={"source": waiting.handle, "skill": skill}
            )
        elif card:
            await _play_as_told(t, card, free=skill == "instructed")
        return
    ability, this = face.abilities[waiting.ability], Resolution(t, seat, face, card)
    rule = "ability.trigger_cost" if ability.cost else "ability.trigger"
    cost = terms.cost_terms(this, ability.cost)
    move = await ask_terms(this, ability, cost, rule, optional=bool(ability.cost))
    if move is None:
        t.announce("not_played", rule, card=face)
        return
    marks = choices(move) | {"source": waiting.handle, "ability": waiting.ability + 1}
    t.create(face, t.gate, this.by("ability.trigger"), owner=seat, marks=marks)
    terms.pay(this, ability.cost, move)


async def _play_as_told(t: Table, card: Card, *, free: bool) -> None:
    this = t.effect_of(card)
    where = moving.pick_zone(t, this.you) if card.face.type == "unit" else None
    parts = [terms.forbidden(t, card), where]
    if move := await ask_terms(this, card.face, parts, "play.instructed", optional=False):
        t.announce("told_to_play", "play.instructed", card=card)
        play(t, card, move, free=free)
    else:
        t.announce("not_played", "play.forbidden", card=card)
        t.conceal([card], "play.forbidden")

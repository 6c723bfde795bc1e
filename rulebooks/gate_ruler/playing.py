"""Putting cards and abilities on the gate, by choice or because the rules say so."""

from collections.abc import Sequence

from adjudicator.engine.decisions import Decision, Move, Option
from adjudicator.engine.facts import Cause, Value
from adjudicator.engine.game import by
from adjudicator.engine.rulebook import Asking
from adjudicator.engine.seats import SEATS
from adjudicator.engine.table import Card
from rulebooks.common import triggers
from rulebooks.common.marks import list_on
from rulebooks.common.resolution import Resolution
from rulebooks.gate_ruler import moving, terms
from rulebooks.gate_ruler.card import Modal
from rulebooks.gate_ruler.game import SKILLS, GateRuler, place_of
from rulebooks.gate_ruler.selectors import This


def _choices(move: Move) -> dict[str, Value]:
    """The marks in which an item on the gate keeps what its move chose."""
    marks: dict[str, Value] = {s: int(move.one(s)) for s in ("ability", "mode") if move.one(s)}
    marks |= {"zone": move.one("zone")} if move.one("zone") else {}
    return marks | {"targets": move.all("target")} if move.all("target") else marks


def play(game: GateRuler, card: Card, move: Move, *, free: bool = False) -> None:
    """Costs are paid as far as they can be, which only an open card can fall short of."""
    seat, origin, printed = card.owner, place_of(card), game.printed[card.kind]
    cost = min(terms.price(game, card), game.number(f"{seat}.energy"))
    rule = "play.elsewhere" if origin in printed.also_from and not free else "play.from"
    game.move(card, "gate", rule, marks=_choices(move) | {"origin": origin})
    if cost and not free:
        game.add(f"{seat}.energy", -cost, "play.cost")
    if printed.type != "unit":
        return
    if free:
        game.announce("no_right_used", "summon.free", card=card)
    elif game.has_summon_limit(seat) and game.number(f"{seat}.summons") > 0:
        game.add(f"{seat}.summons", -1, "summon.rights")
    elif seat != game.turn and "defence_summon" in printed.keywords:
        game.announce("defence_summon", by("keyword.defence_summon", card), card=card)


def equip(game: GateRuler, card: Card, move: Move) -> None:
    marks: dict[str, Value] = {"equipping": True, "origin": place_of(card)}
    game.move(card, "gate", "keyword.equip", marks=marks)


def set_card(game: GateRuler, card: Card, move: Move) -> None:
    game.move(card, f"{card.owner}.set", "set.card", marks={"fresh": True})
    game.add(f"{card.owner}.sets", 1, "set.limit")


def activate(game: GateRuler, card: Card, move: Move) -> None:
    number, this = int(move.one("ability")), game.effect_of(card)
    ability, why = game.abilities(card)[number - 1], this.by("ability.activate")
    if ability.once:
        game.mark(card, "activated", (*list_on(card, "activated"), number), why)
    if place_of(card) in ability.also_from:
        why = this.by("play.elsewhere")
    game.create(
        card.kind, "gate", why, owner=this.you, marks=_choices(move) | {"source": card.handle}
    )
    terms.pay(this, ability.cost, move)


BY_KIND = {"play": play, "equip": equip, "set": set_card, "activate": activate}


def ask_terms(
    this: This, modal: Modal, parts: Sequence[terms.Term], rule: str, *, optional: bool
) -> Asking[Move | None]:
    """How a player uses what the rules hand them, whatever its timing. None if it goes unused."""
    game = this.game
    offers = list(terms.each_mode(this, modal, "use", lambda: parts))
    options = [offer for offer in offers if isinstance(offer, Option)]
    if not options:
        return None
    if not optional and len(options) == 1 and not options[0].slots:
        return options[0].default()
    offers += [game.option("decline")] if optional else []
    move = yield Decision(this.you, "how_to_use", rule, offers, this.kind)
    return move if move.kind == "use" else None


def call_open_cards(game: GateRuler) -> None:
    """Each open card that can be played is shown, and waits among the automatic abilities."""
    for seat in SEATS:
        for card in game.hand(seat) + game.zone(seat, "drive"):
            if "open_card" not in game.printed[card.kind].keywords or not _can_be_played(
                game, card
            ):
                continue
            if all(each.handle != card.handle for each in triggers.waiting(game)):
                game.reveal([card], "keyword.open_card")
                game.set_off_skill(card, "open_card", by("keyword.open_card", card))


def _can_be_played(game: GateRuler, card: Card) -> bool:
    this, parts = game.effect_of(card), [terms.forbidden(game, card)]
    offers = terms.each_mode(this, game.printed[card.kind], "use", lambda: parts)
    return any(isinstance(offer, Option) for offer in offers)


def play_waiting(game: GateRuler, waiting: triggers.Waiting) -> Asking[None]:
    seat, kind, card = waiting.seat, waiting.kind, game.table.cards.get(waiting.handle)
    marks: dict[str, Value] = {"source": waiting.handle}
    if waiting.ability < 0:
        skill = SKILLS[-1 - waiting.ability]
        if skill not in ("open_card", "instructed"):
            why = Cause(f"keyword.{skill}", kind)
            game.create(kind, "gate", why, owner=seat, marks=marks | {"skill": skill})
        elif card:
            yield from _play_as_told(game, card, free=skill == "instructed")
        return
    ability, this = (
        game.printed[kind].abilities[waiting.ability],
        Resolution(game, seat, kind, card),
    )
    rule = "ability.trigger_cost" if ability.cost else "ability.trigger"
    cost = terms.cost_terms(this, ability.cost)
    move = yield from ask_terms(this, ability, cost, rule, optional=bool(ability.cost))
    if move is None:
        game.announce("not_played", rule, kind=kind)
        return
    marks |= _choices(move) | {"ability": waiting.ability + 1}
    game.create(kind, "gate", this.by("ability.trigger"), owner=seat, marks=marks)
    terms.pay(this, ability.cost, move)


def _play_as_told(game: GateRuler, card: Card, *, free: bool) -> Asking[None]:
    printed, this = game.printed[card.kind], game.effect_of(card)
    zone = moving.zone_slot(game, this.you) if printed.type == "unit" else None
    parts = [terms.forbidden(game, card), zone]
    if move := (yield from ask_terms(this, printed, parts, "play.instructed", optional=False)):
        game.announce("told_to_play", "play.instructed", card=card)
        play(game, card, move, free=free)
    else:
        game.announce("not_played", "play.forbidden", card=card)
        game.conceal([card], "play.forbidden")

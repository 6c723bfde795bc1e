"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator
from functools import partial

from adjudicator.engine.decisions import Forbidden, LazyRefusal, Offer, Refusal
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common.marks import list_on
from rulebooks.gate_ruler import moving, terms
from rulebooks.gate_ruler.card import Ability
from rulebooks.gate_ruler.game import GateRuler, controller, is_in_play, place_of
from rulebooks.gate_ruler.selectors import This
from rulebooks.gate_ruler.terms import Term, refusal

NOT_PLAYABLE = refusal(
    "play.from", "You have no such card to use from there.", "そこから使えるカードではありません。"
)
JUST_SET = refusal("set.wait", "That card was set this turn.", "このターンにセットしたカードです。")
NO_RIGHTS = refusal("summon.rights", "You have no summon right left.", "召喚権が残っていません。")
NO_ENERGY = Text(
    "{card} needs {wanted} energy, has {count}.",
    "{card}にはエナジーが{wanted}必要ですが、{count}しかありません。",
)
ONLY_EVENTS = refusal("set.card", "Only events can be set.", "セットできるのはイベントだけです。")
SET_FULL = refusal("set.card", "Your set zones are full.", "セットゾーンに空きがありません。")
SET_ENOUGH = refusal(
    "set.limit", "Your ruler sets no more this turn.", "このターンはこれ以上セットできません。"
)
NO_EQUIP = refusal(
    "keyword.equip",
    "That card has no 装着, or its condition is not met.",
    "【装着】を持たないか、その条件を満たしていません。",
)
NO_SUCH_ABILITY = refusal(
    "ability.activate", "You have no such ability to use.", "そのような起動能力はありません。"
)
ALREADY_USED = refusal(
    "ability.activate", "That ability was used this turn.", "その能力はこのターン使用済みです。"
)
UNMET = refusal(
    "ability.activate", "That ability's condition is not met.", "その能力の条件を満たしていません。"
)
# For a move that names none of the cards in `with_priority`.
NO_SUCH_CARD = (
    *(Forbidden(kind, {}, NOT_PLAYABLE) for kind in ("play", "set", "equip")),
    Forbidden("activate", {}, NO_SUCH_ABILITY),
)


def with_priority(game: GateRuler, seat: Seat) -> Iterator[Offer]:
    yield game.option("pass")
    yield from NO_SUCH_CARD
    at_hand = game.hand(seat) + game.zone(seat, "drive")
    spent = game.zone(seat, "graveyard") + game.zone(seat, "damage")
    elsewhere = [card for card in spent if game.printed[card.kind].works_elsewhere]
    for card in at_hand + game.zone(seat, "set"):
        yield from _plays(game, card)
    for card in elsewhere:
        if place_of(card) in game.printed[card.kind].also_from:
            yield from _plays(game, card)
    for card in at_hand:
        for kind, why_not in (("set", _why_not_set), ("equip", _why_not_equip)):
            objection = why_not(game, card)
            fixed = {"card": card.handle}
            yield Forbidden(kind, fixed, objection) if objection else game.option(kind, card)
    for card in game.side(seat) + elsewhere:
        if game.printed[card.kind].has_activated_ability:
            yield from _activations(game, card)


def _plays(game: GateRuler, card: Card) -> Iterator[Offer]:
    this, printed = game.effect_of(card), game.printed[card.kind]
    defends = "defence_summon" in printed.keywords and this.you != game.turn
    timing = "instant" if defends else "normal"
    return terms.each_mode(
        this, printed, "play", lambda: _play_terms(game, card), timing=timing, card=card
    )


def _play_terms(game: GateRuler, card: Card) -> Iterator[Term]:
    seat, is_unit = controller(card), game.printed[card.kind].type == "unit"
    yield terms.forbidden(game, card)
    if "fresh" in card.marks:
        yield JUST_SET
    if is_unit and game.has_summon_limit(seat) and game.number(f"{seat}.summons") < 1:
        yield NO_RIGHTS
    if (wanted := terms.price(game, card)) > (energy := game.number(f"{seat}.energy")):
        yield LazyRefusal(
            "play.cost", NO_ENERGY, card=game.title(card), wanted=wanted, count=energy
        )
    if is_unit:
        yield moving.zone_slot(game, seat)


def _why_not_set(game: GateRuler, card: Card) -> Refusal | None:
    if game.printed[card.kind].type != "event":
        return ONLY_EVENTS
    seat, rules = card.owner, game.rules_of(card.owner)
    if rules.sets is not None and game.number(f"{seat}.sets") >= rules.sets:
        return SET_ENOUGH
    full = len(game.zone(seat, "set")) >= rules.set_zones
    return terms.untimely(game, seat, "normal") or (SET_FULL if full else None)


def _why_not_equip(game: GateRuler, card: Card) -> Refusal | None:
    printed = game.printed[card.kind]
    unmet = printed.equip_if and not printed.equip_if.holds(game.effect_of(card))
    if "equip" not in printed.keywords or unmet:
        return NO_EQUIP
    if game.equipped(card.owner):
        return moving.EQUIPPED_THERE
    return terms.untimely(game, card.owner, "normal") or terms.forbidden(game, card)


def _activations(game: GateRuler, card: Card) -> Iterator[Offer]:
    for number, ability in enumerate(game.abilities(card), 1):
        if ability.timing and (is_in_play(card) or place_of(card) in ability.also_from):
            this = game.effect_of(card)
            parts = partial(_activation_terms, this, card, number, ability)
            yield from terms.each_mode(
                this,
                ability,
                "activate",
                parts,
                timing=ability.timing,
                card=card,
                ability=str(number),
            )


def _activation_terms(this: This, card: Card, number: int, ability: Ability) -> Iterator[Term]:
    if number in list_on(card, "activated"):
        yield ALREADY_USED
    if not ability.works(this):
        yield UNMET
    yield from terms.cost_terms(this, ability.cost)

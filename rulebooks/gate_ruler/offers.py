"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator

from adjudicator.engine.decisions import Barred, Offer, Refusal
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.gate_ruler import moving, terms
from rulebooks.gate_ruler.game import GateRuler, controller, is_in_play, list_on, place_of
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


def with_priority(game: GateRuler, seat: Seat) -> Iterator[Offer]:
    yield game.option("pass")
    yield from (Barred(kind, {}, NOT_PLAYABLE) for kind in ("play", "set", "equip"))
    yield Barred("activate", {}, NO_SUCH_ABILITY)
    at_hand = game.hand(seat) + game.zone(seat, "drive")
    elsewhere = game.zone(seat, "graveyard") + game.zone(seat, "damage")
    for card in at_hand + game.zone(seat, "set"):
        yield from _plays(game, card)
    for card in elsewhere:
        if place_of(card) in game.printed[card.kind].also_from:
            yield from _plays(game, card)
    for card in at_hand:
        for kind, why_not in (("set", _why_not_set), ("equip", _why_not_equip)):
            objection = why_not(game, card)
            fixed = {"card": card.handle}
            yield Barred(kind, fixed, objection) if objection else game.option(kind, card)
    for card in game.side(seat) + elsewhere:
        yield from _activations(game, card)


def _plays(game: GateRuler, card: Card) -> Iterator[Offer]:
    seat, printed, timing = controller(card), game.printed[card.kind], "normal"
    parts: list[Term] = [terms.forbidden(game, card), JUST_SET if "fresh" in card.marks else None]
    if printed.type == "unit":
        if seat != game.turn and "defence_summon" in printed.keywords:
            timing = "instant"
        if game.has_summon_limit(seat) and game.number(f"{seat}.summons") < 1:
            parts.append(NO_RIGHTS)
        parts.append(moving.zone_slot(game, seat))
    if (wanted := terms.price(game, card)) > (energy := game.number(f"{seat}.energy")):
        message = NO_ENERGY.fill(card=game.title(card), wanted=wanted, count=energy)
        parts.append(Refusal("play.cost", message))
    option = game.option("play", card)
    yield from terms.each_mode(game.effect_of(card), printed, option, parts, timing=timing)


def _why_not_set(game: GateRuler, card: Card) -> Refusal | None:
    seat, rules = card.owner, game.rules_of(card.owner)
    if game.printed[card.kind].type != "event":
        return ONLY_EVENTS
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
            parts = [
                ALREADY_USED if number in list_on(card, "activated") else None,
                None if ability.works(this) else UNMET,
                *terms.cost_terms(this, ability.cost),
            ]
            option = game.option("activate", card, ability=str(number))
            yield from terms.each_mode(this, ability, option, parts, timing=ability.timing)

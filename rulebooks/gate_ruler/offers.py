"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator
from functools import partial

from adjudicator.sdk import Move, Offer, Refusal, Seat, Text, offer
from rulebooks.common.offers import Term, refusal
from rulebooks.gate_ruler import moving, terms
from rulebooks.gate_ruler.card import Ability
from rulebooks.gate_ruler.state import Card
from rulebooks.gate_ruler.table import Table, This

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
# The refusals are for a move that names none of the cards in `with_priority`.
ALWAYS = (
    offer("pass"),
    *(offer(kind, NOT_PLAYABLE) for kind in ("play", "set", "equip")),
    offer("activate", NO_SUCH_ABILITY),
)


def with_priority(t: Table, seat: Seat) -> Iterator[Offer]:
    yield from ALWAYS
    at_hand, spent = t.at_hand(seat), t.graveyard[seat][:] + t.damage[seat][:]
    elsewhere = [card for card in spent if card.face.works_elsewhere]
    playable = [card for card in elsewhere if card.zone.id in card.face.also_from]
    for card in at_hand + t.set[seat][:] + playable:
        defends = "defence_summon" in card.face.keywords and seat != t.turn
        yield from _plays(t, card, "instant" if defends else "normal")
    if at_hand:
        yield from _other_uses(t, at_hand, terms.untimely(t, seat, "normal"))
    for card in t.side(seat) + elsewhere:
        if card.face.has_activated_ability:
            yield from _activations(t, card)


def in_drive_resolution(t: Table, driven: list[Card]) -> Iterator[Offer]:
    """Timing doesn't matter here."""
    yield from ALWAYS
    for card in driven:
        yield from _plays(t, card, None)
    yield from _other_uses(t, driven, None)


def is_still_legal(t: Table, move: Move[Card]) -> bool:
    """For a driven card that is to be played or equipped, once its OD has been used."""
    card = move.card
    if card.zone.id != "drive":
        return False
    parts = _play_terms(t, card) if move.kind == "play" else [_why_not_equip(t, card, None)]
    return not any(isinstance(part, Refusal) for part in parts)


def _plays(t: Table, card: Card, timing: str | None) -> Iterator[Offer]:
    parts = partial(_play_terms, t, card)
    return terms.each_mode(t.effect_of(card), card.face, "play", parts, timing, card)


def _other_uses(t: Table, cards: list[Card], untimely: Refusal | None) -> Iterator[Offer]:
    for card in cards:
        yield offer("set", card, _why_not_set(t, card, untimely))
        yield offer("equip", card, _why_not_equip(t, card, untimely))
        if card.zone.id == "drive" and not card.is_public:
            yield offer("reveal", card, untimely and Refusal("drive.reveal", untimely.message))


def _play_terms(t: Table, card: Card) -> Iterator[Term]:
    seat, is_unit = card.controller, card.face.type == "unit"
    yield terms.forbidden(t, card)
    if card.fresh:
        yield JUST_SET
    if is_unit and t.has_summon_limit(seat) and t.summons[seat] < 1:
        yield NO_RIGHTS
    if wanted := terms.price(t, card):
        if wanted > (count := terms.spendable(t, seat)):
            yield Refusal("play.cost", NO_ENERGY, wanted=wanted, count=count)
        yield terms.pick_ruler_to_rest(t, seat, wanted)
    if is_unit:
        yield moving.pick_zone(t, seat)


def _why_not_set(t: Table, card: Card, untimely: Refusal | None) -> Refusal | None:
    if card.face.type != "event":
        return ONLY_EVENTS
    seat, rules = card.owner, t.rules_of(card.owner)
    if rules.sets is not None and t.sets[seat] >= rules.sets:
        return SET_ENOUGH
    return untimely or (SET_FULL if len(t.set[seat]) >= rules.set_zones else None)


def _why_not_equip(t: Table, card: Card, untimely: Refusal | None) -> Refusal | None:
    if "equip" not in card.face.keywords or not t.effect_of(card).holds(card.face.equip_if):
        return NO_EQUIP
    return moving.why_not_defence(t, card.owner) or untimely or terms.forbidden(t, card)


def _activations(t: Table, card: Card) -> Iterator[Offer]:
    for number, ability in enumerate(t.abilities(card), 1):
        if ability.timing and (card.is_in_play or card.zone.id in ability.also_from):
            this = t.effect_of(card)
            parts = partial(_activation_terms, this, card, number, ability)
            yield from terms.each_mode(
                this, ability, "activate", parts, ability.timing, card, number
            )


def _activation_terms(this: This, card: Card, number: int, ability: Ability) -> Iterator[Term]:
    if number in card.activated:
        yield ALREADY_USED
    if not this.holds(ability.condition):
        yield UNMET
    yield from terms.cost_terms(this, ability.cost)

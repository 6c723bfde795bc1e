"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator
from typing import TypeAlias

from adjudicator.sdk import Offer, Pick, Refusal, Seat, Text, offer
from rulebooks.common.offers import Term, offer_on, refusal
from rulebooks.grid_battle import costs, targets, units
from rulebooks.grid_battle.card import Ability
from rulebooks.grid_battle.costs import Purse
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import NOT_IN_HAND, Table

# An action's conditions and picks, in the order in which they are checked.
Terms: TypeAlias = Iterator[Term]

NO_EXTEND_SIDE = refusal(
    "extend.under", "That card can't be an Extend.", "そのカードはエクステンドにできません。"
)
NO_SUCH_ABILITY = Text("You have no such ability to play.", "そのような能力はありません。")
BURIED = Text(
    "A buried card has only its Extend abilities.",
    "エクステンドカードはエクステンド能力しか使えません。",
)
UNMET = Text("That ability's condition is not met.", "その能力の条件を満たしていません。")
USED = refusal(
    "ability.once", "That has been done once this turn.", "このターンはすでに1回使っています。"
)
EXHAUSTED = Text("That unit is exhausted.", "そのユニットは消耗状態です。")
FORBIDDEN = refusal(
    "card.restriction", "A card's text forbids that.", "カードの効果で禁止されています。"
)
NO_EXTENDS = Text(
    "The ability needs 1 Extend to discard, has 0.", "捨てるエクステンドが1枚必要ですが、0枚です。"
)
TOO_SLOW = Text(
    "A response needs 知 above {top_wit} or 速 above {top_speed};"
    " {card} has 知 {wit} and 速 {speed}.",
    "対応には{top_wit}を超える知か{top_speed}を超える速が必要ですが、{card}は知{wit}・速{speed}です。",
)
# The refusals are for a move that names none of the cards in `with_priority`.
ALWAYS = (
    offer("pass"),
    offer("set", Refusal("set.from_hand", NOT_IN_HAND)),
    offer("extend", Refusal("set.from_hand", NOT_IN_HAND)),
    offer("move", Refusal("move.unit", targets.NOT_YOURS)),
    offer("attack", Refusal("attack.exhaust", targets.NOT_YOURS)),
    offer("play", Refusal("ability.play", NO_SUCH_ABILITY)),
)


def with_priority(t: Table, seat: Seat) -> Iterator[Offer]:
    yield from ALWAYS
    purse = Purse(t, seat)
    for card in t.hand[seat]:
        slow = _too_slow(t, card)
        yield _paid(t, "set", card, slow or targets.of_set(t, card), purse)
        if card.face.extend:
            yield _paid(t, "extend", card, slow or targets.of_extend(t, card), purse)
        else:
            yield offer("extend", card, NO_EXTEND_SIDE)
    for unit in t.units(seat):
        slow = _too_slow(t, unit)
        yield _paid(t, "move", unit, _why_not_move(t, unit) or slow or _square(t, unit), purse)
        yield offer("attack", unit, _why_not_attack(t, unit) or slow or targets.of_attack(t, unit))
        for card in t.parts(unit):
            for number, ability in t.numbered_abilities(card):
                if ability.play:
                    terms = _play(t, unit, card, number, ability, purse)
                    yield offer_on(terms, "play", card, ability=number)
        for card in unit.extends:
            for number, ability in card.face.as_main.items():
                if ability.play:
                    yield offer("play", card, Refusal("extend.buried", BURIED), ability=number)
    yield from t.discard_offers(seat)


def source_of(t: Table, card: Card) -> Card:
    """Whose 知 and 速 an action has. An Extend is part of its unit, and an Option is not."""
    return card if card.face.type == "option" else t.unit_of(card) or card


def _too_slow(t: Table, card: Card) -> Refusal | None:
    if not t.chain:
        return None
    source, top = source_of(t, card), t.chain[-1]
    wit, speed = t.figure(source, "wit"), t.figure(source, "speed")
    if wit > top.wit or speed > top.speed:
        return None
    figures = {"wit": wit, "speed": speed, "top_wit": top.wit, "top_speed": top.speed}
    return Refusal("quick.response", TOO_SLOW, **figures, card=source)


def _paid(t: Table, action: str, card: Card, aim: Pick | Refusal, purse: Purse) -> Offer:
    if isinstance(aim, Refusal):
        return offer(action, card, aim)
    return offer(action, card, aim, purse.payment(card, costs.cost_of(t, action, card)))


def _why_not_move(t: Table, unit: Card) -> Refusal | None:
    if t.total(unit, "no_move"):
        return FORBIDDEN
    return USED if unit.moved else None


def _square(t: Table, unit: Card) -> Pick | Refusal:
    return targets.a_square("move.range", units.out_of_reach(t, unit))


def _why_not_attack(t: Table, unit: Card) -> Refusal | None:
    if t.total(unit, "no_attack"):
        return FORBIDDEN
    if unit.exhausted:
        return Refusal("attack.exhaust", EXHAUSTED)
    return USED if unit.attacked else None


def _play(t: Table, unit: Card, card: Card, number: int, ability: Ability, purse: Purse) -> Terms:
    price = ability.play
    assert price is not None
    if number in card.used:
        yield USED
    if not t.effect_of(card).holds(ability.condition):
        yield Refusal("ability.play", UNMET)
    yield _too_slow(t, card)
    if price.exhaust and unit.exhausted:
        yield Refusal("ability.cost", EXHAUSTED)
    if price.extend:
        pick = Pick("extend", unit.extends, rule="ability.cost", automatic=True)
        yield pick if unit.extends else Refusal("ability.cost", NO_EXTENDS)
    yield targets.of_effect(t, card, ability.target)
    yield purse.payment(card, price.cost)

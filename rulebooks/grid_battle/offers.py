"""All that a player with priority may do, and why not the rest."""

from collections.abc import Iterator
from typing import TypeAlias

from adjudicator.engine.decisions import Forbidden, LazyRefusal, Offer, Refusal, Slot
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.common.marks import list_on, number_on
from rulebooks.grid_battle import costs, targets
from rulebooks.grid_battle.card import Ability
from rulebooks.grid_battle.costs import Purse
from rulebooks.grid_battle.game import GridBattle

# An action's conditions and open slots, in the order in which they are checked.
Terms: TypeAlias = Iterator[Slot | Refusal | None]

NOT_IN_HAND = Text("That card is not in your hand.", "そのカードは手札にありません。")
NO_EXTEND_SIDE = Refusal(
    "extend.under", Text("That card can't be an Extend.", "そのカードはエクステンドにできません。")
)
NO_SUCH_ABILITY = Text("You have no such ability to play.", "そのような能力はありません。")
BURIED = Text(
    "A buried card has only its Extend abilities.",
    "エクステンドカードはエクステンド能力しか使えません。",
)
UNMET = Text("That ability's condition is not met.", "その能力の条件を満たしていません。")
USED = Text("That has been done once this turn.", "このターンはすでに1回使っています。")
EXHAUSTED = Text("That unit is exhausted.", "そのユニットは消耗状態です。")
FORBIDDEN = Text("A card's text forbids that.", "カードの効果で禁止されています。")
NO_EXTENDS = Text(
    "The ability needs 1 Extend to discard, has 0.", "捨てるエクステンドが1枚必要ですが、0枚です。"
)
TOO_SLOW = Text(
    "A response needs 知 above {top_wit} or 速 above {top_speed};"
    " {card} has 知 {wit} and 速 {speed}.",
    "対応には{top_wit}を超える知か{top_speed}を超える速が必要ですが、{card}は知{wit}・速{speed}です。",
)
# For a move that names none of the cards in `with_priority`.
NO_SUCH_CARD = (
    Forbidden("set", {}, Refusal("set.from_hand", NOT_IN_HAND)),
    Forbidden("extend", {}, Refusal("set.from_hand", NOT_IN_HAND)),
    Forbidden("move", {}, Refusal("move.unit", targets.NOT_YOURS)),
    Forbidden("attack", {}, Refusal("attack.exhaust", targets.NOT_YOURS)),
    Forbidden("play", {}, Refusal("ability.play", NO_SUCH_ABILITY)),
)


def with_priority(game: GridBattle, seat: Seat) -> Iterator[Offer]:
    yield game.option("pass")
    yield from NO_SUCH_CARD
    purse = Purse(game, seat)
    for card in game.hand(seat):
        slow = _too_slow(game, card)
        yield _offer(game, "set", card, _set(game, card, slow, purse))
        yield _offer(game, "extend", card, _extend(game, card, slow, purse))
    for unit in game.units(seat):
        slow = _too_slow(game, unit)
        yield _offer(game, "move", unit, _move(game, unit, slow, purse))
        yield _offer(game, "attack", unit, _attack(game, unit, slow))
        for card in game.parts(unit):
            for number, ability in game.numbered_abilities(card).items():
                if ability.play:
                    terms = _play(game, unit, card, number, ability, purse)
                    yield _offer(game, "play", card, terms, ability=str(number))
        for card in game.extends(unit):
            for number, ability in game.printed[card.kind].as_main.items():
                if ability.play:
                    named = {"card": card.handle, "ability": str(number)}
                    yield Forbidden("play", named, Refusal("extend.buried", BURIED))


def _offer(game: GridBattle, kind: str, card: Card, terms: Terms, **fixed: str) -> Offer:
    slots = []
    for term in terms:
        if isinstance(term, Refusal):
            return Forbidden(kind, {"card": card.handle, **fixed}, term)
        if term:
            slots.append(term)
    option = game.option(kind, card, slots, **fixed)
    if fixed:
        option.label = option.label.fill(**fixed)
    return option


def source_of(game: GridBattle, card: Card) -> Card:
    """Whose 知 and 速 an action has. An Extend is part of its unit, and an Option is not."""
    return card if game.printed[card.kind].type == "option" else game.unit_of(card) or card


def _too_slow(game: GridBattle, card: Card) -> Refusal | None:
    if not game.chain:
        return None
    source, top = source_of(game, card), game.chain[-1]
    wit, speed = game.figure(source, "wit"), game.figure(source, "speed")
    top_wit, top_speed = number_on(top, "wit"), number_on(top, "speed")
    if wit > top_wit or speed > top_speed:
        return None
    figures = {"wit": wit, "speed": speed, "top_wit": top_wit, "top_speed": top_speed}
    return LazyRefusal("quick.response", TOO_SLOW, **figures, card=game.title(source))


def _set(game: GridBattle, card: Card, slow: Refusal | None, purse: Purse) -> Terms:
    yield slow
    yield targets.of_set(game, card)
    yield purse.payment(card, costs.cost_of(game, "set", card))


def _extend(game: GridBattle, card: Card, slow: Refusal | None, purse: Purse) -> Terms:
    if not game.printed[card.kind].extend:
        yield NO_EXTEND_SIDE
    yield slow
    yield targets.of_extend(game, card)
    yield purse.payment(card, costs.cost_of(game, "extend", card))


def _move(game: GridBattle, unit: Card, slow: Refusal | None, purse: Purse) -> Terms:
    if game.total(unit, "no_move"):
        yield Refusal("card.restriction", FORBIDDEN)
    if "moved" in unit.marks:
        yield Refusal("ability.once", USED)
    yield slow
    yield targets.of_move(game, unit)
    yield purse.payment(unit, costs.cost_of(game, "move", unit))


def _attack(game: GridBattle, unit: Card, slow: Refusal | None) -> Terms:
    if game.total(unit, "no_attack"):
        yield Refusal("card.restriction", FORBIDDEN)
    if "exhausted" in unit.marks:
        yield Refusal("attack.exhaust", EXHAUSTED)
    if "attacked" in unit.marks:
        yield Refusal("ability.once", USED)
    yield slow
    yield targets.of_attack(game, unit)


def _play(
    game: GridBattle, unit: Card, card: Card, number: int, ability: Ability, purse: Purse
) -> Terms:
    price = ability.play
    assert price is not None
    if number in list_on(card, "used"):
        yield Refusal("ability.once", USED)
    if not ability.works(game.effect_of(card)):
        yield Refusal("ability.play", UNMET)
    yield _too_slow(game, card)
    if price.exhaust and "exhausted" in unit.marks:
        yield Refusal("ability.cost", EXHAUSTED)
    if price.extend:
        extends = [each.handle for each in game.extends(unit)]
        slot = Slot("extend", extends, 1, 1, "ability.cost", automatic=True)
        yield slot if extends else Refusal("ability.cost", NO_EXTENDS)
    yield targets.of_effect(game, card, ability.target)
    yield purse.payment(card, price.cost)

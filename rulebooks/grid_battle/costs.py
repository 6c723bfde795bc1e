"""Paying by discarding: what may pay, whether it is enough, and the payment itself."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from adjudicator.engine.decisions import Move, Need, Refusal, Slot
from adjudicator.engine.facts import Cause
from adjudicator.engine.table import Card
from adjudicator.engine.text import Text
from rulebooks.grid_battle.game import GridBattle
from rulebooks.grid_battle.resources import Cost

IN_ALL = Text("resources in all", "リソースの合計")
CANNOT_PAY = Text(
    "{card} needs {wanted} {need}, has {count}.",
    "{card}には{need}が{wanted}必要ですが、{count}しかありません。",
)
ITSELF = Refusal(
    "cost.pay", Text("A card can't pay for itself.", "そのカード自身では支払えません。")
)
NO_RESOURCE = Refusal(
    "cost.resource", Text("That card gives no resource.", "そのカードはリソースになりません。")
)
ALREADY_MADE = Refusal(
    "ability.once",
    Text(
        "That unit has made resources this turn.",
        "そのユニットはこのターンすでにリソースを生んでいます。",
    ),
)
FREE = Slot("pay", (), 0, 0, "cost.surplus")


class Yield(NamedTuple):
    amount: int
    # Each point may be any one of these.
    colours: tuple[str, ...]


def yield_of(game: GridBattle, card: Card) -> Yield:
    printed = game.printed[card.kind]
    if game.is_unit(card):
        return Yield(game.total(card, "makes"), (printed.colour,))
    return Yield(printed.resource, printed.resource_colours or (printed.colour,))


def cost_of(game: GridBattle, action: str, card: Card) -> Cost:
    """What it now costs to `set` a card, to set it as an `extend`, or to `move` a unit."""
    printed = game.printed[card.kind]
    cost = printed.extend.cost if action == "extend" and printed.extend else printed.cost
    return cost.less(game.total(card, _reduction(action)))


def _reduction(action: str) -> str:
    return "move_discount" if action == "move" else "discount"


def reducers(game: GridBattle, action: str, card: Card) -> list[tuple[str, int]]:
    given = (each for each in game.statics(card) if each.name == _reduction(action))
    return [(each.cause.card, each.amount) for each in given]


def _needs(game: GridBattle, cost: Cost, yields: Mapping[str, Yield]) -> Iterator[Need]:
    # One for each set of the cost's colours. By Hall's theorem they are all met exactly when
    # the points can be shared out, so a card with a choice of colours is never counted twice.
    for size in range(1, len(cost.coloured) + 1):
        for colours in combinations(cost.coloured, size):
            names = [game.definitions.term(colour) for colour in colours]
            label = Text(" or ".join(n.en for n in names), "か".join(n.ja for n in names))
            weights = {h: y.amount for h, y in yields.items() if set(colours) & set(y.colours)}
            yield Need(label, weights, sum(cost.coloured[c] for c in colours), "cost.colour")
    yield Need(IN_ALL, {handle: y.amount for handle, y in yields.items()}, cost.total, "cost.pay")


def payment(game: GridBattle, card: Card, cost: Cost) -> Slot | Refusal:
    if not cost.total:
        return FREE
    hand = game.hand(card.owner)
    yields, excluded = {}, {}
    for source in hand + game.units(card.owner):
        if source is card and source in hand:
            excluded[source.handle] = ITSELF
        elif "made" in source.marks:
            excluded[source.handle] = ALREADY_MADE
        elif (given := yield_of(game, source)).amount:
            yields[source.handle] = given
        else:
            excluded[source.handle] = NO_RESOURCE
    needs = list(_needs(game, cost, yields))
    for need in needs:
        if (count := need.total(yields)) < need.at_least:
            text = CANNOT_PAY.fill(need=need.label, wanted=need.at_least, count=count)
            return Refusal(need.rule, text.fill(card=game.title(card)))
    # The default wastes nothing, and spares the hand before the units, which lose no card.
    picks, surplus = dict(yields), [need.total(yields) - need.at_least for need in needs]
    for spared in (*reversed(hand), *game.units(card.owner)):
        left = [
            n - need.weights.get(spared.handle, 0) for n, need in zip(surplus, needs, strict=True)
        ]
        if min(left) >= 0:
            surplus = left
            picks.pop(spared.handle, None)
    slot = Slot("pay", list(yields), 0, len(yields), "cost.pay", excluded=excluded, needs=needs)
    slot.automatic, slot.preferred = True, tuple(picks)
    return slot


def pay(game: GridBattle, move: Move, cost: Cost) -> None:
    sources = game.cards(move.all("pay"))
    surplus = sum(yield_of(game, source).amount for source in sources) - cost.total
    for source in sources:
        if game.is_unit(source):
            game.mark(source, "made", True, Cause("effect.resource", source.kind))
        else:
            game.discard(source, "cost.resource", paid=True)
    if surplus:
        game.announce("surplus", "cost.surplus", number=surplus)

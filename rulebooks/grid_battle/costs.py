"""Paying by discarding: what may pay, whether it is enough, and the payment itself."""

from collections import Counter
from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from adjudicator.sdk import Move, Need, Pick, Refusal, Seat, Text, by
from rulebooks.common.offers import refusal
from rulebooks.grid_battle.resources import Cost
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import NO_RESOURCE, Table

OR = Text(" or ", "か")
IN_ALL = Text("resources in all", "リソースの合計")
CANNOT_PAY = Text(
    "{card} needs {wanted} {need}, has {count}.",
    "{card}には{need}が{wanted}必要ですが、{count}しかありません。",
)
ITSELF = refusal("cost.pay", "A card can't pay for itself.", "そのカード自身では支払えません。")
ALREADY_MADE = refusal(
    "ability.once",
    "That unit has made resources this turn.",
    "そのユニットはこのターンすでにリソースを生んでいます。",
)
FREE = Pick("pay", (), 0, rule="cost.surplus")


def yield_of(t: Table, card: Card) -> int:
    return t.total(card, "makes") if card.is_unit else card.face.resource


def colours_of(card: Card) -> tuple[str, ...]:
    """Each point that a card yields may be any one of these."""
    own = (card.face.colour,)
    return own if card.is_unit else card.face.resource_colours or own


def cost_of(t: Table, action: str, card: Card) -> Cost:
    """What it now costs to `set` a card, to set it as an `extend`, or to `move` a unit."""
    face = card.face
    cost = face.extend.cost if action == "extend" and face.extend else face.cost
    return cost.less(t.total(card, reduction(action)))


def reduction(action: str) -> str:
    """The modifier that makes an action cheaper."""
    return "move_discount" if action == "move" else "discount"


class _Counted(NamedTuple):
    unspent: Counter[str]
    # What each card yields, and why the others yield nothing.
    yields: dict[Card, int]
    excluded: dict[Card, Refusal]


class Purse:
    """What a seat has to pay with, counted once for all the costs in one decision."""

    def __init__(self, t: Table, seat: Seat) -> None:
        self.table, self.hand, self.units = t, t.hand[seat][:], t.units(seat)
        self.seat = seat
        self._counted: _Counted | None = None
        self._by_colours: dict[tuple[str, ...], tuple[Text, dict[Card, int]]] = {}

    def _count(self) -> _Counted:
        yields, excluded = {}, {}
        for source in self.hand + self.units:
            if source.made:
                excluded[source] = ALREADY_MADE
            elif amount := yield_of(self.table, source):
                yields[source] = amount
            else:
                excluded[source] = NO_RESOURCE
        self._counted = _Counted(self.table.unspent(self.seat), yields, excluded)
        return self._counted

    def _in_any_of(
        self, colours: tuple[str, ...], yields: dict[Card, int]
    ) -> tuple[Text, dict[Card, int]]:
        if colours not in self._by_colours:
            wanted = set(colours)
            fitting = {c: n for c, n in yields.items() if not wanted.isdisjoint(colours_of(c))}
            self._by_colours[colours] = self.table.listed(colours, OR), fitting
        return self._by_colours[colours]

    def payment(self, card: Card, cost: Cost) -> Pick | Refusal:
        if not cost.total:
            return FREE
        unspent, yields, excluded = self._counted or self._count()
        itself, needs = card if card.zone.id == "hand" else None, []
        # One for each set of the cost's colours. By Hall's theorem they are all met exactly when
        # the points can be shared out, so a card with a choice of colours is never counted twice.
        for colours, wanted in cost.colour_sets.items():
            label, fitting = self._in_any_of(colours, yields)
            short = max(0, wanted - sum(map(unspent.get, colours, repeat(0))))
            needs.append(Need(label, _without(fitting, itself), at_least=short, rule="cost.colour"))
        short = max(0, cost.total - unspent.total())
        needs.append(Need(IN_ALL, _without(yields, itself), at_least=short, rule="cost.pay"))
        for need in needs:
            if (count := sum(need.weights.values())) < (wanted := need.at_least):
                return Refusal(
                    need.rule, CANNOT_PAY, need=need.label, wanted=wanted, count=count, card=card
                )
        if itself:
            # In the table's order, by which a name finds one of several copies.
            refused = {**excluded, itself: ITSELF}
            excluded = {c: refused[c] for c in self.hand + self.units if c in refused}
        among = needs[-1].weights
        pick = Pick("pay", among, 0, len(among), rule="cost.pay", excluded=excluded, needs=needs)
        # The default pays with units first, since they lose no card.
        default = _without_waste(needs, self.units[::-1] + self.hand)
        pick.automatic, pick.default = True, [each for each in among if each in default]
        return pick


def _without(yields: dict[Card, int], card: Card | None) -> dict[Card, int]:
    others = yields.copy()
    if card:
        others.pop(card, None)
    return others


def _without_waste(needs: Sequence[Need], sources: Sequence[Card]) -> set[Card]:
    """Take the first cards that meet each need, then give back those not needed, the last first."""
    picks, reach = set(), 0
    for need in needs:
        short = need.at_least
        for place, source in enumerate(sources):
            if source in need.weights:
                picks.add(source)
                if (short := short - need.weights[source]) <= 0:
                    reach = max(reach, place)
                    break
    for source in sources[reach::-1]:
        if source in picks:
            others = picks - {source}
            for need in needs:
                if sum(map(need.weights.get, others, repeat(0))) < need.at_least:
                    break
            else:
                picks = others
    return picks


def pay(t: Table, seat: Seat, move: Move[Card], cost: Cost) -> None:
    """With the move's cards, and then with the seat's unspent resources."""
    sources, gained = move.cards("pay"), Counter[tuple[str, ...]]()
    for source in sources:
        gained[colours_of(source)] += yield_of(t, source)
    for source in sources:
        if source.is_unit:
            with t.because(by("effect.resource", source.face)):
                source.made = True
        else:
            t.discard(source, "cost.resource", paid=True)
    t.keep_surplus(seat, cost.left_of(gained, t.unspent(seat)))


def gain(t: Table, move: Move[Card]) -> None:
    """The quick ability that nearly every card has. It takes effect at once, off the chain."""
    card = move.card
    colours = move.all("colours") or colours_of(card) * card.face.resource
    t.discard(card, "cost.resource", paid=True)
    t.keep(card.owner, t.unspent(card.owner) + Counter(colours), "cost.resource")

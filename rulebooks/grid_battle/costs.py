"""Paying by discarding: what may pay, whether it is enough, and the payment itself."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from adjudicator.engine.decisions import LazyRefusal, Move, Need, Refusal, Slot
from adjudicator.engine.facts import Cause
from adjudicator.engine.seats import Seat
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


def yield_of(game: GridBattle, card: Card) -> int:
    return game.total(card, "makes") if game.is_unit(card) else game.printed[card.kind].resource


def colours_of(game: GridBattle, card: Card) -> tuple[str, ...]:
    """Each point that a card yields may be any one of these."""
    printed = game.printed[card.kind]
    return (
        (printed.colour,) if game.is_unit(card) else printed.resource_colours or (printed.colour,)
    )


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


class Purse:
    """What a seat has to pay with, counted once for all the costs in one decision."""

    def __init__(self, game: GridBattle, seat: Seat) -> None:
        self.game, self.hand, self.units = game, game.hand(seat), game.units(seat)
        self._by_colours: dict[tuple[str, ...], tuple[Text, dict[str, int]]] = {}

    @cached_property
    def _yields_and_refusals(self) -> tuple[dict[str, int], dict[str, Refusal]]:
        """What each card yields, and why the others yield nothing."""
        yields, excluded = {}, {}
        for source in self.hand + self.units:
            if "made" in source.marks:
                excluded[source.handle] = ALREADY_MADE
            elif amount := yield_of(self.game, source):
                yields[source.handle] = amount
            else:
                excluded[source.handle] = NO_RESOURCE
        return yields, excluded

    def _in_any_of(self, colours: tuple[str, ...]) -> tuple[Text, dict[str, int]]:
        if colours not in self._by_colours:
            game, (yields, _), wanted = self.game, self._yields_and_refusals, set(colours)
            names = [game.definitions.term(colour) for colour in colours]
            label = Text(" or ".join([n.en for n in names]), "か".join([n.ja for n in names]))
            fitting = [c for c in game.cards(yields) if not wanted.isdisjoint(colours_of(game, c))]
            self._by_colours[colours] = label, {c.handle: yields[c.handle] for c in fitting}
        return self._by_colours[colours]

    def _needs(self, cost: Cost, itself: str) -> Iterator[Need]:
        # One for each set of the cost's colours. By Hall's theorem they are all met exactly when
        # the points can be shared out, so a card with a choice of colours is never counted twice.
        for colours, wanted in cost.colour_sets.items():
            label, yields = self._in_any_of(colours)
            yield Need(label, _without(yields, itself), wanted, "cost.colour")
        yield Need(IN_ALL, _without(self._yields_and_refusals[0], itself), cost.total, "cost.pay")

    def payment(self, card: Card, cost: Cost) -> Slot | Refusal:
        if not cost.total:
            return FREE
        itself = card.handle if card.zone.endswith("hand") else ""
        needs = []
        for need in self._needs(cost, itself):
            if (count := sum(need.weights.values())) < need.at_least:
                return LazyRefusal(
                    need.rule,
                    CANNOT_PAY,
                    need=need.label,
                    wanted=need.at_least,
                    count=count,
                    card=self.game.title(card),
                )
            needs.append(need)
        _, excluded = self._yields_and_refusals
        if itself:
            # In the table's order, by which a name finds one of several copies.
            refused = {**excluded, itself: ITSELF}
            sources = self.hand + self.units
            excluded = {c.handle: refused[c.handle] for c in sources if c.handle in refused}
        candidates = list(needs[-1].weights)
        slot = Slot(
            "pay", candidates, 0, len(candidates), "cost.pay", excluded=excluded, needs=needs
        )
        # The default pays with units first, since they lose no card.
        picks = _without_waste(needs, self.units[::-1] + self.hand)
        slot.automatic, slot.preferred = True, tuple(filter(picks.__contains__, candidates))
        return slot


def _without(yields: dict[str, int], handle: str) -> dict[str, int]:
    others = yields.copy()
    others.pop(handle, None)
    return others


def _without_waste(needs: Sequence[Need], sources: Sequence[Card]) -> set[str]:
    """Take the first cards that meet each need, then give back those not needed, the last first."""
    picks, reach = set(), 0
    for need in needs:
        short = need.at_least
        for place, source in enumerate(sources):
            if source.handle in need.weights:
                picks.add(source.handle)
                if (short := short - need.weights[source.handle]) <= 0:
                    reach = max(reach, place)
                    break
    for source in sources[reach::-1]:
        if source.handle in picks:
            others = picks - {source.handle}
            if all(need.total(others) >= need.at_least for need in needs):
                picks = others
    return picks


def pay(game: GridBattle, move: Move, cost: Cost) -> None:
    sources = game.cards(move.all("pay"))
    surplus = sum(yield_of(game, source) for source in sources) - cost.total
    for source in sources:
        if game.is_unit(source):
            game.mark(source, "made", True, Cause("effect.resource", source.kind))
        else:
            game.discard(source, "cost.resource", paid=True)
    if surplus:
        game.announce("surplus", "cost.surplus", number=surplus)

"""How release 1.0.0 ruled: resources existed only while paying, and a main card always stayed."""

from collections import Counter
from collections.abc import Iterator

from adjudicator.sdk import Offer, Seat
from rulebooks.grid_battle.state import Card
from rulebooks.grid_battle.table import Table, game


class FirstTable(Table):
    def keep_surplus(self, seat: Seat, resources: Counter[str]) -> None:
        if surplus := resources.total():
            self.announce("surplus", "cost.surplus", number=surplus)

    def discard_offers(self, seat: Seat) -> Iterator[Offer]:
        return iter(())

    def reorder_offers(self, unit: Card) -> Iterator[Offer]:
        return iter(())


game.earlier_revision(1, FirstTable)

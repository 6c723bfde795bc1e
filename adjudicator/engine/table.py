"""The table: all the state of a match, as the sum of its facts."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, fields
from operator import attrgetter

from adjudicator.engine.definitions import Zone
from adjudicator.engine.facts import (
    Boundary,
    Created,
    Ended,
    Fact,
    LotDrawn,
    Marks,
    Moved,
    Reshuffled,
    Revealed,
    Rewound,
    Set,
    Shown,
    Shuffled,
    Value,
    WentOut,
)
from adjudicator.engine.seats import Audience, Seat, Viewer
from adjudicator.engine.shuffling import Redraw


@dataclass(slots=True, eq=False)
class Card:
    """One piece of cardboard. The object lasts; its handle changes as it moves."""

    handle: str
    kind: str
    owner: Seat
    # Replaced, never changed in place, so facts and views can share it.
    marks: Marks
    zone: str
    seen_by: Audience
    # Who has seen its face since it was last shuffled.
    known_to: Audience
    # The number of that shuffle.
    last_shuffle: int | None = None

    def shown(self) -> Shown:
        return Shown(self.handle, self.kind, self.owner, self.marks)


# Several times quicker than `dataclasses.replace`, and a table has a hundred cards to copy.
_fields_of = attrgetter(*(field.name for field in fields(Card)))


def handle_number(handle: str) -> int:
    return int(handle[1:])


class Table:
    def __init__(self, layout: Mapping[str, Zone], facts: Iterable[Fact] = ()) -> None:
        self.layout = layout
        self.zones: dict[str, list[Card]] = {zone: [] for zone in layout}
        self.cards: dict[str, Card] = {}
        self.values: dict[str, Value] = {}
        self.handles_issued = 0
        self.shuffles = 0
        self.redraws: tuple[Redraw, ...] = ()
        self.procedure = ""
        self.out: dict[Seat, WentOut] = {}
        self.result: Ended | None = None
        for fact in facts:
            self.apply(fact)

    def copy(self) -> "Table":
        """The same table with cards of its own, so that facts applied to one leave the other."""
        table = copy(self)
        table.cards = {handle: Card(*_fields_of(card)) for handle, card in self.cards.items()}
        table.zones = {z: [table.cards[c.handle] for c in pile] for z, pile in self.zones.items()}
        table.values, table.out = dict(self.values), dict(self.out)
        return table

    def next_handle(self, skip: int = 0) -> str:
        return f"c{self.handles_issued + 1 + skip}"

    def has_handle(self, card: Card, viewer: Viewer) -> bool:
        """Whether the viewer sees the card's face or its back."""
        return bool((card.seen_by | self.layout[card.zone].handles) & viewer)

    def apply(self, fact: Fact) -> None:
        if type(fact) is Set:
            if fact.handle:
                card = self.cards[fact.handle]
                card.marks = marks = {**card.marks}
            else:
                marks = self.values
            if fact.value is None:
                marks.pop(fact.key, None)
            else:
                marks[fact.key] = fact.value
        elif type(fact) is Boundary:
            # A match that ended before play began may have been reopened.
            self.procedure, self.result = fact.procedure, None
        elif type(fact) is Moved:
            card = self.cards.pop(fact.handle)
            self.zones[fact.origin].remove(card)
            if fact.card:
                card.zone = fact.zone
                self.zones[fact.zone].insert(fact.index, card)
                self._show(card, fact.card, fact.seen_by)
        elif type(fact) is Created and fact.card:
            card = Card(*fact.card, fact.zone, fact.seen_by, fact.seen_before, fact.last_shuffle)
            self.zones[fact.zone].insert(fact.index, card)
            self._show(card, fact.card, fact.seen_by)
        elif type(fact) is Revealed and fact.card:
            self._show(self.cards.pop(fact.handle), fact.card, fact.seen_by)
        elif type(fact) is Shuffled:
            self._shuffle(fact)
        elif type(fact) is LotDrawn:
            self.shuffles = fact.number + 1
        elif type(fact) is Ended:
            self.result = fact
        elif type(fact) is WentOut:
            self.out[fact.seat] = fact
        elif type(fact) is Rewound:
            for pile in self.zones.values():
                pile.clear()
            self.cards.clear()
            self.values.clear()
            self.out.clear()
            self.shuffles, self.redraws, self.result = fact.shuffles, fact.redraws, None
        elif type(fact) is Reshuffled:
            kinds = [self.cards[fact.handles[place]].kind for place in fact.order]
            for handle, kind in zip(fact.handles, kinds, strict=True):
                self.cards[handle].kind = kind

    def _show(self, card: Card, shown: Shown, seen_by: Audience) -> None:
        card.handle, card.kind, card.owner, card.marks = shown
        card.seen_by = seen_by
        card.known_to |= seen_by
        self.cards[card.handle] = card
        if (number := handle_number(card.handle)) > self.handles_issued:
            self.handles_issued = number

    def _shuffle(self, fact: Shuffled) -> None:
        pile = self.zones[fact.zone]
        pile[:] = [pile[place] for place in fact.order]
        for card, handle in zip(pile, fact.handles, strict=True):
            del self.cards[card.handle]
            card.known_to, card.last_shuffle = 0, fact.number
            self._show(card, Shown(handle, card.kind, card.owner, {}), self.layout[fact.zone].faces)
        self.shuffles = fact.number + 1

    def state(self) -> tuple[object, ...]:
        """Everything on the table, in one canonical order, for comparing and digesting."""
        zones = [
            (zone, [(c.handle, c.kind, c.owner, c.seen_by, sorted(c.marks.items())) for c in cards])
            for zone, cards in sorted(self.zones.items())
        ]
        counters = (self.handles_issued, self.shuffles, self.procedure, *self.redraws)
        out = [(seat, went.place) for seat, went in self.out.items()]
        return zones, sorted(self.values.items()), counters, out, self.result

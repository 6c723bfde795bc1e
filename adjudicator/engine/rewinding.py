"""Lays a table out again as it was at a boundary, under handles that have never been used."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from adjudicator.engine import shuffling
from adjudicator.engine.decisions import PAIR, Move
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.facts import Cause, Created, Fact, Reshuffled, Rewound, Set, Shown, Value
from adjudicator.engine.seats import Seat
from adjudicator.engine.table import Card, Table, handle_number

REWIND: Final = "match.rewind"


class Rewinding:
    """`facts` turn any table into `table`, which is `boundary` under new handles."""

    def __init__(self, boundary: Table, handles_issued: int, definitions: Definitions) -> None:
        self._old_count = boundary.handles_issued
        self._new_count = handles_issued + len(boundary.cards)
        self._handles = {
            card.handle: f"c{number}"
            for number, card in enumerate(_in_neutral_order(boundary), handles_issued + 1)
        }
        cause = Cause(REWIND)
        self.facts: list[Fact] = [Rewound(cause, boundary.shuffles, boundary.redraws)]
        for zone, cards in sorted(boundary.zones.items()):
            for index, card in enumerate(cards):
                marks = {key: self._renamed(value) for key, value in sorted(card.marks.items())}
                shown = Shown(self._handles[card.handle], card.kind, card.owner, marks)
                past = (card.known_to, card.last_shuffle)
                self.facts.append(Created(cause, zone, index, shown, card.seen_by, *past))
        for key, value in sorted(boundary.values.items()):
            audience = definitions.value_audiences[key]
            self.facts.append(Set(cause, "", key, self._renamed(value), audience))
        self.facts += (replace(went, cause=cause) for went in boundary.out.values())
        self.table = Table(boundary.layout, self.facts)
        self.table.handles_issued = self._new_count

    def card(self, boundary_handle: str) -> Card:
        return self.table.cards[self._handles[boundary_handle]]

    def _renamed(self, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(self._renamed, value))
        return self._handles.get(value, value) if isinstance(value, str) else value

    def repeat(self, move: Move) -> Move:
        """A checked move that was made after the boundary, as it must be named now."""
        picks = {slot: tuple(map(self._pick, picks)) for slot, picks in move.picks.items()}
        return Move(move.kind, picks)

    def _pick(self, pick: str) -> str:
        if PAIR in pick:
            return PAIR.join(map(self._pick, pick.split(PAIR)))
        if pick[:1] == "c" and pick[1:].isdecimal() and pick not in self._handles:
            # Issued since the boundary, and so issued again in the same order.
            return f"c{handle_number(pick) - self._old_count + self._new_count}"
        return self._handles.get(pick, pick)

    def reshuffle(self, boundary_handles: Iterable[str], key: bytes) -> None:
        """Let these cards trade faces, each with its owner's others from the same shuffle.

        So the deal is one that those shuffles could have given, and two decks never mix.
        """
        piles: defaultdict[tuple[int, Seat], list[str]] = defaultdict(list)
        for card in sorted(map(self.card, boundary_handles), key=lambda c: handle_number(c.handle)):
            if card.last_shuffle is not None:
                piles[card.last_shuffle, card.owner].append(card.handle)
        for number, pile in enumerate(sorted(piles)):
            handles = tuple(piles[pile])
            order = shuffling.permutation(key, number, len(handles))
            self.facts.append(fact := Reshuffled(Cause(REWIND), number, handles, order))
            self.table.apply(fact)


def _in_neutral_order(table: Table) -> list[Card]:
    """An order that tells nobody when a hidden card was drawn, or where a shown one lies."""
    ordered = []
    for zone, cards in sorted(table.zones.items()):
        faces = table.layout[zone].faces
        shown = [card for card in cards if card.seen_by != faces]
        ordered += sorted(shown, key=lambda card: handle_number(card.handle))
        ordered += (card for card in cards if card.seen_by == faces)
    return ordered

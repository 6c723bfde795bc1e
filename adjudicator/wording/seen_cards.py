"""The cards that one viewer knows of. It learns from that viewer's updates, and nothing else."""

import re
from dataclasses import dataclass, field
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.facts import Value
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text
from adjudicator.record.codec import read_value, read_values
from adjudicator.wording.names import Names, owned

HANDLE: Final = re.compile(r"c\d+")
FACE_DOWN: Final = Text("a face-down card", "裏向きのカード")
GONE: Final = Text("a card that has left", "すでに離れたカード")


@dataclass(eq=False, slots=True)
class SeenCard:
    handle: str
    kind: str
    owner: Seat
    zone: str
    marks: dict[str, Value] = field(default_factory=dict)

    @classmethod
    def read(cls, card: pb.Card, zone: str) -> "SeenCard":
        return cls(card.handle, card.kind, card.owner, zone, dict(read_values(card.marks)))


class SeenCards:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.on_table: dict[str, SeenCard] = {}
        # In order where the viewer sees a whole zone. Elsewhere the order is never used.
        self._zones: dict[str, list[SeenCard]] = {}
        # Cards that the present update names, but that aren't on the table at this point of it.
        self._elsewhere: dict[str, SeenCard] = {}

    def lay_out(self, table: pb.Table) -> None:
        self._zones = {
            name: [SeenCard.read(card, name) for card in zone.cards]
            for name, zone in table.zones.items()
        }
        self.on_table = {card.handle: card for zone in self._zones.values() for card in zone}

    def begin(self, update: pb.Update) -> None:
        """A rewind gives every card a new handle, which only the update's table explains."""
        self._elsewhere = {
            card.handle: SeenCard.read(card, name)
            for name, zone in update.table.zones.items()
            for card in zone.cards
        }
        for fact in update.facts:
            if (moved := fact.moved).handle:
                leaving = SeenCard(moved.handle, moved.kind, moved.card.owner, moved.origin)
                self._elsewhere[moved.handle] = leaving

    def forget_elsewhere(self) -> None:
        self._elsewhere = {}

    def get(self, handle: str) -> SeenCard | None:
        return self.on_table.get(handle) or self._elsewhere.get(handle)

    def in_zone(self, zone: str) -> list[SeenCard]:
        return self._zones.get(zone, [])

    def name(self, handle: str, *, with_owner: bool = True) -> Text:
        if (card := self.get(handle)) is None:
            return GONE
        if not card.kind:
            return FACE_DOWN
        return owned(card.owner if with_owner else "", self.names.card(card.kind))

    def apply(self, fact: pb.Fact) -> None:
        match fact.WhichOneof("kind"):
            case "set" if card := self.get(fact.set.handle):
                if (value := read_value(fact.set.value)) is None:
                    card.marks.pop(fact.set.key, None)
                else:
                    card.marks[fact.set.key] = value
            case "moved":
                self._take(fact.moved.handle)
                self._put(fact.moved.card, fact.moved.zone, fact.moved.index)
            case "created":
                self._put(fact.created.card, fact.created.zone, fact.created.index)
            case "revealed":
                self._put(fact.revealed.card, fact.revealed.zone, self._take(fact.revealed.handle))
            case "shuffled":
                self._shuffle(fact.shuffled)

    def _take(self, handle: str) -> int:
        if (card := self.on_table.pop(handle, None)) is None:
            return 0
        self._elsewhere[handle] = card
        del self._zones[card.zone][index := self._zones[card.zone].index(card)]
        return index

    def _put(self, card: pb.Card, zone: str, index: int) -> None:
        if card.handle:
            self.on_table[card.handle] = seen = SeenCard.read(card, zone)
            self._zones.setdefault(zone, []).insert(index, seen)

    def _shuffle(self, shuffled: pb.Fact.Shuffled) -> None:
        before = list(self.in_zone(shuffled.zone))
        for card in before:
            self._take(card.handle)
        faces = [before[place] for place in shuffled.order if place < len(before)]
        for place, handle in enumerate(shuffled.handles):
            kind, owner = (faces[place].kind, faces[place].owner) if faces[place:] else ("", "")
            self._put(pb.Card(handle=handle, kind=kind, owner=owner), shuffled.zone, place)


def words_in(value: Value) -> list[str]:
    """Every word in a value, however deep. A card's handle is one."""
    if isinstance(value, tuple):
        return [word for item in value for word in words_in(item)]
    return [value] if isinstance(value, str) else []

"""Joins a game's typed table to the engine's.

Facts remain the only way that a table changes. After each one, the match copies what changed to
the game's own objects, so that reading a value, a mark or a zone costs no more than any attribute.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar, cast

from adjudicator.engine import game as engine
from adjudicator.engine import table as stored
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import unknown
from adjudicator.engine.facts import Boundary, Created, Fact, Moved, Revealed, Set, Shuffled, Value
from adjudicator.engine.seats import ALL_SEATS
from adjudicator.sdk.cards import Card, Face, Zone
from adjudicator.sdk.causes import Why
from adjudicator.sdk.fields import NO_DEFAULT
from adjudicator.sdk.layout import Field, Layout
from adjudicator.sdk.mistakes import Mistake, located
from adjudicator.sdk.state import CLEARED, PerSeat, Seat

# A zone refuses these to a game, so the match uses the list's own.
_insert: Any = list.insert
_remove: Any = list.remove


class Match(engine.Game[Face]):
    """Each edition has a subclass, which gives its layout."""

    layout: ClassVar[Layout]

    def __init__(
        self,
        definitions: Definitions,
        printed: Mapping[str, Face],
        setup: engine.Setup,
        table: stored.Table,
    ) -> None:
        super().__init__(definitions, printed, setup, table)
        # What a change cites if it is told nothing else.
        self.why: Why = ""
        self.by_handle: dict[str, Card[Any]] = {}
        self.by_key: dict[str, Zone[Any]] = {
            key: Zone(key, name, cast(Seat, seat) or None, definitions.zones[name].label)
            for key, (name, seat, *_) in table.layout.items()
        }
        self.typed: Any = object.__new__(self.layout.table)
        self._attributes = vars(self.typed)
        self._attributes["_sdk"] = self
        self._lay_out()

    def _lay_out(self) -> None:
        layout, attributes, specs = self.layout, self._attributes, self.definitions.zones
        # A stored match has the zones and options that its game had when it began.
        for name, id in layout.zones.items():
            if id in specs and specs[id].per_seat:
                attributes[name] = {seat: self.by_key[f"{seat}.{id}"] for seat in self.seats}
            elif id in specs:
                attributes[name] = self.by_key[id]
        for name, field in layout.options.items():
            attributes[name] = self.setup.options.get(field.id, field.default)
        for name, field in layout.values.items():
            if field.per_seat:
                attributes[name] = PerSeat(name, partial(self._assign_for_seat, field))
                for seat in self.seats:
                    self._copy_value(f"{seat}.{field.id}", None)
        for key, value in self.table.values.items():
            self._copy_value(key, value)
        for key, pieces in self.table.zones.items():
            list.extend(cast(Any, self.by_key[key]), map(self._new_card, pieces))

    def set_defaults(self) -> None:
        """Put on the table the defaults that a viewer could not take for granted."""
        for field in self.layout.values.values():
            if field.starts_set:
                for key in (
                    [f"{s}.{field.id}" for s in self.seats] if field.per_seat else [field.id]
                ):
                    if key not in self.table.values and key in self.definitions.value_audiences:
                        self.set(key, field.stored(field.default), self.why)

    def assign_value(self, name: str, value: object) -> None:
        field = self.layout.values.get(name)
        if field is None or field.per_seat:
            raise Mistake(self._why_not_assign(name))
        if value not in self.seats and field.choices == ALL_SEATS and isinstance(value, str):
            self.check_seat(value)
        self.set(field.id, field.stored(value), self.why)

    def check_seat(self, seat: object) -> None:
        if seat not in self.seats:
            raise Mistake(unknown("seat", seat, self.seats))

    def _why_not_assign(self, name: str) -> str:
        if name in self.layout.values:
            return f"each seat has its own `{name}`; assign to `{name}[seat]`"
        if name in self.layout.zones:
            return f"`{name}` is a zone; change it with `move`, `deal` or `shuffle`"
        if name in self.layout.options:
            return f"`{name}` is a match option, which never changes"
        return f"{unknown('value', name, self.layout.values)}; declare it on the Table, with a type"

    def _assign_for_seat(self, field: Field, seat: Seat, value: object) -> None:
        self.check_seat(seat)
        key = f"{seat}.{field.id}"
        if value is not CLEARED or key in self.table.values:
            self.set(key, field.stored(value), self.why)

    def assign_mark(self, card: Card[Any], name: str, value: object) -> None:
        field = self.layout.marks.get(name) or self._no_such_mark(name, self.layout.marks)
        if value is CLEARED and field.id not in card.marks:
            return
        self.mark(card._sdk_piece, field.id, field.stored(value), self.why)

    def stored_marks(self, marks: Mapping[str, object]) -> dict[str, Value]:
        fields = self.layout.marks_by_id
        kept: dict[str, Value] = {}
        for id, written in marks.items():
            field = fields.get(id) or self._no_such_mark(id, fields)
            value = None if written is None else field.stored(written)
            if value is not None and value is not False:
                kept[id] = value
        return kept

    def _no_such_mark(self, name: str, known: Mapping[str, Field]) -> Field:
        raise Mistake(f"{unknown('mark', name, known)}; declare it on the Card, with a type")

    def show_derived(self) -> None:
        try:
            self.typed.show_derived()
        except Exception as error:
            raise located(error, "show_derived", self.typed._sdk_line) from error

    def record(self, fact: Fact) -> None:
        engine.Game.record(self, fact)
        if type(fact) is Boundary:
            return
        if type(fact) is Set:
            if fact.handle:
                self._copy_mark(self.by_handle[fact.handle], fact.key, fact.value)
            else:
                self._copy_value(fact.key, fact.value)
            self.typed.on_change(fact.key)
            return
        if type(fact) is Moved:
            card = self.by_handle.pop(fact.handle)
            _remove(card.zone, card)
            if fact.card:
                self._copy_card(card)
                _insert(card.zone, fact.index, card)
        elif type(fact) is Created and fact.card:
            card = self._new_card(self.table.cards[fact.card.handle])
            _insert(card.zone, fact.index, card)
        elif type(fact) is Revealed:
            self._copy_card(self.by_handle.pop(fact.handle))
        elif type(fact) is Shuffled:
            zone = self.by_key[fact.zone]
            cards = [self.by_handle.pop(zone[place].handle) for place in fact.order]
            list.__setitem__(cast(Any, zone), slice(None), cards)
            for card in cards:
                self._copy_card(card)
        else:
            return
        self.typed.on_change(None)

    def _new_card(self, piece: stored.Card) -> Card[Any]:
        card: Card[Any] = object.__new__(self.layout.card)
        vars(card).update(_sdk=self, _sdk_piece=piece, face=self.printed[piece.kind], marks={})
        if piece.owner:
            vars(card)["owner"] = piece.owner
        self._copy_card(card)
        return card

    def _copy_card(self, card: Card[Any]) -> None:
        piece, attributes = card._sdk_piece, vars(card)
        attributes["handle"], attributes["zone"] = piece.handle, self.by_key[piece.zone]
        self.by_handle[piece.handle] = card
        if piece.marks or card.marks:
            self._copy_marks(card)

    def _copy_mark(self, card: Card[Any], id: str, value: Value) -> None:
        attributes = vars(card)
        attributes["marks"] = card._sdk_piece.marks
        if field := self.layout.marks_by_id.get(id):
            if value is None:
                attributes.pop(field.name, None)
            else:
                attributes[field.name] = field.read(value) if field.item else value

    def _copy_marks(self, card: Card[Any]) -> None:
        attributes, fields = vars(card), self.layout.marks_by_id
        old, new = card.marks, card._sdk_piece.marks
        attributes["marks"] = new
        for id in old:
            if id not in new and id in fields:
                del attributes[fields[id].name]
        for id, value in new.items():
            if old.get(id) is not value and (field := fields.get(id)):
                attributes[field.name] = field.read(value) if field.item else value

    def _copy_value(self, key: str, value: Value) -> None:
        seat, _, id = key.rpartition(".")
        if field := self.layout.values_by_id.get(id):
            values = self._attributes[field.name]._values if seat else self._attributes
            if value is not None:
                values[seat or field.name] = field.read(value) if field.item else value
            elif field.default is NO_DEFAULT:
                values.pop(seat or field.name, None)
            else:
                values[seat or field.name] = field.default

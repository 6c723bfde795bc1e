"""Positions as people write them, for any game: read onto a table, and written from one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from adjudicator.engine.definitions import Definitions, ValueSpec, ZoneSpec
from adjudicator.engine.errors import InvalidInput, Place, RulebookError, unknown
from adjudicator.engine.facts import Cause, Created, Fact, Set, Shown, Value, WentOut
from adjudicator.engine.game import Setup
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import EVERYONE, JUDGE, Audience, Seat, check_seat, viewpoints
from adjudicator.engine.shuffling import Redraw
from adjudicator.engine.table import Card, Table, handle_number

CAUSE: Final = Cause("match.position")
# What an exact position says besides its procedure: how many shuffles and handles there have been.
COUNTERS: Final = ("shuffles", "handles")
HANDLE: Final = "c[0-9]{1,9}"
# The key of the seats that are out, each with its place.
SEATS_OUT: Final = "seats_out"
MAX_CARDS: Final = 1_000
# A decision can grow with the square of a hand, and a deck can be drawn into one. Tokens and a
# shared deck have no bound in the rules, so this is only for the zones that a seat's deck fills.
MAX_HIDDEN_CARDS: Final = 100
MAX_NUMBER: Final = 10**9
MAX_REDRAWS: Final = 1_000


@dataclass
class _Reader:
    definitions: Definitions
    values: list[Fact] = field(default_factory=list)
    cards: list[Created] = field(default_factory=list)

    def read(self, data: object, seat: str = "") -> None:
        place = (seat,) if seat else ()
        if not isinstance(data, Mapping):
            raise InvalidInput("expected a mapping of zones and values", place)
        definitions, prefix = self.definitions, f"{seat}." if seat else ""
        specs: dict[str, ValueSpec | ZoneSpec] = {**definitions.values, **definitions.zones}
        names = [name for name, spec in specs.items() if spec.per_seat == bool(seat)]
        for name, content in data.items():
            key = f"{prefix}{name}"
            if not seat and name in definitions.seats:
                self.read({} if content is None else content, name)
            elif name in names and name in definitions.zones:
                self._zone(key, content, (*place, name))
            elif name in names:
                spec = definitions.values[name]
                value = read_value(spec, content, (*place, name), definitions.seats)
                self.values.append(Set(CAUSE, "", key, value, definitions.value_audiences[key]))
            elif not seat and name == SEATS_OUT:
                self._seats_out(content)
            elif seat or name not in ("procedure", "redraws", *COUNTERS):
                known = names if seat else [*definitions.seats, *names]
                raise InvalidInput(unknown("zone or value", name, known), (*place, str(name)))

    def _seats_out(self, places: object) -> None:
        seats = self.definitions.seats
        if not isinstance(places, Mapping):
            raise InvalidInput("expected each seat's place, such as {c: 3}", (SEATS_OUT,))
        if len(seats) - len(places) < 2:
            raise InvalidInput("at least two seats must still be playing", (SEATS_OUT,))
        for seat, place in places.items():
            check_seat(seat, seats, (SEATS_OUT,))
            if type(place) is not int or not 2 < place <= len(seats):
                raise InvalidInput(f"expected a place from 3 to {len(seats)}", (SEATS_OUT, seat))
            self.values.append(WentOut(CAUSE, seat, place, "rule"))

    def _zone(self, zone: str, content: object, place: Place) -> None:
        if content is None:
            return
        if not isinstance(content, list):
            raise InvalidInput("expected a list of cards, such as [NAME, NAME]", place)
        if len(self.cards) + len(content) > MAX_CARDS:
            raise InvalidInput(f"a position holds {MAX_CARDS} cards at most", place)
        spec = self.definitions.layout[zone]
        if spec.seat and spec.faces != EVERYONE and len(content) > MAX_HIDDEN_CARDS:
            raise InvalidInput(
                f"a seat's hidden zone holds {MAX_HIDDEN_CARDS} cards at most", place
            )
        for index, card in enumerate(content):
            self.cards.append(self._card(zone, index, card, (*place, index)))

    def _card(self, zone: str, index: int, written: object, place: Place) -> Created:
        definitions = self.definitions
        fields = dict(written) if isinstance(written, Mapping) else {"card": written}
        name = fields.pop("card", None)
        if not isinstance(name, str):
            raise InvalidInput("expected a card's name, or a mapping with `card: NAME`", place)
        if (entry := definitions.card_named(name)) is None:
            names = (n for card in definitions.cards.values() for n in (card.name, card.id))
            raise InvalidInput(unknown("card", name, names), place)
        handle = fields.pop("handle", "")
        if handle != "" and not (isinstance(handle, str) and re.fullmatch(HANDLE, handle)):
            raise InvalidInput("a handle is c and a number, such as c7", (*place, "handle"))
        owner: Any = fields.pop("owner", _usual_owner(definitions, zone))
        if owner != "":
            check_seat(owner, definitions.seats, (*place, "owner"))
        seen_by = definitions.layout[zone].faces
        if "seen_by" in fields:
            seen_by = _read_audience(fields.pop("seen_by"), definitions.seats, (*place, "seen_by"))
        marks = {}
        for mark, content in fields.items():
            if mark not in definitions.marks:
                raise InvalidInput(unknown("mark", mark, definitions.marks), place)
            value = read_value(definitions.marks[mark], content, (*place, mark), definitions.seats)
            if value is not False:
                marks[mark] = value
        return Created(CAUSE, zone, index, Shown(handle, entry.id, owner, marks), seen_by)

    def facts(self) -> list[Fact]:
        stated = [fact.card.handle for fact in self.cards if fact.card and fact.card.handle]
        if len(set(stated)) < len(stated):
            raise InvalidInput("two cards have the same handle")
        number = max(map(handle_number, stated), default=0)
        for fact in self.cards:
            if fact.card and not fact.card.handle:
                number += 1
                fact.card = fact.card._replace(handle=f"c{number}")
        return [*self.values, *self.cards]


def _usual_owner(definitions: Definitions, zone: str) -> str:
    """Cards have owners only in a game to which each seat brings a deck."""
    return definitions.layout[zone].seat if definitions.deck_sections else ""


def _read_audience(content: object, seats: tuple[Seat, ...], place: Place) -> Audience:
    viewers = viewpoints(seats)
    if not isinstance(content, list) or any(name not in list(viewers) for name in content):
        raise InvalidInput(f"expected a list out of {', '.join(seats)} and spectator", place)
    audience = JUDGE | sum({viewers[name] for name in content})
    return EVERYONE if audience == sum(viewers.values()) else audience


def read_value(spec: ValueSpec, content: object, place: Place, seats: tuple[Seat, ...]) -> Value:
    """Check what someone wrote for a value or a mark against its type."""
    match spec.type, content:
        case "flag", bool():
            return content
        case "number", int() if not isinstance(content, bool) and abs(content) <= MAX_NUMBER:
            if spec.minimum is not None and content < spec.minimum:
                raise InvalidInput(
                    f"{content} is below the minimum of {spec.minimum}", place
                ).because("value_too_low", least=spec.minimum)
            return content
        case "seat" | "word" | "card", str():
            choices = seats if spec.type == "seat" else spec.choices
            if choices and content not in choices:
                raise InvalidInput(unknown(spec.type, content, choices), place).because(
                    "value_invalid"
                )
            return content
        case "list", list():
            return _frozen(content, place)
    wanted = {
        "flag": "true or false",
        "number": "a whole number of nine digits at most",
        "seat": f"{', '.join(seats[:-1])} or {seats[-1]}",
        "card": "a handle",
    }
    raise InvalidInput(
        f"expected {wanted.get(spec.type, 'a ' + spec.type)}, not {content!r}", place
    ).because("value_invalid")


def _frozen(content: object, place: Place) -> Value:
    if isinstance(content, list):
        return tuple(_frozen(item, place) for item in content)
    if isinstance(content, str) or (isinstance(content, int) and abs(content) <= MAX_NUMBER):
        return content
    raise InvalidInput(f"a list can't hold {content!r}", place).because("value_invalid")


def _read_redraws(content: object) -> tuple[Redraw, ...]:
    if not isinstance(content, list) or len(content) > MAX_REDRAWS:
        raise InvalidInput(f"expected a list of {MAX_REDRAWS} items at most", ("redraws",))
    redraws = []
    for index, written in enumerate(content):
        match written:
            case [step, number, *places] if len(places) <= MAX_CARDS and (
                all(type(each) is int and 0 <= each <= MAX_NUMBER for each in written)
                and len(set(places)) == len(places)
            ):
                redraws.append(Redraw(step, number, tuple(places)))
            case _:
                cause = "expected [STEP, NUMBER], and then any places, each once"
                raise InvalidInput(cause, ("redraws", index))
    return tuple(redraws)


def start_from(rulebook: Rulebook, setup: Setup, position: object) -> tuple[Run, list[Fact]]:
    """Lay a position out, and play on to its first decision."""
    reader = _Reader(rulebook.definitions)
    reader.read(position)
    assert isinstance(position, Mapping)
    procedure = position.get("procedure", rulebook.edition.from_position.id)
    if procedure not in list(rulebook.procedures):
        raise InvalidInput(unknown("procedure", procedure, rulebook.procedures), ("procedure",))
    for counter in COUNTERS:
        if type(count := position.get(counter, 0)) is not int or not 0 <= count <= MAX_NUMBER:
            raise InvalidInput("expected a count", (counter,))
    facts = reader.facts()
    run = Run(rulebook, setup, Table(rulebook.definitions.layout, facts))
    run.table.shuffles = position.get("shuffles", 0)
    run.table.redraws = _read_redraws(position.get("redraws", []))
    run.table.handles_issued = max(run.table.handles_issued, position.get("handles", 0))
    try:
        return run, facts + run.start(procedure)
    except RulebookError as fault:
        if isinstance(fault.__cause__, InvalidInput):
            raise fault.__cause__ from None
        raise InvalidInput(f"play can't go on from this position ({fault})") from None


def position_of(table: Table, definitions: Definitions, *, exact: bool = False) -> dict[str, Any]:
    """The table in the shape that `start_from` reads. Exact, it loses nothing of a boundary."""
    shared: dict[str, Any] = {}
    seats: dict[str, dict[str, Any]] = {seat: {} for seat in definitions.seats}
    for key in definitions.value_audiences:
        if key in table.values and (exact or not definitions.value_spec(key).detail):
            seat, _, name = key.rpartition(".")
            seats.get(seat, shared)[name] = plain(table.values[key])
    shared |= seats
    for key, zone in definitions.layout.items():
        cards = [_written(card, definitions, exact) for card in table.zones[key]]
        seats.get(zone.seat, shared)[zone.name] = cards
    if table.out:
        shared[SEATS_OUT] = {seat: went.place for seat, went in table.out.items()}
    if exact:
        shared |= {"procedure": table.procedure, "shuffles": table.shuffles}
        shared["handles"] = table.handles_issued
        if table.redraws:
            shared["redraws"] = [[step, number, *places] for step, number, places in table.redraws]
    return shared


def _written(card: Card, definitions: Definitions, exact: bool) -> str | dict[str, Any]:
    zone = definitions.layout[card.zone]
    fields: dict[str, Any] = {
        mark: plain(card.marks[mark])
        for mark, spec in definitions.marks.items()
        if mark in card.marks and (exact or not spec.detail)
    }
    if card.owner != _usual_owner(definitions, card.zone):
        fields["owner"] = card.owner
    if exact:
        fields["handle"] = card.handle
        if card.seen_by != zone.faces:
            viewers = viewpoints(definitions.seats)
            fields["seen_by"] = [n for n, bit in viewers.items() if card.seen_by & bit & ~JUDGE]
    name = definitions.cards[card.kind].name
    return {"card": name, **fields} if fields else name


def plain(value: Value) -> object:
    """A value as JSON and YAML hold it."""
    return [plain(item) for item in value] if isinstance(value, tuple) else value

"""The one filter between a match and its viewers. A card is a count, a back or a face."""

from collections.abc import Mapping
from typing import NamedTuple

from adjudicator.engine.definitions import Definitions, Zone
from adjudicator.engine.facts import (
    Announced,
    Boundary,
    Cause,
    Created,
    Fact,
    Moved,
    Revealed,
    Set,
    Shown,
    Shuffled,
    Value,
)
from adjudicator.engine.rewinding import REWIND
from adjudicator.engine.seats import JUDGE, Audience, Viewer
from adjudicator.engine.table import Table, handle_number


class ZoneView(NamedTuple):
    size: int
    # Whether `cards` is the whole zone in order. Otherwise it is what has been shown, by handle.
    complete: bool
    cards: list[Shown]


class TableView(NamedTuple):
    zones: dict[str, ZoneView]
    values: dict[str, Value]


def view_of(table: Table, definitions: Definitions, viewer: Viewer) -> TableView:
    zones = {}
    for name, cards in table.zones.items():
        zone = table.layout[name]
        seen = [shown for c in cards if (shown := _card(c.shown(), c.seen_by, zone, viewer))]
        complete = bool(zone.handles & viewer)
        if not complete:
            seen.sort(key=lambda card: handle_number(card.handle))
        zones[name] = ZoneView(len(cards), complete, seen)
    audiences = definitions.value_audiences
    return TableView(zones, {k: v for k, v in table.values.items() if audiences[k] & viewer})


def seen_as(fact: Fact, layout: Mapping[str, Zone], viewer: Viewer) -> Fact | None:
    """What a viewer learns of a fact: nothing, a copy with blanks, or the very same object."""
    rule, _, card_seen_by = fact.cause
    if rule == REWIND:
        # The order in which a rewind lays cards out is nobody's business: viewers get the table.
        return None
    if viewer == JUDGE:
        return fact
    if type(fact) is Boundary:
        return None
    if type(fact) is Set or type(fact) is Announced:
        seen: Fact | None = fact if fact.seen_by & viewer else None
    else:
        seen = _cards_in(fact, layout, viewer)
    if seen is not None and not card_seen_by & viewer:
        # Several times quicker than `dataclasses.replace`. Every fact's first field is its cause.
        return type(seen)(Cause(rule), *[getattr(seen, name) for name in seen.__match_args__[1:]])
    return seen


def _card(card: Shown | None, seen_by: Audience, zone: Zone, viewer: Viewer) -> Shown | None:
    if card is None or seen_by & viewer:
        return card
    return Shown(card.handle, "", "", card.marks) if zone.handles & viewer else None


def _cards_in(fact: Fact, layout: Mapping[str, Zone], viewer: Viewer) -> Fact | None:
    if type(fact) is Moved:
        if fact.seen_before & fact.seen_by & viewer:
            return fact
        kind = fact.kind if (fact.seen_before | fact.seen_by) & viewer else ""
        handle = fact.handle if (fact.seen_before | layout[fact.origin].handles) & viewer else ""
        card = fact.card and _card(fact.card, fact.seen_by, layout[fact.zone], viewer)
        return Moved(fact.cause, kind, fact.origin, handle, fact.zone, fact.index, card)
    if type(fact) is Created:
        card = _card(fact.card, fact.seen_by, layout[fact.zone], viewer)
        return Created(fact.cause, fact.zone, fact.index, card)
    if type(fact) is Revealed:
        zone = layout[fact.zone]
        handle = fact.handle if (fact.seen_before | zone.handles) & viewer else ""
        card = _card(fact.card, fact.seen_by, zone, viewer)
        return Revealed(fact.cause, fact.zone, handle, card) if handle or card else None
    if type(fact) is Shuffled:
        zone = layout[fact.zone]
        order = fact.order if zone.faces & viewer else ()
        handles = fact.handles if zone.handles & viewer else ()
        return Shuffled(fact.cause, fact.zone, fact.number, order, handles)
    return fact

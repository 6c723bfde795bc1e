"""A table from a server, in the shape that `rule --json` gives a position."""

from collections.abc import Mapping
from typing import Any

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.facts import Cause, Created, Fact, Set, Shown, WentOut
from adjudicator.engine.positions import position_of
from adjudicator.engine.seats import EVERYONE, Seat
from adjudicator.engine.table import Table
from adjudicator.record.codec import read_values


def position(
    table: pb.Table, out: Mapping[Seat, WentOut], definitions: Definitions
) -> dict[str, Any]:
    """`table` must be as a judge sees it."""
    cause = Cause("match.position")
    facts: list[Fact] = [
        Set(cause, "", key, value, EVERYONE) for key, value in read_values(table.values).items()
    ]
    for name, zone in table.zones.items():
        for index, card in enumerate(zone.cards):
            shown = Shown(card.handle, card.kind, card.owner, read_values(card.marks))
            facts.append(Created(cause, name, index, shown, EVERYONE, EVERYONE))
    return position_of(Table(definitions.layout, [*facts, *out.values()]), definitions)

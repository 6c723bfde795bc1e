"""A step's facts in protobuf. Each is converted once, for the log and for all who see it whole."""

from collections.abc import Iterable, Mapping
from operator import attrgetter, itemgetter
from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Zone
from adjudicator.engine.facts import Announced, Boundary, Fact, Set
from adjudicator.engine.seats import Viewer
from adjudicator.engine.visibility import seen_as
from adjudicator.record import codec, wire

IN_OUTCOME: Final = pb.Entry.Outcome.FACTS_FIELD_NUMBER
IN_UPDATE: Final = pb.Update.FACTS_FIELD_NUMBER
_stored = attrgetter("stored")


class _Serialised(dict[Viewer, bytes]):
    """A fact as the log holds it and, for each viewer who has asked, as an update does."""

    __slots__ = ("_fact", "_layout", "_whole", "stored")

    def __init__(self, fact: Fact, layout: Mapping[str, Zone]) -> None:
        self._fact, self._layout = fact, layout
        whole = codec.serialised_fact(fact)
        self.stored = wire.field(IN_OUTCOME, codec.stored_fact(fact, whole))
        self._whole = wire.field(IN_UPDATE, whole)

    def __missing__(self, viewer: Viewer) -> bytes:
        seen = seen_as(self._fact, self._layout, viewer)
        if seen is self._fact:
            part = self._whole
        else:
            part = wire.field(IN_UPDATE, codec.serialised_fact(seen)) if seen else b""
        self[viewer] = part
        return part


class SerialisedFacts(list[Fact]):
    """Facts that carry their serialised forms, from the referee to the views. Never change one."""

    __slots__ = ("_parts",)

    def __init__(self, facts: Iterable[Fact], layout: Mapping[str, Zone]) -> None:
        self += facts
        self._parts: list[_Serialised] = []
        # Most facts, such as a change of priority, come up again and again, in any match.
        for fact in self:
            if type(fact) is Boundary:
                part = _recurring[Boundary, str, fact.cause, fact.procedure]
            # Not a mark, whose handle seldom recurs, or a list, in which True would pass for 1.
            elif type(fact) is Set and not fact.handle and type(value := fact.value) is not tuple:
                part = _recurring[Set, type(value), fact.cause, "", fact.key, value, fact.seen_by]
            elif type(fact) is Announced:
                said = (fact.topic, fact.seat, fact.kind, fact.number, fact.seen_by)
                part = _recurring[Announced, type(fact.number), fact.cause, *said]
            else:
                part = _Serialised(fact, layout)
            self._parts.append(part)

    def outcome(self) -> bytes:
        """An `Entry.Outcome` that holds only these facts."""
        return b"".join(map(_stored, self._parts))

    def update(self, viewer: Viewer) -> bytes:
        """An `Update` that holds only what the viewer sees of them."""
        return b"".join(map(itemgetter(viewer), self._parts))


@wire.Remembered
def _recurring(key: tuple[Any, ...]) -> _Serialised:
    """These kinds name no zone, so what a viewer sees of one is the same in every layout.

    The key is a fact's class, the type of its value, which tells True from 1, and its fields.
    """
    kind, _, *fields = key
    return _Serialised(kind(*fields), {})

"""A step's facts in protobuf. Each is converted once, for the log and for all who see it whole."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.definitions import Zone
from adjudicator.engine.facts import Announced, Boundary, Ended, Fact, Set
from adjudicator.engine.seats import Viewer
from adjudicator.engine.visibility import seen_as
from adjudicator.record import codec, wire

IN_OUTCOME: Final = pb.Entry.Outcome.FACTS_FIELD_NUMBER
IN_UPDATE: Final = pb.Update.FACTS_FIELD_NUMBER


class _Serialised:
    __slots__ = ("fact", "seen", "stored", "whole")

    def __init__(self, fact: Fact) -> None:
        self.fact = fact
        codec.write_stored_fact(stored := pb.StoredFact(), fact)
        self.stored = wire.field(IN_OUTCOME, stored.SerializeToString())
        # The log leaves out places that follow from the winner.
        whole = _sent(fact) if type(fact) is Ended else stored.fact.SerializeToString()
        self.whole = wire.field(IN_UPDATE, whole)
        self.seen: dict[Viewer, bytes] = {}

    def filtered(self, layout: Mapping[str, Zone], viewer: Viewer) -> bytes:
        seen = seen_as(self.fact, layout, viewer)
        part = (
            self.whole if seen is self.fact else wire.field(IN_UPDATE, _sent(seen)) if seen else b""
        )
        self.seen[viewer] = part
        return part


class SerialisedFacts(list[Fact]):
    """Facts that carry their serialised forms, from the referee to the views. Never change one."""

    __slots__ = ("_parts",)

    def __init__(self, facts: Iterable[Fact]) -> None:
        super().__init__(facts)
        self._parts = list(map(_serialised, self))

    def outcome(self) -> bytes:
        """An `Entry.Outcome` that holds only these facts."""
        return b"".join([part.stored for part in self._parts])

    def update(self, layout: Mapping[str, Zone], viewer: Viewer) -> bytes:
        """An `Update` that holds only what the viewer sees of them."""
        return b"".join(
            [
                part.seen[viewer] if viewer in part.seen else part.filtered(layout, viewer)
                for part in self._parts
            ]
        )


def _sent(fact: Fact) -> bytes:
    codec.write_fact(message := pb.Fact(), fact)
    return message.SerializeToString()


def _serialised(fact: Fact) -> _Serialised:
    """Most facts, such as a change of priority, come up again and again, in any match.

    These kinds name no zone, so what a viewer sees of one is the same in every layout.
    """
    if type(fact) is Boundary:
        return _recurring(Boundary, fact.cause, fact.procedure)
    # Not a list, in which the cache couldn't tell True from 1.
    if type(fact) is Set and type(fact.value) is not tuple:
        return _recurring(Set, fact.cause, fact.handle, fact.key, fact.value, fact.seen_by)
    if type(fact) is Announced:
        said = (fact.topic, fact.seat, fact.kind, fact.number, fact.seen_by)
        return _recurring(Announced, fact.cause, *said)
    return _Serialised(fact)


@lru_cache(maxsize=codec.REMEMBERED, typed=True)
def _recurring(kind: Callable[..., Fact], *fields: Hashable) -> _Serialised:
    return _Serialised(kind(*fields))

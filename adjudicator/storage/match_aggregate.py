"""The `Match` aggregate. One entry of the log is one event."""

from datetime import UTC, datetime
from typing import Any, cast
from uuid import UUID

from eventsourcing.domain import Aggregate, DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent
from eventsourcing.utils import resolve_topic

from adjudicator.record.match_log import Link, MatchLog


# Stored rows name these topics, so they never change, wherever the classes move.
class Match(Aggregate):
    TOPIC = "adjudicator.Match"

    class Created(Aggregate.Created):
        TOPIC = "adjudicator.Match.Created"
        link: Link

    class Entered(Aggregate.Event):
        TOPIC = "adjudicator.Match.Entered"
        link: Link

        def apply(self, match: "Match") -> None:
            match.match_log.add(self.link)

    def __init__(self, link: Link) -> None:
        self.match_log = MatchLog.for_stored(link)
        self.match_log.add(link)

    @classmethod
    def open(cls, link: Link) -> "Match":
        match_id = UUID(link.entry.opening.match_id)
        return cls._create(cls.Created, id=match_id, timestamp=_time_of(link), link=link)

    def enter(self, link: Link) -> None:
        """As `trigger_event` would, without its checks of the event's class at every move."""
        event = self.Entered(  # type: ignore[call-arg]
            originator_id=self.id,
            originator_version=self.version + 1,
            timestamp=_time_of(link),
            link=link,
        )
        event.mutate(self)
        self.pending_events.append(event)


def _time_of(link: Link) -> datetime:
    return datetime.fromtimestamp(link.entry.time / 1e6, UTC)


class EntryMapper(Mapper[UUID]):
    """Stores an event as exactly the bytes that were chained and signed."""

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        event = cast(Match.Entered, domain_event)
        return StoredEvent(
            event.originator_id, event.originator_version, event.TOPIC, event.link.stored
        )

    def to_domain_event(self, stored_event: StoredEvent) -> DomainEventProtocol[UUID]:
        link = Link.read(stored_event.state)
        event_class = resolve_topic(stored_event.topic)
        fields: dict[str, Any] = {
            "originator_id": stored_event.originator_id,
            "originator_version": stored_event.originator_version,
            "timestamp": _time_of(link),
            "link": link,
        }
        if event_class is Match.Created:
            fields["originator_topic"] = Match.TOPIC
        return cast(DomainEventProtocol[UUID], event_class(**fields))

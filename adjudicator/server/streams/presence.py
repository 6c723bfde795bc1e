"""Which seats have a stream open, for the streams that have asked to be told."""

from collections import Counter
from collections.abc import Callable

from adjudicator import v1 as pb
from adjudicator.engine.seats import Seat


class Presence:
    def __init__(self) -> None:
        self._streams: dict[str, Counter[Seat]] = {}
        self._listeners: dict[str, set[Callable[[], None]]] = {}

    def of(self, match_id: str) -> pb.Presence:
        return pb.Presence(connected=sorted(self._streams.get(match_id, ())))

    def count(self, match_id: str, seat: Seat, change: int) -> None:
        """One more of the seat's streams has opened, or one has closed."""
        streams = self._streams.setdefault(match_id, Counter())
        was_connected = seat in streams
        # Adding counters drops a seat that has none left.
        streams += Counter({seat: change})
        if not streams:
            del self._streams[match_id]
        if was_connected != (seat in streams):
            for changed in tuple(self._listeners.get(match_id, ())):
                changed()

    def listen(self, match_id: str, changed: Callable[[], None]) -> None:
        self._listeners.setdefault(match_id, set()).add(changed)

    def stop_listening(self, match_id: str, changed: Callable[[], None]) -> None:
        self._listeners[match_id].remove(changed)
        if not self._listeners[match_id]:
            del self._listeners[match_id]

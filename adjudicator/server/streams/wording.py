"""Adds the wording to the updates of a stream that asked for it."""

from adjudicator import v1 as pb
from adjudicator.engine.seats import Viewer
from adjudicator.matches.live import LiveMatch
from adjudicator.server.access import Access
from adjudicator.wording.narrator import Narrator


class StreamWording:
    """Give it each update that the stream sends, in order."""

    def __init__(self, access: Access, viewer: Viewer) -> None:
        self._access = access
        self._viewer = viewer
        self._narrator: Narrator | None = None

    def of_snapshot(self, match: LiveMatch, update: bytes) -> bytes:
        self._narrator = Narrator(self._access.names(match), self._viewer)
        return _field(self._narrator.word(pb.Update.FromString(update)))

    def of_step(self, match: LiveMatch, step: int, update: bytes) -> bytes:
        if self._narrator is None:
            names = self._access.names(match)
            self._narrator = Narrator.after(step - 1, match.match_log, names, self._viewer)
        view = match.entry_view_at(step)
        return _field(
            self._narrator.word_entry(pb.Update.FromString(update), view.entry, view.facts)
        )


def _field(wording: pb.Wording) -> bytes:
    """To append to a serialised update, which protobuf merges it with."""
    return pb.Update(wording=wording).SerializeToString()

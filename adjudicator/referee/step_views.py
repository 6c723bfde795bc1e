"""The views of a match's steps, each made once for all who read it at about the same time."""

from functools import lru_cache
from typing import Final, cast
from weakref import ref

from adjudicator import v1 as pb
from adjudicator.engine.seats import Viewer
from adjudicator.record import codec
from adjudicator.referee import views
from adjudicator.referee.referee import Referee
from adjudicator.referee.views import EntryView

# How many steps and snapshots, of all matches together, are kept ready for their next reader.
SHARED_VIEWS: Final = 256
# How many of the steps in one commit are pushed without being read back from the log.
RECENT_STEPS: Final = 16


class StepViews:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.match_log = referee.match_log
        self.definitions = referee.definitions
        # The views of the steps that were made here, until the commit has pushed them.
        self._recent: dict[int, EntryView] = {}

    def has_at_hand(self, step: int) -> bool:
        return step in self._recent

    def entry_view_at(self, step: int) -> EntryView:
        pending = self.match_log.standing.decision.id
        if not (view := self._recent.get(step)):
            return _shared_entry_view(ref(self), step, pending)
        if step != self.match_log.step and view.entry.outcome.standing.decision.id != pending:
            # A decision that is past has no options.
            view = EntryView(view.entry, view.facts, None, self.definitions, view.table)
        return view

    def announced(self) -> None:
        """Whoever asks for these steps from now on gets them from the log."""
        self._recent.clear()

    def snapshot(self, viewer: Viewer) -> pb.Update:
        """How the match stands, with the whole table and no account of how it came about."""
        return pb.Update.FromString(self.serialised_snapshot(viewer))

    def serialised_snapshot(self, viewer: Viewer) -> bytes:
        return _shared_snapshot(ref(self), self.match_log.step, viewer)

    def _keep_at_hand(self, step: int, view: EntryView) -> None:
        self._recent[step] = view
        self._recent.pop(step - RECENT_STEPS, None)

    def _entry_view(self, entry: pb.Entry) -> EntryView:
        facts = codec.facts_of(entry)
        pending = entry.outcome.standing.decision.id == self.match_log.standing.decision.id
        anew = views.rebuilds_table(facts)
        table = self.match_log.table(self.definitions, entry.step) if anew else None
        return EntryView(
            entry, facts, self.referee.decision if pending else None, self.definitions, table
        )


# An audience reads the same step at about the same time, so its first reader works for all.
# The references are weak, so that these caches keep no match in memory.
@lru_cache(maxsize=SHARED_VIEWS)
def _shared_entry_view(reference: ref[StepViews], step: int, pending_decision: int) -> EntryView:
    """`pending_decision` is only a key: a view has the options while its decision is pending."""
    match = cast(StepViews, reference())
    return match._entry_view(match.match_log.entry_at(step))


@lru_cache(maxsize=SHARED_VIEWS)
def _shared_snapshot(reference: ref[StepViews], step: int, viewer: Viewer) -> bytes:
    match = cast(StepViews, reference())
    update = pb.Update.FromString(match.entry_view_at(step).standing(viewer))
    views.write_table(update.table, match.referee.table, match.definitions, viewer)
    return update.SerializeToString()

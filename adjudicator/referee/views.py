"""Entries and tables as one viewer is told of them. All of it passes the engine's filter."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from google.protobuf.timestamp_pb2 import Timestamp

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Decision
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.facts import Fact, Rewound
from adjudicator.engine.legality import prompt_of
from adjudicator.engine.seats import JUDGE, SPECTATOR, Seat, Viewer, only
from adjudicator.engine.table import Table
from adjudicator.engine.text import Text
from adjudicator.engine.visibility import view_of
from adjudicator.record import codec, wire
from adjudicator.record.match_log import MatchLog, is_step, options_of
from adjudicator.record.options import serialised_options
from adjudicator.record.serialised_facts import SerialisedFacts
from adjudicator.referee import clocks, proposals

_VIEW_FIELDS = pb.View.DESCRIPTOR.fields_by_name
_DECISION, _MOVE = pb.Update.DECISION_FIELD_NUMBER, pb.Update.MOVE_FIELD_NUMBER
_mover = wire.part(pb.Update, "seat", "by_order")


@dataclass(slots=True)
class EntryView:
    """An entry with what it takes to tell of it. `decision` is set while that is pending.

    Updates are put together from serialised parts, which protobuf merges when it reads them one
    after another. So what two viewers or two steps share is converted once. A message field
    must not be in two parts, since protobuf.js would keep only the last.
    """

    entry: pb.Entry
    facts: list[Fact]
    decision: Decision | None
    definitions: Definitions
    # The table afterwards, for an entry whose facts can't be followed one by one.
    table: Table | None = None
    # How the match stands apart from its decision, and the decision without its options.
    _standing: bytes = b""
    _question: bytes = b""
    _updates: dict[Viewer, bytes] = field(default_factory=dict)

    def standing(self, viewer: Viewer) -> bytes:
        """The part of an update that says how the match stands."""
        if not self._standing:
            standing = self.entry.outcome.standing
            self._standing = _standing(self.entry, standing)
            if standing.HasField("decision"):
                asked = standing.decision
                prompt = prompt_of(self.definitions, asked.kind, asked.card)
                self._question = asked.SerializeToString() + _prompt[prompt]
        # A refused move leaves the decision pending, but its update doesn't tell of it.
        if not (question := self._question):
            return self._standing
        if self.decision and viewer & only(self.decision.seat):
            question += serialised_options(self.decision.options)
        return self._standing + wire.field(_DECISION, question)

    def update(self, viewer: Viewer) -> bytes:
        if update := self._updates.get(viewer):
            return update
        if not isinstance(self.facts, SerialisedFacts):
            self.facts = SerialisedFacts(self.facts, self.definitions.layout)
        update = self.standing(viewer) + _happening(self.entry, viewer) + self.facts.update(viewer)
        if self.table:
            write_table((rest := pb.Update()).table, self.table, self.definitions, viewer)
            update += rest.SerializeToString()
        self._updates[viewer] = update
        return update


def rebuilds_table(facts: list[Fact]) -> bool:
    return bool(facts) and type(facts[0]) is Rewound


def info(match_log: MatchLog) -> pb.MatchInfo:
    opening = match_log.opening
    match = pb.MatchInfo(
        id=match_log.match_id,
        rulebook=opening.rulebook,
        edition=opening.edition,
        options=options_of(opening, match_log.joins),
        seed_commitment=match_log.commitment,
        players=opening.players,
        labels=opening.labels,
        clocks=opening.clocks,
        registered=sorted(opening.decks),
        seats=match_log.seats,
        standing_orders=match_log.format.standing_orders,
        proposals=proposals.allowed(match_log),
        open_deck_lists=opening.open_deck_lists,
        tournament=opening.tournament if match_log.tournament_id else None,
        card_limits=opening.card_limits if opening.HasField("card_limits") else None,
    )
    match.create_time.FromMicroseconds(match_log.created)
    return match


def decks(match_log: MatchLog, viewer: Viewer) -> dict[Seat, pb.Deck]:
    """The deck lists that a viewer may read. Open ones wait until no seat can change its own."""
    brought = {**match_log.joins, **match_log.opening.decks}
    settled = {*match_log.joins, *codec.seats_out(match_log.standing)} >= set(match_log.seats)
    are_open = match_log.opening.open_deck_lists and settled
    return {
        seat: each.deck
        for seat, each in brought.items()
        if each.HasField("deck") and (are_open or viewer & only(seat))
    }


def summary(match_log: MatchLog) -> pb.MatchSummary:
    standing = match_log.standing
    return pb.MatchSummary(
        match=info(match_log),
        status=standing.status,
        step=match_log.step,
        result=codec.with_places(standing.result) if standing.HasField("result") else None,
        calling=standing.calling,
        hold=standing.hold,
        released=standing.released,
        entries=len(match_log.stored),
    )


def _happening(entry: pb.Entry, viewer: Viewer) -> bytes:
    """The part of an update that tells of the entry's input."""
    seat, outcome = entry.seat, entry.outcome
    if not entry.HasField("submission"):
        _write_other_input(other := pb.Update(seat=seat), entry, viewer)
        told = other.SerializeToString()
    elif viewer & only(seat):
        sent = entry.submission
        told = _mover[seat, sent.by_order] + wire.field(_MOVE, sent.move.SerializeToString())
        if outcome.HasField("refusal"):
            told += pb.Update(refusal=outcome.refusal).SerializeToString()
    else:
        return _move_of_another[seat, None if outcome.fault else entry.submission.move.kind]
    return told + pb.Update(fault=outcome.fault).SerializeToString() if viewer == JUDGE else told


@wire.Remembered
def _move_of_another(made: tuple[Seat, str | None]) -> bytes:
    seat, kind = made
    move = None if kind is None else pb.Move(kind=kind)
    return pb.Update(seat=seat, move=move).SerializeToString()


def _write_other_input(into: pb.Update, entry: pb.Entry, viewer: Viewer) -> None:
    if entry.HasField("join"):
        into.joined = True
    elif entry.HasField("opening"):
        into.created = f"{entry.opening.rulebook}@{entry.opening.edition}"
    elif entry.HasField("call"):
        into.call.message = entry.call.message if viewer & only(entry.seat) else ""
    elif entry.HasField("orders"):
        if viewer & only(entry.seat):
            into.orders.CopyFrom(entry.orders)
    elif entry.HasField("proposing"):
        into.proposing.kind, into.proposing.step = entry.proposing.kind, entry.proposing.step
    elif entry.HasField("proposal_answer"):
        into.proposal_answer.CopyFrom(entry.proposal_answer)
    elif entry.HasField("timeout"):
        into.timeout.CopyFrom(entry.timeout)
    elif entry.HasField("downtime"):
        into.downtime = entry.downtime
    elif entry.HasField("look"):
        into.judge, into.look = entry.judge, entry.look
    elif entry.HasField("act"):
        into.judge = entry.judge
        into.act.CopyFrom(entry.act)
        if viewer != JUDGE and entry.act.HasField("correct"):
            # They may name hidden cards.
            into.act.correct.ClearField("changes")
        if viewer == SPECTATOR:
            into.act.reason = ""


def write_update(into: pb.Update, entry_view: EntryView, viewer: Viewer) -> None:
    into.MergeFromString(entry_view.update(viewer))


def _standing(entry: pb.Entry, standing: pb.Entry.Standing) -> bytes:
    """What every viewer is told of how the match stands, apart from its decision."""
    update = pb.Update()
    update.step, update.status = entry.step, standing.status
    _write_time(update.time, entry.time)
    # Held, or protobuf would wrap it afresh at each use.
    clock = standing.clock
    clocks.write_clock(update.clock, clock)
    if deadline := clocks.decision_deadline(standing):
        _write_time(update.deadline, deadline)
    if standing.calling or standing.hold or standing.out:
        update.out.extend(standing.out)
        update.calling.extend(standing.calling)
        update.hold = standing.hold
    if standing.HasField("proposal"):
        update.proposal.CopyFrom(standing.proposal)
    if standing.HasField("result"):
        update.result.CopyFrom(codec.with_places(standing.result))
    return update.SerializeToString()


@wire.Remembered
def _prompt(prompt: Text) -> bytes:
    codec.write_text((decision := pb.Decision()).prompt, prompt)
    return decision.SerializeToString()


def _write_time(into: Timestamp, microseconds: int) -> None:
    into.seconds, into.nanos = microseconds // 10**6, microseconds % 10**6 * 1000


def write_question(into: pb.Decision, definitions: Definitions, decision: Decision | None) -> None:
    """Add the prompt to a decision that has its kind, and the options if they may be shown."""
    codec.write_text(into.prompt, prompt_of(definitions, into.kind, into.card))
    if decision:
        into.MergeFromString(serialised_options(decision.options))


def write_table(into: pb.Table, table: Table, definitions: Definitions, viewer: Viewer) -> None:
    into.Clear()
    view = view_of(table, definitions, viewer)
    for name, seen in view.zones.items():
        zone = into.zones[name]
        zone.size, zone.complete = seen.size, seen.complete
        for card in seen.cards:
            codec.write_card(zone.cards.add(), card)
    codec.write_values(into.values, view.values)


def view_in(update: pb.Update) -> pb.View:
    """The view in an update that has the whole table."""
    fields = {each.name: value for each, value in update.ListFields()}
    return pb.View(**{name: fields[name] for name in fields if name in _VIEW_FIELDS})


def replay(
    match_log: MatchLog, definitions: Definitions, viewer: Viewer, to_step: int | None = None
) -> Iterator[pb.Update]:
    """The log as it is now, as a viewer saw it. The last update has the table too."""
    if to_step is not None:
        match_log.check_step(to_step)
    return _replay(match_log.entries(to_step), definitions, viewer)


def _replay(
    entries: Iterator[pb.Entry], definitions: Definitions, viewer: Viewer
) -> Iterator[pb.Update]:
    table, update, latest = Table(definitions.layout), None, None
    for entry in entries:
        if not is_step(entry) and not viewer & (only(entry.seat) if entry.seat else JUDGE):
            continue
        if update is not None:
            yield update
        facts = codec.facts_of(entry)
        entry_view = EntryView(
            entry, facts, None, definitions, table if rebuilds_table(facts) else None
        )
        for fact in facts:
            table.apply(fact)
        update = pb.Update()
        if is_step(entry):
            latest = entry_view
        elif latest:
            # A refused move or a look leaves the match as it stood.
            entry.outcome.standing.CopyFrom(latest.entry.outcome.standing)
        write_update(update, entry_view, viewer)
    if update is not None:
        write_table(update.table, table, definitions, viewer)
        yield update

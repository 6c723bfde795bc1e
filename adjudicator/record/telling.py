"""Entries and tables as one viewer is told of them. All of it passes the engine's filter."""

from collections.abc import Iterator
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Decision, Option, Slot
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import Malformed
from adjudicator.engine.facts import Fact, Rewound
from adjudicator.engine.legality import prompt_of
from adjudicator.engine.seats import JUDGE, SPECTATOR, Viewer, only
from adjudicator.engine.table import Table
from adjudicator.engine.visibility import seen_as, view_of
from adjudicator.record import clocks, codec
from adjudicator.record.ledger import Ledger, is_step

_VIEW_FIELDS = pb.View.DESCRIPTOR.fields_by_name


class Told(NamedTuple):
    """An entry with what it takes to tell of it. `decision` is set while that is pending."""

    entry: pb.Entry
    facts: list[Fact]
    decision: Decision | None
    definitions: Definitions
    # The table afterwards, for an entry whose facts can't be followed one by one.
    table: Table | None = None


def lays_table_anew(facts: list[Fact]) -> bool:
    return bool(facts) and type(facts[0]) is Rewound


def info(ledger: Ledger) -> pb.MatchInfo:
    opening = ledger.opening
    match = pb.MatchInfo(
        id=ledger.match_id,
        rulebook=opening.rulebook,
        edition=opening.edition,
        options=opening.options,
        seed_commitment=ledger.commitment,
        players=opening.players,
        labels=opening.labels,
        clocks=opening.clocks,
        registered=sorted(opening.decks),
    )
    match.create_time.FromMicroseconds(ledger.created)
    return match


def summary(ledger: Ledger) -> pb.MatchSummary:
    standing = ledger.standing
    return pb.MatchSummary(
        match=info(ledger),
        status=standing.status,
        step=ledger.step,
        result=standing.result if standing.HasField("result") else None,
        calling=standing.calling,
        hold=standing.hold,
        released=standing.released,
    )


def _write_happening(into: pb.Update, entry: pb.Entry, viewer: Viewer) -> None:
    outcome = entry.outcome
    into.seat = entry.seat
    if entry.HasField("submission"):
        if viewer & only(entry.seat):
            into.move.CopyFrom(entry.submission.move)
            if outcome.HasField("refusal"):
                into.refusal.CopyFrom(outcome.refusal)
        elif not outcome.fault:
            into.move.kind = entry.submission.move.kind
    elif entry.HasField("join"):
        into.joined = True
    elif entry.HasField("opening"):
        into.created = f"{entry.opening.rulebook}@{entry.opening.edition}"
    elif entry.HasField("call"):
        into.call.message = entry.call.message if viewer & only(entry.seat) else ""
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
    if viewer == JUDGE:
        into.fault = outcome.fault


def write_update(into: pb.Update, told: Told, viewer: Viewer) -> None:
    _write_happening(into, told.entry, viewer)
    outcome = told.entry.outcome
    if told.table:
        write_table(into.table, told.table, told.definitions, viewer)
    layout, facts = told.definitions.layout, into.facts
    for index, fact in enumerate(told.facts):
        seen = seen_as(fact, layout, viewer)
        if seen is fact:
            facts.append(outcome.facts[index].fact)
        elif seen is not None:
            codec.write_fact(facts.add(), seen)
    write_standing(into, told, viewer)


def write_standing(into: pb.Update, told: Told, viewer: Viewer) -> None:
    entry, standing = told.entry, told.entry.outcome.standing
    into.step, into.status = entry.step, standing.status
    seconds, microseconds = divmod(entry.time, 1_000_000)
    into.time.seconds, into.time.nanos = seconds, microseconds * 1000
    into.clock.CopyFrom(standing.clock)
    if deadline := clocks.decision_deadline(standing):
        into.deadline.seconds, into.deadline.nanos = deadline // 10**6, deadline % 10**6 * 1000
    if standing.calling or standing.hold:
        into.calling.extend(standing.calling)
        into.hold = standing.hold
    if standing.HasField("result"):
        into.result.CopyFrom(standing.result)
    if standing.HasField("decision"):
        into.decision.CopyFrom(standing.decision)
        shown = told.decision if viewer & only(standing.decision.seat) else None
        write_question(into.decision, told.definitions, shown)


def write_question(into: pb.Decision, definitions: Definitions, decision: Decision | None) -> None:
    """Add the prompt to a decision that has its kind, and the options if they may be shown."""
    codec.write_text(into.prompt, prompt_of(definitions, into.kind, into.card))
    for option in decision.options if decision else ():
        _write_option(into.options.add(), option)


def _write_option(into: pb.Option, option: Option) -> None:
    codec.write_text(into.label, option.label)
    codec.write_move(into.default_move, option.default())
    for slot in option.slots:
        if slot.maximum:
            _write_slot(into.slots.add(), slot)


def _write_slot(into: pb.Slot, slot: Slot) -> None:
    into.name, into.minimum, into.maximum = slot.name, slot.minimum, slot.maximum
    into.ordered, into.repeats, into.automatic = slot.ordered, slot.repeats, slot.automatic
    into.candidates.extend(slot.candidates)
    for candidate, label in slot.labels.items():
        codec.write_text(into.labels[candidate], label)
    for need in slot.needs:
        written = into.needs.add(weights=need.weights, at_least=need.at_least)
        codec.write_text(written.label, need.label)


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
    fields = {field.name: value for field, value in update.ListFields()}
    return pb.View(**{name: fields[name] for name in fields if name in _VIEW_FIELDS})


def replay(
    ledger: Ledger, definitions: Definitions, viewer: Viewer, to_step: int | None = None
) -> Iterator[pb.Update]:
    """The log as it is now, as a viewer saw it. The last update has the table too."""
    if to_step is not None and not 1 <= to_step <= ledger.step:
        raise Malformed(f"there is no step {to_step}: the match has steps 1 to {ledger.step}")
    return _replay(ledger.entries(to_step), definitions, viewer)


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
        told = Told(entry, facts, None, definitions, table if lays_table_anew(facts) else None)
        for fact in facts:
            table.apply(fact)
        update = pb.Update()
        if is_step(entry):
            latest = told
        elif latest:
            # A refused move or a look leaves the match as it stood.
            entry.outcome.standing.CopyFrom(latest.entry.outcome.standing)
        write_update(update, told, viewer)
    if update is not None:
        write_table(update.table, table, definitions, viewer)
        yield update

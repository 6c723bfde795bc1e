"""Entries and tables as one viewer is told of them. All of it passes the engine's filter."""

from collections.abc import Iterator
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Decision, Option, Slot
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import Malformed
from adjudicator.engine.facts import Fact
from adjudicator.engine.legality import prompt_of
from adjudicator.engine.seats import JUDGE, Viewer, only
from adjudicator.engine.table import Table
from adjudicator.engine.visibility import seen_as, view_of
from adjudicator.record import codec
from adjudicator.record.ledger import Ledger, is_step


class Told(NamedTuple):
    """An entry with what it takes to tell of it. `decision` is set while that is pending."""

    entry: pb.Entry
    facts: list[Fact]
    decision: Decision | None
    definitions: Definitions


def info(ledger: Ledger) -> pb.MatchInfo:
    opening = ledger.opening
    match = pb.MatchInfo(
        id=ledger.match_id,
        rulebook=opening.rulebook,
        edition=opening.edition,
        options=opening.options,
        seed_commitment=ledger.commitment,
    )
    match.create_time.FromMicroseconds(ledger.created)
    return match


def write_update(into: pb.Update, told: Told, viewer: Viewer) -> None:
    entry, outcome = told.entry, told.entry.outcome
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
    if viewer == JUDGE:
        into.fault = outcome.fault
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
    view = view_of(table, definitions, viewer)
    for name, seen in view.zones.items():
        zone = into.zones[name]
        zone.size, zone.complete = seen.size, seen.complete
        for card in seen.cards:
            codec.write_card(zone.cards.add(), card)
    codec.write_values(into.values, view.values)


def view_in(update: pb.Update) -> pb.View:
    """The view in an update that has the whole table."""
    return pb.View(
        step=update.step,
        status=update.status,
        table=update.table,
        decision=update.decision if update.HasField("decision") else None,
        result=update.result if update.HasField("result") else None,
    )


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
        if not is_step(entry) and not viewer & only(entry.seat):
            continue
        if update is not None:
            yield update
        told = Told(entry, codec.facts_of(entry), None, definitions)
        for fact in told.facts:
            table.apply(fact)
        update = pb.Update()
        if is_step(entry):
            latest = told
        elif latest:
            # A refused move leaves the match as it stood.
            entry.outcome.standing.CopyFrom(latest.entry.outcome.standing)
        write_update(update, told, viewer)
    if update is not None:
        write_table(update.table, table, definitions, viewer)
        yield update

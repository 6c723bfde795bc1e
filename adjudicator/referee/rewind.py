"""Rewinds and corrections. Each builds a new run, so one that fails leaves the match as it was."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Move, Refusal
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.errors import InvalidInput, NotAllowed, RulebookError, unknown
from adjudicator.engine.facts import Fact, Moved, Revealed, Value
from adjudicator.engine.game import Setup
from adjudicator.engine.positions import plain, read_value
from adjudicator.engine.rewinding import Rewinding
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.runner import Run
from adjudicator.engine.seats import VIEWER_OF, Seat
from adjudicator.engine.shuffling import reshuffle_key
from adjudicator.engine.table import Card, Table
from adjudicator.record import codec
from adjudicator.record.match_log import MatchLog
from adjudicator.referee.correction_check import check_correction
from adjudicator.referee.reshuffle import Unseen
from adjudicator.referee.restore import Cut, cut_at_last_boundary, restore

CORRECTION: Final = "match.correction"


class RestartedRun(NamedTuple):
    run: Run
    facts: list[Fact]
    repeated: list[tuple[Seat, Move]]


def cut_at_step(match_log: MatchLog, definitions: Definitions, step: int) -> Cut:
    match_log.check_step(step)
    if not match_log.entry_at(step).outcome.standing.HasField("decision"):
        raise NotAllowed(
            f"no decision was pending at step {step}; name a step at which one was"
        ).because("no_decision_at_step", step=step)
    return cut_at_last_boundary(match_log, definitions, step)


def rewind(
    match_log: MatchLog, rulebook: Rulebook, setup: Setup, act: pb.Act.Rewind
) -> RestartedRun:
    """Go back to the step's boundary, and repeat the moves that led from there to the step."""
    definitions = rulebook.definitions
    cut = cut_at_step(match_log, definitions, act.step)
    boundary = cut.table.copy()
    then = restore(rulebook, setup, cut)
    step, unseen = match_log.step + 1, Unseen(cut) if act.reshuffle else None
    if unseen and match_log.format.redraws_after_reshuffle:
        boundary.redraws += unseen.redraws(step)
    rewinding = Rewinding(boundary, match_log.table(definitions).handles_issued, definitions)
    if unseen:
        rewinding.reshuffle(unseen.handles, reshuffle_key(setup.shuffle_key, step))
    run = Run(rulebook, setup, rewinding.table)
    facts = rewinding.facts + run.start(cut.procedure)
    repeated = [(seat, rewinding.repeat(move)) for seat, move in then.moves]
    for seat, move in repeated:
        outcome = run.submit(seat, move)
        if isinstance(outcome, Refusal):
            raise RulebookError(f"a move since the boundary is no longer legal ({outcome.rule})")
        facts += outcome
    return RestartedRun(run, facts, repeated)


def correct(
    match_log: MatchLog,
    rulebook: Rulebook,
    setup: Setup,
    changes: Iterable[pb.Correction],
    *,
    check: bool,
) -> RestartedRun:
    """Go back to the last boundary, change the table, and ask afresh under the current code."""
    definitions = rulebook.definitions
    cut = cut_at_last_boundary(match_log, definitions)
    now = cut.table.copy()
    handles_then = {card: handle for handle, card in now.cards.items()}
    for _, facts in cut.after:
        for fact in facts:
            now.apply(fact)
    rewinding = Rewinding(cut.table, now.handles_issued, definitions)
    run = Run(rulebook, setup, rewinding.table)
    # Before any of them moves and takes a new handle.
    cards = {card: rewinding.card(handle) for card, handle in handles_then.items()}
    for index, change in enumerate(changes):
        try:
            named = _card_named(now, definitions, change.card) if change.card else None
            if named and named not in cards:
                raise InvalidInput(
                    "that card was made after the last boundary, and goes with it"
                ).because("card_too_new")
            value = _renamed(codec.read_value(change.value), now, cards)
            _apply(run, cards[named] if named else None, change, plain(value))
        except InvalidInput as error:
            raise error.within("changes", index) from None
    corrections = run.game.facts
    if check and corrections:
        check_correction(rulebook, setup, cut.procedure, rewinding.facts, corrections)
    return RestartedRun(run, rewinding.facts + corrections + run.start(cut.procedure), [])


def _card_named(table: Table, definitions: Definitions, written: str) -> Card:
    if written in table.cards:
        return table.cards[written]
    name, _, zone = written.partition("@")
    entry = definitions.card_named(name)
    copies = [
        card
        for each, cards in table.zones.items()
        for card in cards
        if entry and card.kind == entry.id and zone in ("", each)
    ]
    zones = sorted({card.zone for card in copies})
    if not copies:
        raise InvalidInput(f"no card on the table is {written!r}").because("no_such_card")
    if len(zones) > 1:
        raise InvalidInput(
            f"{name} is in {', '.join(zones)}; write {name}@{zones[0]}, or its handle"
        ).because("card_ambiguous")
    return copies[0]


def _renamed(value: Value, now: Table, cards: Mapping[Card, Card]) -> Value:
    """A judge names cards by the handles in view, which the correction replaces."""
    if isinstance(value, tuple):
        return tuple(_renamed(item, now, cards) for item in value)
    named = now.cards.get(value) if isinstance(value, str) else None
    return cards[named].handle if named and named in cards else value


def _apply(run: Run, card: Card | None, change: pb.Correction, value: object) -> None:
    game, definitions = run.game, run.rulebook.definitions
    if bool(change.zone) == bool(change.key) or (change.zone and not card):
        raise InvalidInput("a change has a card and a zone, or a key and a value").because(
            "change_incomplete"
        )
    if card and change.zone:
        if change.zone not in game.zones:
            raise InvalidInput(unknown("zone", change.zone, game.zones))
        bottom = len(game.zones[change.zone]) - (card.zone == change.zone)
        index = min(change.index, bottom) if change.HasField("index") else bottom
        game.move(card, change.zone, CORRECTION, index=index)
    elif card:
        if change.key not in definitions.marks:
            raise InvalidInput(unknown("mark", change.key, definitions.marks))
        spec = definitions.marks[change.key]
        mark = None if value is None else read_value(spec, value, (), game.seats)
        game.mark(card, change.key, mark, CORRECTION)
    else:
        if change.key not in definitions.value_audiences:
            raise InvalidInput(unknown("value", change.key, definitions.value_audiences))
        spec = definitions.value_spec(change.key)
        game.set(change.key, read_value(spec, value, (), game.seats), CORRECTION)


def sightings(match_log: MatchLog, definitions: Definitions, act: pb.Act) -> Iterator[pb.Sighting]:
    """The hidden cards that each seat has seen in the play that an act takes back.

    They are those of the log as it is now, and are found only as the caller iterates.
    """
    seats = match_log.seats
    if act.HasField("rewind"):
        entries = map(match_log.entry_at, range(act.rewind.step + 1, match_log.step + 1))
        return _sightings_in(((entry, codec.facts_of(entry)) for entry in entries), seats)
    if act.HasField("correct") or (
        act.HasField("release_hold") and match_log.standing.hold == pb.HOLD_FAULT
    ):
        return _sightings_in(cut_at_last_boundary(match_log, definitions).after, seats)
    return iter(())


def _sightings_in(
    undone: Iterable[tuple[pb.Entry, list[Fact]]], seats: tuple[Seat, ...]
) -> Iterator[pb.Sighting]:
    for entry, facts in undone:
        for fact in facts:
            if isinstance(fact, Moved | Revealed) and fact.card:
                zone = fact.origin if isinstance(fact, Moved) else fact.zone
                for seat in seats:
                    if fact.seen_by & ~fact.seen_before & VIEWER_OF[seat]:
                        yield pb.Sighting(
                            seat=seat, step=entry.step, kind=fact.card.kind, zone=zone
                        )

"""Values, moves and facts, to and from protobuf.

Writers fill a message in place, which costs far less than building one and copying it.
"""

from collections.abc import Iterable, Mapping
from typing import Final, get_args

from google.protobuf.internal.containers import MessageMap

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Decision, Move, Refusal
from adjudicator.engine.facts import (
    Announced,
    Boundary,
    Cause,
    Created,
    Ended,
    Ending,
    Fact,
    LotDrawn,
    Marks,
    Moved,
    Reshuffled,
    Revealed,
    Rewound,
    Set,
    Shown,
    Shuffled,
    Value,
    WentOut,
)
from adjudicator.engine.seats import (
    DRAW,
    EVERYONE,
    SEATS,
    SPECTATOR,
    Audience,
    Seat,
    opponent,
    viewpoints,
)
from adjudicator.engine.shuffling import Redraw
from adjudicator.engine.text import Text
from adjudicator.record import wire

ENDING_CODES: Final = {name: pb.Ending.Value(f"ENDING_{name.upper()}") for name in get_args(Ending)}
ENDINGS: Final[dict[int, Ending]] = {code: name for name, code in ENDING_CODES.items()}
_VIEWERS_OF_TWO: Final = sum(viewpoints(SEATS).values())


def write_text(into: pb.Text, text: Text) -> None:
    into.en, into.ja = text


def read_text(text: pb.Text) -> Text:
    return Text(text.en, text.ja)


def write_value(into: pb.Value, value: Value) -> None:
    if isinstance(value, str):
        into.word = value
    elif isinstance(value, bool):
        into.flag = value
    elif isinstance(value, int):
        into.number = value
    elif value is not None:
        into.list.SetInParent()
        for item in value:
            write_value(into.list.items.add(), item)


def read_value(value: pb.Value) -> Value:
    match value.WhichOneof("kind"):
        case "word":
            return value.word
        case "flag":
            return value.flag
        case "number":
            return value.number
        case "list":
            return tuple(read_value(item) for item in value.list.items)
    return None


def write_values(into: MessageMap[str, pb.Value], values: Marks) -> None:
    for key, value in values.items():
        write_value(into[key], value)


def read_values(values: Mapping[str, pb.Value]) -> dict[str, Value]:
    return {key: read_value(values[key]) for key in sorted(values)}


def write_move(into: pb.Move, move: Move) -> None:
    into.kind = move.kind
    for slot, picks in move.picks.items():
        for pick in picks:
            into.picks.add(slot=slot, id=pick)


def read_move(move: pb.Move) -> Move:
    picks: dict[str, tuple[str, ...]] = {}
    # A slice, since protobuf ends an iteration by raising, which costs more than the loop.
    for pick in move.picks[:]:
        picks[pick.slot] = (*picks.get(pick.slot, ()), pick.id)
    return Move(move.kind, picks)


def write_decision(into: pb.Decision, decision: Decision) -> None:
    """The public part, which is also the stored one."""
    into.seat, into.kind = decision.seat, decision.kind
    into.rule, into.card = decision.rule, decision.card


def write_refusal(into: pb.Refusal, refusal: Refusal) -> None:
    into.rule = refusal.rule
    write_text(into.message, refusal.message)


def write_result(into: pb.Result, ended: Ended) -> None:
    store_result(into, ended)
    into.places.update(ended.places)


def store_result(into: pb.Result, ended: Ended) -> None:
    """The log leaves out the places of two seats, which follow from the winner."""
    into.Clear()
    into.winner, into.ending = ended.winner, ENDING_CODES[ended.ending]
    if len(ended.places) > len(SEATS):
        into.places.update(ended.places)


def places_in(result: pb.Result) -> dict[Seat, int]:
    """Each seat's place in a result, stored or sent. Empty if the match has no winner or draw."""
    places, winner = dict(result.places), result.winner
    if winner and not places:
        places = dict.fromkeys(SEATS, 1) if winner == DRAW else {winner: 1, opponent(winner): 2}
    return dict(sorted(places.items()))


def with_places(stored: pb.Result) -> pb.Result:
    """A stored result as it is sent."""
    return pb.Result(winner=stored.winner, ending=stored.ending, places=places_in(stored))


def _write_seat_out(into: pb.SeatOut, went: WentOut) -> None:
    into.seat, into.place, into.ending = went.seat, went.place, ENDING_CODES[went.ending]


def write_seats_out(
    standing: pb.Entry.Standing | pb.RuleOnPositionResponse | pb.Update, out: Iterable[WentOut]
) -> None:
    standing.ClearField("out")
    for went in out:
        _write_seat_out(standing.out.add(), went)


def seats_out(
    standing: pb.Entry.Standing | pb.RuleOnPositionResponse | pb.Update,
) -> dict[Seat, WentOut]:
    return {out.seat: _read_seat_out(out, Cause("match.out")) for out in standing.out}


def _read_seat_out(out: pb.SeatOut, cause: Cause) -> WentOut:
    return WentOut(cause, out.seat, out.place, ENDINGS[out.ending])


def write_card(into: pb.Card, card: Shown | None) -> None:
    if card is not None:
        into.handle, into.kind, into.owner, marks = card
        if marks:
            write_values(into.marks, marks)


def _read_card(holder: pb.Fact.Created | pb.Fact.Moved | pb.Fact.Revealed) -> Shown | None:
    if not holder.HasField("card"):
        return None
    card = holder.card
    return Shown(card.handle, card.kind, card.owner, read_values(card.marks))


def write_fact(into: pb.Fact, fact: Fact) -> None:
    into.MergeFromString(serialised_fact(fact))


_cause = wire.part(pb.Fact, "rule", "source")
_changed_card = wire.part(pb.Fact.Set, "handle")
_origin = wire.part(pb.Fact.Moved, "kind", "origin")
_old_handle = wire.part(pb.Fact.Moved, "handle")
_destination = wire.part(pb.Fact.Moved, "zone", "index")
_handle = wire.part(pb.Card, "handle")
_face = wire.part(pb.Card, "kind", "owner")
_SET, _MOVED = pb.Fact.SET_FIELD_NUMBER, pb.Fact.MOVED_FIELD_NUMBER
_MOVED_CARD: Final = pb.Fact.Moved.CARD_FIELD_NUMBER


def serialised_fact(fact: Fact) -> bytes:
    """A `Fact`. The kinds that name a handle seldom recur whole, so they are joined from parts."""
    rule, source, _ = fact.cause
    if type(fact) is Moved:
        moved = _origin[fact.kind, fact.origin] + _old_handle[fact.handle]
        moved += _destination[fact.zone, fact.index]
        if fact.card:
            moved += wire.field(_MOVED_CARD, _card(fact.card))
        return _cause[rule, source] + wire.field(_MOVED, moved)
    if type(fact) is Set:
        change = _changed_card[fact.handle] + _change[fact.key, fact.value, repr(fact.value)]
        return _cause[rule, source] + wire.field(_SET, change)
    _write_other_fact(other := pb.Fact(), fact)
    return _cause[rule, source] + other.SerializeToString()


def _card(card: Shown) -> bytes:
    handle, kind, owner, marks = card
    serialised = _handle[handle] + _face[kind, owner]
    for key, value in marks.items():
        serialised += _mark[key, value, repr(value)]
    return serialised


# These keys end with the value's `repr`, which tells True from 1, even inside a list.
@wire.Remembered
def _mark(mark: tuple[str, Value, str]) -> bytes:
    key, value, _ = mark
    write_value((card := pb.Card()).marks[key], value)
    return card.SerializeToString()


@wire.Remembered
def _change(setting: tuple[str, Value, str]) -> bytes:
    key, value, _ = setting
    write_value((change := pb.Fact.Set(key=key)).value, value)
    return change.SerializeToString()


def _write_other_fact(into: pb.Fact, fact: Fact) -> None:
    if type(fact) is Boundary:
        into.boundary = fact.procedure
    elif type(fact) is Announced:
        said = into.announced
        said.topic, said.seat = fact.topic, fact.seat
        said.kind, said.number = fact.kind, fact.number
    elif type(fact) is Created:
        into.created.zone, into.created.index = fact.zone, fact.index
        write_card(into.created.card, fact.card)
    elif type(fact) is Revealed:
        into.revealed.zone, into.revealed.handle = fact.zone, fact.handle
        write_card(into.revealed.card, fact.card)
    elif type(fact) is Shuffled:
        into.shuffled.zone, into.shuffled.number = fact.zone, fact.number
        into.shuffled.order.extend(fact.order)
        into.shuffled.handles.extend(fact.handles)
    elif type(fact) is LotDrawn:
        lot = into.lot_drawn
        lot.number, lot.sides, lot.result = fact.number, fact.sides, fact.result
    elif type(fact) is Ended:
        write_result(into.ended, fact)
    elif type(fact) is WentOut:
        _write_seat_out(into.went_out, fact)
    elif type(fact) is Rewound:
        into.rewound.shuffles = fact.shuffles
        for step, number, places in fact.redraws:
            into.rewound.redraws.add(step=step, number=number, places=places)
    elif type(fact) is Reshuffled:
        into.reshuffled.number = fact.number
        into.reshuffled.handles.extend(fact.handles)
        into.reshuffled.order.extend(fact.order)


def _hidden_mask(audience: Audience) -> int:
    """Has a bit for a, b and spectators if they may not see, and for c to f if they differ from
    spectators. So a seat that the match lacks never sets a bit.
    """
    return audience ^ (EVERYONE if audience & SPECTATOR else _VIEWERS_OF_TWO)


def _audience(hidden_mask: int) -> Audience:
    return hidden_mask ^ (_VIEWERS_OF_TWO if hidden_mask & SPECTATOR else EVERYONE)


_STORED_FACT: Final = pb.StoredFact.FACT_FIELD_NUMBER
_last_shuffle = wire.part(pb.StoredFact, "last_shuffle")


def stored_fact(fact: Fact, serialised: bytes) -> bytes:
    """A `StoredFact`, around what `serialised_fact` gave."""
    if type(fact) is Ended:
        store_result((ended := pb.Fact.FromString(serialised)).ended, fact)
        serialised = ended.SerializeToString()
    seen_by, before = getattr(fact, "seen_by", EVERYONE), getattr(fact, "seen_before", EVERYONE)
    stored = wire.field(_STORED_FACT, serialised)
    stored += _hidden[seen_by, before, fact.cause.card_seen_by]
    if type(fact) is Created and fact.last_shuffle is not None:
        stored += _last_shuffle[fact.last_shuffle]
    return stored


@wire.Remembered
def _hidden(audiences: tuple[Audience, Audience, Audience]) -> bytes:
    now, before, source = map(_hidden_mask, audiences)
    stored = pb.StoredFact(hidden_from=now, hidden_before=before, source_hidden_from=source)
    return stored.SerializeToString()


def facts_of(entry: pb.Entry) -> list[Fact]:
    return [_read_fact(stored) for stored in entry.outcome.facts]


def _read_fact(stored: pb.StoredFact) -> Fact:
    fact = stored.fact
    cause = Cause(fact.rule, fact.source, _audience(stored.source_hidden_from))
    before, seen_by = _audience(stored.hidden_before), _audience(stored.hidden_from)
    match fact.WhichOneof("kind"):
        case "set":
            return Set(cause, fact.set.handle, fact.set.key, read_value(fact.set.value), seen_by)
        case "boundary":
            return Boundary(cause, fact.boundary)
        case "moved":
            moved = fact.moved
            source = (moved.kind, moved.origin, moved.handle)
            return Moved(
                cause, *source, moved.zone, moved.index, _read_card(moved), before, seen_by
            )
        case "announced":
            said = fact.announced
            return Announced(cause, said.topic, said.seat, said.kind, said.number, seen_by)
        case "created":
            created = fact.created
            past = (before, stored.last_shuffle if stored.HasField("last_shuffle") else None)
            return Created(cause, created.zone, created.index, _read_card(created), seen_by, *past)
        case "revealed":
            shown = fact.revealed
            return Revealed(cause, shown.zone, shown.handle, _read_card(shown), before, seen_by)
        case "shuffled":
            pile = fact.shuffled
            return Shuffled(cause, pile.zone, pile.number, tuple(pile.order), tuple(pile.handles))
        case "lot_drawn":
            lot = fact.lot_drawn
            return LotDrawn(cause, lot.number, lot.sides, lot.result)
        case "ended":
            ended = fact.ended
            return Ended(cause, ended.winner, ENDINGS[ended.ending], places_in(ended))
        case "went_out":
            return _read_seat_out(fact.went_out, cause)
        case "rewound":
            redraws = (Redraw(r.step, r.number, tuple(r.places)) for r in fact.rewound.redraws)
            return Rewound(cause, fact.rewound.shuffles, tuple(redraws))
        case "reshuffled":
            anew = fact.reshuffled
            return Reshuffled(cause, anew.number, tuple(anew.handles), tuple(anew.order))
    raise ValueError("a stored fact is of no known kind")

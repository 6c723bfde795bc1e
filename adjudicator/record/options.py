"""A decision's options in protobuf, joined from parts that are each converted once."""

from collections.abc import Iterable
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Option, Slot
from adjudicator.engine.text import Text
from adjudicator.record import codec, wire

_OPTIONS: Final = pb.Decision.OPTIONS_FIELD_NUMBER
_DEFAULT, _SLOTS = pb.Option.DEFAULT_MOVE_FIELD_NUMBER, pb.Option.SLOTS_FIELD_NUMBER
_NEEDS: Final = pb.Slot.NEEDS_FIELD_NUMBER
_kind = wire.part(pb.Move, "kind")
_bounds = wire.part(pb.Slot, "name", "minimum", "maximum")
_flags = wire.part(pb.Slot, "ordered", "repeats", "automatic")
_zone_seat = wire.part(pb.Slot, "zone_seat")


def serialised_options(options: Iterable[Option]) -> bytes:
    """A `Decision` that holds only these options."""
    serialised = []
    for option in options:
        slots = picks = b""
        for slot in option.slots:
            if slot.maximum:
                slots += wire.field(_SLOTS, _slot(slot))
                for pick in slot.default():
                    picks += _pick[slot.name, pick]
        if slots:
            serialised.append(
                _option(option.kind, option.label, option.fixed.items(), picks, slots)
            )
        else:
            serialised.append(_closed[option.kind, option.label, tuple(option.fixed.items())])
    return b"".join(serialised)


@wire.Remembered
def _closed(option: tuple[str, Text, tuple[tuple[str, str], ...]]) -> bytes:
    """An option with nothing to fill is often offered again."""
    return _option(*option, b"", b"")


def _option(
    kind: str, label: Text, fixed: Iterable[tuple[str, str]], default_picks: bytes, slots: bytes
) -> bytes:
    move = _kind[kind]
    for pick in fixed:
        move += _pick[pick]
    return wire.field(_OPTIONS, _label[label] + wire.field(_DEFAULT, move + default_picks) + slots)


def _slot(slot: Slot) -> bytes:
    serialised = _bounds[slot.name, slot.minimum, slot.maximum]
    serialised += _flags[slot.ordered, slot.repeats, slot.automatic]
    serialised += b"".join(map(_candidate.__getitem__, slot.candidates))
    if slot.labels:
        serialised += _labels[tuple(slot.labels.items())] + _zone_seat[slot.zone_seat]
    for need in slot.needs:
        weights = b"".join(map(_weight.__getitem__, need.weights.items()))
        serialised += wire.field(_NEEDS, _need[need.label, need.at_least] + weights)
    return serialised


@wire.Remembered
def _label(label: Text) -> bytes:
    codec.write_text((option := pb.Option()).label, label)
    return option.SerializeToString()


@wire.Remembered
def _pick(pick: tuple[str, str]) -> bytes:
    slot, id = pick
    return pb.Move(picks=[pb.Pick(slot=slot, id=id)]).SerializeToString()


@wire.Remembered
def _candidate(candidate: str) -> bytes:
    return pb.Slot(candidates=[candidate]).SerializeToString()


@wire.Remembered
def _labels(labels: tuple[tuple[str, Text], ...]) -> bytes:
    slot = pb.Slot()
    for candidate, label in labels:
        codec.write_text(slot.labels[candidate], label)
    return slot.SerializeToString()


@wire.Remembered
def _need(terms: tuple[Text, int]) -> bytes:
    label, at_least = terms
    codec.write_text((need := pb.Need(at_least=at_least)).label, label)
    return need.SerializeToString()


@wire.Remembered
def _weight(weighed: tuple[str, int]) -> bytes:
    return pb.Need(weights=dict([weighed])).SerializeToString()

"""A decision's options in protobuf."""

from functools import lru_cache

from adjudicator import v1 as pb
from adjudicator.engine.decisions import Move, Option, Slot
from adjudicator.engine.text import Text
from adjudicator.record import codec


def serialised_option(option: Option) -> bytes:
    """A `Decision` that holds only this option, so that merging it appends the option."""
    for slot in option.slots:
        if slot.maximum:
            slots = [slot for slot in option.slots if slot.maximum]
            return _serialised(option.label, option.default(), slots)
    return _closed(option.kind, option.label, *option.fixed.items())


@lru_cache(maxsize=codec.REMEMBERED)
def _closed(kind: str, label: Text, *fixed: tuple[str, str]) -> bytes:
    """An option with nothing to fill is often offered again."""
    return _serialised(label, Move(kind, {slot: (pick,) for slot, pick in fixed}), [])


def _serialised(label: Text, default: Move, slots: list[Slot]) -> bytes:
    option = (decision := pb.Decision()).options.add()
    codec.write_text(option.label, label)
    codec.write_move(option.default_move, default)
    for slot in slots:
        _write_slot(option.slots.add(), slot)
    return decision.SerializeToString()


def _write_slot(into: pb.Slot, slot: Slot) -> None:
    into.name, into.minimum, into.maximum = slot.name, slot.minimum, slot.maximum
    into.ordered, into.repeats, into.automatic = slot.ordered, slot.repeats, slot.automatic
    into.candidates.extend(slot.candidates)
    if slot.labels:
        into.zone_seat = slot.zone_seat
        into.MergeFromString(_labels(*slot.labels.items()))
    for need in slot.needs:
        written = into.needs.add(weights=need.weights, at_least=need.at_least)
        codec.write_text(written.label, need.label)


@lru_cache(maxsize=1_000)
def _labels(*labels: tuple[str, Text]) -> bytes:
    slot = pb.Slot()
    for candidate, label in labels:
        codec.write_text(slot.labels[candidate], label)
    return slot.SerializeToString()

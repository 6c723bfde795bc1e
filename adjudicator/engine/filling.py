"""Fills a decision's slots from their stated constraints alone, as any client could."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement
from typing import Final, Protocol

from adjudicator.engine.decisions import Decision, Move, Slot

TRIES: Final = 8

# A slot is left to the seat if so many fillings don't show that only one is legal.
MAX_FILLINGS_TRIED: Final = 1_000


class Dice(Protocol):
    """The caller's source of chance. The engine has none of its own."""

    def random(self) -> float: ...


class StatedNeed(Protocol):
    @property
    def weights(self) -> Mapping[str, int]: ...
    @property
    def at_least(self) -> int: ...


class StatedSlot(Protocol):
    """The engine's slot, or the API's."""

    @property
    def candidates(self) -> Sequence[str]: ...
    @property
    def minimum(self) -> int: ...
    @property
    def maximum(self) -> int: ...
    @property
    def repeats(self) -> bool: ...
    @property
    def needs(self) -> Sequence[StatedNeed]: ...


def below(bound: int, dice: Dice) -> int:
    # Only `random()` is promised to give the same sequence on every Python.
    return int(dice.random() * bound)


def random_filling(slot: StatedSlot, dice: Dice) -> tuple[str, ...] | None:
    """Legal picks, or None if a few tries found none and the default must do."""
    for _ in range(TRIES):
        left, picks = list(slot.candidates), []
        for _ in range(slot.minimum + below(slot.maximum - slot.minimum + 1, dice)):
            if left:
                index = below(len(left), dice)
                picks.append(left[index] if slot.repeats else left.pop(index))
        if all(sum(n.weights.get(pick, 0) for pick in picks) >= n.at_least for n in slot.needs):
            return tuple(picks)
    return None


def random_answer(decision: Decision, dice: Dice) -> Move:
    option = decision.options[below(len(decision.options), dice)]
    picks: dict[str, tuple[str, ...]] = {slot: (pick,) for slot, pick in option.fixed.items()}
    for slot in option.slots:
        filling = random_filling(slot, dice) if slot.maximum else ()
        picks[slot.name] = slot.default() if filling is None else filling
    return Move(option.kind, picks)


def only_move(decision: Decision) -> Move | None:
    """The one legal move, if conceding is the seat's only other choice."""
    if len(decision.options) != 1:
        return None
    [option] = decision.options
    picks: dict[str, tuple[str, ...]] = {name: (pick,) for name, pick in option.fixed.items()}
    for slot in option.slots:
        if (filling := _only_filling(slot)) is None:
            return None
        picks[slot.name] = filling
    return Move(option.kind, picks)


def _only_filling(slot: Slot) -> tuple[str, ...] | None:
    found = None
    for tried, picks in enumerate(_fillings(slot)):
        if tried == MAX_FILLINGS_TRIED:
            return None
        if all(need.total(picks) >= need.at_least for need in slot.needs):
            if found is not None or (slot.ordered and len(set(picks)) > 1):
                return None
            found = picks
    return found


def _fillings(slot: Slot) -> Iterator[tuple[str, ...]]:
    repeats = slot.repeats and slot.candidates
    most = slot.maximum if repeats else min(slot.maximum, len(slot.candidates))
    choose = combinations_with_replacement if repeats else combinations
    for count in range(slot.minimum, most + 1):
        yield from choose(slot.candidates, count)

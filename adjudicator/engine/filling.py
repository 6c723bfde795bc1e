"""Fills a slot at random from its stated constraints alone, as any client could."""

from collections.abc import Mapping, Sequence
from typing import Final, Protocol

from adjudicator.engine.decisions import Decision, Move

TRIES: Final = 8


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

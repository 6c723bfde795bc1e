"""Checks the question that a game asks, so that no seat is sent one that it can't answer.

It runs at every decision, so each check is a plain comparison, and words are made only on failure.
"""

from collections.abc import Collection, Iterable

from adjudicator.engine.decisions import Decision, Move, Option, Refusal, Slot, TimeoutMove
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text


class MalformedDecision(Exception):
    pass


def check_decision(decision: object, definitions: Definitions, seats: Collection[Seat]) -> None:
    """`seats` are those that may be asked."""
    if not isinstance(decision, Decision):
        raise MalformedDecision(f"a procedure yields only decisions, not {decision!r}")
    if decision.checked:
        return
    if decision.seat not in seats:
        raise _unknown("seat", decision.seat)
    if decision.kind not in definitions.terms:
        raise _unknown("term", decision.kind)
    if decision.rule not in definitions.rules:
        raise _unknown("rule", decision.rule)
    if decision.card != "" and decision.card not in definitions.cards:
        raise _unknown("card", decision.card)
    if not decision.options:
        raise MalformedDecision("it asked a question that has no answer")
    for option in decision.options:
        _check_option(option, definitions)
    for forbidden in decision.forbidden:
        _check_ids(forbidden.fixed.values())
        _check_refusal(forbidden.refusal)
    if decision.timeout_move is not None:
        _check_timeout_move(decision, definitions)
    decision.checked = True


def _check_option(option: Option, definitions: Definitions) -> None:
    if option.kind not in (moves := definitions.moves):
        raise _unknown("move", option.kind)
    _check_text(option.label)
    names, taken = moves[option.kind].slots, [*option.fixed]
    for slot in option.slots:
        if slot.name in taken:
            raise MalformedDecision(f"an offer to {option.kind} has the slot {slot.name} twice")
        taken.append(slot.name)
        _check_slot(slot, definitions)
    for name in taken:
        if name not in names:
            raise _unknown("slot", name)
    _check_ids(option.fixed.values())


def _check_slot(slot: Slot, definitions: Definitions) -> None:
    if slot.rule not in definitions.rules:
        raise _unknown("rule", slot.rule)
    if not isinstance(candidates := slot.candidates, (list, tuple)):
        raise MalformedDecision(f"the candidates of the slot {slot.name} must be a list")
    if candidates:
        _check_ids(candidates)
    _check_numbers(slot.minimum, slot.maximum)
    enough = len(candidates) >= slot.minimum or (slot.repeats and candidates)
    if not (0 <= slot.minimum <= slot.maximum and enough):
        raise MalformedDecision(
            f"the slot {slot.name} can't be filled: it takes {slot.minimum} to {slot.maximum} "
            f"of {len(candidates)} candidates"
        )
    if slot.labels:
        _check_ids(slot.labels)
        for label in slot.labels.values():
            _check_text(label)
    if slot.excluded:
        for refusal in slot.excluded.values():
            _check_refusal(refusal)
    for need in slot.needs:
        _check_text(need.label)
        _check_ids(need.weights)
        _check_numbers(need.at_least, *need.weights.values())
    if slot.needs or slot.preferred is not None:
        _check_default(slot)


def _check_default(slot: Slot) -> None:
    picks = slot.default()
    if not (
        slot.minimum <= len(picks) <= slot.maximum
        and set(picks).issubset(slot.candidates)
        and all(need.total(picks) >= need.at_least for need in slot.needs)
    ):
        raise MalformedDecision(f"the default picks for the slot {slot.name} are not legal")


def _check_timeout_move(decision: Decision, definitions: Definitions) -> None:
    late = decision.timeout_move
    if not (isinstance(late, TimeoutMove) and isinstance(late.move, Move)):
        raise MalformedDecision(f"expected a move for a time-out, not {late!r}")
    if late.rule not in definitions.rules:
        raise _unknown("rule", late.rule)
    if late.move.kind not in [option.kind for option in decision.options]:
        raise MalformedDecision(f"the move for a time-out, {late.move.kind}, is not on offer")


def _unknown(what: str, name: object) -> MalformedDecision:
    return MalformedDecision(f"the decision names an unknown {what}, {name!r}")


def _check_ids(ids: Iterable[object]) -> None:
    for each in ids:
        if not isinstance(each, str):
            raise MalformedDecision(f"a pick is a handle or another id, not {each!r}")


def _check_numbers(*numbers: object) -> None:
    for number in numbers:
        # The API holds these in 32 bits.
        if not (isinstance(number, int) and -(2**31) < number < 2**31):
            raise MalformedDecision(f"expected a whole number below 2**31, not {number!r}")


def _check_text(text: object) -> None:
    if not (isinstance(text, Text) and isinstance(text.en, str) and isinstance(text.ja, str)):
        raise MalformedDecision(f"expected a Text, not {text!r}")


def _check_refusal(refusal: object) -> None:
    if not (isinstance(refusal, Refusal) and isinstance(refusal.rule, str)):
        raise MalformedDecision(f"expected a refusal that cites a rule's id, not {refusal!r}")
    _check_text(refusal.message)

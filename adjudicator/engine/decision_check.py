"""Checks the question that a game asks, so that no seat is sent one that it can't answer.

It runs at every decision, so each check is a plain comparison, and words are made only on failure.
"""

from array import array
from collections.abc import Collection, Container, Iterable

from adjudicator.engine.decisions import Decision, Move, Option, Refusal, Slot, TimeoutMove
from adjudicator.engine.definitions import Definitions
from adjudicator.engine.seats import Seat
from adjudicator.engine.text import Text


class MalformedDecision(Exception):
    pass


def check_decision(decision: Decision, definitions: Definitions, seats: Collection[Seat]) -> None:
    """All the checks. The SDK makes the ids and most words itself, so it calls only the parts."""
    check_question(decision, definitions, seats)
    for option in decision.options:
        _check_names_and_types(option, definitions)
        for slot in option.slots:
            check_slot(slot, definitions.rules)
    for forbidden in decision.forbidden:
        _check_ids(forbidden.fixed.values())
        _check_refusal(forbidden.refusal)


def check_question(decision: Decision, definitions: Definitions, seats: Collection[Seat]) -> None:
    """All but the offers. `seats` are those that may be asked."""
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
    if decision.timeout_move is not None:
        _check_timeout_move(decision, definitions)


def _check_names_and_types(option: Option, definitions: Definitions) -> None:
    if option.kind not in (moves := definitions.moves):
        raise _unknown("move", option.kind)
    check_text(option.label)
    check_slots_differ(option)
    for name in (*option.fixed, *(slot.name for slot in option.slots)):
        if name not in moves[option.kind].slots:
            raise _unknown("slot", name)
    _check_ids(option.fixed.values())
    for slot in option.slots:
        if not isinstance(slot.candidates, (list, tuple)):
            raise MalformedDecision(f"the candidates of the slot {slot.name} must be a list")
        _check_ids([*slot.candidates, *slot.labels])
        for label in slot.labels.values():
            check_text(label)
        for refusal in slot.excluded.values():
            _check_refusal(refusal)
        for need in slot.needs:
            _check_ids(need.weights)


def check_slots_differ(option: Option) -> None:
    taken = [*option.fixed]
    for slot in option.slots:
        if slot.name in taken:
            raise MalformedDecision(f"an offer to {option.kind} has the slot {slot.name} twice")
        taken.append(slot.name)


def check_slot(slot: Slot, rules: Container[str]) -> None:
    """That it can be filled, and sent."""
    if slot.rule not in rules:
        raise _unknown("rule", slot.rule)
    fewest, most, count = slot.minimum, slot.maximum, len(slot.candidates)
    numbers = [fewest, most]
    for need in slot.needs:
        check_text(need.label)
        numbers += need.at_least, *need.weights.values()
    if not _are_whole(numbers):
        wrong = next(number for number in numbers if not _are_whole([number]))
        raise MalformedDecision(f"expected a whole number below 2**31, not {wrong!r}")
    if not (0 <= fewest <= most and (count >= fewest or (slot.repeats and count))):
        raise MalformedDecision(
            f"the slot {slot.name} can't be filled: it takes {fewest} to {most} "
            f"of {count} candidates"
        )
    for flag in (slot.ordered, slot.repeats, slot.automatic) if most else ():
        if not isinstance(flag, int):
            raise MalformedDecision(f"expected True or False in the slot {slot.name}, not {flag!r}")
    if not isinstance(slot.zone_seat, str):
        raise _unknown("seat", slot.zone_seat)
    if slot.needs or slot.preferred is not None:
        _check_default(slot)


def _check_default(slot: Slot) -> None:
    picks = slot.default()
    legal = slot.minimum <= len(picks) <= slot.maximum and set(picks).issubset(slot.candidates)
    for need in slot.needs:
        legal = legal and need.total(picks) >= need.at_least
    if not legal:
        raise MalformedDecision(f"the default picks for the slot {slot.name} are not legal")


def _check_timeout_move(decision: Decision, definitions: Definitions) -> None:
    late = decision.timeout_move
    if not (isinstance(late, TimeoutMove) and isinstance(late.move, Move)):
        raise MalformedDecision(f"expected a move for a time-out, not {late!r}")
    if late.rule not in definitions.rules:
        raise _unknown("rule", late.rule)
    for option in decision.options:
        if option.kind == late.move.kind:
            return
    raise MalformedDecision(f"the move for a time-out, {late.move.kind}, is not on offer")


def _unknown(what: str, name: object) -> MalformedDecision:
    return MalformedDecision(f"the decision names an unknown {what}, {name!r}")


def _check_ids(ids: Iterable[object]) -> None:
    for each in ids:
        if not isinstance(each, str):
            raise MalformedDecision(f"a pick is a handle or another id, not {each!r}")


def _are_whole(numbers: list[int]) -> bool:
    """The API holds these in 32 bits, and takes no True for 1."""
    try:
        array("i", numbers)
    except (TypeError, OverflowError):
        return False
    return bool not in map(type, numbers)


def check_text(text: object) -> None:
    if not (isinstance(text, Text) and isinstance(text.en, str) and isinstance(text.ja, str)):
        raise MalformedDecision(f"expected a Text, not {text!r}")


def _check_refusal(refusal: object) -> None:
    if not (isinstance(refusal, Refusal) and isinstance(refusal.rule, str)):
        raise MalformedDecision(f"expected a refusal that cites a rule's id, not {refusal!r}")
    check_text(refusal.message)

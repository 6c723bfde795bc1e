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
    _known("seat", decision.seat, seats)
    _known("term", decision.kind, definitions.terms)
    _known("rule", decision.rule, definitions.rules)
    if decision.card != "":
        _known("card", decision.card, definitions.cards)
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
    _known("move", option.kind, definitions.moves)
    _check_text(option.label)
    names = definitions.moves[option.kind].slots
    for name in option.fixed:
        _known("slot", name, names)
    _check_ids(option.fixed.values())
    taken = set(option.fixed)
    for slot in option.slots:
        _known("slot", slot.name, names)
        if slot.name in taken:
            raise MalformedDecision(f"an offer to {option.kind} has the slot {slot.name} twice")
        taken.add(slot.name)
        _check_slot(slot, definitions)


def _check_slot(slot: Slot, definitions: Definitions) -> None:
    _known("rule", slot.rule, definitions.rules)
    if not isinstance(slot.candidates, list | tuple):
        raise MalformedDecision(f"the candidates of the slot {slot.name} must be a list")
    _check_ids(slot.candidates)
    _check_number(slot.minimum)
    _check_number(slot.maximum)
    enough = len(slot.candidates) >= slot.minimum or (slot.repeats and slot.candidates)
    if not (0 <= slot.minimum <= slot.maximum and enough):
        raise MalformedDecision(
            f"the slot {slot.name} can't be filled: it takes {slot.minimum} to {slot.maximum} "
            f"of {len(slot.candidates)} candidates"
        )
    _check_ids(slot.labels)
    for label in slot.labels.values():
        _check_text(label)
    for refusal in slot.excluded.values():
        _check_refusal(refusal)
    for need in slot.needs:
        _check_text(need.label)
        _check_ids(need.weights)
        for number in (need.at_least, *need.weights.values()):
            _check_number(number)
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
    _known("rule", late.rule, definitions.rules)
    if all(option.kind != late.move.kind for option in decision.options):
        raise MalformedDecision(f"the move for a time-out, {late.move.kind}, is not on offer")


def _known(what: str, name: object, known: Collection[str]) -> None:
    if name not in known:
        raise MalformedDecision(f"the decision names an unknown {what}, {name!r}")


def _check_ids(ids: Iterable[object]) -> None:
    for each in ids:
        if not isinstance(each, str):
            raise MalformedDecision(f"a pick is a handle or another id, not {each!r}")


def _check_number(number: object) -> None:
    # The API holds these in 32 bits.
    if not isinstance(number, int) or abs(number) >= 2**31:
        raise MalformedDecision(f"expected a whole number below 2**31, not {number!r}")


def _check_text(text: object) -> None:
    if not (isinstance(text, Text) and isinstance(text.en, str) and isinstance(text.ja, str)):
        raise MalformedDecision(f"expected a Text, not {text!r}")


def _check_refusal(refusal: object) -> None:
    if not (isinstance(refusal, Refusal) and isinstance(refusal.rule, str)):
        raise MalformedDecision(f"expected a refusal that cites a rule's id, not {refusal!r}")
    _check_text(refusal.message)

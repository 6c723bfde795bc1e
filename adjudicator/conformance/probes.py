"""Moves that no rulebook may accept, worked out from what the seat was offered."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from adjudicator import v1 as pb
from adjudicator.client import fill, move
from adjudicator.conformance.driver import Driver
from adjudicator.engine.decisions import Decision
from adjudicator.engine.seats import VIEWER_OF

NO_SUCH_CARD = "c999999"


class Probe(NamedTuple):
    fault: str
    seat: str
    move: pb.Move
    decision_id: int


def slots_of(option: pb.Option) -> list[str]:
    """Those that are fixed as well as those that are open."""
    names = [*(pick.slot for pick in option.default_move.picks), *(s.name for s in option.slots)]
    return list(dict.fromkeys(names))


def unseen_names(driver: Driver) -> list[str]:
    """Handles that the asked seat doesn't hold, and ids of cards whose faces it doesn't see."""
    decision, table = driver.decision, driver.match.referee.table
    view = driver.sent[decision.seat][-1].snapshot.table
    known = {name for z in view.zones.values() for c in z.cards for name in (c.handle, c.kind)}
    known |= {label for o in decision.options for slot in o.slots for label in slot.labels}
    known |= {pick.id for option in decision.options for pick in option.default_move.picks}
    hidden = [c for c in table.cards.values() if not c.seen_by & VIEWER_OF[decision.seat]]
    return sorted({name for card in hidden for name in (card.handle, card.kind)} - known)


def illegal_moves(driver: Driver, dice: Random) -> Iterator[Probe]:
    decision = driver.decision
    seat, pending = decision.seat, decision.id
    option = dice.choice(decision.options)
    yield Probe(
        "wrong seat", driver.seats[driver.seats.index(seat) - 1], option.default_move, pending
    )
    yield Probe("stale", seat, option.default_move, pending - 1)
    kinds = [each.default_move.kind for each in decision.options]
    for kind in driver.rulebook.definitions.moves:
        if kind not in kinds:
            yield Probe("other kind", seat, pb.Move(kind=kind), pending)
    assert driver.match.referee.decision is not None
    for forbidden in forbidden_moves(driver.match.referee.decision):
        yield Probe("forbidden", seat, forbidden, pending)
    unseen = unseen_names(driver)
    for name in slots_of(option):
        yield Probe("nonexistent", seat, fill(option, **{name: NO_SUCH_CARD}), pending)
        for pick in dice.sample(unseen, min(2, len(unseen))):
            yield Probe("unseen", seat, fill(option, **{name: pick}), pending)
    # Only where no other option could take the same picks.
    if [_fixed(each) for each in decision.options].count(_fixed(option)) == 1:
        for slot in option.slots:
            for fault, picks in _bad_fillings(slot):
                yield Probe(fault, seat, fill(option, **{slot.name: picks}), pending)


def forbidden_moves(decision: Decision) -> list[pb.Move]:
    """A move for each refusal that the game has ready, unless an option might take it."""
    return [
        move(offer.kind, **offer.fixed)
        for offer in decision.forbidden
        if not any(
            option.kind == offer.kind
            and all(option.fixed.get(slot, pick) == pick for slot, pick in offer.fixed.items())
            for option in decision.options
        )
    ]


def _fixed(option: pb.Option) -> tuple[str, list[pb.Pick]]:
    open_slots = {slot.name for slot in option.slots}
    move = option.default_move
    return move.kind, [pick for pick in move.picks if pick.slot not in open_slots]


def _bad_fillings(slot: pb.Slot) -> Iterator[tuple[str, list[str]]]:
    candidates = list(slot.candidates)
    if slot.minimum > (1 if slot.automatic else 0):
        yield "too few", candidates[: slot.minimum - 1]
    if candidates:
        yield "too many", (candidates * (slot.maximum + 1))[: slot.maximum + 1]
    if candidates and not slot.repeats:
        yield "duplicate", [candidates[0], *candidates[: max(1, slot.minimum - 1)]]


def some_illegal_moves(driver: Driver) -> list[tuple[str, pb.Move, int]]:
    """One at about every other decision."""
    dice = Random(f"{driver.number}:{driver.decision.id}")
    return [dice.choice(list(illegal_moves(driver, dice)))[1:]] if dice.random() < 0.5 else []

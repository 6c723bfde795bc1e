"""What is offered is accepted, and all else is refused with a reason."""

from collections import Counter
from random import Random

from adjudicator import v1 as pb
from adjudicator.client import fill
from adjudicator.conformance.driver import Driver
from adjudicator.conformance.failures import Failed, require
from adjudicator.conformance.probes import NO_SUCH_CARD, illegal_moves, slots_of, unseen_names
from adjudicator.conformance.sample import Sample
from adjudicator.engine.decisions import Move, Refusal
from adjudicator.engine.filling import random_filling
from adjudicator.record.codec import read_move


def options(sample: Sample) -> Counter[str]:
    """Every move on offer is accepted, and names only what its seat can see."""
    dice, tally = Random(0), Counter[str]()
    for driver, decision in sample.decisions(600):
        zones = driver.sent[decision.seat][-1].snapshot.table.zones.values()
        in_view = {card.handle for zone in zones for card in zone.cards}
        for option in decision.options:
            where = f"{driver}, step {driver.step}: the offer {option.label.en!r}"
            for slot in option.slots:
                named = set(slot.candidates) <= in_view | set(slot.labels)
                require(named, f"{where} has a {slot.name} that its seat can't see; reveal it")
            moves = [option.default_move]
            for _ in range(3 if option.slots else 0):
                picks = {slot.name: random_filling(slot, dice) for slot in option.slots}
                moves.append(fill(option, **{k: v for k, v in picks.items() if v is not None}))
            for each in moves:
                if isinstance(verdict := _check(driver, each), Refusal):
                    raise Failed(
                        f"{where} is refused when it is made ({verdict.message.en}); "
                        "give offers of one kind a slot that tells them apart"
                    )
                tally["moves"] += 1
    return tally


def refusals(sample: Sample) -> Counter[str]:
    """Any other move is refused by a rule, changes nothing, and tells nothing of hidden cards."""
    dice, tally = Random(0), Counter[str]()
    for driver, decision in sample.decisions(300):
        probes, before = list(illegal_moves(driver, dice)), _state(driver)
        for probe in dice.sample(probes, min(8, len(probes))):
            where = f"{driver}, step {driver.step}: an illegal {probe.move.kind!r} ({probe.fault})"
            outcome = driver.submit(*probe[1:]).entry_view.entry.outcome
            driver.require_no_fault(outcome)
            require(outcome.HasField("refusal"), f"{where} is accepted")
            rule, message = outcome.refusal.rule, outcome.refusal.message
            known = rule in driver.rulebook.definitions.rules
            require(known, f"{where} is refused by {rule!r}, which is not one of the game's rules")
            whole = message.en and "{" not in message.en + message.ja
            require(whole, f"{where} is refused with the unfinished message {message.en!r}")
            require(_state(driver) == before, f"{where} changes the match")
            tally[probe.fault] += 1
            tally["untranslated"] += message.ja.isascii()
        tally["hidden names"] += _try_hidden_names(driver, dice.choice(decision.options), dice)
    return +tally


def _try_hidden_names(driver: Driver, option: pb.Option, dice: Random) -> int:
    unseen, tried = unseen_names(driver), 0
    for slot in slots_of(option):
        wanted = _check(driver, fill(option, **{slot: NO_SUCH_CARD}))
        for name in dice.sample(unseen, min(10, len(unseen))):
            require(
                _check(driver, fill(option, **{slot: name})) == wanted,
                f"{driver}, step {driver.step}: the hidden card {name} gets another answer than "
                f"one that does not exist, as the {slot} of {option.label.en!r}",
            )
            tried += 1
    return tried


def _check(driver: Driver, sent: pb.Move) -> Move | Refusal:
    return driver.match.referee.check(driver.decision.seat, driver.decision.id, read_move(sent))


def _state(driver: Driver) -> object:
    return driver.match.referee.table.state(), driver.step, driver.decision

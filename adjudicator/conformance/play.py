"""Matches can be played to their end, by every number of seats, whoever leaves."""

from collections import Counter
from random import Random
from typing import Final

from adjudicator.cases.case_file import rule_on_file
from adjudicator.catalog.decks import case_decks
from adjudicator.client import move
from adjudicator.conformance.failures import Failed, require
from adjudicator.conformance.sample import Sample
from adjudicator.engine.decisions import CONCEDE, Refusal
from adjudicator.engine.errors import RulebookError
from adjudicator.engine.filling import random_answer
from adjudicator.engine.game import Setup
from adjudicator.engine.runner import Run
from adjudicator.engine.shuffling import shuffle_key

MATCHES_A_SEAT_COUNT: Final = 5


def cases(sample: Sample) -> Counter[str]:
    """The game's own case files hold."""
    definitions, tally = sample.rulebook.definitions, Counter[str]()
    for path in sorted(sample.registry.folder(definitions.id).glob("cases/*.yaml")):
        mismatches = rule_on_file(path, sample.registry).mismatches
        require(not mismatches, f"{path}: {'; '.join(mismatches)}")
        tally["cases"] += 1
    return tally


def seat_counts(sample: Sample) -> Counter[str]:
    """With every number of seats, random play meets no fault and comes to an end."""
    tally = Counter[str]()
    for count in sample.seat_counts:
        try:
            ended = sum(_ends(sample, count, number) for number in range(MATCHES_A_SEAT_COUNT))
        except RulebookError as fault:
            raise Failed(f"with {count} seats: {fault}") from fault
        require(
            ended,
            f"with {count} seats, none of {MATCHES_A_SEAT_COUNT} random matches ends within "
            f"{sample.rulebook.definitions.move_cap} moves; if that is right, raise `move_cap` "
            "in game.yaml",
        )
        tally["matches"] += MATCHES_A_SEAT_COUNT
    return tally


def _ends(sample: Sample, count: int, number: int) -> bool:
    rulebook, dice = sample.rulebook.for_seats(count), Random(number)
    definitions = rulebook.definitions
    decks = case_decks(sample.registry, definitions, {}, from_setup=True)
    key = shuffle_key(dice.randbytes(32), b"", b"")
    run = Run(rulebook, Setup(definitions.settings(sample.options), key, decks))
    run.start()
    for _ in range(definitions.move_cap):
        if run.decision is None:
            break
        outcome = run.submit(run.decision.seat, random_answer(run.decision, dice))
        if isinstance(outcome, Refusal):
            raise RulebookError(f"an offered move is refused: {outcome.message.en}")
    return run.decision is None


def seats_out(sample: Sample) -> Counter[str]:
    """Any seat may concede at any time. The others then play on, or the match ends."""
    tally = Counter[str]()
    for number in range(2000, 2000 + sample.scaled(6) * len(sample.seat_counts)):
        driver, dice = sample.start(number), Random(number)
        for seat in dice.sample(driver.seats, len(driver.seats)):
            for _ in driver.play(dice.choice([0, 1, 2, 5, 20])):
                pass
            if not driver.running or seat in driver.match.referee.table.out:
                continue
            driver.submit(seat, move(CONCEDE))
            driver.require_no_fault()
            tally["concessions"] += 1
    return tally

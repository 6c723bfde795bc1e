"""What is offered is accepted, and nothing else is."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from adjudicator import v1 as pb
from adjudicator.client import fill, move
from adjudicator.engine.decisions import Move
from adjudicator.engine.filling import random_filling
from adjudicator.engine.seats import SEATS, opponent
from adjudicator.record.codec import read_move
from tests.conformance.driver import Driver
from tests.conformance.probes import NO_SUCH_CARD, illegal_moves, slots_of, unseen_names


def decisions(rulebook, how_many: int) -> Iterator[tuple[Driver, pb.Decision]]:
    drivers = (Driver(rulebook, number, viewers=SEATS) for number in count(1000))
    return islice(((d, decision) for d in drivers for decision in d.play(200)), how_many)


def check(driver: Driver, sent: pb.Move):
    decision = driver.decision
    return driver.match.referee.check(decision.seat, decision.id, read_move(sent))


def test_every_offered_move_is_accepted(rulebook):
    dice = Random(0)
    for driver, decision in decisions(rulebook, 600):
        assert decision.options
        for option in decision.options:
            moves = [option.default_move]
            for _ in range(3 if option.slots else 0):
                picks = {slot.name: random_filling(slot, dice) for slot in option.slots}
                moves.append(fill(option, **{k: v for k, v in picks.items() if v is not None}))
            for each in moves:
                assert isinstance(verdict := check(driver, each), Move), (each, verdict)


def test_other_moves_are_refused_with_a_rule_and_change_nothing(rulebook):
    dice, tried = Random(0), Counter()
    for driver, decision in decisions(rulebook, 300):
        match = driver.match
        before = match.referee.table.state(), match.match_log.step, decision
        probes = list(illegal_moves(driver, dice))
        for fault, *request in dice.sample(probes, min(8, len(probes))):
            outcome = driver.submit(*request).entry_view.entry.outcome
            refusal = outcome.refusal
            assert refusal.rule in rulebook.definitions.rules, (fault, request)
            assert (refusal.rule == "match.stale_decision") == (fault == "stale")
            assert refusal.message.en and not refusal.message.ja.isascii()
            assert "{" not in refusal.message.en + refusal.message.ja
            assert not outcome.facts and not outcome.fault
            assert (match.referee.table.state(), match.match_log.step, driver.decision) == before
            tried[fault] += 1
    assert {"wrong seat", "stale", "other kind", "nonexistent", "unseen"} <= tried.keys()


def test_an_unseen_card_is_refused_just_as_one_that_does_not_exist(rulebook):
    dice, compared = Random(0), 0
    for driver, decision in decisions(rulebook, 300):
        option, unseen = dice.choice(decision.options), unseen_names(driver)
        for slot in slots_of(option):
            wanted = check(driver, fill(option, **{slot: NO_SUCH_CARD}))
            assert not isinstance(wanted, Move)
            for name in dice.sample(unseen, min(10, len(unseen))):
                assert check(driver, fill(option, **{slot: name})) == wanted, name
                compared += 1
    assert compared > 200


def test_candidates_are_in_the_seats_view_or_labelled(matches):
    candidates = 0
    for sent in (sent for driver in matches for seat in SEATS for sent in driver.sent[seat]):
        handles = {c.handle for zone in sent.snapshot.table.zones.values() for c in zone.cards}
        for option in sent.snapshot.decision.options:
            assert option.label.en and option.label.ja
            for slot in option.slots:
                assert set(slot.candidates) <= handles | set(slot.labels)
                candidates += len(slot.candidates)
    assert candidates


def test_either_seat_may_concede_and_then_nothing_moves(rulebook):
    for seat in SEATS:
        driver = Driver(rulebook)
        decision = driver.decision
        driver.submit(seat, move("concede"), 0)
        assert driver.sent["spectator"][-1].update.result.winner == opponent(seat)
        late = driver.submit(decision.seat, decision.options[0].default_move, decision.id)
        assert late.entry_view.entry.outcome.refusal.rule == "match.over"

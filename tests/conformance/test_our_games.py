"""Our games pass the checks that `check-game` runs, and give each of them plenty to compare."""

from math import ceil

import pytest

from adjudicator.client import move
from adjudicator.conformance.suite import CHECKS
from adjudicator.engine.seats import SEATS, opponent
from tests.conformance.conftest import EFFORT
from tests.conformance.driver import Driver

# By check: the least that it must compare of each sort, at full effort. A smaller effort makes
# matches both fewer and shorter. tests/rulebooks has the cases.
AT_LEAST = {
    "seat_counts": {"matches": 5},
    "seats_out": {"concessions": 3},
    "options": {"moves": 600},
    "refusals": {"hidden names": 200, "wrong seat": 1, "stale": 1, "other kind": 1, "unseen": 1},
    "determinism": {"steps": 50},
    "restore": {"restores": 100},
    "positions": {"positions": 100},
    "audit": {"moves": 100},
    "secrecy": {"updates": 1500, "refusals": 50, "cards": 50}
    | {"rewind": 3, "reshuffle": 3, "correct": 3},
    "rewinds": {"rewinds": 3, "moves": 10},
    "reshuffles": {"reshuffles": 2},
}


@pytest.mark.parametrize("check", [name for name in CHECKS if name != "cases"])
def test_check(sample, check):
    tally = CHECKS[check](sample)
    least = {sort: ceil(count * EFFORT**1.5) for sort, count in AT_LEAST[check].items()}
    assert {sort: tally[sort] for sort in least if tally[sort] < least[sort]} == {}
    assert not tally["untranslated"]


def test_every_option_has_a_label_in_both_languages(matches):
    told = (sent for driver in matches for sent in driver.sent["judge"])
    labels = [option.label for sent in told for option in sent.snapshot.decision.options]
    assert labels and all(label.en and label.ja for label in labels)


def test_either_seat_may_concede_and_then_nothing_moves(rulebook):
    for seat in SEATS:
        driver = Driver(rulebook)
        decision = driver.decision
        driver.submit(seat, move("concede"), 0)
        assert driver.sent["spectator"][-1].update.result.winner == opponent(seat)
        late = driver.submit(decision.seat, decision.options[0].default_move, decision.id)
        assert late.entry_view.entry.outcome.refusal.rule == "match.over"

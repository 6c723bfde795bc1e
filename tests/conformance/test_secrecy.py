"""The referee tells no secret, and the check for leaks would notice if it did."""

from copy import copy

import pytest

from adjudicator.conformance.driver import Driver
from adjudicator.conformance.failures import Failed
from adjudicator.conformance.secrecy import compare_twins
from adjudicator.engine import legality, visibility
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.seats import SEATS, VIEWER_OF, VIEWPOINTS
from adjudicator.record import serialised_facts
from adjudicator.referee import views

VIEWERS = (*SEATS, "spectator")


def leak_in_facts(monkeypatch):
    monkeypatch.setattr(serialised_facts, "seen_as", lambda fact, layout, viewer: fact)
    # With a cache of its own, since the shared one would keep the leak for later tests.
    monkeypatch.setattr(serialised_facts, "_recurring", copy(serialised_facts._recurring))
    serialised_facts._recurring.clear()


def leak_in_views(monkeypatch):
    monkeypatch.setattr(visibility, "_card", lambda card, *_: card)


def leak_in_refusals(monkeypatch):
    check = legality.check

    def hinting(decision, table, definitions, seat, move):
        verdict = check(decision, table, definitions, seat, move)
        if not isinstance(verdict, Refusal):
            return verdict
        hidden = [c.kind for c in table.cards.values() if not c.seen_by & VIEWER_OF[seat]]
        return Refusal(verdict.rule, verdict.message._replace(en=" ".join(hidden)))

    monkeypatch.setattr(legality, "check", hinting)


@pytest.mark.parametrize("leak", [leak_in_facts, leak_in_views, leak_in_refusals])
def test_the_comparison_catches_a_planted_leak(rulebook, monkeypatch, leak):
    leak(monkeypatch)
    driver = Driver(rulebook)
    for decision in driver.play(6):
        for seat in set(SEATS) - {decision.seat}:
            driver.submit(seat, decision.options[0].default_move)
    with pytest.raises(Failed, match="has not seen"):
        compare_twins([driver], budget=0)


def test_the_comparison_catches_a_rewind_that_tells_of_its_cards(rulebook, monkeypatch):
    driver = Driver(rulebook)

    def write_update(into, told, viewer, plain=views.write_update):
        plain(into, told, viewer)
        if told.table:
            views.write_table(into.table, told.table, told.definitions, VIEWPOINTS["judge"])

    monkeypatch.setattr(views, "write_update", write_update)
    driver.act(rewind={"step": driver.step, "reshuffle": True})
    with pytest.raises(Failed, match="has not seen"):
        compare_twins([driver], budget=0)


def test_only_the_asked_seat_and_judges_get_options(matches):
    for name, sent in ((n, s) for driver in matches for n in VIEWERS for s in driver.sent[n]):
        for decision in (sent.update.decision, sent.snapshot.decision):
            assert decision.seat == name or not decision.options


def test_the_seed_and_salt_are_in_nothing_sent(matches):
    for driver in matches:
        match_log = driver.match.match_log
        messages = [m for name in VIEWERS for sent in driver.sent[name] for m in sent if m]
        data = b"".join(m.SerializeToString() for m in [views.info(match_log), *messages])
        assert match_log.commitment in data
        for secret in (match_log.opening.seed, match_log.opening.salt):
            assert secret not in data and secret.hex().encode() not in data

"""Holobeat's own procedure when a round's time is up, ruled on a match with no server."""

from random import Random

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.audit.entries import audit
from adjudicator.client import random_move
from adjudicator.engine.seats import VIEWER_OF
from adjudicator.matches.live import LiveMatch
from adjudicator.record import citations
from adjudicator.record.crypto import Signer
from adjudicator.referee.rulebook_cache import RulebookCache
from tests.server.support import REGISTRY, fresh
from tests.tournaments.test_registration import GREEN, RED

SIGNER, RULEBOOKS = Signer(Ed25519PrivateKey.generate()), RulebookCache(REGISTRY.get)
ID, TIME_UP = "00000000-0000-4000-8000-000000000000", 60_000_000


def begun(seed):
    opening = {"match_id": ID, "seed": bytes([seed]), "tournament": {"tournament_id": ID}}
    request = pb.CreateMatchRequest(
        decks={"a": {"text": RED}, "b": {"text": GREEN}},
        clocks={"round_seconds": 60, "decision_seconds": 0},
    )
    match = LiveMatch.create(
        pb.Entry(opening=opening), RULEBOOKS.current("holobeat"), request, SIGNER
    )
    for seat in "ab":
        match.join(seat, pb.JoinMatchRequest(idempotency_key="join"), 0)
    return match


def play(match, dice, time, until):
    while not (match.finished or until(match.referee.table.values)):
        seat = match.match_log.standing.decision.seat
        decision = match.snapshot(VIEWER_OF[seat]).decision
        move = random_move(decision, dice)
        request = pb.SubmitMoveRequest(idempotency_key=fresh(), decision_id=decision.id, move=move)
        match.submit(seat, request, time)


def restored(match):
    again = LiveMatch(match.aggregate, RULEBOOKS.current("holobeat"), SIGNER)
    again.resume(TIME_UP)
    return again


def act(match, **kind):
    request = pb.ActOnMatchRequest(idempotency_key=fresh(), act=pb.Act(reason="why", **kind))
    match.act("Kato", request, TIME_UP)


@pytest.mark.parametrize("seed", range(4))
def test_the_round_is_finished_and_one_more_decides(seed):
    match, dice = begun(seed), Random(seed)
    play(match, dice, 0, lambda values: values.get("round") == 2)
    assert match.catch_up(TIME_UP, lambda *_: 0, 20_000)
    assert (match.finished, match.match_log.standing.clock.extra_turns) == (False, 1)
    play(match := restored(match), dice, TIME_UP, lambda values: values["round"] == 3)
    play(match := restored(match), dice, TIME_UP, lambda _: False)

    table, log = match.referee.table, match.match_log
    assert (table.values["round"], table.result.cause.rule) == (3, "round.time_up")
    counts = {
        seat: (
            len(table.zones[f"{seat}.hearts"]),
            sum(bool(table.zones[f"{seat}.line{line}"]) for line in range(1, 6)),
        )
        for seat in "ab"
    }
    leads_next = table.values.get("next_lead") or table.values["lead"]
    level = counts["a"] == counts["b"]
    assert log.standing.result.winner == (leads_next if level else max(counts, key=counts.get))
    assert citations.result(log).time_left == 0
    keys = {SIGNER.key_id: SIGNER.public_key}
    found = audit(ID, log.stored, lambda _: match.pinned.data, keys, RULEBOOKS)
    assert found.verdict == pb.VERDICT_SOUND


def test_a_rewind_gives_back_the_extra_round_or_waits_for_more_time():
    match, dice = begun(0), Random(0)
    play(match, dice, 0, lambda values: values.get("round") == 2)
    in_time = match.match_log.step
    match.catch_up(TIME_UP, lambda *_: 0, 20_000)
    play(match, dice, TIME_UP, lambda _: False)
    act(match, rewind={"step": in_time + 1})
    play(match, dice, TIME_UP, lambda _: False)
    assert match.referee.table.values["round"] == 3

    act(match, rewind={"step": in_time})
    assert match.match_log.standing.hold == pb.HOLD_ROUND_LIMIT
    act(match, extend={"seconds": 60})
    play(match, dice, TIME_UP, lambda values: values["round"] == 4)
    assert not match.finished

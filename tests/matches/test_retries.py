"""A request is applied once, and a decision is answered once."""

from concurrent.futures import ThreadPoolExecutor

from adjudicator import v1 as pb
from adjudicator.client import move
from tests.server.support import ILLEGAL, PASS, RawMatch, as_caller, fails


def test_the_same_key_gets_the_same_answer_even_after_a_restart(own_server):
    match = RawMatch(own_server)
    decision = match.view().decision.id

    def answers():
        refused = match.submit("a", ILLEGAL, "refused", decision)
        accepted = match.submit("a", PASS, "accepted", decision)
        assert refused.HasField("refusal") and not accepted.HasField("refusal")
        return refused, accepted

    first, log = answers(), match.log()
    for restart in (False, True):
        if restart:
            own_server.restart()
            match.connect()
            match.view()
            *before, downtime = match.log()
            assert before == log and downtime.entry.downtime
            log.append(downtime)
        assert answers() == first
        assert match.create() == match.created
        assert [match.join(seat) for seat in "ab"] == match.joined
        assert match.log() == log


def test_a_key_is_for_one_request_of_one_seat(match):
    decision = match.view().decision.id
    match.submit("a", PASS, "key")
    log = match.log()
    with fails("ALREADY_EXISTS", "'key' was already used"):
        match.submit("a", move("concede"), "key", decision)
    with fails("ALREADY_EXISTS", "'join' was already used"):
        match.join("a", random=b"other dice")
    with fails("FAILED_PRECONDITION", "already joined"):
        match.join("a", key="again")
    match.creation.options["life"].number = 3
    with fails("ALREADY_EXISTS", "already used"):
        match.create()
    assert match.log() == log
    assert not match.submit("b", PASS, "key").HasField("refusal")


def test_a_late_move_is_a_logged_refusal(match):
    old = match.view().decision.id
    match.submit("a", PASS)
    view = match.view()
    late = match.submit("b", PASS, decision=old)
    assert late.refusal.rule == "match.stale_decision"
    assert match.log()[-1].sealed.hash == late.receipt.entry_hash
    assert match.view() == view


def test_refusals_are_limited_for_each_seat_and_decision(match):
    refusals = [match.submit("a", ILLEGAL, f"try {n}") for n in range(20)]
    log = match.log()
    with fails("RESOURCE_EXHAUSTED", "20 moves refused"):
        match.submit("a", ILLEGAL)
    assert match.submit("a", ILLEGAL, "try 19") == refusals[19]
    assert match.log() == log
    assert match.submit("b", ILLEGAL).HasField("refusal")
    assert not match.submit("a", PASS).HasField("refusal")
    assert match.submit("a", ILLEGAL).HasField("refusal")


def test_matches_made_at_once_share_no_seed(server):
    with ThreadPoolExecutor(4) as threads:
        matches = list(threads.map(RawMatch, [server] * 4))
    assert len({match.created.match.seed_commitment for match in matches}) == 4
    # A commitment covers the match's id, so it would differ even with one seed.
    assert len({match.log()[0].entry.opening.seed for match in matches}) == 4


def test_of_two_moves_racing_for_a_decision_one_lands(match):
    for turn in range(20):
        view = match.view()
        requests = [
            pb.SubmitMoveRequest(
                match_id=match.id,
                idempotency_key=f"{turn} {racer}",
                decision_id=view.decision.id,
                move=PASS,
            )
            for racer in range(2)
        ]
        caller = as_caller(match.tokens[view.decision.seat])
        racing = [match.stub.SubmitMove.future(request, **caller) for request in requests]
        assert sorted(each.result().refusal.rule for each in racing) == ["", "match.stale_decision"]
        assert match.view().step == view.step + 1

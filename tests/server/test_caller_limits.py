"""What one token, one connection or a caller with no token may cost."""

import asyncio
import threading
from types import SimpleNamespace

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.auth.tokens import Caller
from adjudicator.matches.errors import OverLimit
from adjudicator.record import card_limits
from adjudicator.server import rate_limits
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from tests.conftest import TIMEOUT, TOKEN
from tests.server.connect import post
from tests.server.operating import ANY_PORT
from tests.server.support import (
    PASS,
    RawMatch,
    as_caller,
    eventually,
    fails,
    in_process,
    only_on,
    run,
)

BURST = rate_limits.BURST_SECONDS


@pytest.fixture
def clock(monkeypatch):
    """Buckets fill only when the test says so."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr(rate_limits, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def beside(tmp_path, caplog):
    """Runs a test on a thread, with a server and a match."""

    async def main(test, settings):
        async with in_process(tmp_path, web=ANY_PORT, **settings) as (server, _):
            match = await asyncio.to_thread(RawMatch, server)
            with match.channel:
                await asyncio.to_thread(test, server, match)

    yield lambda test, **settings: run(main(test, settings))
    assert caplog.get_records("call") == []


def test_a_token_past_its_rate_is_refused_on_both_ports_and_harms_no_other(beside, clock):
    def test(server, match):
        clock.now += BURST
        for _ in range(BURST):
            match.view("a")
        with fails("RESOURCE_EXHAUSTED", "this token may make 1 calls a second"):
            match.view("a")
        refused = post(server, "Watch", match.tokens["a"], {"matchId": match.id})
        assert "--max-call-rate" in refused["message"]
        assert match.view("b")
        for _ in range(2 * BURST):
            match.call("ListJudges", "organiser")
        clock.now += 1
        assert match.view("a")

    beside(test, max_call_rate=1)


def test_moves_on_a_stream_are_slowed_and_none_is_lost(beside, clock):
    def test(server, match):
        decision = match.view("b").decision.id
        submit = pb.SubmitMoveRequest(idempotency_key="k", decision_id=decision, move=PASS)
        clock.now += BURST
        requests = [pb.PlayRequest(watch={"match_id": match.id})]
        requests += [pb.PlayRequest(submit=submit)] * (8 * BURST + 5)
        play = match.stub.Play(iter(requests), **as_caller(match.tokens["a"]))
        receipts = (each for each in play if each.HasField("receipt"))
        for _ in range(8 * BURST - 1):
            next(receipts)
        counted = server.call_context.metrics.registry.get_sample_value
        eventually(lambda: counted("adjudicator_slowed_moves_total") == 1)
        with fails("RESOURCE_EXHAUSTED", "calls a second"):
            match.view("a")
        clock.now += 1
        assert len(list(receipts)) == 6

    beside(test, max_call_rate=8, metrics=ANY_PORT)


def test_open_streams_by_token_and_by_connection(beside, monkeypatch):
    def opened(match, role):
        next(stream := match.call("Watch", role))
        return stream

    def test(server, match):
        streams = [opened(match, role) for role in ("a", "a", "b")]
        with fails("RESOURCE_EXHAUSTED", "may have 2 streams open"), match.playing("a") as play:
            next(play)
        refused = post(server, "Watch", match.tokens["a"], {"matchId": match.id})
        assert "--max-streams" in refused["message"]
        streams += [opened(match, "spectator") for _ in range(3)]
        with fails("RESOURCE_EXHAUSTED", "one connection may have 6 streams"):
            opened(match, "b")
        assert "update" in post(server, "Watch", match.tokens["b"], {"matchId": match.id})
        for stream in streams:
            stream.cancel()
        eventually(lambda: len(server.call_context.streams) == 0)
        assert opened(match, "a")

    monkeypatch.setattr(rate_limits, "MAX_CONNECTION_STREAMS", 6)
    beside(test, max_streams=2)


@only_on("sqlite")
def test_the_organiser_opens_thousands_of_streams_at_once(own_server):
    async def main(match):
        async with grpc.aio.insecure_channel(own_server.address) as channel:
            stub, request = MatchesServiceStub(channel), pb.WatchRequest(match_id=match.id)
            streams = [stub.Watch(request, **as_caller(TOKEN)) for _ in range(4_000)]
            return {(await stream.read()).update.step for stream in streams}

    assert run(main(RawMatch(own_server))) == {3}


def test_callers_with_no_token_are_limited_by_address(beside, clock):
    def test(server, match):
        for _ in range(BURST):
            assert "games" in post(server, "ListRulebooks", "", {})
        with fails("RESOURCE_EXHAUSTED", "an address with no token"):
            RulebooksServiceStub(match.channel).ListRulebooks(pb.ListRulebooksRequest())

    beside(test, max_call_rate=1)


def test_slow_calls_with_no_token_take_one_thread_even_if_their_callers_hang_up(
    beside, monkeypatch
):
    started, go_on, check = [], threading.Event(), card_limits.check_list

    def slowly(*arguments):
        started.append(go_on.is_set())
        assert go_on.wait(TIMEOUT)
        return check(*arguments)

    def test(server, match):
        ask = RulebooksServiceStub(match.channel).CheckDeck
        request = pb.CheckDeckRequest(rulebook="holobeat", deck={"text": "nothing"})
        try:
            first = ask.future(request)
            eventually(lambda: started)
            first.cancel()
            eventually(lambda: server.call_context.in_flight == 0)
            waiting = [ask.future(request) for _ in range(10)]
            eventually(lambda: server.call_context.in_flight == 10)
            with fails("RESOURCE_EXHAUSTED", "10 deck checks and rulings are waiting"):
                ask(request)
            assert match.submit("a", PASS).receipt.step == 4
        finally:
            go_on.set()
        assert all(each.result(TIMEOUT).problems for each in waiting)
        assert started == [False] + [True] * 10

    monkeypatch.setattr(card_limits, "check_list", slowly)
    monkeypatch.setattr(rate_limits, "MAX_WAITING", 10)
    beside(test)


def test_the_slow_lane_rests_as_long_as_it_works_once_its_burst_is_spent(clock, monkeypatch):
    async def work():
        clock.now += BURST / 2

    async def main():
        lane, rests = rate_limits.SlowWorkQueue(), []

        def rest(seconds, then):
            rests.append(seconds)
            clock.now += seconds
            then()

        monkeypatch.setattr(asyncio.get_running_loop(), "call_later", rest)
        for _ in range(4):
            await lane.run(work)
        return rests

    assert run(main()) == [0, 0, BURST / 2, BURST / 2]


def test_full_buckets_are_forgotten_and_a_spent_one_is_not(clock):
    rates, greedy = rate_limits.CallRates(1), Caller("a", "greedy")
    for number in range(20 * rate_limits.FIRST_SWEEP):
        clock.now += 1 / 64
        rates.take(Caller("a", str(number)))
        while not rates.take_or_wait(greedy):
            assert number == 0 or number % 64 == 0
        assert len(rates) <= rate_limits.FIRST_SWEEP + 1
    with pytest.raises(OverLimit):
        rates.take(greedy)

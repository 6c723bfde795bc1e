"""Health, draining, and readers that never read."""

import asyncio
import signal
import threading
from contextlib import AsyncExitStack, suppress
from http.client import HTTPException

import grpc
from eventsourcing.persistence import OperationalError
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from adjudicator.matches import outages
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from tests.conftest import TIMEOUT
from tests.server.connect import calling, post
from tests.server.operating import ANY_PORT, get, scrape
from tests.server.support import PASS, RawMatch, channel_to, fails, in_process, only_on, run

UP, DOWN = HealthCheckResponse.SERVING, HealthCheckResponse.NOT_SERVING
PORTS = {"web": ANY_PORT, "metrics": ANY_PORT}


def watch_health(channel, service=""):
    return HealthStub(channel).Watch(HealthCheckRequest(service=service), timeout=TIMEOUT)


def probes(server, channel):
    """The one status that every kind of probe gives."""
    [status] = {
        HealthStub(channel).Check(HealthCheckRequest(service=name), timeout=TIMEOUT).status
        for name in ("", "adjudicator.v1.MatchesService")
    }
    [page] = {get(url, "/healthz") for url in (server.web, server.metrics)}
    return status, *page


def test_health_follows_the_store(tmp_path, monkeypatch):
    def full(*_):
        raise OperationalError("the disk is full")

    def test(server):
        with channel_to(server) as channel:
            watch = watch_health(channel)
            assert (next(watch).status, *probes(server, channel)) == (UP, UP, 200, "ok\n")
            with monkeypatch.context() as broken:
                broken.setattr(server.match_service.store.database, "execute", full)
                assert next(watch).status == DOWN
                assert probes(server, channel) == (DOWN, 503, "the store is not taking writes\n")
                assert scrape(server)["store_up",] == 0
            assert next(watch).status == UP
            assert scrape(server)["store_up",] == 1
            assert next(watch_health(channel, "x")).status == HealthCheckResponse.SERVICE_UNKNOWN
            with fails("NOT_FOUND", "no such service"):
                HealthStub(channel).Check(HealthCheckRequest(service="x"))

    async def main():
        async with in_process(tmp_path, **PORTS) as (server, _):
            await asyncio.to_thread(test, server)

    monkeypatch.setattr(outages, "BEAT_SECONDS", 0.05)
    run(main())


def test_a_drain_turns_new_calls_away_and_finishes_those_in_flight(tmp_path, monkeypatch):
    saving, go_on = threading.Event(), threading.Event()

    def while_draining(server, match, health):
        assert next(health).status == DOWN
        with fails("UNAVAILABLE", "shutting down"):
            next(health)
        assert probes(server, match.channel) == (DOWN, 503, "the server is shutting down\n")
        with fails("UNAVAILABLE", "shutting down"):
            match.view()
        assert post(server, "ListRulebooks", "", {})["code"] == "unavailable"

    async def main():
        async with AsyncExitStack() as stack:
            server, _ = await stack.enter_async_context(in_process(tmp_path, **PORTS))
            match = await asyncio.to_thread(RawMatch, server)
            health = watch_health(match.channel)
            assert (await asyncio.to_thread(next, health)).status == UP
            save = server.match_service.store.commit

            def slowly(*arguments, **keywords):
                saving.set()
                assert go_on.wait(TIMEOUT)
                return save(*arguments, **keywords)

            monkeypatch.setattr(server.match_service.store, "commit", slowly)
            moving = asyncio.create_task(asyncio.to_thread(match.submit, "a", PASS))
            await asyncio.to_thread(saving.wait, TIMEOUT)
            stopping = asyncio.create_task(stack.pop_all().aclose())
            try:
                await asyncio.to_thread(while_draining, server, match, health)
            finally:
                go_on.set()
                await stopping
            assert (await moving).receipt.step == 4
            match.channel.close()
        async with in_process(tmp_path) as (server, _):
            assert (
                (await server.match_service.read(match.id))
                .match_log.entry_at(4)
                .HasField("submission")
            )

    monkeypatch.setattr("adjudicator.server.lifecycle.SHUTDOWN_SECONDS", TIMEOUT)
    run(main())


@only_on("sqlite")
def test_readers_that_never_read_hold_up_nobody(cold_server):
    stuck, other = RawMatch(cold_server), RawMatch(cold_server)
    # Or gRPC's client would widen its window, and do the reading for us.
    narrow = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
    with grpc.insecure_channel(cold_server.address, narrow) as channel:
        stuck.stub = MatchesServiceStub(channel)
        with (
            stuck.playing("a") as play,
            calling(cold_server, "Watch", stuck.tokens["a"], {"matchId": stuck.id}) as web,
        ):
            streams = [play, stuck.call("Watch", "b"), web]
            assert all(next(stream) for stream in streams)
            # 8 MB, which is more than the sockets hold.
            notes = 1_000
            for _ in range(notes):
                stuck.act(reason="🃏" * 2_000, note={})
            assert other.submit("a", PASS).receipt.step == 4
            assert stuck.submit("a", PASS).receipt.step == notes + 4
            assert cold_server.stop(signal.SIGTERM) == 0
            for stream in streams:
                received = 0
                with suppress(grpc.RpcError, HTTPException, ConnectionError):
                    for _ in stream:
                        received += 1
                assert received < notes, "the reader was never stuck"
    assert cold_server.stderr == ""
    assert [len(match.entries("submission")) for match in (stuck, other)] == [1, 1]

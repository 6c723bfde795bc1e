"""A client with several addresses. They are relays to one server; tests/faults has real pairs."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager
from itertools import permutations

import pytest

from adjudicator.client import AsyncClient, Client, ServiceError, _seat, _server
from adjudicator.client._connection import Connection
from tests.conftest import TOKEN, finish, reserve_port
from tests.server.relay import Relay
from tests.server.support import PASS, run, seated

MATCH_IDS = [f"match {number}" for number in range(3000)]


@asynccontextmanager
async def two_ways(server, **options):
    async with (
        Relay(server.address) as one,
        Relay(server.address) as two,
        AsyncClient([one.address, two.address], TOKEN, **options) as organiser,
    ):
        yield organiser, {one.address: one, two.address: two}


def home(client, match_id):
    return client._connection.router.choose(match_id).address.target


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def moves_in(organiser, match_id):
    return [update.step for update in await organiser.replay(match_id) if update.HasField("move")]


@pytest.fixture
def watchful(monkeypatch):
    monkeypatch.setattr(_server, "LOOK_SECONDS", 0.05)
    monkeypatch.setattr(_server, "QUIET_SECONDS", 0.1)
    monkeypatch.setattr(_server, "PROBE_SECONDS", 1)


def placed(addresses):
    async def main():
        connection = Connection(addresses, "", 0)
        homes = [connection.router.choose(each).address.port for each in MATCH_IDS]
        await connection.close()
        return homes

    return run(main())


def test_clients_agree_on_an_even_spread():
    # Placing a match opens no connection.
    addresses = ["localhost:1", "localhost:2", "localhost:3"]
    homes = placed(addresses)
    assert all(900 < count < 1100 for count in Counter(homes).values())
    assert all(placed(order) == homes for order in permutations(addresses))
    assert placed("LOCALHOST:3, localhost:1,localhost:2,localhost:1") == homes
    without = placed(addresses[:2])
    assert all(before in (after, 3) for before, after in zip(homes, without, strict=True))


def test_a_match_moves_on_with_no_gap_or_repeat_and_stays(server, watchful):
    async def main():
        async with two_ways(server, patience=0) as (organiser, relays):
            a, b = await seated(organiser)
            match_id, first = a.match.id, home(organiser, a.match.id)
            watching = organiser.watch(match_id)
            steps = [(await anext(watching))[0].step]
            relays[first].hold_replies()
            submitting = asyncio.create_task(a.submit(PASS))
            async with AsyncClient(server.address, TOKEN) as direct:
                while not await moves_in(direct, match_id):
                    await asyncio.sleep(0.01)
            # The move is stored, and its receipt is lost.
            await relays[first].cut()
            assert (await submitting).step == 4
            assert [(await b.next_update()).step for _ in range(2)] == [3, 4]

            await relays[first].start()
            await until(lambda: not any(s.failing for s in organiser._connection.router.servers))
            assert {home(organiser, each) for each in MATCH_IDS[:50]} == set(relays)
            await b.concede()
            assert home(organiser, match_id) != first
            assert steps + [update.step async for update, _ in watching] == [3, 4, 5]
            assert await moves_in(organiser, match_id) == [4, 5]

    run(main())


def test_a_frozen_server_is_left(server, watchful, monkeypatch):
    # Longer than the test may take, so that only the health check can end the wait.
    monkeypatch.setattr(_seat, "CALL_SECONDS", 1000)

    async def main():
        async with two_ways(server) as (organiser, relays):
            a, b = await seated(organiser)
            await b.next_update()
            frozen = home(organiser, a.match.id)
            relays[frozen].freeze()
            receipt, update, _ = await asyncio.gather(
                a.submit(PASS), b.next_update(), organiser.get(a.match.id)
            )
            assert receipt.step == update.step == 4
            assert frozen not in {home(organiser, each) for each in MATCH_IDS[:50]}
            # The first copy of the move may arrive after all.
            relays[frozen].thaw()
            await until(lambda: not any(s.silent for s in organiser._connection.router.servers))
            assert await moves_in(organiser, a.match.id) == [4]

    run(main())


def test_a_move_that_gets_no_answer_is_sent_elsewhere(server, monkeypatch):
    monkeypatch.setattr(_server, "LOOK_SECONDS", 1000)

    async def main():
        async with two_ways(server) as (organiser, relays):
            a, _ = await seated(organiser)
            monkeypatch.setattr(_seat, "CALL_SECONDS", 0.5)
            relays[home(organiser, a.match.id)].hold_replies()
            assert (await a.submit(PASS)).step == 4

    run(main())


def test_a_task_that_waits_on_a_frozen_server_can_be_cancelled(server):
    async def main():
        async with two_ways(server) as (organiser, relays):
            a, _ = await seated(organiser)
            relays[home(organiser, a.match.id)].freeze()
            waiting = asyncio.create_task(a.next_update())
            await asyncio.sleep(0)
            a._stream.abandon()
            waiting.cancel()
            with pytest.raises(asyncio.CancelledError):
                await waiting

    run(main())


def test_a_dead_address_is_tried_once(server, monkeypatch):
    opened = Counter()

    def counting(to, *call, open=_server.Server.open, **options):
        opened[to.address.target] += 1
        return open(to, *call, **options)

    monkeypatch.setattr(_server.Server, "open", counting)
    with reserve_port() as port:
        dead = f"127.0.0.1:{port.getsockname()[1]}"
        with Client([dead, server.address], TOKEN, patience=0) as organiser:
            for _ in range(30):
                organiser.create_match("highlander")
    assert opened == {dead: 1, server.address: 30}


def test_with_every_server_down_it_waits_and_then_names_them_all(server):
    async def main():
        async with two_ways(server) as (organiser, relays):
            a, _ = await seated(organiser)
            for relay in relays.values():
                await relay.cut()
            submitting = asyncio.create_task(a.submit(PASS))
            async with AsyncClient(list(relays), TOKEN, patience=0.1) as hasty:
                with pytest.raises(ServiceError) as error:
                    await hasty.get(a.match.id)
            assert all(f"{address} is unavailable" in str(error.value) for address in relays)
            await relay.start()
            assert (await submitting).step == 4

    run(main())


def test_commands_take_several_addresses(cli, python, server):
    with reserve_port() as port:
        both = f"127.0.0.1:{port.getsockname()[1]},{server.address}"
        flags = ("--matches", 4, "--max-moves", 5, "--json", "--server", both)
        played = cli("simulate", "highlander", *flags)
        assert (played.status, len(played.lines), played.err) == (0, 4, "")
        never_closed = (
            f"from adjudicator.client import *; c = Client({both!r}, {TOKEN!r})\n"
            "for _ in range(20): c.create_match('highlander')"
        )
        assert finish(python("-c", never_closed)) == (0, "", "")


@pytest.mark.parametrize(
    "address", ["", [], "localhost", "localhost:0", "localhost:65536", "http://localhost:1", "a:1,"]
)
def test_a_bad_address(address):
    with pytest.raises(ValueError, match="expected HOST:PORT"):
        Client(address)

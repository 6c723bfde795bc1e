"""Orders, proposals and presence through a server and the Python client."""

import asyncio
from random import Random

from adjudicator import v1 as pb
from adjudicator.catalog.decks import shipped_decks
from adjudicator.client import AsyncClient, random_move
from tests.conftest import TOKEN
from tests.server.support import PASS, REGISTRY, RawMatch, eventually, fails, run, seated

DEFAULTS = {"stops": {"defaults": True}}


def test_decisions_yields_only_what_is_left_to_answer(server):
    deck = next(iter(shipped_decks(REGISTRY, "fairy_tale").values())).read_bytes()

    async def play(client, match_id):
        dice = Random(0)
        async with await client.join(match_id, deck) as seat:
            await seat.set_orders(forced=True, stops=True)
            async for decision in seat.decisions():
                assert [option.default_move for option in decision.options] != [PASS]
                await seat.submit(random_move(decision, dice))
                if len(seat.receipts) == 25:
                    await seat.concede()

    async def whole_match():
        async with AsyncClient(server.address, TOKEN) as organiser:
            created = await organiser.create_match("fairy_tale")
            id, clients = created.match.id, map(organiser.with_token, created.tokens.values())
            # The loser's concession may cross the winner's move.
            ended = await asyncio.gather(*(play(c, id) for c in clients), return_exceptions=True)
            assert {getattr(each, "rule", each) for each in ended} <= {None, "match.over"}
            return await organiser.judging.audit(id)

    assert run(whole_match()).verdict == pb.VERDICT_SOUND


def test_orders_outlast_a_restart_and_only_their_seat_is_told(own_server):
    match = RawMatch(own_server)
    first = match.call("SetOrders", "b", idempotency_key="once", orders=DEFAULTS)
    own_server.restart()
    match.connect()
    assert (
        match.call("SetOrders", "b", idempotency_key="once", orders=DEFAULTS).receipt
        == first.receipt
    )
    told = {role: dict(match.call("GetMatch", role).orders) for role in ("a", "b", "spectator")}
    assert told == {"a": {}, "b": {"b": pb.Orders(**DEFAULTS)}, "spectator": {}}
    stream = match.call("Watch", "a", after_step=match.view().step, include_wording=True)
    match.submit("a", PASS)
    _, by_order = next(stream).update, next(stream).update
    assert (by_order.by_order, by_order.wording.heading.en) == (0, "b: Pass")
    assert "automatic" in match.replay("b", include_wording=True)[-1].wording.heading.en
    with fails("INVALID_ARGUMENT", "stop"):
        match.call("SetOrders", "b", orders={"stops": {"ids": ["nowhere"]}})
    with fails("INVALID_ARGUMENT", "the limit is 64"):
        match.call("SetOrders", "b", orders={"stops": {"ids": ["nowhere"] * 65}})


def test_a_take_back_and_a_draw_reach_a_seats_view(server):
    async def agree():
        async with AsyncClient(server.address, TOKEN) as organiser:
            a, b = await seated(organiser)
            await a.submit(PASS)
            await b.answer_proposal((await a.ask_take_back()).step, accept=True)
            assert (await anext(a.decisions())).id == 6
            assert a.view.table.values["turn"].word == "a"
            await b.offer_draw()
            await a.next_update()
            await a.answer_proposal(a.view.proposal.id, accept=True)
            assert [each async for each in b.decisions()] == []
            return b.view.result.winner

    assert run(agree()) == "draw"


def test_presence_follows_seats_streams_and_reaches_only_those_who_ask(server):
    match = RawMatch(server)
    asking = match.call("Watch", "a", after_step=3, include_presence=True)
    assert next(asking) == pb.WatchResponse(presence={"connected": ["a"]})
    plain = match.call("Watch", "spectator")
    next(plain)
    # A judge who looks through a seat's eyes is not that seat, and nobody may learn of the look.
    judge = match.call("Watch", "organiser", viewpoint=pb.VIEWPOINT_B)
    next(judge)
    assert match.call("GetMatch", "a").presence.connected == ["a"]
    entries = len(match.log())
    with match.playing("b") as stream:
        next(stream)
        assert next(asking).presence.connected == ["a", "b"]
    assert next(asking).presence.connected == ["a"]
    assert len(match.log()) == entries
    match.submit("a", PASS)
    assert next(plain).update.step == 4
    asking.cancel()
    eventually(lambda: not match.call("GetMatch", "b").presence.connected)

"""The client trusts no receipt, and fails in plain words."""

import asyncio
import json
import secrets

import grpc
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from google.protobuf.json_format import ParseDict

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.simulate.playing import Plan, Usage, play_on_server
from adjudicator.client import AsyncClient, AsyncSeat, BadReceipt, Client, Refused, ServiceError
from adjudicator.matches.live import LiveMatch
from adjudicator.record import crypto
from tests.conftest import TOKEN, finish, reserve_port
from tests.server.support import PASS, in_process, run, seated


@pytest.mark.parametrize("request_kind", ["join", "move", "call"])
@pytest.mark.parametrize(
    ("field", "signed_again", "cause"),
    [
        ("signature", False, "not signed"),
        ("entry_hash", False, "not signed"),
        ("request_digest", True, "other than the one sent"),
        ("seed_commitment", True, "another seed"),
    ],
)
def test_a_false_receipt(tmp_path, monkeypatch, request_kind, field, signed_again, cause):
    def lie(match, *entry, honest=LiveMatch._enter):
        answer = honest(match, *entry)
        setattr(answer.receipt, field, getattr(answer.receipt, field)[::-1])
        if signed_again:
            answer.receipt.signature = match._signer.sign(crypto.signed_part(answer.receipt))
        return answer

    async def main():
        async with (
            in_process(tmp_path / "data") as (server, _),
            AsyncClient(server.address, TOKEN, receipts=tmp_path / "kept") as organiser,
        ):
            a, b = await seated(organiser)
            monkeypatch.setattr(LiveMatch, "_enter", lie)
            requests = {
                "join": lambda: seated(organiser),
                "move": lambda: a.submit(PASS),
                "call": lambda: a.call_judge("Help"),
            }
            with pytest.raises(BadReceipt, match=cause) as bad:
                await requests[request_kind]()
            assert len(a.receipts) == 1
            lines = (tmp_path / "kept").read_text().splitlines()
            kept = [ParseDict(json.loads(line), pb.Receipt()) for line in lines]
            assert kept == [*b.receipts, *a.receipts, bad.value.receipt]

    run(main())


def test_a_server_with_another_key_than_the_pinned_one(match):
    key = Ed25519PrivateKey.generate().public_key()
    pem = key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    with (
        Client(match.server.address, match.tokens["a"], public_key=pem) as client,
        pytest.raises(BadReceipt, match=r"not signed.*may have been rotated"),
    ):
        client.join(match.id).submit(PASS)


@pytest.mark.parametrize("stated", [True, False])
def test_a_key_that_is_new_since_joining_counts_if_the_server_states_it(tmp_path, stated):
    async def main():
        async with in_process(tmp_path) as (server, organiser):
            a, _ = await seated(organiser)
            signer = crypto.Signer(Ed25519PrivateKey.generate())
            (await server.match_service.read(a.match.id))._signer = signer
            if stated:
                server.keyring.public_keys[signer.key_id] = signer.public_key
                assert (await a.submit(PASS)).key_id == signer.key_id != a.receipts[0].key_id
            else:
                with pytest.raises(BadReceipt, match="not signed with the server's key"):
                    await a.submit(PASS)

    run(main())


def test_an_unreachable_server():
    with reserve_port() as port:
        address = f"127.0.0.1:{port.getsockname()[1]}"
        with (
            Client(address, TOKEN, patience=0.1) as client,
            pytest.raises(ServiceError, match=f"{address} is unavailable.*refused"),
        ):
            client.create_match("highlander")


def test_a_move_written_to_a_dead_connection_is_sent_again(own_server):
    async def main():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            a, _ = await seated(organiser)
            # This blocks the loop, so the write comes before the news that the stream broke.
            own_server.restart()
            receipt = await a.submit(PASS)
            log = await organiser.replay(a.match.id)
            assert [update.step for update in log if update.HasField("move")] == [receipt.step]

    run(main())


async def act(organiser, match_id, **kind):
    request = pb.ActOnMatchRequest(
        match_id=match_id, idempotency_key=secrets.token_hex(8), act=pb.Act(reason="Why", **kind)
    )
    await organiser._connection.call(organiser._connection.judging.ActOnMatch, request)


async def refusal_of(submitting):
    with pytest.raises(Refused) as refused:
        await submitting
    return refused.value.rule


def test_decisions_through_a_pause_a_rewind_and_an_overturned_result(tmp_path, database):
    async def main():
        async with in_process(tmp_path, database) as (_, organiser):
            a, _ = await seated(organiser)
            decisions, match_id = a.decisions(), a.match.id
            assert (await anext(decisions)).id == 3
            await act(organiser, match_id, pause={})
            assert await refusal_of(a.submit(PASS)) == "match.paused"
            waiting = asyncio.ensure_future(anext(decisions))
            await a.call_judge("How long?")
            await act(organiser, match_id, resume={})
            assert ((await waiting).id, a.view.step) == (3, 6)

            await act(organiser, match_id, rewind={"step": 3})
            await a.next_update()
            assert a.view.decision.id == 7
            assert (await a.check(PASS)).rule == "match.stale_decision"
            for _ in range(2):
                assert await refusal_of(a.submit(PASS)) == "match.stale_decision"

            await act(organiser, match_id, declare="b")
            await act(organiser, match_id, rewind={"step": 3})
            assert (await anext(decisions)).id == 9
            assert (await a.submit(PASS)).step == 10

    run(main())


@pytest.mark.parametrize("held", [False, True])
def test_a_seat_that_never_answers_sees_its_time_run_out(tmp_path, database, held):
    async def main():
        async with in_process(tmp_path, database) as (_, organiser):
            clocks = {"decision_seconds": 0.05, "judge_decides_lateness": held}
            made = await organiser.create_match("highlander", options={"first": "a"}, clocks=clocks)
            tokens = (made.token_a, made.token_b)
            a, b = [await organiser.with_token(token).join(made.match.id) for token in tokens]

            async def judge():
                if (await b.next_update()).hold == pb.HOLD_LATE:
                    await act(organiser, made.match.id, declare="b")

            judging = asyncio.create_task(judge())
            assert {decision.id async for decision in a.decisions()} <= {3}
            await judging
            assert a.view.result.ending == (pb.ENDING_JUDGE if held else pb.ENDING_TIME)

    run(main())


def test_the_first_seat_to_join_may_move_without_reading(tmp_path, database):
    async def main():
        async with in_process(tmp_path, database) as (_, organiser):
            _, b = await seated(organiser, first="b")
            assert (await b.submit(PASS)).step == 4

    run(main())


def test_a_simulation_rides_out_pauses_rewinds_and_a_restart(own_server, monkeypatch):
    async def main():
        async with AsyncClient(own_server.address, TOKEN) as organiser:
            sent, played = [], []

            async def troubled(seat, move, submit=AsyncSeat.submit):
                sent.append(move)
                if len(sent) == 2:
                    await act(organiser, seat.match.id, pause={})
                    try:
                        return await submit(seat, move)
                    finally:
                        await act(organiser, seat.match.id, resume={})
                if len(sent) == 4:
                    await act(organiser, seat.match.id, rewind={"step": 3})
                if len(sent) == 6:
                    own_server.restart()
                return await submit(seat, move)

            monkeypatch.setattr(AsyncSeat, "submit", troubled)
            plan = Plan(GameRegistry().get("highlander"), {"life": 1000}, seed=0, move_cap=10)
            await play_on_server(organiser, plan, [1], 1, played.append, Usage())
            assert (played[0].fault, played[0].moves, len(sent)) == (None, 10, 12)

    run(main())


BOTH_CLIENTS = """
import asyncio, sys
from adjudicator.client import AsyncClient, Client, Refused, move

address, match_id, token_a, token_b = sys.argv[1:]

def blocking():
    with Client(address, token_a) as client, client.join(match_id) as seat:
        next(client.watch(match_id))
        for _, decision in zip(range(10), seat.decisions()):
            seat.submit(move("pass"))
        seat.concede()

async def main():
    other = asyncio.create_task(asyncio.to_thread(blocking))
    async with AsyncClient(address, token_b) as client, await client.join(match_id) as seat:
        async for decision in seat.decisions():
            try:
                await seat.submit(move("pass"))
            except Refused as refused:
                assert refused.rule == "match.over"
    await other

asyncio.run(main())
with Client(address, token_a) as client:
    print(client.get(match_id).view.result.winner)
"""


def test_both_clients_in_one_process_leave_stderr_clean(match, python):
    arguments = (match.server.address, match.id, match.tokens["a"], match.tokens["b"])
    assert finish(python("-c", BOTH_CLIENTS, *arguments)) == (0, "b\n", "")


def test_a_file_that_is_no_roster_raises_the_clients_own_error(server, tmp_path):
    (roster := tmp_path / "roster.csv").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    with Client(server.address, TOKEN) as organiser, pytest.raises(ServiceError) as raised:
        organiser.create_tournament("highlander", "Cup").import_roster(roster)
    assert (raised.value.code.name, raised.value.reason) == ("INVALID_ARGUMENT", "sheet_unreadable")
    assert raised.value.message.ja != raised.value.message.en


def test_a_server_that_lacks_a_call_is_said_to_be_older():
    async def main():
        bare = grpc.aio.server()
        address = f"127.0.0.1:{bare.add_insecure_port('127.0.0.1:0')}"
        await bare.start()
        try:
            async with AsyncClient(address, TOKEN) as client:
                with pytest.raises(ServiceError, match="an older release") as raised:
                    await client.tournament("cup")
        finally:
            await bare.stop(None)
        assert raised.value.code == grpc.StatusCode.UNIMPLEMENTED

    run(main())

"""The client trusts no receipt, and fails in plain words."""

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from adjudicator.client import AsyncClient, BadReceipt, Client, ServiceError
from adjudicator.matches.live import LiveMatch
from adjudicator.record import proof
from tests.conftest import TOKEN, finish, reserve_port
from tests.service.support import PASS, in_process, run, seated


@pytest.mark.parametrize("request_kind", ["join", "move"])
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
    def lie(match, *entry, honest=LiveMatch._answer):
        answer = honest(match, *entry)
        setattr(answer.receipt, field, getattr(answer.receipt, field)[::-1])
        if signed_again:
            answer.receipt.signature = match._signer.sign(proof.signed_part(answer.receipt))
        return answer

    async def main():
        async with in_process(tmp_path) as (_, organiser):
            a, _ = await seated(organiser)
            monkeypatch.setattr(LiveMatch, "_answer", lie)
            with pytest.raises(BadReceipt, match=cause):
                await (seated(organiser) if request_kind == "join" else a.submit(PASS))
            assert len(a.receipts) == 1

    run(main())


def test_a_server_with_another_key_than_the_pinned_one(match):
    key = Ed25519PrivateKey.generate().public_key()
    pem = key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    with (
        Client(match.server.address, match.tokens["a"], public_key=pem) as client,
        pytest.raises(BadReceipt, match="not signed"),
    ):
        client.join(match.id).submit(PASS)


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
            assert (await a.submit(PASS)).step == 4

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

"""A match driven by raw gRPC calls, with none of the client's retries or checks."""

import asyncio
import secrets
from contextlib import asynccontextmanager, contextmanager
from uuid import UUID

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.api.server import serving
from adjudicator.client import AsyncClient, move
from adjudicator.library.shelf import Shelf
from adjudicator.record.codec import write_values
from adjudicator.record.ledger import Link
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from tests.conftest import TIMEOUT, TOKEN

PASS = move("pass")
ILLEGAL = move("play", card="no such card")


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, TIMEOUT))


def as_caller(token):
    return {"metadata": [("authorization", f"Bearer {token}")], "timeout": TIMEOUT}


def channel_to(server):
    # Its own connection: a shared one may still be backing off from a server that was killed.
    return grpc.insecure_channel(server.address, [("grpc.use_local_subchannel_pool", 1)])


@contextmanager
def fails(code, cause):
    with pytest.raises(grpc.RpcError) as raised:
        yield
    assert raised.value.code().name == code, raised.value.details()
    assert cause in raised.value.details()


def stored_links(server, match_id):
    rows = server.sql(
        "SELECT state FROM stored_events WHERE originator_id IN (?, ?) ORDER BY originator_version",
        match_id,
        UUID(match_id).hex,
    )
    assert rows
    return [Link.read(state) for [state] in rows]


class RawMatch:
    """Both seats have joined, and seat a is to move."""

    def __init__(self, server, **options):
        self.server = server
        self.connect()
        self.creation = pb.CreateMatchRequest(
            idempotency_key=secrets.token_hex(8), rulebook="highlander"
        )
        write_values(self.creation.options, {"first": "a", **options})
        self.created = created = self.create()
        self.id = created.match.id
        self.tokens = {
            "a": created.token_a,
            "b": created.token_b,
            "spectator": created.spectator_token,
            "organiser": TOKEN,
        }
        self.joined = [self.join(seat) for seat in "ab"]

    def connect(self):
        self.channel = channel_to(self.server)
        self.stub = MatchesServiceStub(self.channel)

    def call(self, method, role, **fields):
        request = getattr(pb, f"{method}Request")(**{"match_id": self.id, **fields})
        return getattr(self.stub, method)(request, **as_caller(self.tokens.get(role, role)))

    def create(self):
        return self.stub.CreateMatch(self.creation, **as_caller(TOKEN))

    def join(self, seat, key="join", random=b"dice"):
        return self.call("JoinMatch", seat, idempotency_key=key, random=random)

    def view(self, role="organiser"):
        viewpoint = pb.VIEWPOINT_JUDGE if role == "organiser" else None
        return self.call("GetMatch", role, viewpoint=viewpoint).view

    def submit(self, role, move, key=None, decision=None):
        key = secrets.token_hex(8) if key is None else key
        decision = decision or self.view().decision.id
        return self.call("SubmitMove", role, idempotency_key=key, decision_id=decision, move=move)

    def replay(self, role, **fields):
        return [each.update for each in self.call("Replay", role, **fields)]

    def log(self):
        return stored_links(self.server, self.id)


@asynccontextmanager
async def in_process(data):
    """A server whose parts can be swapped, and its organiser's client, which never retries."""
    async with (
        serving(data, "127.0.0.1:0", Shelf(), TOKEN) as server,
        AsyncClient(server.address, TOKEN, patience=0) as organiser,
    ):
        yield server, organiser


async def seated(organiser, **options):
    created = await organiser.create_match("highlander", options={"first": "a", **options})
    b = await organiser.with_token(created.token_b).join(created.match.id)
    a = await organiser.with_token(created.token_a).join(created.match.id)
    return a, b

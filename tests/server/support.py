"""A match driven by raw gRPC calls, with none of the client's retries or checks."""

import asyncio
import secrets
import threading
import time
from contextlib import asynccontextmanager, contextmanager
from uuid import UUID

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import AsyncClient, move
from adjudicator.record.codec import write_values
from adjudicator.record.match_log import Link
from adjudicator.server.lifecycle import serving
from adjudicator.server.settings import Settings
from adjudicator.v1.judging_service_pb2_grpc import JudgingServiceStub
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub
from tests.conftest import TIMEOUT, TOKEN

REGISTRY = GameRegistry()
PASS = move("pass")
ILLEGAL = move("play", card="no such card")


def only_on(store):
    return pytest.mark.parametrize("store", [store], indirect=True)


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, TIMEOUT))


def fresh():
    return secrets.token_hex(8)


def eventually(found):
    give_up = time.monotonic() + TIMEOUT
    while not (result := found()):
        assert time.monotonic() < give_up
        time.sleep(0.02)
    return result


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
        "SELECT state FROM stored_events WHERE originator_id = ? ORDER BY originator_version",
        UUID(match_id).hex,
    )
    assert rows
    return [Link.read(state) for [state] in rows]


class RawMatch:
    """By default both seats have joined, and seat a is to move."""

    def __init__(self, server, *, joining="ab", creation=None, **options):
        self.server = server
        self.connect()
        self.creation = pb.CreateMatchRequest(
            **{"idempotency_key": fresh(), "rulebook": "highlander", **(creation or {})}
        )
        if self.creation.rulebook == "highlander":
            write_values(self.creation.options, {"first": "a", **options})
        self.created = created = self.create()
        self.id = created.match.id
        self.tokens = {
            "a": created.token_a,
            "b": created.token_b,
            "spectator": created.spectator_token,
            "organiser": TOKEN,
        }
        self.joined = [self.join(seat) for seat in joining]

    def connect(self):
        self.channel = channel_to(self.server)
        self.stub = MatchesServiceStub(self.channel)
        self.judging = JudgingServiceStub(self.channel)

    def call(self, method, role, **fields):
        """`role` may be a token. The match's id and a new key are filled in where they belong."""
        kind = getattr(pb, f"{method}Request")
        usual = {"match_id": self.id, "idempotency_key": fresh()}
        usual = {name: usual[name] for name in usual if name in kind.DESCRIPTOR.fields_by_name}
        function = getattr(self.stub, method, None) or getattr(self.judging, method)
        return function(kind(**usual | fields), **as_caller(self.tokens.get(role, role)))

    def act(self, role="organiser", key=None, reason="because", **kind):
        act = pb.Act(reason=reason, **kind)
        return self.call("ActOnMatch", role, idempotency_key=key or fresh(), act=act)

    def add_judge(self):
        """The name, under which the token is kept."""
        name = f"judge {fresh()}"
        self.tokens[name] = self.call("AddJudge", "organiser", name=name).token
        return name

    @contextmanager
    def playing(self, role, **watch):
        """A play stream that stays open, and sends no move."""
        over = threading.Event()

        def requests():
            yield pb.PlayRequest(watch=pb.WatchRequest(match_id=self.id, **watch))
            over.wait(TIMEOUT)

        try:
            yield self.stub.Play(requests(), **as_caller(self.tokens[role]))
        finally:
            over.set()

    def create(self):
        return self.stub.CreateMatch(self.creation, **as_caller(TOKEN))

    def join(self, seat, key="join", random=b"dice"):
        return self.call("JoinMatch", seat, idempotency_key=key, random=random)

    def view(self, role="a"):
        """The organiser's shows everything, and so adds a look to the log."""
        viewpoint = pb.VIEWPOINT_JUDGE if role == "organiser" else None
        return self.call("GetMatch", role, viewpoint=viewpoint).view

    def submit(self, role, move, key=None, decision=None):
        key = fresh() if key is None else key
        decision = decision or self.view("spectator").decision.id
        return self.call("SubmitMove", role, idempotency_key=key, decision_id=decision, move=move)

    def replay(self, role, **fields):
        return [each.update for each in self.call("Replay", role, **fields)]

    def log(self):
        return stored_links(self.server, self.id)

    def entries(self, kind):
        """The stored entries with this kind of input. Reading them leaves the server alone."""
        return [link.entry for link in self.log() if link.entry.HasField(kind)]


@asynccontextmanager
async def in_process(data, database="", **settings):
    """A server whose parts can be swapped, and its organiser's client, which never retries."""
    settings |= {"database": database} if database else {}
    chosen = Settings(data=data, listen="127.0.0.1:0", token=TOKEN, **settings)
    async with (
        serving(chosen, REGISTRY) as server,
        AsyncClient(server.address, TOKEN, patience=0) as organiser,
    ):
        yield server, organiser


async def seated(organiser, **options):
    created = await organiser.create_match("highlander", options={"first": "a", **options})
    b = await organiser.with_token(created.token_b).join(created.match.id)
    a = await organiser.with_token(created.token_a).join(created.match.id)
    return a, b

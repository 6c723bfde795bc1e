"""Every call against every kind of token, its own and strangers', over gRPC and over Connect."""

from functools import cache
from importlib import import_module

import grpc
import pytest
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from adjudicator import v1 as pb
from tests.auth.access_table import (
    ON_A_MATCH,
    ON_A_TOURNAMENT,
    ON_THE_SERVER,
    OPENING,
    TABLE,
    as_markdown,
)
from tests.auth.scenes import MatchScene, TournamentScene
from tests.conftest import ROOT, TIMEOUT, TOKEN
from tests.server.connect import post
from tests.server.support import as_caller, fresh

UNKNOWN, DENIED = "UNAUTHENTICATED", "PERMISSION_DENIED"
TWO_WAY = ("Play", "PlayMany")
# The calls that change something, beside those that take an idempotency key.
CHANGES = ("DropPlayer", "AddRandom", "ImportRoster")
# The acts that one judge after another can do to the same match or table.
REPEATABLE = (
    "`note`",
    "`extend`",
    "`extend_seconds`",
    "`penalty`",
    "`declare`",
    "`declare_places`",
)
OVER_CONNECT = [
    row
    for section in TABLE.values()
    for row in {each.method: each for each in section}.values()
    if row.method not in TWO_WAY
]
CODES = {code.value[0]: code.name for code in grpc.StatusCode}


def test_every_call_and_every_act_has_a_row():
    calls = set()
    for path in (ROOT / "proto").rglob("*.proto"):
        services = import_module(f"adjudicator.v1.{path.stem}_pb2").DESCRIPTOR.services_by_name
        calls |= {method.name for service in services.values() for method in service.methods}
    rows = [row for section in TABLE.values() for row in section]
    assert {row.method for row in rows} == calls
    for method, acts in (
        ("ActOnMatch", pb.Act.DESCRIPTOR.oneofs_by_name["kind"]),
        ("ActOnTournament", pb.ActOnTournamentRequest.DESCRIPTOR.oneofs_by_name["act"]),
    ):
        listed = {row.detail for row in rows if row.method == method}
        assert listed == {f"`{field.name}`" for field in acts.fields}


@pytest.mark.parametrize("heading", TABLE)
def test_the_docs_show_the_same_table(heading):
    page = (ROOT / "docs" / "access.md").read_text(encoding="utf-8")
    section = page.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    shown = [line for line in section.splitlines() if line.startswith("|")]
    assert shown == as_markdown(TABLE[heading]).splitlines()


def as_anyone(token):
    return as_caller(token) if token else {"timeout": TIMEOUT}


def plays(request):
    """The messages of a play stream that make this request."""
    if isinstance(request, pb.WatchRequest):
        return [pb.PlayRequest(watch=request)]
    return [pb.PlayRequest(watch={"match_id": request.match_id}), pb.PlayRequest(submit=request)]


class World:
    """One server, with another match and another tournament beside those that are called."""

    def __init__(self, server):
        self.server = server
        self.shared = cache(lambda kind, state: kind(server, state, every_token=True))
        self.elsewhere = [
            kind(server, "running", every_token=True) for kind in (MatchScene, TournamentScene)
        ]
        self.event = self.elsewhere[1].raw
        judge, revoked = self.add_judge(fresh(), ""), self.add_judge(name := fresh(), "")
        self.event.call("RevokeJudge", name=name, tournament_id="")
        self.tokens = {"organiser": TOKEN, "judge": judge}
        self.invalid = {"nobody": None, "mistyped": judge[:-2], "revoked judge": revoked}

    def add_judge(self, name, tournament_id):
        return self.event.call("AddJudge", name=name, tournament_id=tournament_id).token

    def callers(self, row, scene):
        """Each token that there is, by a name, with the status that the table gives it."""

        def status(kind, *, own):
            return "OK" if own and kind in row.allowed else DENIED

        callers = {name: (token, UNKNOWN) for name, token in self.invalid.items()}
        callers |= {kind: (token, status(kind, own=True)) for kind, token in self.tokens.items()}
        for each in filter(None, [scene, *self.elsewhere]):
            whose, own = ("" if each is scene else "another "), scene in (each, None)
            for kind, token in each.tokens.items():
                callers[whose + kind] = token, status(kind, own=own)
            for kind, token in each.cancelled.items():
                # Only its own match knows that a seat's token was reissued.
                read = each is scene and ("seat" in row.allowed or "Export" in row.method)
                code = UNKNOWN if kind != "seat" or read else DENIED
                if kind == "seat" and row.detail == OPENING:
                    code = "OK"
                callers[f"{whose}cancelled {kind}"] = token, code
        for kind, token in scene.next_table.items() if row in ON_A_MATCH else ():
            callers[f"next table's {kind}"] = token, DENIED
        if "nobody" in row.allowed:
            return {name: (token, "OK") for name, (token, _) in callers.items()}
        return callers

    def request(self, row, scene, role=""):
        kind = pb.WatchRequest if row.method in TWO_WAY else getattr(pb, f"{row.method}Request")
        if "move" in row.fields and row.method in TWO_WAY:
            kind = pb.SubmitMoveRequest
        usual = {"idempotency_key": fresh(), "name": fresh(), "page_size": 1, "tournament_id": ""}
        if scene:
            usual |= {
                name: getattr(scene, name) for name in ("match_id", "tournament_id", "labels")
            }
        if row.method == "RevokeJudge" and role == "organiser":
            self.add_judge(usual["name"], usual["tournament_id"])
        fields = {
            k: v for k, v in usual.items() if k in kind.DESCRIPTOR.fields_by_name
        } | row.fields
        if "player" in fields:
            fields["player"] = scene.players[fields["player"]]
        return kind(**fields)

    def over_connect(self, method, token, request):
        reply = post(self.server, method, token, MessageToDict(request))
        return reply.get("code", "ok").upper(), reply

    def over_grpc(self, method, token, request):
        if method == "PlayMany" and request.match_id:
            return self._over_a_tag(token, request)
        try:
            if method in TWO_WAY:
                return "OK", self._whole_stream(method, token, request)
            reply = self._first_reply(method, token, request)
        except grpc.RpcError as error:
            return error.code().name, error.details()
        return "OK", MessageToDict(reply)

    def _first_reply(self, method, token, request):
        [function] = [getattr(stub, method) for stub in self.event.stubs if hasattr(stub, method)]
        reply = function(request, **as_anyone(token))
        return reply if isinstance(reply, Message) else next(reply)

    def _whole_stream(self, method, token, request):
        """`PlayMany` is opened and given no message."""
        requests = plays(request) if method == "Play" else []
        replies = list(getattr(self.event.stubs[1], method)(iter(requests), **as_anyone(token)))
        assert any(each.HasField("receipt") for each in replies) == (len(requests) == 2)
        return [MessageToDict(each) for each in replies]

    def _over_a_tag(self, token, request):
        """The organiser opens the stream, and so must lend the tag none of its rights."""
        submits = isinstance(request, pb.SubmitMoveRequest)
        tagged = [pb.TaggedRequest(token=token, play=play) for play in plays(request)]
        writes = self.event.stubs[1].PlayMany(
            iter([pb.PlayManyRequest(requests=tagged)]), **as_caller(TOKEN)
        )
        replies = [each for write in writes for each in write.responses]
        # A tag that fails to open also turns down its submit, as it is not open.
        codes = [CODES[each.code] for each in replies if each.code]
        codes = [code for code in codes if code != "INVALID_ARGUMENT"] or codes
        assert codes or any(each.play.HasField("receipt") == submits for each in replies)
        return (*codes, "OK")[0], [MessageToDict(each) for each in replies]

    def status(self, over, row, scene, role, token):
        """It also checks that the reply gives away no token."""
        code, reply = over(row.method, token, self.request(row, scene, role))
        for each in filter(None, [self, scene, *self.elsewhere]):
            given = {kind for kind, token in each.tokens.items() if token in str(reply)}
            if each is scene and code == "OK" and row in ON_A_TOURNAMENT:
                given -= {"public", "player"} if role == "organiser" else {"public"}
            assert not given, role
        if row.method == "ActOnMatches" and code == "OK" and not reply.get("done"):
            # It passes over the matches that the caller may not judge.
            return "FAILED_PRECONDITION" if scene.match_id in reply.get("skipped", ()) else DENIED
        return code


@pytest.fixture(scope="module")
def world(sqlite_server):
    return World(sqlite_server)


@pytest.mark.parametrize(
    ("row", "kind"),
    [
        pytest.param(row, kind, id=f"{row.method} {row.detail} on {name}")
        for name, section, kind in (
            ("the server", ON_THE_SERVER, None),
            ("an ordinary match", ON_A_MATCH, MatchScene),
            ("a tournament's match", ON_A_MATCH, TournamentScene),
            ("a tournament", ON_A_TOURNAMENT, TournamentScene),
        )
        for row in section
    ],
)
def test_a_call_against_every_token(world, row, kind):
    scene = kind and world.shared(kind, row.state)
    callers = world.callers(row, scene)
    # A transport knows nothing of what sets one call's rows apart, so Connect tries one of them.
    ways = [world.over_grpc, world.over_connect] if row in OVER_CONNECT else [world.over_grpc]
    refused = {role: each for role, each in callers.items() if each[1] != "OK"}
    before = scene and scene.logs()
    for over in ways:
        got = {role: world.status(over, row, scene, role, refused[role][0]) for role in refused}
        assert got == {role: code for role, (_, code) in refused.items()}
    assert (scene and scene.logs()) == before

    request = world.request(row, scene)
    changes = hasattr(request, "idempotency_key") or row.method in CHANGES
    lacking = scene and "act" in row.fields and set(row.fields["act"]) & set(scene.lacks)
    own = scene
    for turn, role in enumerate(role for role in callers if role not in refused):
        token = callers[role][0]
        if scene and changes:
            if not (turn and row.detail in REPEATABLE):
                own = kind(world.server, row.state)
            token = own.tokens.get(role, token)
        # A change is made once, so the callers take turns at the ways.
        for over in [ways[-1 - turn % len(ways)]] if changes else ways:
            expected = "FAILED_PRECONDITION" if lacking else "OK"
            assert world.status(over, row, own, role, token) == expected, role

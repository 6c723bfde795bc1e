"""Every call against every role, over gRPC and over Connect."""

import grpc
import pytest
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from adjudicator import v1 as pb
from adjudicator.v1.rulebooks_service_pb2_grpc import RulebooksServiceStub
from tests.conftest import TIMEOUT, TOKEN
from tests.server.connect import METHODS, post
from tests.server.support import PASS, RawMatch, as_caller, fresh

ORGANISER, JUDGES, SEATS = {"organiser"}, {"organiser", "judge"}, {"a", "b"}
VIEWERS = JUDGES | SEATS | {"spectator"}
STRANGERS = {"none", "bad token", "revoked judge"}
ANYONE = VIEWERS | STRANGERS | {"other match's a", "a's old token"}

EXPORTS = ("ExportMatch", "StreamExport")
FINISHED = {"declare": "draw"}
CHANGE = {"key": "a.life", "value": {"number": 1}}
# Kind: its content, who may do it, and an act that makes it possible.
ACTS = {
    "note": ({}, JUDGES),
    "pause": ({}, JUDGES),
    "resume": ({}, JUDGES, {"pause": {}}),
    "extend": ({"seconds": 1}, JUDGES),
    "answer_call": ({}, JUDGES),
    "penalty": ({"seat": "a"}, JUDGES),
    "declare": ("a", JUDGES),
    "declare_places": ({"places": {"a": 1, "b": 2}}, JUDGES),
    "void": ({}, JUDGES),
    "reopen": ({}, JUDGES, FINISHED),
    "release_hold": ({}, JUDGES),
    "rewind": ({"step": 3}, JUDGES),
    "correct": ({"changes": [CHANGE]}, JUDGES),
    "reissue_token": ("b", ORGANISER),
    "release": ({}, ORGANISER, FINISHED),
}
EYES = {"UNSPECIFIED": VIEWERS, "SPECTATOR": VIEWERS, "JUDGE": JUDGES}
EYES |= {"A": JUDGES | {"a"}, "B": JUDGES | {"b"}}


def row(name, allowed, *before, **fields):
    return pytest.param(name.split()[0], allowed, before, fields, id=name)


def act_row(method, kind):
    content, allowed, *before = ACTS[kind]
    return row(f"{method} {kind}", allowed, *before, act={"reason": "because", kind: content})


TWO_WAY = ("Play", "PlayMany")
ROWS = [
    row("ListRulebooks", ANYONE),
    row("GetRulebook", ANYONE, rulebook="highlander"),
    row("ListShippedDecks", ANYONE, rulebook="holobeat"),
    row("CheckDeck", ANYONE, rulebook="holobeat", deck={"text": "1 x"}),
    row("RuleOnPosition", ANYONE, rulebook="highlander"),
    row("CreateMatch", ORGANISER, rulebook="highlander"),
    row("JoinMatch", SEATS, idempotency_key="join", random=b"dice"),
    row("SubmitMove", SEATS, decision_id=3, move=PASS),
    row("CheckMove", SEATS, move=PASS),
    row("Play", SEATS),
    row("CallJudge", SEATS),
    row("SetOrders", SEATS),
    row("Propose", SEATS, kind="PROPOSAL_KIND_DRAW"),
    row("AnswerProposal", SEATS, proposal_id=5),
    *(
        row(f"{method} {eyes}", allowed, viewpoint=f"VIEWPOINT_{eyes}")
        for method in ("GetMatch", "Watch", "Replay", "PlayMany")
        for eyes, allowed in EYES.items()
    ),
    *(row(f"Play {eyes}", EYES[eyes] & SEATS, viewpoint=f"VIEWPOINT_{eyes}") for eyes in EYES),
    row("AddJudge", ORGANISER),
    row("RevokeJudge", ORGANISER),
    row("ListJudges", ORGANISER),
    row("GetCaller", JUDGES),
    row("ListMatches", JUDGES),
    *(act_row("ActOnMatch", kind) for kind in ACTS),
    *(act_row("ActOnMatches", kind) for kind in ("pause", "resume", "extend", "release")),
    row("PreviewAct", JUDGES, act={"rewind": {"step": 3}}),
    row("WhatIf", JUDGES),
    *(
        each
        for method in EXPORTS
        for each in (
            row(f"{method} running", JUDGES),
            row(f"{method} finished", JUDGES, FINISHED),
            row(f"{method} released", JUDGES | SEATS, FINISHED, {"release": {}}),
        )
    ),
    row("AuditMatch", JUDGES),
]


def test_every_call_and_every_act_has_a_row():
    assert {each.values[0] for each in ROWS} == set(METHODS)
    assert set(ACTS) == {field.name for field in pb.Act.DESCRIPTOR.oneofs_by_name["kind"].fields}


@pytest.fixture(scope="module")
def outsiders(server):
    other = RawMatch(server)
    judge, revoked = other.add_judge(), other.add_judge()
    other.call("RevokeJudge", "organiser", name=revoked)
    return {
        "none": None,
        "bad token": other.tokens[judge][:-2],
        "judge": other.tokens[judge],
        "revoked judge": other.tokens[revoked],
        "other match's a": other.tokens["a"],
    }


def prepared(server, outsiders, before, fields):
    act = fields.get("act", {})
    clocks = {"round_seconds": 0.001} if "release_hold" in act else {}
    creation = {"labels": {"table": fresh()}, "clocks": clocks}
    match = RawMatch(server, joining="" if "reopen" in act else "ab", creation=creation)
    match.tokens |= {**outsiders, "a's old token": match.tokens["a"]}
    match.tokens["a"] = match.act(reissue_token="a").token
    if clocks:
        next(u for u in match.call("Watch", "a") if u.update.status == pb.STATUS_HELD)
    if "proposal_id" in fields:
        match.call("Propose", "b", kind=pb.PROPOSAL_KIND_DRAW)
    if "answer_call" in act:
        match.call("CallJudge", "b")
    for kind in before:
        match.act(**kind)
    return match


def status_of(over, match, method, role, fields):
    kind = pb.WatchRequest if method in TWO_WAY else getattr(pb, f"{method}Request")
    usual = {"match_id": match.id, "idempotency_key": fresh(), "name": fresh()}
    usual["labels"] = dict(match.creation.labels)
    if method == "RevokeJudge" and role == "organiser":
        usual["name"] = match.add_judge()
    request = kind(
        **{k: v for k, v in usual.items() if k in kind.DESCRIPTOR.fields_by_name} | fields
    )
    return over(match, method, match.tokens[role], request)


def over_connect(match, method, token, request):
    return post(match.server, method, token, MessageToDict(request)).get("code", "ok").upper()


def over_a_tag(match, token, request):
    tagged = pb.TaggedRequest(token=token, play={"watch": request})
    writes = match.stub.PlayMany(iter([pb.PlayManyRequest(requests=[tagged])]), **as_caller(TOKEN))
    code = next(writes).responses[0].code
    return next(each.name for each in grpc.StatusCode if each.value[0] == code)


def over_grpc(match, method, token, request):
    if method == "PlayMany":
        return over_a_tag(match, token, request)
    if method == "Play":
        request = iter([pb.PlayRequest(watch=request)])
    stubs = (match.stub, match.judging, RulebooksServiceStub(match.channel))
    [function] = [getattr(stub, method) for stub in stubs if hasattr(stub, method)]
    try:
        reply = function(request, **(as_caller(token) if token else {"timeout": TIMEOUT}))
        if not isinstance(reply, Message):
            next(reply)
    except grpc.RpcError as error:
        return error.code().name
    assert method != "ActOnMatches" or reply.done == [match.id]
    return "OK"


@pytest.mark.parametrize(
    ("over", "method", "allowed", "before", "fields"),
    [
        pytest.param(over, *each.values, id=f"{each.id} {over.__name__}")
        for each in ROWS
        for over in (over_grpc, over_connect)
        if over is over_grpc or each.values[0] not in TWO_WAY
    ],
)
def test_a_call_against_every_role(server, outsiders, over, method, allowed, before, fields):
    match = prepared(server, outsiders, before, fields)
    log = match.log()
    denied = {role: status_of(over, match, method, role, fields) for role in ANYONE - allowed}
    # A token that no longer works is none at all, unless it was never good for this call.
    unknown = STRANGERS | ({"a's old token"} if "a" in allowed else set())
    if method in EXPORTS:
        unknown |= {"a's old token"}
    assert denied == {
        role: "UNAUTHENTICATED" if role in unknown else "PERMISSION_DENIED" for role in denied
    }
    assert match.log() == log
    for role in allowed:
        if "act" in fields or method in ("Propose", "AnswerProposal"):
            match = prepared(server, outsiders, before, fields)
        assert status_of(over, match, method, role, fields) == "OK", role

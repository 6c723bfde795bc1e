"""Every error has a reason code and plain words in both languages, however it travels."""

import ast
import re

import grpc
import pytest

from adjudicator import v1 as pb
from adjudicator.client import Client, ServiceError
from adjudicator.wording.errors import reasons
from tests.conftest import ROOT, TOKEN
from tests.server.connect import post
from tests.server.support import PASS, RawMatch, fresh

JAPANESE = re.compile("[ぁ-ヿ一-鿿]")


def holes(words):
    return set(re.findall(r"\{(\w+)\}", words))


def detail_of(call):
    with pytest.raises(grpc.RpcError) as failed:
        call()
    trailers = dict(failed.value.trailing_metadata())
    return failed.value, pb.ErrorDetail.FromString(trailers["adjudicator-error-bin"])


def test_each_reason_in_the_code_has_words_whose_holes_it_fills_and_none_is_unused():
    mentioned = set()
    for path in (ROOT / "adjudicator").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        if ".because(" not in source and "reason = " not in source:
            continue
        mentioned.update(re.findall(r'"(\w+)"', source))
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "because":
                given = {keyword.arg for keyword in call.keywords}
                for reason in re.findall(r"'(\w+)'", ast.unparse(call.args[0])):
                    assert holes(reasons()[reason].en) == given, (path, reason)
    assert set(reasons()) <= mentioned
    for en, ja in reasons().values():
        assert holes(en) == holes(ja)
        assert not JAPANESE.search(en)
        assert JAPANESE.search(ja) or ja == "{problem}"


@pytest.mark.parametrize(
    ("act", "code", "details", "reason", "en", "ja"),
    [
        (
            {"resume": {}},
            "FAILED_PRECONDITION",
            "the match is running, not paused",
            "not_paused",
            "The match is not paused.",
            "対戦は中断中ではありません。",
        ),
        (
            {"correct": {"changes": [{"key": "a.life"}]}},
            "INVALID_ARGUMENT",
            "changes[0]: expected a whole number of nine digits at most, not None",
            "value_invalid",
            "Change 1: That value is missing, too large or of the wrong kind.",
            "1つ目の変更:値が空か、大きすぎるか、種類が違います。",
        ),
    ],
)
def test_grpc_and_connect_add_the_detail_to_the_old_status(
    server, act, code, details, reason, en, ja
):
    match = RawMatch(server)
    error, detail = detail_of(lambda: match.act(**act))
    assert (error.code().name, error.details()) == (code, details)
    assert detail == pb.ErrorDetail(reason=reason, message={"en": en, "ja": ja})

    request = {"matchId": match.id, "idempotencyKey": fresh(), "act": {"reason": "why", **act}}
    sent = post(server, "ActOnMatch", TOKEN, request)
    assert (sent["code"], sent["message"]) == (code.lower(), details)
    [over_connect] = sent["details"]
    assert over_connect["type"] == "adjudicator.v1.ErrorDetail"
    assert over_connect["debug"] == {"reason": reason, "message": {"en": en, "ja": ja}}


def test_the_longest_message_still_arrives_with_its_reason(server):
    match = RawMatch(server)
    change = {"card": "🂡" * 900, "zone": "removed"}
    error, detail = detail_of(lambda: match.act(correct={"changes": [change]}))
    assert (error.code().name, detail.reason) == ("INVALID_ARGUMENT", "no_such_card")


def test_the_client_exposes_it_and_a_command_speaks_its_language(server, cli):
    missing = "00000000-0000-0000-0000-000000000000"
    with Client(server.address, TOKEN) as client, pytest.raises(ServiceError) as failed:
        next(iter(client.watch(missing)))
    assert failed.value.reason == "no_such_match"
    assert failed.value.message.ja == "その対戦は見つかりません。"
    command = ("replay", missing, "--server", server.address)
    assert str(failed.value) in cli(*command).err
    assert "その対戦は見つかりません。" in cli(*command, "--lang", "ja").err


def test_only_more_than_ordinary_play_makes_a_picture_stale(server):
    match = RawMatch(server)

    def warn(seen_step):
        act = {"reason": "why", "penalty": {"seat": "a"}}
        return match.call("ActOnMatch", "organiser", act=act, seen_step=seen_step)

    match.submit("a", PASS)
    warn(3)
    for happen in (
        lambda: match.act(note={}),
        lambda: match.call("CallJudge", "b"),
        lambda: match.submit("a", pb.Move(kind="concede")),
    ):
        seen = match.view().step
        happen()
        assert detail_of(lambda seen=seen: warn(seen))[1].reason == "match_changed"
        warn(match.view().step)
    assert match.call("AuditMatch", "organiser").verdict == pb.VERDICT_SOUND

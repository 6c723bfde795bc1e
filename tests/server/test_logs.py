"""The log says what happened, and neither it nor the metrics give anything away."""

import base64
import json
import logging
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from adjudicator import v1 as pb
from adjudicator.catalog.registry import GameRegistry
from adjudicator.cli.serve.logs import Lines
from adjudicator.client import move, random_move
from tests import conftest
from tests.server.connect import post
from tests.server.operating import get, with_metrics
from tests.server.support import ILLEGAL, RawMatch, fails

FORGERY = 'x\n2030-01-01 ERROR forged\r\x1b[2J\u2028\x85\u202e" code=OK'
# The real command, with a bug whose message holds the whole table and the seed.
BUGGY = """
import asyncio, sys
from adjudicator.cli import main
from adjudicator.matches.live import LiveMatch

async def forgotten(secrets):
    raise ValueError(secrets)

def call_judge(self, *_):
    secrets = f"{self.match_log.opening.seed.hex()} {self.snapshot(JUDGE)}"
    asyncio.ensure_future(forgotten(secrets))
    raise RuntimeError(secrets) from KeyError(secrets)

from adjudicator.engine.seats import JUDGE
LiveMatch.call_judge = call_judge
sys.exit(main())
"""


def play_badly(server):
    """A whole match with every kind of failure. Gives the match and its secrets."""
    match, cards = RawMatch(server), GameRegistry().get("highlander").definitions.cards
    card = next(iter(cards))
    match.tokens["judge"] = match.call("AddJudge", "organiser", name=FORGERY).token
    assert match.submit("a", ILLEGAL).refusal.rule
    with fails("INVALID_ARGUMENT", card):
        match.submit("a", move(card))
    with fails("UNAUTHENTICATED", ""):
        match.view(match.tokens["a"] + "x")
    with fails("NOT_FOUND", match.tokens["b"][:20]):
        match.call("GetMatch", "judge", match_id=match.tokens["b"])
    with fails("INTERNAL", "the server's log"):
        match.call("CallJudge", "a")
    calling = {"matchId": match.id, "idempotencyKey": "web"}
    assert post(server, "CallJudge", match.tokens["b"], calling)["code"] == "internal"
    assert get(server.web, f"/?token={match.tokens['b']}")[0] == 200
    while (view := match.view("organiser")).status != pb.STATUS_FINISHED:
        match.submit(view.decision.seat, random_move(view.decision))
    opening = match.log()[0].entry.opening
    secrets = [token.rpartition(".")[2] for token in match.tokens.values()]
    secrets.append(match.tokens["b"].rpartition(".")[2][:12])
    for secret in (opening.seed, opening.salt):
        secrets += [secret.hex(), base64.b64encode(secret).decode(), repr(secret)[2:-1]]
    return match, secrets, list(cards)


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_secret_reaches_the_log_or_the_metrics(tmp_path, monkeypatch, form):
    monkeypatch.setattr(conftest, "COMMAND", [sys.executable, "-c", BUGGY])
    with with_metrics(tmp_path / "data", "--log-level", "debug", "--log-format", form) as server:
        match, secrets, cards = play_badly(server)
        match.channel.close()
        _, metrics = get(server.metrics, "/metrics")
        assert server.stop(signal.SIGTERM) == 0
    log = server.stderr
    assert 'code="INTERNAL",method="CallJudge"} 2' in metrics
    assert match.id in log and match.id not in metrics
    assert [secret for secret in secrets if secret in log + metrics] == []
    assert not set(cards) & set(re.findall(r"[\w-]+", log + metrics))
    assert re.search(r"RuntimeError \(Traceback: .* call_judge\); from KeyError", log)
    assert re.search(r"never retrieved.*ValueError \(Traceback: .* forgotten", log)
    lines = log.removesuffix("\n").split("\n")
    assert "forged" in log and all(line.isprintable() for line in lines)
    if form == "text":
        assert all(re.match(r"\S+Z [A-Z]+ [\w.]+: ", line) for line in lines)
        assert (
            f"a call failed method=SubmitMove code=INVALID_ARGUMENT role=a match={match.id}" in log
        )
        assert '\\" code=OK"' in log
    else:
        records = [json.loads(line) for line in lines]
        assert [records[0]["message"], records[-1]["message"]] == ["started", "stopped"]
        [lost] = (record for record in records if record.get("code") == "NOT_FOUND")
        assert (lost["level"], lost["role"], lost["judge"]) == ("info", "judge", FORGERY)


def line(logger, message, *arguments):
    record = logging.LogRecord(logger, logging.WARNING, "", 0, message, arguments, None)
    return Lines("text").format(record).partition(": ")[2]


def test_an_error_as_an_argument_gives_its_type_and_code_alone():
    with closing(sqlite3.connect(":memory:")) as database, pytest.raises(sqlite3.Error) as raised:
        database.execute("SELECT hidden_card")
    told = line("adjudicator.matches", "%d of %s failed: %s", 2, "them", raised.value)
    assert told == "2 of them failed: OperationalError[SQLITE_ERROR]"


def test_another_librarys_values_are_left_out():
    assert line("pool", "try %d at %r failed", 3, "password") == "try 3 at '...' failed"
    assert line("asyncio", "Exception in callback f('card')") == "Exception in callback f"

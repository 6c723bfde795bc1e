"""The web port: Connect, origins and the console's files. test_roles.py covers its tokens."""

import asyncio
import gzip
import json
import random
import re
import signal
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from adjudicator import v1 as pb
from adjudicator.server.lifecycle import serving
from adjudicator.server.settings import Settings
from adjudicator.server.transport import http
from tests.conftest import ROOT, TIMEOUT, TOKEN, Server, finish
from tests.server.connect import calling, envelope, exchange, path_of, post
from tests.server.support import REGISTRY, eventually, fresh, only_on, run

ANY_PORT = "127.0.0.1:0"
CLUB = "https://club.example"
BIG = json.dumps({"matchId": "x" * 2**20}).encode()


def create(server):
    # With more life, random play can run out of attacks and never end.
    options = {"life": {"number": 1}}
    request = {"idempotencyKey": fresh(), "rulebook": "highlander", "options": options}
    created = post(server, "CreateMatch", TOKEN, request)
    return {"matchId": created["match"]["id"]}, {"a": created["tokenA"], "b": created["tokenB"]}


def test_submit_and_watch_play_a_whole_match(server):
    match, tokens = create(server)
    with ExitStack() as stack:
        streams = {}
        for seat, token in tokens.items():
            assert "receipt" in post(server, "JoinMatch", token, match | {"idempotencyKey": "join"})
            watch = calling(server, "Watch", token, match | {"afterStep": 1})
            streams[seat] = stack.enter_context(watch)
        for step in range(2, 5000):
            updates = {seat: next(stream)["update"] for seat, stream in streams.items()}
            assert [update["step"] for update in updates.values()] == [step, step]
            if "result" in updates["a"]:
                break
            if step == 2:
                continue
            seat = updates["a"]["decision"]["seat"]
            decision = updates[seat]["decision"]
            move = random.choice(decision["options"])["defaultMove"]
            request = match | {
                "idempotencyKey": fresh(),
                "decisionId": decision["id"],
                "move": move,
            }
            reply = post(server, "SubmitMove", tokens[seat], request)
            assert "refusal" not in reply
            assert post(server, "SubmitMove", tokens[seat], request) == reply
    assert updates["a"]["status"] == "STATUS_FINISHED"
    with calling(server, "Replay", tokens["a"], match) as replies:
        assert [reply["update"]["step"] for reply in replies] == list(range(1, step + 1))


def test_binary_and_compressed_calls_get_what_grpc_gets(server, match):
    request = gzip.compress(pb.GetMatchRequest(match_id=match.id).SerializeToString())
    headers = {"content-type": "application/proto", "authorization": f"Bearer {match.tokens['a']}"}
    headers |= {"content-encoding": "gzip", "accept-encoding": "gzip"}
    with exchange(server, "POST", path_of("GetMatch"), request, headers) as response:
        assert pb.GetMatchResponse.FromString(gzip.decompress(response.read())).view == match.view()


@only_on("sqlite")
def test_japanese_is_readable_in_a_terminal(server):
    headers = {"content-type": "application/json; charset=utf-8"}
    with exchange(server, "POST", path_of("ListRulebooks"), b"{}", headers) as response:
        assert "ハイランダー" in response.read().decode()


INVALID, TOO_BIG = "invalid_argument", "resource_exhausted"
BAD_CALLS = {
    "cut short": ("GetMatch", b'{"matchId": ', {}, INVALID, "unreadable request"),
    "not an object": ("ListMatches", [], {}, INVALID, "a JSON object"),
    "not UTF-8": ("GetMatch", b'{"matchId": "\xff"}', {}, INVALID, "utf-8"),
    "half a character": ("GetMatch", {"\ud800": 1}, {}, INVALID, "unreadable request"),
    "deep": ("GetMatch", b'{"matchId":' + b"[" * 10_000, {}, INVALID, "recursion"),
    "misspelt field": ("Watch", {"afterStpe": 1}, {}, INVALID, "afterStpe"),
    "misspelt enum": ("GetMatch", {"viewpoint": "JUDGE"}, {}, INVALID, "JUDGE"),
    "not proto": ("GetMatch", b"\xff", {"content-type": "application/proto"}, INVALID, "GetMatch"),
    "not gzip": ("GetMatch", b"{}", {"content-encoding": "gzip"}, INVALID, "decompress"),
    "short envelope": ("Watch", envelope(b"{}")[:-1], {}, INVALID, "promised 2 bytes"),
    "no envelope": ("Watch", b"{}", {"content-type": "application/json"}, INVALID, "its length"),
    "a form": ("GetMatch", {}, {"content-type": "text/plain"}, INVALID, "application/json"),
    "gRPC": ("GetMatch", {}, {"content-type": "application/grpc"}, INVALID, "application/json"),
    "odd token": ("GetMatch", {}, {"authorization": b"Bearer \xff"}, "unauthenticated", "token"),
    "a field's limit": ("ListMatches", {"player": "x" * 129}, {}, INVALID, "the limit is 128"),
    "no such match": ("Watch", {"matchId": "対戦"}, {}, "not_found", "対戦"),
    "big": ("GetMatch", BIG, {}, TOO_BIG, "1048576"),
    "big stream": ("Watch", envelope(BIG), {}, TOO_BIG, "1048576"),
    "big gzip": ("GetMatch", gzip.compress(BIG), {"content-encoding": "gzip"}, TOO_BIG, "1048576"),
    "big gzip stream": (
        "Watch",
        envelope(gzip.compress(BIG), flags=1),
        {"connect-content-encoding": "gzip"},
        TOO_BIG,
        "1048576",
    ),
    "Play": ("Play", {}, {}, "unimplemented", "use SubmitMove and Watch"),
    "Play as JSON": (
        "Play",
        b"{}",
        {"content-type": "application/json"},
        "unimplemented",
        "use SubmitMove and Watch",
    ),
}


@pytest.mark.parametrize("name", BAD_CALLS)
def test_a_bad_call_is_told_the_cause(server, name):
    method, request, headers, code, cause = BAD_CALLS[name]
    error = post(server, method, TOKEN, request, headers)
    assert error["code"] == code
    assert cause in error["message"]
    assert server.stderr == ""


@only_on("sqlite")
def test_a_wrong_path_or_verb(server):
    with exchange(server, "POST", "/adjudicator.v1.MatchesService/Dance") as response:
        assert response.status == 404
        assert "Dance" in json.load(response)["message"]
    with exchange(server, "GET", path_of("GetMatch")) as response:
        assert (response.status, response.headers["allow"]) == (405, "POST")


def in_process(data, test):
    """Runs `test` on a thread, beside a server whose insides it can see."""

    async def main():
        async with serving(
            Settings(data=data, listen=ANY_PORT, web=ANY_PORT, token=TOKEN), REGISTRY
        ) as server:
            await asyncio.to_thread(test, server)

    run(main())


def test_a_stream_ends_when_its_reader_hangs_up(tmp_path, caplog):
    def hang_up(server):
        match, tokens = create(server)
        with calling(server, "Watch", tokens["a"], match) as replies:
            next(replies)
            assert server.match_service.cache.watchers
        eventually(lambda: not server.match_service.cache.watchers)

    in_process(tmp_path, hang_up)
    assert caplog.text == ""


def origins_let_in(server, origin):
    """What a browser is told at the preflight, and at the call."""
    asking = {"origin": origin, "access-control-request-method": "POST"}
    asking["access-control-request-headers"] = "authorization,content-type"
    headers = {"origin": origin, "content-type": "application/json"}
    with (
        exchange(server, "OPTIONS", path_of("GetMatch"), None, asking) as preflight,
        exchange(server, "POST", path_of("GetMatch"), b"{}", headers) as call,
    ):
        told = [each.headers["access-control-allow-origin"] for each in (preflight, call)]
        assert (preflight.status == 200) == any(told)
        assert "authorization" in preflight.headers["access-control-allow-headers"]
        return told


@only_on("sqlite")
def test_only_configured_origins_are_allowed(server, tmp_path):
    assert origins_let_in(server, CLUB) == [None, None]
    flags = ["--allow-origin", "https://Club.example:443/", "--allow-origin", "http://[::1]:3000"]
    with closing(Server(tmp_path / "data", *flags, forked=True)) as opened:
        for origin in (CLUB, "http://[::1]:3000"):
            assert origins_let_in(opened, origin) == [origin, origin]
        for origin in ("http://club.example", f"{CLUB}.example", f"{CLUB}:8443", "null"):
            assert origins_let_in(opened, origin) == [None, None]


@only_on("sqlite")
def test_the_consoles_files_come_under_a_strict_policy(server):
    static = ROOT / "adjudicator/web/static"
    files = {f"/{f.relative_to(static)}": f for f in static.rglob("*") if f.is_file()}
    types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}
    for path, file in {"/": static / "index.html", **files}.items():
        with exchange(server, "GET", path) as response:
            assert response.read() == file.read_bytes()
        assert response.headers["content-type"].startswith(types.get(file.suffix, ""))
        assert response.headers["x-content-type-options"] == "nosniff"
        policy = response.headers["content-security-policy"].split("; ")
        assert {f"{kind}-src 'self'" for kind in ("script", "style", "connect")} < set(policy)
        assert {"default-src 'none'", "frame-ancestors 'none'"} < set(policy)


def test_no_file_outside_the_folder_is_served(tmp_path, monkeypatch, caplog):
    (static := tmp_path / "static").mkdir()
    (static / "inside").touch()
    (outside := tmp_path / "outside").touch()
    (static / "link").symlink_to(outside)
    monkeypatch.setattr(http, "STATIC", static)

    def fetch_each(server):
        paths = ["../outside", "%2e%2e/outside", "..%2foutside", outside, "link", "%00", "x" * 999]
        for path in ["inside", *paths]:
            with exchange(server, "GET", f"/{path}") as response:
                assert response.status == (200 if path == "inside" else 404), path

    in_process(tmp_path / "data", fetch_each)
    assert caplog.text == ""


@only_on("sqlite")
def test_bad_flags_and_a_taken_port(cli, server, tmp_path):
    for flags, cause in [
        (["--web", server.web_address], f"{server.web_address}: Address already in use"),
        (["--web", "8080"], "expected HOST:PORT"),
        (["--web", ANY_PORT, "--allow-origin", "*"], "expected an origin"),
        (["--allow-origin", CLUB], "needs --web"),
    ]:
        result = cli("serve", "--data", tmp_path, "--listen", ANY_PORT, *flags)
        assert (result.status, result.out) == (2, "")
        assert cause in result.err


def test_sigterm_ends_open_streams_and_exits_0(python, tmp_path):
    flags = ["--data", tmp_path, "--listen", ANY_PORT, "--web", ANY_PORT]
    process = python("-m", "adjudicator", "serve", *flags)
    _, console = process.stdout.readline(), process.stdout.readline()
    server = SimpleNamespace(web=re.fullmatch(r"Console at (http://.+)/\n", console)[1])
    match, tokens = create(server)
    with calling(server, "Watch", tokens["a"], match) as replies:
        next(replies)
        process.terminate()
        assert [reply["code"] for reply in replies] == ["unavailable"]
    result = finish(process)
    assert (result.status, result.err) == (0, "")


@only_on("sqlite")
def test_a_request_that_never_ends_does_not_keep_the_server_up(cold_server):
    host, port = cold_server.web_address.split(":")
    head = f"POST {path_of('GetMatch')} HTTP/1.1\r\nhost: {host}\r\ncontent-length: 9\r\n"
    head += "content-type: application/json\r\nexpect: 100-continue\r\n\r\n"
    with socket.create_connection((host, int(port)), TIMEOUT) as stalled:
        stalled.sendall(head.encode())
        assert b"100 Continue" in stalled.recv(100)
        assert cold_server.stop(signal.SIGTERM) == 0
    assert cold_server.stderr == ""


def test_a_stream_has_empty_frames_if_it_asks_for_a_heartbeat(server):
    match, tokens = create(server)
    headers = {"content-type": "application/connect+json", "adjudicator-heartbeat": "1"}
    headers["authorization"] = f"Bearer {tokens['a']}"
    with closing(HTTPConnection(server.web_address, timeout=TIMEOUT)) as connection:
        body = envelope(json.dumps(match | {"afterStep": 1}).encode())
        connection.request("POST", path_of("Watch"), body, headers)
        assert connection.getresponse().read(10) == bytes(10)


def test_the_shipped_decks_come_as_text(server):
    folder = ROOT / "rulebooks/grid_battle/decks"
    decks = post(server, "ListShippedDecks", "", {"rulebook": "grid_battle"})["decks"]
    assert decks == [
        {"name": name, "text": (folder / f"{name}.txt").read_text()}
        for name in ("village", "wilds")
    ]

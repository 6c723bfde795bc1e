"""Bad input gets an error that names the cause, and changes no match."""

import signal
from uuid import uuid4

import pytest

from adjudicator import v1 as pb
from adjudicator.client import move
from tests.conftest import TOKEN
from tests.server.support import PASS, RawMatch, as_caller, fails, only_on

ANY_PORT = "127.0.0.1:0"


@pytest.fixture
def match(match):
    view, log = match.view("organiser"), match.log()
    yield match
    assert match.log() == log
    assert match.view("organiser") == view


@pytest.mark.parametrize("match_id", [str(uuid4()), "対戦"], ids=["uuid", "word"])
def test_an_unknown_match(match, match_id):
    for method in ("GetMatch", "Watch", "Replay"):
        with fails("NOT_FOUND", match_id):
            next(match.call(method, "organiser", match_id=match_id))


@pytest.mark.parametrize(
    ("malformed", "cause"),
    [
        (None, "move.kind is required"),
        (move("dance"), "dance"),
        (move("play", colour="red"), "colour"),
        (move("play", card="x" * 129), "the limit is 128"),
        (move("choose", cards=["x"] * 257), "the limit is 256"),
    ],
)
def test_a_malformed_move(match, malformed, cause):
    with fails("INVALID_ARGUMENT", cause):
        match.submit("a", malformed)
    with fails("INVALID_ARGUMENT", cause):
        match.call("CheckMove", "a", move=malformed)


def test_malformed_requests(match):
    with fails("INVALID_ARGUMENT", "idempotency_key is required"):
        match.submit("a", PASS, key="")
    with fails("INVALID_ARGUMENT", "no step 4"):
        match.replay("a", to_step=4)
    with fails("INVALID_ARGUMENT", "after_step is 4"):
        next(match.call("Watch", "a", after_step=4))
    with fails("INVALID_ARGUMENT", "must begin with `watch`"):
        submit = pb.PlayRequest(submit=pb.SubmitMoveRequest(move=PASS))
        next(match.stub.Play(iter([submit]), **as_caller(match.tokens["a"])))


def test_undecodable_bytes(match):
    service, caller = "/adjudicator.v1.MatchesService", as_caller(match.tokens["a"])
    with fails("INVALID_ARGUMENT", "SubmitMoveRequest"):
        match.channel.unary_unary(f"{service}/SubmitMove")(b"\xff\xff", **caller)
    watch = pb.PlayRequest(watch=pb.WatchRequest(match_id=match.id)).SerializeToString()
    with fails("INVALID_ARGUMENT", "PlayRequest"):
        list(match.channel.stream_stream(f"{service}/Play")(iter([watch, b"\xff\xff"]), **caller))


def test_a_missing_or_wrong_token(match):
    with fails("UNAUTHENTICATED", "authorization: Bearer"):
        match.stub.GetMatch(pb.GetMatchRequest(match_id=match.id))
    for token in ("wrong", TOKEN[:-1], match.tokens["a"][:-1], "a" + match.tokens["b"][1:]):
        with fails("UNAUTHENTICATED", "not one that this server issued"):
            match.submit(token, PASS)


def test_an_oversized_message(match):
    huge = move("play", card="x" * 2**21)
    with fails("RESOURCE_EXHAUSTED", "larger than max"):
        match.submit("a", huge)
    requests = [
        pb.PlayRequest(watch=pb.WatchRequest(match_id=match.id)),
        pb.PlayRequest(submit=pb.SubmitMoveRequest(idempotency_key="key", move=huge)),
    ]
    with fails("RESOURCE_EXHAUSTED", "larger than max"):
        list(match.stub.Play(iter(requests), **as_caller(match.tokens["a"])))


def refuses_to_serve(cli, data, listen=ANY_PORT):
    result = cli("serve", "--data", data, "--listen", listen)
    assert (result.status, result.out) == (2, "")
    return result.err


@only_on("sqlite")
def test_a_taken_port(cli, server, match, tmp_path):
    assert f"{server.address}: Address already in use" in refuses_to_serve(
        cli, tmp_path, server.address
    )


@only_on("sqlite")
def test_a_second_server_on_the_same_data(cli, server, match):
    assert f"another server is already using {server.data}" in refuses_to_serve(cli, server.data)


def test_a_data_folder_that_is_a_file(cli, tmp_path):
    (file := tmp_path / "file").write_text("mine")
    assert f"{file}: Not a directory" in refuses_to_serve(cli, file)
    assert file.read_text() == "mine"


@only_on("sqlite")
def test_a_corrupt_database(cli, own_server):
    own_server.stop(signal.SIGTERM)
    database = own_server.data / "matches.sqlite3"
    whole = database.read_bytes()
    for damaged, cause in [
        (b"garbage " * 1000, "not a database"),
        (whole[:100] + b"\xff" * (len(whole) - 100), "malformed"),
    ]:
        database.write_bytes(damaged)
        assert cause in refuses_to_serve(cli, own_server.data)
        assert database.read_bytes() == damaged


def test_audit_finds_each_tampered_match(cli, own_server):
    sound, swapped, garbled, shortened = matches = [RawMatch(own_server) for _ in range(4)]
    for match in matches:
        match.submit("a", PASS)
        match.submit("b", move("concede"))
    own_server.stop()
    rewrite = "UPDATE stored_events SET state = ? WHERE state = ?"
    stored = swapped.log()[3].stored
    own_server.sql(rewrite, stored.replace(b"pass", b"play"), stored)
    own_server.sql(rewrite, b"\xff\xff", garbled.log()[3].stored)
    own_server.sql("DELETE FROM stored_events WHERE state = ?", shortened.log()[4].stored)
    own_server.start()
    audit = cli("audit", "--server", own_server.address, "--json")
    assert audit.status == 1
    assert [(line["match"], line["ok"]) for line in audit.lines] == [
        (match.id, match is sound) for match in matches
    ]
    causes = ["step 4: the hash chain is broken", "step 4: an entry", "step 5: the log is cut"]
    for line, cause in zip(audit.lines[1:], causes, strict=True):
        assert cause in line["problems"][0]
    garbled.connect()
    with fails("DATA_LOSS", "audit it"):
        garbled.view()

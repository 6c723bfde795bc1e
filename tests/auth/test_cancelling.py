"""Reissuing or revoking a token ends every stream that it has open, though nothing else happens."""

from contextlib import ExitStack
from queue import SimpleQueue

import grpc
import pytest

from adjudicator import v1 as pb
from tests.auth.access_table import TABLE
from tests.auth.scenes import MatchScene, TournamentScene
from tests.conftest import TOKEN
from tests.server.support import as_caller, fresh

# The streams that wait for more. The others end by themselves.
WAITING = ("Watch", "Play", "PlayMany", "WatchTournament", "FollowTournament", "WatchPlayer")
UNKNOWN = grpc.StatusCode.UNAUTHENTICATED


def cancellable(kind, server):
    """A scene, a token for it, and the act that cancels the token."""
    if kind == "seat":
        scene = MatchScene(server, "running")
        return scene, scene.tokens[kind], lambda: scene.rule(reissue_token="a")
    scene = TournamentScene(server, "running")
    call = scene.raw.call
    if kind == "player":
        player = scene.players["a"]
        return scene, scene.tokens[kind], lambda: call("ReissuePlayerToken", player=player)
    judge = {"name": fresh(), "tournament_id": "" if kind == "judge" else scene.tournament_id}
    return scene, call("AddJudge", **judge).token, lambda: call("RevokeJudge", **judge)


def opened(method, scene, token, stack):
    """A stream's replies, of which the first has come."""
    watch = {"match_id": scene.match_id}
    if method.startswith("Play"):
        # A caller that stopped sending would end the stream.
        requests = SimpleQueue()
        stack.callback(requests.put, None)
        stub = scene.raw.stubs[1] if scene.tournament_id else scene.raw.stub
        if method == "Play":
            requests.put(pb.PlayRequest(watch=watch))
        else:
            requests.put(pb.PlayManyRequest(requests=[{"token": token, "play": {"watch": watch}}]))
        carrier = as_caller(token if method == "Play" else TOKEN)
        stream = getattr(stub, method)(iter(requests.get, None), **carrier)
    elif method == "Watch":
        stream = scene.raw.call(method, token, **watch)
    else:
        about = {"player": scene.players["a"]} if method == "WatchPlayer" else {}
        stream = scene.raw.call(method, token, **about)
    stack.callback(stream.cancel)
    next(stream)
    return stream


def end_of(method, stream):
    try:
        for reply in stream:
            for tagged in reply.responses if method == "PlayMany" else ():
                if tagged.closed:
                    return tagged.code
    except grpc.RpcError as error:
        return error.code().value[0]
    return None


@pytest.mark.parametrize("kind", ["seat", "player", "tournament's judge", "judge"])
def test_a_cancelled_token_loses_each_of_its_streams(sqlite_server, kind):
    allowed = {row.method for rows in TABLE.values() for row in rows if kind in row.allowed}
    scene, token, cancel = cancellable(kind, sqlite_server)
    with ExitStack() as stack:
        streams = {name: opened(name, scene, token, stack) for name in WAITING if name in allowed}
        cancel()
        ends = {name: end_of(name, stream) for name, stream in streams.items()}
    assert ends == dict.fromkeys(streams, UNKNOWN.value[0])

"""The Connect protocol spelt out over HTTP/1.1, as a client with no library would."""

import json
import struct
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from adjudicator.v1 import (
    judging_service_pb2,
    matches_service_pb2,
    rulebooks_service_pb2,
    tournaments_service_pb2,
)
from tests.conftest import TIMEOUT

METHODS = {
    method.name: method
    for module in (
        rulebooks_service_pb2,
        matches_service_pb2,
        judging_service_pb2,
        tournaments_service_pb2,
    )
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
}


def path_of(method):
    return f"/{METHODS[method].containing_service.full_name}/{method}"


def envelope(body, flags=0):
    return struct.pack(">BI", flags, len(body)) + body


@contextmanager
def exchange(server, verb, path, body=None, headers=None):
    with closing(HTTPConnection(server.web.removeprefix("http://"), timeout=TIMEOUT)) as connection:
        connection.request(verb, path, body, headers or {})
        with connection.getresponse() as response:
            yield response


@contextmanager
def calling(server, method, token, request, headers=None):
    """Yields the replies, then any error. Bytes are sent as they are, and all else as JSON."""
    streams = METHODS[method].server_streaming
    if not isinstance(request, bytes):
        request = json.dumps(request).encode()
        request = envelope(request) if streams else request
    usual = {"content-type": "application/connect+json" if streams else "application/json"}
    if token:
        usual["authorization"] = f"Bearer {token}"
    with exchange(server, "POST", path_of(method), request, usual | (headers or {})) as response:
        yield _replies(response)


def _replies(response):
    if response.headers["content-type"] == "application/json":
        reply = json.load(response)
        assert ("code" in reply) == (response.status != 200)
        yield reply
        return
    while prefix := response.read(5):
        flags, size = struct.unpack(">BI", prefix)
        reply = json.loads(response.read(size))
        if not flags:
            yield reply
        elif "error" in reply:
            yield reply["error"]


def post(*arguments, **keywords):
    """The first reply, or the error."""
    with calling(*arguments, **keywords) as replies:
        return next(replies)

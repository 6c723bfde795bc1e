"""What clients do with their libraries' defaults: wait for headers, ping, reflect, go quiet."""

import asyncio
import json
import socket
import struct
import time
from contextlib import closing

import pytest
from google.protobuf.descriptor_pb2 import FileDescriptorProto
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest, ServerReflectionResponse

from adjudicator.server.transport import http
from tests.conftest import TIMEOUT
from tests.server.connect import calling, envelope, path_of
from tests.server.support import PASS, channel_to, in_process, only_on, run

HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
HALF_A_BODY = (
    f"POST {path_of('GetMatch')} HTTP/1.1\r\nHost: x\r\n"
    "Content-Type: application/json\r\nContent-Length: 9999\r\n\r\n{"
).encode()
SETTINGS, PING, GOAWAY = 4, 6, 7


@only_on("sqlite")
def test_a_quiet_stream_sends_its_headers_and_then_only_real_updates(server, match):
    step = match.view().step
    watch = match.call("Watch", "a", after_step=step)
    request = {"matchId": match.id, "afterStep": step}
    with (
        match.playing("a", after_step=step) as play,
        # It returns once the headers have come.
        calling(server, "Watch", match.tokens["a"], request) as web,
    ):
        for stream in (watch, play):
            stream.initial_metadata()
            assert stream.is_active()
        match.submit("a", PASS)
        steps = next(watch).update.step, next(play).update.step, next(web)["update"]["step"]
        assert steps == (step + 1,) * 3
    watch.cancel()


async def connected(server):
    host, port = server.web.removeprefix("http://").split(":")
    return await asyncio.open_connection(host, int(port))


async def until_closed(server, first, drip=b""):
    """Sends `first`, and then `drip` over and over, until the server hangs up."""
    reader, writer = await connected(server)
    with closing(writer):
        writer.write(first)
        reading = asyncio.create_task(reader.read())
        while not (await asyncio.wait([reading], timeout=0.05))[0]:
            writer.write(drip)
        assert isinstance(reading.exception(), ConnectionError | None)


def test_a_connection_that_keeps_the_web_port_waiting_is_closed(tmp_path, monkeypatch):
    monkeypatch.setattr(http, "IDLE_SECONDS", 1)

    async def scenario():
        async with in_process(tmp_path, web="127.0.0.1:0") as (server, organiser):
            created = await organiser.create_match("highlander")
            body = envelope(json.dumps({"matchId": created.match.id, "afterStep": 1}).encode())
            head = (
                f"POST {path_of('Watch')} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n"
                f"Authorization: Bearer {created.token_a}\r\n"
                "Content-Type: application/connect+json\r\n\r\n"
            )
            watch, writer = await connected(server)
            with closing(writer):
                writer.write(head.encode() + body)
                await watch.readuntil(b"\r\n\r\n")
                await asyncio.gather(
                    until_closed(server, b""),
                    until_closed(server, HEALTH),
                    until_closed(server, HEALTH[:-2]),
                    until_closed(server, HEALTH + HEALTH[:9]),
                    until_closed(server, HEALTH[:-2], drip=b"X: y\r\n"),
                    until_closed(server, HALF_A_BODY),
                    until_closed(server, HALF_A_BODY, drip=b" "),
                    # This one is refused before its body is read.
                    until_closed(server, HALF_A_BODY.replace(b"json", b"xml"), drip=b" "),
                )
                # The stream has been quiet for longer than any of them, and is still open.
                await organiser.with_token(created.token_b).join(created.match.id)
                await watch.readuntil(b'"step":2')

    run(scenario())


def frame(kind, payload=b"", flags=0):
    return struct.pack(">I", len(payload))[1:] + struct.pack(">BBI", kind, flags, 0) + payload


@only_on("sqlite")
def test_a_channel_with_no_call_may_ping_every_second(server):
    host, port = server.address.split(":")
    with socket.create_connection((host, port), TIMEOUT) as channel, channel.makefile("rb") as wire:
        channel.sendall(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + frame(SETTINGS))
        # gRPC forgives two pings that come too soon, and hangs up at the third.
        for number in range(5):
            time.sleep(1 if number else 0)
            ping, kind, payload = number.to_bytes(8), None, None
            channel.sendall(frame(PING, ping))
            while (kind, payload) != (PING, ping):
                size, kind, flags, _ = struct.unpack(">3sBBI", wire.read(9))
                payload = wire.read(int.from_bytes(size))
                assert kind != GOAWAY, payload
                if kind == SETTINGS and not flags:
                    channel.sendall(frame(SETTINGS, flags=1))


@pytest.mark.parametrize("version", ["v1", "v1alpha"])
@only_on("sqlite")
def test_reflection_describes_every_service_that_it_lists(server, version):
    own_name = f"grpc.reflection.{version}.ServerReflection"
    with channel_to(server) as channel:
        call = channel.stream_stream(
            f"/{own_name}/ServerReflectionInfo",
            ServerReflectionRequest.SerializeToString,
            ServerReflectionResponse.FromString,
        )

        def ask(**question):
            [answer] = call(iter([ServerReflectionRequest(**question)]), timeout=TIMEOUT)
            return answer

        names = [each.name for each in ask(list_services="").list_services_response.service]
        assert {own_name, "adjudicator.v1.MatchesService", "grpc.health.v1.Health"} <= set(names)
        for name in names:
            files = ask(file_containing_symbol=name).file_descriptor_response.file_descriptor_proto
            file = FileDescriptorProto.FromString(files[0])
            assert name in [f"{file.package}.{service.name}" for service in file.service]

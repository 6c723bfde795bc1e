"""Assembles a server from a data folder and an address."""

import asyncio
import socket
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Final

import grpc
from eventsourcing.persistence import PersistenceError
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from adjudicator.api import limits
from adjudicator.api.access import Access
from adjudicator.api.judging import Judging
from adjudicator.api.matches import Matches
from adjudicator.api.methods import Method
from adjudicator.api.rulebooks import Rulebooks
from adjudicator.api.tokens import Tokens
from adjudicator.api.transport import add_service
from adjudicator.api.web import WebServer
from adjudicator.library.shelf import Shelf
from adjudicator.matches.errors import StoreUnavailable
from adjudicator.matches.hall import MAX_ENTRIES, Hall
from adjudicator.matches.judges import Judges
from adjudicator.matches.keyring import Keyring, KeyringError
from adjudicator.matches.opening import for_serving
from adjudicator.record.pool import RulebookPool
from adjudicator.v1 import judging_service_pb2, matches_service_pb2, rulebooks_service_pb2

SHUTDOWN_SECONDS: Final = 5
GRPC_OPTIONS: Final = [
    # With it on, a second server would share a taken port without a word.
    ("grpc.so_reuseport", 0),
    ("grpc.max_receive_message_length", limits.MAX_MESSAGE_BYTES),
    ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    ("grpc.keepalive_time_ms", 60_000),
]


class CannotServe(Exception):
    pass


@dataclass
class Server:
    address: str
    hall: Hall
    keyring: Keyring
    # The web port's URL, with no final slash. Empty if there is none.
    web: str


@asynccontextmanager
async def serving(
    data: Path,
    listen: str,
    shelf: Shelf,
    organiser_token: str = "",
    web: str | None = None,
    origins: Collection[str] = (),
    database: str = "",
    max_entries: int = MAX_ENTRIES,
) -> AsyncIterator[Server]:
    async with AsyncExitStack() as stack:
        web_socket = None if web is None else stack.enter_context(_listening(web))
        # Try the address first: gRPC gives no cause, and settles for one address of several.
        _listening(listen).close()
        shelf.all()
        try:
            store, keyring = stack.enter_context(for_serving(data, database))
            organiser_token = organiser_token or keyring.organiser_token()
            judges = Judges(store)
            hall = Hall(store, RulebookPool(shelf.get), keyring.signer, max_entries)
            await stack.enter_async_context(hall.keeping_time())
        except FileExistsError as error:
            raise CannotServe(f"{data}: Not a directory") from error
        except OSError as error:
            raise CannotServe(f"{error.filename or data}: {error.strerror}") from error
        except (KeyringError, StoreUnavailable, PersistenceError) as error:
            raise CannotServe(f"can't open the data in {data}: {error}") from error
        tokens = Tokens(keyring.token_secret, organiser_token, judges)
        access = Access(hall, tokens)
        matches = Matches(access, keyring)
        server = grpc.aio.server(options=GRPC_OPTIONS)
        services = {
            rulebooks_service_pb2: Rulebooks(shelf, hall.pool),
            matches_service_pb2: matches,
            judging_service_pb2: Judging(access, judges, keyring),
        }
        names, methods = [], []
        for module, service in services.items():
            [descriptor] = module.DESCRIPTOR.services_by_name.values()
            bound = [Method(method, service, tokens) for method in descriptor.methods]
            add_service(server, descriptor.full_name, bound)
            methods += bound
            names.append(descriptor.full_name)
        checker = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(checker, server)
        for name in names:
            await checker.set(name, health_pb2.HealthCheckResponse.SERVING)
        reflection.enable_server_reflection(
            [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server
        )
        try:
            port = server.add_insecure_port(listen)
        except RuntimeError as error:
            raise CannotServe(f"can't listen on {listen}: {error}") from error
        await server.start()
        ports: list[grpc.aio.Server | WebServer] = [server]
        try:
            url = ""
            if web and web_socket:
                ports.append(WebServer(web_socket, methods, origins))
                url = f"http://{_with_port(web, web_socket.getsockname()[1])}"
            yield Server(_with_port(listen, port), hall, keyring, url)
        finally:
            await hall.stop_time()
            await checker.enter_graceful_shutdown()
            matches.end_streams()
            await asyncio.gather(*(each.stop(SHUTDOWN_SECONDS) for each in ports))


def _with_port(listen: str, port: int) -> str:
    return f"{listen.rpartition(':')[0]}:{port}"


def _listening(listen: str) -> socket.socket:
    host, _, port = listen.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise CannotServe(f"can't listen on {listen!r}: expected HOST:PORT")
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), int(port))[0]
        with ExitStack() as on_failure:
            # asyncio turns off Nagle's delay only if the protocol is named.
            listener = socket.socket(family, proto=socket.IPPROTO_TCP)
            on_failure.enter_context(listener)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            listener.bind(address)
            listener.listen()
            on_failure.pop_all()
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", error)
        raise CannotServe(f"can't listen on {listen}: {cause}") from error
    return listener

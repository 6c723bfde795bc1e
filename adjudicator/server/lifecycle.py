"""Assembles a server from its settings, and drains it at the end."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING, Final

import grpc
from grpc_health.v1 import health_pb2_grpc
from grpc_health.v1.health import SERVICE_NAME as HEALTH_SERVICE

from adjudicator import __version__
from adjudicator.auth.judges import Judges
from adjudicator.auth.keyring import Keyring, KeyringError
from adjudicator.auth.tokens import Tokens
from adjudicator.catalog.registry import GameRegistry
from adjudicator.matches.service import MatchService
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.server import limits, rate_limits
from adjudicator.server.access import Access
from adjudicator.server.call_context import CallContext
from adjudicator.server.data_folder import for_serving
from adjudicator.server.metrics import Metrics
from adjudicator.server.services.judging import Judging
from adjudicator.server.services.matches import Matches
from adjudicator.server.services.rulebooks import Rulebooks
from adjudicator.server.services.tournaments import Tournaments
from adjudicator.server.settings import CannotServe, Settings
from adjudicator.server.streams.follower import StreamContext
from adjudicator.server.transport.addresses import listening, with_port
from adjudicator.server.transport.grpc import add_service
from adjudicator.server.transport.health import Health
from adjudicator.server.transport.methods import Method
from adjudicator.server.transport.reflection import add_reflection
from adjudicator.server.transport.tls import Tls, tls_for
from adjudicator.storage.errors import PersistenceError, StoreUnavailable
from adjudicator.tournaments.access import TournamentAccess
from adjudicator.tournaments.service import TournamentService
from adjudicator.v1 import (
    judging_service_pb2,
    matches_service_pb2,
    rulebooks_service_pb2,
    tournaments_service_pb2,
)

if TYPE_CHECKING:
    from adjudicator.server.transport.http import WebServer

SHUTDOWN_SECONDS: Final = 5
GRPC_OPTIONS: Final = [
    # With it on, a second server would share a taken port without a word.
    ("grpc.so_reuseport", 0),
    ("grpc.max_receive_message_length", limits.MAX_MESSAGE_BYTES),
    # A client may ping every second, with or without a call open. Half of that allows for jitter.
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 500),
    ("grpc.keepalive_time_ms", 60_000),
    # Requests are small, so pings to size the window, and per-call statistics, are wasted work.
    ("grpc.http2.bdp_probe", 0),
    ("grpc.enable_channelz", 0),
    # Past this a client waits in silence, so it is above the limit that explains itself.
    ("grpc.max_concurrent_streams", rate_limits.MAX_CONNECTION_STREAMS + 10_000),
    # By default gRPC cancels calls once 1,000 wait to be taken up, as when a round begins.
    ("grpc.server.max_pending_requests", rate_limits.MAX_CONNECTION_STREAMS),
    ("grpc.server.max_pending_requests_hard_limit", rate_limits.MAX_CONNECTION_STREAMS),
]
log = logging.getLogger(__name__)


@dataclass
class Server:
    address: str
    match_service: MatchService
    keyring: Keyring
    call_context: CallContext
    # URLs with no final slash. Empty for a port that is off.
    web: str = ""
    metrics: str = ""


@asynccontextmanager
async def serving(settings: Settings, registry: GameRegistry) -> AsyncIterator[Server]:
    tls = tls_for(settings)
    if settings.web or settings.metrics:
        # Its libraries are slow to import, and many servers open neither port.
        from adjudicator.server.transport import http
    async with AsyncExitStack() as stack:
        web_socket, metrics_socket = (
            stack.enter_context(listening(address)) if address else None
            for address in (settings.web, settings.metrics)
        )
        # Try the address first: gRPC gives no cause, and settles for one address of several.
        listening(settings.listen).close()
        for game, error in registry.broken().items():
            log.warning(
                "a game is not offered", extra={"fields": {"game": game, "cause": str(error)}}
            )
        match_service, keyring, judges, organiser = await _open_store(stack, settings, registry)
        tournament_service = TournamentService(match_service)
        await stack.enter_async_context(tournament_service.running())
        tournament_access = TournamentAccess(tournament_service)
        tokens = Tokens(keyring.token_secret, organiser, judges, tournament_access)
        rates = rate_limits.CallRates(settings.max_call_rate)
        streams = rate_limits.OpenStreams(settings.max_streams)
        metrics = Metrics(match_service) if settings.metrics else None
        call_context = CallContext(tokens, rates, streams, metrics, match_service.workers)
        access = Access(match_service, tokens, tournament_access)
        stream_context = StreamContext(access, call_context)
        web = _url("https" if tls else "http", settings.web, web_socket) if web_socket else ""
        turns, public_url = stream_context.audience_turns, settings.public_url or web
        tournaments = Tournaments(tournament_service, tokens, keyring, registry, turns, public_url)
        services = {
            descriptor.full_name: [
                Method(method, service, call_context) for method in descriptor.methods
            ]
            for module, service in [
                (rulebooks_service_pb2, Rulebooks(registry, match_service.rulebook_cache)),
                (matches_service_pb2, Matches(access, keyring, stream_context, public_url)),
                (judging_service_pb2, Judging(access, judges, keyring)),
                (tournaments_service_pb2, tournaments),
            ]
            for descriptor in module.DESCRIPTOR.services_by_name.values()
        }
        health = Health(match_service, call_context, services)
        stack.callback(asyncio.create_task(health.keep_watch()).cancel)
        grpc_server, address = await _start_grpc(settings.listen, tls, services, health)
        server = Server(address, match_service, keyring, call_context)
        ports: list[grpc.aio.Server | WebServer] = [grpc_server]
        try:
            if web_socket:
                methods = [method for each in services.values() for method in each]
                application = http.web_application(methods, settings.allow_origin, health)
                ports.append(http.WebServer(web_socket, application, tls.for_web if tls else None))
                server.web = web
            if metrics_socket and call_context.metrics:
                application = http.metrics_application(call_context.metrics, health)
                ports.append(http.WebServer(metrics_socket, application))
                server.metrics = _url("http", settings.metrics, metrics_socket)
            _log_start(server, settings)
            yield server
        finally:
            log.info("draining", extra={"fields": {"calls": call_context.in_flight}})
            cut_off = monotonic() + SHUTDOWN_SECONDS
            call_context.closed = True
            health.look()
            await match_service.stop_clocks()
            stream_context.end_streams()
            tournament_service.end_streams()
            # The ports stay open meanwhile, to tell callers and probes why they must go elsewhere.
            await call_context.emptied(cut_off - monotonic())
            await asyncio.gather(*(each.stop(max(cut_off - monotonic(), 1)) for each in ports))
    log.info("stopped")


async def _open_store(
    stack: AsyncExitStack, settings: Settings, registry: GameRegistry
) -> tuple[MatchService, Keyring, Judges, str]:
    """The last is the organiser's token."""
    data = settings.data
    try:
        store, keyring = stack.enter_context(for_serving(data, settings.database))
        judges = Judges(store)
        organiser = settings.token or keyring.organiser_token()
        match_service = MatchService(
            store,
            RulebookCache(registry.get, registry.get_installed),
            keyring.signer,
            settings.max_entries,
        )
        await stack.enter_async_context(match_service.running())
    except FileExistsError as error:
        raise CannotServe(f"{data}: Not a directory") from error
    except OSError as error:
        raise CannotServe(f"{error.filename or data}: {error.strerror}") from error
    except (KeyringError, StoreUnavailable, PersistenceError) as error:
        cause = settings.without_password(str(error))
        raise CannotServe(f"can't open the data in {settings.store_name}: {cause}") from error
    return match_service, keyring, judges, organiser


async def _start_grpc(
    listen: str, tls: Tls | None, services: dict[str, list[Method]], health: Health
) -> tuple[grpc.aio.Server, str]:
    server = grpc.aio.server(options=GRPC_OPTIONS)
    for name, methods in services.items():
        add_service(server, name, methods)
    health_pb2_grpc.add_HealthServicer_to_server(health, server)
    add_reflection(server, [*services, HEALTH_SERVICE])
    try:
        port = (
            server.add_secure_port(listen, tls.for_grpc)
            if tls
            else server.add_insecure_port(listen)
        )
    except RuntimeError as error:
        raise CannotServe(f"can't listen on {listen}: {error}") from error
    await server.start()
    return server, with_port(listen, port)


def _url(scheme: str, address: str, listener: socket.socket) -> str:
    return f"{scheme}://{with_port(address, listener.getsockname()[1])}"


def _log_start(server: Server, settings: Settings) -> None:
    fields = {
        "version": __version__,
        "listen": server.address,
        "tls": bool(settings.tls_cert),
        "web": server.web,
        "metrics": server.metrics,
        "store": settings.store_name,
    }
    log.info("started", extra={"fields": fields})

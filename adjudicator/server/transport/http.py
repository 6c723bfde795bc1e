"""The HTTP ports: one for calls over Connect and the console's files, and one for metrics."""

import asyncio
import mimetypes
import socket
import ssl
from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any, Final

import uvicorn
from prometheus_client import generate_latest
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from adjudicator.server.metrics import Metrics
from adjudicator.server.transport.connect import Connect
from adjudicator.server.transport.health import Health
from adjudicator.server.transport.http_connection import HttpConnection
from adjudicator.server.transport.methods import Method

STATIC: Final = Path(__file__).parents[2] / "web" / "static"
POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS: Final = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    # So that a tablet never runs an old console against a new server.
    ("cache-control", "no-cache"),
]
METRICS_TYPE: Final = "text/plain; version=0.0.4"
IDLE_SECONDS: Final = 75
# Probes find a reader that vanished without hanging up, such as a tablet out of range.
PROBE_AFTER_SECONDS: Final = 60


class WebServer:
    """Serves from the moment it is made, in the running event loop."""

    def __init__(
        self, listener: socket.socket, application: ASGIApp, tls: ssl.SSLContext | None = None
    ) -> None:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        if option := getattr(socket, "TCP_KEEPIDLE", None):
            listener.setsockopt(socket.IPPROTO_TCP, option, PROBE_AFTER_SECONDS)
        config = uvicorn.Config(
            application,
            ssl_context_factory=(lambda *_: tls) if tls else None,
            http=HttpConnection,
            ws="none",
            lifespan="off",
            headers=HEADERS,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=IDLE_SECONDS,
            log_config=None,
            log_level="error",
            access_log=False,
        )
        self._uvicorn = _Uvicorn(config)
        self._serving = asyncio.create_task(self._uvicorn.serve([listener]))

    async def stop(self, grace: float) -> None:
        self._uvicorn.should_exit = True
        await asyncio.wait([self._serving], timeout=grace)
        # A stalled peer's call then ends as at any hang-up. uvicorn's own limit logs tracebacks.
        connection: Any
        for connection in list(self._uvicorn.server_state.connections):
            connection.transport.abort()
        await self._serving


class _Uvicorn(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Signals are left to the command, which stops both ports."""
        return nullcontext()


def web_application(methods: Iterable[Method], origins: Collection[str], health: Health) -> ASGIApp:
    calls = CORSMiddleware(
        Connect(methods), allow_origins=origins, allow_methods=["POST"], allow_headers=["*"]
    )
    # The system's table may say otherwise, and under nosniff a browser would refuse the script.
    mimetypes.add_type("text/javascript", ".js")
    files = ExceptionMiddleware(StaticFiles(directory=STATIC, html=True, check_dir=False))

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        is_file = scope["method"] in ("GET", "HEAD") and not scope["path"].startswith(
            "/adjudicator.v1."
        )
        if is_file and scope["path"] == "/healthz":
            await health.page()(scope, receive, send)
        else:
            await (files if is_file else calls)(scope, receive, send)

    return route


def metrics_application(metrics: Metrics, health: Health) -> ASGIApp:
    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == "/metrics":
            response = Response(generate_latest(metrics.registry), media_type=METRICS_TYPE)
        elif scope["path"] == "/healthz":
            response = health.page()
        else:
            response = PlainTextResponse("this port has /metrics and /healthz\n", 404)
        await response(scope, receive, send)

    return route

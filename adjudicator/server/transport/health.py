"""Whether to send this server calls: over gRPC, and as `/healthz`."""

import asyncio
import logging
from collections.abc import Collection
from typing import Any, Final

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthServicer
from starlette.responses import PlainTextResponse, Response

from adjudicator.matches.service import MatchService
from adjudicator.server.call_context import CallContext
from adjudicator.server.rpc_errors import SHUTTING_DOWN
from adjudicator.server.transport.grpc import Context, write

POLL_SECONDS: Final = 0.25
MAX_WATCHERS: Final = 10_000
log = logging.getLogger(__name__)


class Health(HealthServicer):
    """Not gRPC's own servicer, whose streams never end and hold a lock while they write."""

    def __init__(
        self, match_service: MatchService, call_context: CallContext, services: Collection[str]
    ) -> None:
        self._match_service = match_service
        self._call_context = call_context
        self._services = {"", *services}
        self._watchers: set[asyncio.Event] = set()
        self._trouble = ""

    def page(self) -> Response:
        trouble = self.look()
        return PlainTextResponse(f"{trouble or 'ok'}\n", 503 if trouble else 200)

    async def keep_watch(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self.look()

    def look(self) -> str:
        """What is wrong, if anything. Watchers hear of any change that this finds."""
        trouble = "" if self._match_service.healthy else "the store is not taking writes"
        if self._call_context.closed:
            trouble = SHUTTING_DOWN
        if trouble != self._trouble:
            self._trouble = trouble
            log.info("health changed", extra={"fields": {"health": trouble or "ok"}})
            for changed in self._watchers:
                changed.set()
        return trouble

    async def Check(self, request: HealthCheckRequest, context: Context) -> Any:
        if request.service not in self._services:
            await context.abort(grpc.StatusCode.NOT_FOUND, "there is no such service")
        return self._status(request.service)

    async def List(self, request: object, context: Context) -> None:
        await context.abort(grpc.StatusCode.UNIMPLEMENTED, "use Check")

    async def Watch(self, request: HealthCheckRequest, context: Context) -> None:
        if len(self._watchers) >= MAX_WATCHERS:
            cause = f"{MAX_WATCHERS} health streams are open; use Check"
            await context.abort(grpc.StatusCode.RESOURCE_EXHAUSTED, cause)
        changed, told = asyncio.Event(), None
        self._watchers.add(changed)
        try:
            while True:
                changed.clear()
                closed = self._call_context.closed
                status = self._status(request.service)
                if status != told and not await write(context, status):
                    return
                told = status
                if closed:
                    await context.abort(grpc.StatusCode.UNAVAILABLE, SHUTTING_DOWN)
                await changed.wait()
        finally:
            self._watchers.remove(changed)

    def _status(self, service: str) -> HealthCheckResponse:
        if service not in self._services:
            return HealthCheckResponse(status="SERVICE_UNKNOWN")
        return HealthCheckResponse(status="NOT_SERVING" if self.look() else "SERVING")

"""What the four groups of calls that make up the Tournaments service share."""

import asyncio
from functools import partial
from typing import Any

from adjudicator.auth.keyring import Keyring
from adjudicator.auth.tokens import Caller, Tokens
from adjudicator.catalog.registry import GameRegistry
from adjudicator.server import limits
from adjudicator.server.links import page_link
from adjudicator.server.rate_limits import DeckListQueue
from adjudicator.server.rpc_errors import SHUTTING_DOWN
from adjudicator.server.streams.turns import Turns
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.tournaments.live import Sender
from adjudicator.tournaments.service import TournamentService


class TournamentCalls:
    def __init__(
        self,
        service: TournamentService,
        tokens: Tokens,
        keyring: Keyring,
        registry: GameRegistry,
        audience_turns: Turns,
        public_url: str,
    ) -> None:
        self._service = service
        self._tokens = tokens
        self._keyring = keyring
        self._registry = registry
        self._audience_turns = audience_turns
        self._link = partial(page_link, public_url)
        self._workers = service.match_service.workers
        self._deck_lists = DeckListQueue()

    def _sender(self, request: Any, caller: Caller) -> Sender:
        limits.check_key(request.idempotency_key)
        return Sender.of(caller.judge, request.idempotency_key, request)

    def _check_stream(self, caller: Caller) -> None:
        if self._service.stopping:
            raise StoreUnavailable(SHUTTING_DOWN)
        self._tokens.check_current(caller)

    async def _wait(self, changed: asyncio.Event, caller: Caller) -> None:
        self._check_stream(caller)
        await changed.wait()
        changed.clear()
        if caller.role == "judge":
            await self._tokens.judges.refresh()
        self._check_stream(caller)

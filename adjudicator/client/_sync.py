"""The blocking client. Each class offers the methods of its asyncio counterpart."""

import os
from collections.abc import Sequence
from copy import copy
from typing import Self

from adjudicator.client._blocking import blocking, iterating, wait, wrapping
from adjudicator.client._client import AsyncClient
from adjudicator.client._judging import AsyncJudging
from adjudicator.client._seat import AsyncSeat
from adjudicator.client._tournament import AsyncTournament


class Seat:
    """`AsyncSeat` without `await`. Use it from one thread at a time."""

    def __init__(self, seat: AsyncSeat) -> None:
        self._async = seat
        self.name = seat.name
        self.match = seat.match
        self.view = seat.view
        self.receipts = seat.receipts

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    close = blocking(AsyncSeat.close)
    decisions = iterating(AsyncSeat.decisions)
    next_update = blocking(AsyncSeat.next_update)
    submit = blocking(AsyncSeat.submit)
    concede = blocking(AsyncSeat.concede)
    check = blocking(AsyncSeat.check)
    call_judge = blocking(AsyncSeat.call_judge)
    set_orders = blocking(AsyncSeat.set_orders)
    offer_draw = blocking(AsyncSeat.offer_draw)
    ask_take_back = blocking(AsyncSeat.ask_take_back)
    answer_proposal = blocking(AsyncSeat.answer_proposal)


class Judging:
    """`AsyncJudging` without `await`."""

    def __init__(self, judging: AsyncJudging) -> None:
        self._async = judging

    matches = iterating(AsyncJudging.matches)
    act = blocking(AsyncJudging.act)
    act_on_all = blocking(AsyncJudging.act_on_all)
    preview = blocking(AsyncJudging.preview)
    what_if = blocking(AsyncJudging.what_if)
    audit = blocking(AsyncJudging.audit)
    add_judge = blocking(AsyncJudging.add_judge)
    revoke_judge = blocking(AsyncJudging.revoke_judge)
    judges = blocking(AsyncJudging.judges)


class Tournament:
    """`AsyncTournament` without `await`."""

    def __init__(self, tournament: AsyncTournament) -> None:
        self._async = tournament
        self.id = tournament.id
        self.spectator_token = tournament.spectator_token
        self.spectator_link = tournament.spectator_link
        self.checkpoints = tournament.checkpoints

    get = blocking(AsyncTournament.get)
    watch = iterating(AsyncTournament.watch)
    follow = iterating(AsyncTournament.follow)
    checkpoint = blocking(AsyncTournament.checkpoint)
    export = blocking(AsyncTournament.export)
    register = blocking(AsyncTournament.register)
    import_roster = blocking(AsyncTournament.import_roster)
    players = blocking(AsyncTournament.players)
    player = blocking(AsyncTournament.player)
    set_deck = blocking(AsyncTournament.set_deck)
    drop = blocking(AsyncTournament.drop)
    reissue = blocking(AsyncTournament.reissue)
    matches = iterating(AsyncTournament.matches)
    pair = blocking(AsyncTournament.pair)
    enter_result = blocking(AsyncTournament.enter_result)
    clear_result = blocking(AsyncTournament.clear_result)
    extend = blocking(AsyncTournament.extend)
    penalise = blocking(AsyncTournament.penalise)
    broadcast = blocking(AsyncTournament.broadcast)
    close = blocking(AsyncTournament.close)
    reopen = blocking(AsyncTournament.reopen)
    release = blocking(AsyncTournament.release)


class Client:
    """`AsyncClient` without `await`."""

    def __init__(
        self,
        address: str | Sequence[str],
        token: str = "",
        *,
        ca: bytes | None = None,
        public_key: bytes | None = None,
        patience: float = 60,
        receipts: str | os.PathLike[str] | None = None,
    ) -> None:
        async def connect() -> AsyncClient:
            return AsyncClient(
                address, token, ca=ca, public_key=public_key, patience=patience, receipts=receipts
            )

        self._async = wait(connect())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def with_token(self, token: str) -> "Client":
        """Another caller on this client's channels, which stay open until this one closes."""
        other = copy(self)
        other._async = self._async.with_token(token)
        return other

    @property
    def judging(self) -> Judging:
        """The calls of judges and the organiser."""
        return Judging(self._async.judging)

    close = blocking(AsyncClient.close)
    rulebook = blocking(AsyncClient.rulebook)
    check_deck = blocking(AsyncClient.check_deck)
    create_match = blocking(AsyncClient.create_match)
    get = blocking(AsyncClient.get)
    join = wrapping(AsyncClient.join, Seat)
    watch = iterating(AsyncClient.watch)
    presence = iterating(AsyncClient.presence)
    replay = blocking(AsyncClient.replay)
    export = blocking(AsyncClient.export)
    create_tournament = wrapping(AsyncClient.create_tournament, Tournament)
    tournament = wrapping(AsyncClient.tournament, Tournament)

"""The Tournaments service. Its other calls are in players.py, archives.py and sheets.py."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Final
from weakref import WeakKeyDictionary

from adjudicator import v1 as pb
from adjudicator.auth.tokens import BROADCAST, PUBLIC, Caller
from adjudicator.competition import entry_rules
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.seats import SEATS
from adjudicator.engine.text import loosely
from adjudicator.matches.errors import DamagedLog, KeyReused
from adjudicator.matches.steady_clock import now
from adjudicator.referee import clocks
from adjudicator.server import limits
from adjudicator.server.services.archives import Archives
from adjudicator.server.services.players import Players
from adjudicator.server.services.sheets import Sheets
from adjudicator.tournaments import acts, formats, pairing, views
from adjudicator.tournaments.live import LiveTournament, entry_about

MAX_PAGE: Final = 100
MAX_PROVED: Final = 16
WATCH_SECONDS: Final = 1
# By tournament: the log's size, the round asked for, and the view. A whole room reads one view.
_views: WeakKeyDictionary[LiveTournament, tuple[int, int | None, pb.TournamentView]]
_views = WeakKeyDictionary()


class Tournaments(Players, Archives, Sheets):
    async def create_tournament(
        self, request: pb.CreateTournamentRequest, caller: Caller
    ) -> pb.CreateTournamentResponse:
        caller.as_organiser()
        sender = self._sender(request, caller)
        limits.at_most("name", len(request.name), limits.MAX_NAME)
        if not loosely(request.name):
            raise InvalidInput("a tournament needs a name").because("name_required")
        id, matches = self._tokens.tournament_id(sender.key), self._service.match_service
        playable = matches.rulebook_cache.current(request.format.rulebook, len(SEATS))
        opening = partial(formats.first_link, id, request, sender, playable, matches.signer)
        await self._service.create(await matches.workers.run("decks", opening), playable.pinned)

        def created(live: LiveTournament) -> pb.CreateTournamentResponse:
            if live.log.link(1).private_part.request_digest != sender.digest:
                raise KeyReused(sender.key)
            token, link = self._public_token(live)
            return pb.CreateTournamentResponse(
                tournament=views.info(live.state), spectator_token=token, spectator_link=link
            )

        return await self._service.read(id, created)

    async def list_tournaments(
        self, request: pb.ListTournamentsRequest, caller: Caller
    ) -> pb.ListTournamentsResponse:
        caller.as_judge()
        response, size = pb.ListTournamentsResponse(), min(request.page_size or 20, MAX_PAGE)
        page = [(0, caller.tournament)]
        if not caller.tournament:
            before = limits.read_page_token(request.page_token) or 1 << 62
            page = await asyncio.to_thread(self._service.store.page, before, size + 1)
        for _, id in page[:size]:
            try:
                brief = await self._service.read(id, lambda live: views.info(live.state))
            except DamagedLog:
                # It is listed all the same, so that someone audits it.
                brief = pb.TournamentInfo(id=id)
            response.tournaments.append(brief)
        if len(page) > size:
            response.next_page_token = str(page[size - 1][0])
        return response

    async def get_tournament(
        self, request: pb.GetTournamentRequest, caller: Caller
    ) -> pb.GetTournamentResponse:
        async def work(live: LiveTournament) -> pb.GetTournamentResponse:
            token, link = self._public_token(live)
            return pb.GetTournamentResponse(
                view=await self._view(live, request.round or None),
                spectator_token=token,
                spectator_link=link,
                public_keys=self._keyring.public_keys,
            )

        queue = self._service.queue(caller.in_tournament(request.tournament_id))
        response = await queue.run(work)
        _write_times(response.view, await queue.round_clock.read(queue.live))
        return response

    async def watch_tournament(
        self, request: pb.WatchTournamentRequest, caller: Caller
    ) -> AsyncIterator[pb.WatchTournamentResponse]:
        queue = self._service.queue(caller.in_tournament(request.tournament_id))
        with queue.watching() as changed:
            while True:
                changed.clear()
                view = await queue.run(lambda live: self._view(live, len(live.state.rounds)))
                response = pb.WatchTournamentResponse(view=view)
                _write_times(response.view, clock := await queue.round_clock.read(queue.live))
                self._check_stream(caller)
                yield response
                await asyncio.sleep(WATCH_SECONDS)
                while queue.size == view.tournament.size and queue.round_clock.latest is clock:
                    await self._wait(changed, caller)

    async def follow_tournament(
        self, request: pb.FollowTournamentRequest, caller: Caller
    ) -> AsyncIterator[pb.FollowTournamentResponse]:
        id, number = caller.in_tournament(request.tournament_id), request.after_number
        queue = self._service.queue(id)
        with queue.watching() as changed:
            size = await self._service.read(id, lambda live: len(live.log))
            if number > size:
                raise InvalidInput(
                    f"after_number is {number}, but the log has {size} entries"
                ).because("restored")
            while True:
                while queue.live and number < queue.size:
                    entry, sealed, _ = queue.live.log.link(number := number + 1)
                    sealed.ClearField("secret")
                    sealed.ClearField("private_part")
                    await self._audience_turns.take()
                    self._check_stream(caller)
                    yield pb.FollowTournamentResponse(entry=entry, sealed=sealed)
                await self._wait(changed, caller)

    async def get_checkpoint(
        self, request: pb.GetCheckpointRequest, caller: Caller
    ) -> pb.GetCheckpointResponse:
        limits.at_most("numbers", len(request.numbers), MAX_PROVED)
        proof = await self._service.read(
            caller.in_tournament(request.tournament_id),
            lambda live: live.prove(sorted(set(request.numbers)), request.known_size),
        )
        return pb.GetCheckpointResponse(proof=proof, public_keys=self._keyring.public_keys)

    async def pair_round(
        self, request: pb.PairRoundRequest, caller: Caller
    ) -> pb.PairRoundResponse:
        caller.as_organiser()
        sender, matches = self._sender(request, caller), self._service.match_service
        limits.at_most("reason", len(request.reason), limits.MAX_TEXT)
        pairing.check_request(request)

        async def work(live: LiveTournament) -> pb.PairRoundResponse:
            entry = live.repeated(sender) or await pairing.pair_round(
                live, sender, request, matches
            )
            told = partial(views.round, live.state, live.state.rounds[entry.round - 1])
            return pb.PairRoundResponse(
                round=await matches.workers.run("tournaments", told),
                proof=live.prove([entry.number]),
            )

        return await self._service.run(
            caller.in_tournament(request.tournament_id), work, alone=True
        )

    async def act_on_tournament(
        self, request: pb.ActOnTournamentRequest, caller: Caller
    ) -> pb.ActOnTournamentResponse:
        caller.as_judge()
        if not (kind := request.WhichOneof("act")):
            raise InvalidInput("the request has no act")
        if kind in acts.ORGANISERS_ACTS:
            caller.as_organiser()
        limits.at_most("reason", len(request.reason), limits.MAX_TEXT)
        if kind not in acts.NEED_NO_REASON:
            entry_rules.check_reason(request.reason)
        sender, matches = self._sender(request, caller), self._service.match_service
        queue = self._service.queue(caller.in_tournament(request.tournament_id))

        async def work(live: LiveTournament) -> pb.ActOnTournamentResponse:
            entry = await acts.carry_out(live, queue, sender, request, matches)
            series = live.state.series_at(entry.round, entry.table)
            return pb.ActOnTournamentResponse(
                tournament=views.info(live.state),
                table=views.table(live.state, series) if series else None,
                proof=live.prove([entry.number]) if entry.number else None,
            )

        return await queue.run(work, alone=True)

    async def issue_broadcast_token(
        self, request: pb.IssueBroadcastTokenRequest, caller: Caller
    ) -> pb.IssueBroadcastTokenResponse:
        caller.as_organiser()
        sender = self._sender(request, caller)
        delay = request.delay_seconds or entry_rules.LEAST_DELAY_SECONDS
        clocks.check_seconds("delay_seconds", delay)

        async def work(live: LiveTournament) -> pb.IssueBroadcastTokenResponse:
            if not (entry := live.repeated(sender)):
                if not (match := live.state.matches.get(request.match_id)):
                    raise InvalidInput(
                        f"the tournament has no match {request.match_id[:64]!r}"
                    ).because("no_such_match")
                (entry := entry_about(match)).broadcast = delay
                await live.enter(entry, sender)
            token = self._tokens.token(live.id, BROADCAST, live.token_number(entry.number))
            return pb.IssueBroadcastTokenResponse(token=token)

        return await self._service.run(caller.in_tournament(request.tournament_id), work)

    async def _view(self, live: LiveTournament, round: int | None) -> pb.TournamentView:
        """Only in a turn, during which nothing changes the tournament under the worker thread."""
        if live not in _views or _views[live][:2] != (len(live.log), round):
            told = partial(views.tournament, live, round)
            view = await self._service.match_service.workers.run("tournaments", told)
            _views[live] = len(live.log), round, view
        return _views[live][2]

    def _public_token(self, live: LiveTournament) -> tuple[str, str]:
        token = self._tokens.token(live.id, PUBLIC, live.token_number(1))
        return token, self._link("tournament.html", token)


def _write_times(view: pb.TournamentView, round_clock: pb.Clock | None) -> None:
    """These are no part of the view that is kept, since they change while the log does not."""
    view.time.FromMicroseconds(now())
    if round_clock:
        view.round_clock.CopyFrom(round_clock)

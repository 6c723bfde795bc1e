"""The calls of the Tournaments service that are on its players."""

from collections.abc import AsyncIterator
from functools import cache, partial

from adjudicator import v1 as pb
from adjudicator.auth.tokens import PLAYER, Caller, WrongRole
from adjudicator.catalog.decks import shipped_decks
from adjudicator.competition.entry_rules import find_player
from adjudicator.competition.tournament import Player
from adjudicator.decklists.reading import MAX_LIST_BYTES
from adjudicator.engine.errors import InvalidInput
from adjudicator.record.decks import list_bytes, problem_messages
from adjudicator.server import limits
from adjudicator.server.services.tournament_calls import TournamentCalls
from adjudicator.sheets.rosters import check_size, for_mending, read_roster, requested_rows
from adjudicator.tournaments import registration, views
from adjudicator.tournaments.live import LiveTournament, Sender
from adjudicator.tournaments.registration import CheckedDeck, DeckChecker


class Players(TournamentCalls):
    async def register_player(
        self, request: pb.RegisterPlayerRequest, caller: Caller
    ) -> pb.RegisterPlayerResponse:
        caller.as_organiser()
        id, sender = caller.in_tournament(request.tournament_id), self._sender(request, caller)
        deck = await self._checked(id, request.deck) if request.HasField("deck") else CheckedDeck()
        if deck.problems:
            return pb.RegisterPlayerResponse(problems=problem_messages(deck.problems))

        async def work(live: LiveTournament) -> pb.RegisterPlayerResponse:
            if earlier := live.repeated(sender):
                player = live.state.players[earlier.player]
            else:
                name, member_id = request.name, request.member_id
                player = await registration.register(live, sender, name, member_id, deck)
            return pb.RegisterPlayerResponse(player=self._told(live, player, caller))

        return await self._service.run(id, work)

    async def import_roster(
        self, request: pb.ImportRosterRequest, caller: Caller
    ) -> pb.ImportRosterResponse:
        caller.as_organiser()
        id = caller.in_tournament(request.tournament_id)
        checker = await self._service.read(id, self._checker)
        rows, refused = await self._workers.run("rosters", partial(_checked_rows, request, checker))

        async def work(live: LiveTournament) -> pb.ImportRosterResponse:
            response = pb.ImportRosterResponse()
            imported = await registration.import_rows(live, caller.judge, rows)
            for (row, _), (player, known, problems) in zip(rows, imported, strict=True):
                response.rows.add(
                    row=row.row,
                    name=row.name[: limits.MAX_NAME],
                    player=player and self._told(live, player, caller),
                    known=known,
                    problems=problem_messages(problems[: limits.MAX_ROW_PROBLEMS]),
                    as_read=for_mending(row) if problems and request.file else None,
                )
            response.rows.extend(refused)
            response.rows.sort(key=lambda row: row.row)
            return response

        return await self._service.run(id, work, alone=True)

    async def list_players(
        self, request: pb.ListPlayersRequest, caller: Caller
    ) -> pb.ListPlayersResponse:
        caller.as_judge()

        def listed(live: LiveTournament) -> pb.ListPlayersResponse:
            players = live.state.players.values()
            return pb.ListPlayersResponse(players=[self._told(live, p, caller) for p in players])

        return await self._service.run(
            caller.in_tournament(request.tournament_id),
            lambda live: self._workers.run("tournaments", partial(listed, live)),
        )

    async def get_player(
        self, request: pb.GetPlayerRequest, caller: Caller
    ) -> pb.GetPlayerResponse:
        async def work(live: LiveTournament) -> pb.GetPlayerResponse:
            player = find_player(live.state, caller.as_player(request.player))
            response = pb.GetPlayerResponse(
                view=views.player_view(live, player, request.known_size),
                public_keys=self._keyring.public_keys,
            )
            if request.include_deck and player.deck_at:
                if caller.judge and not live.state.released:
                    look = pb.TournamentEntry(player=player.id, look="GetPlayer")
                    await live.enter(look, Sender(caller.judge))
                response.deck.data = live.secret(player.deck_at).deck_list
            return response

        return await self._service.run(caller.in_tournament(request.tournament_id), work)

    async def watch_player(
        self, request: pb.WatchPlayerRequest, caller: Caller
    ) -> AsyncIterator[pb.WatchPlayerResponse]:
        id, player = caller.in_tournament(request.tournament_id), caller.as_player(request.player)
        known_size = request.known_size

        def look(live: LiveTournament) -> pb.PlayerView:
            return views.player_view(live, find_player(live.state, player), known_size)

        with self._service.queue(id).watching(player) as changed:
            view, sent = await self._service.read(id, look), False
            while True:
                if view.proof.size > known_size or not sent:
                    known_size, sent = view.proof.size, True
                    yield pb.WatchPlayerResponse(view=view, public_keys=self._keyring.public_keys)
                await self._wait(changed, caller)
                view = await self._service.read(id, look)

    async def set_deck(self, request: pb.SetDeckRequest, caller: Caller) -> pb.SetDeckResponse:
        if not caller.player:
            caller.as_organiser()
        id, player = caller.in_tournament(request.tournament_id), caller.as_player(request.player)
        sender, check = self._sender(request, caller), partial(self._checked, id, request.deck)
        deck = await (self._deck_lists.run(caller, check) if caller.player else check())

        async def work(live: LiveTournament) -> None:
            if not live.repeated(sender, caller.player):
                await registration.set_deck(live, sender, player, deck)

        if not deck.problems:
            await self._service.run(id, work)
        return pb.SetDeckResponse(problems=problem_messages(deck.problems))

    async def add_random(
        self, request: pb.AddRandomRequest, caller: Caller
    ) -> pb.AddRandomResponse:
        if not caller.player:
            raise WrongRole("this call needs a player's token")

        async def work(live: LiveTournament) -> pb.AddRandomResponse:
            entry = pb.TournamentEntry(
                player=caller.player, round=request.round, random=request.random
            )
            for number in live.state.players[caller.player].randoms:
                earlier = live.log.link(number).entry
                if (earlier.round, earlier.random) == (entry.round, entry.random):
                    return pb.AddRandomResponse(proof=live.prove([number]))
            await live.enter(entry)
            return pb.AddRandomResponse(proof=live.prove([entry.number]))

        return await self._service.run(caller.in_tournament(request.tournament_id), work)

    async def drop_player(
        self, request: pb.DropPlayerRequest, caller: Caller
    ) -> pb.DropPlayerResponse:
        async def work(live: LiveTournament) -> pb.DropPlayerResponse:
            player = find_player(live.state, caller.as_player(request.player))
            if not player.dropped:
                entry = pb.TournamentEntry(player=player.id, drop=pb.TournamentEntry.Plain())
                await live.enter(entry, Sender(caller.judge))
            return pb.DropPlayerResponse(player=self._told(live, player, caller))

        return await self._service.run(caller.in_tournament(request.tournament_id), work)

    async def reissue_player_token(
        self, request: pb.ReissuePlayerTokenRequest, caller: Caller
    ) -> pb.ReissuePlayerTokenResponse:
        caller.as_organiser()
        sender = self._sender(request, caller)

        async def work(live: LiveTournament) -> pb.ReissuePlayerTokenResponse:
            player = find_player(live.state, request.player)
            if not live.repeated(sender):
                entry = pb.TournamentEntry(player=player.id, token=pb.TournamentEntry.Plain())
                await live.enter(entry, sender)
            return pb.ReissuePlayerTokenResponse(player=self._told(live, player, caller))

        return await self._service.run(caller.in_tournament(request.tournament_id), work)

    def _told(self, live: LiveTournament, player: Player, caller: Caller) -> pb.TournamentPlayer:
        told = views.player(live, player)
        if caller.is_organiser:
            told.token = self._tokens.token(live.id, PLAYER, live.token_number(player.token_at))
            told.link = self._link("play.html", told.token)
        return told

    def _checker(self, live: LiveTournament) -> DeckChecker:
        rulebook = live.playable.rulebook
        shipped = shipped_decks(self._registry, rulebook.definitions.id) if rulebook else {}
        return DeckChecker(live.playable, live.state.format.card_limits, shipped)

    async def _checked(self, tournament_id: str, deck: pb.DeckList) -> CheckedDeck:
        checker = await self._service.read(tournament_id, self._checker)
        return await self._workers.run("decks", partial(checker.check, list_bytes(deck)))


def _checked_rows(
    request: pb.ImportRosterRequest, checker: DeckChecker
) -> tuple[list[tuple[pb.RosterRow, CheckedDeck]], list[pb.ImportRosterResponse.Row]]:
    """Each row with its deck, and the rows of a file that can't be read as a player."""
    if bool(request.rows) == bool(request.file):
        raise InvalidInput("a roster comes either as rows or as a file")
    rows, refused = list(request.rows), list[pb.ImportRosterResponse.Row]()
    check_size(len(rows))
    if request.file:
        # Each row gets a copy of its deck's file, which need only be long enough to be refused.
        files = {name: data[: MAX_LIST_BYTES + 1] for name, data in request.deck_files.items()}
        rows, refused = requested_rows(read_roster(request.file), files.get)
    # Many players bring the same list.
    check = cache(checker.check_row)
    return [(row, check(list_bytes(row.deck))) for row in rows], refused

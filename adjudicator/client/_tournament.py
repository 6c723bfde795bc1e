"""One tournament in the asyncio client, for its organiser, its judges or one of its players."""

import asyncio
import os
import secrets
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import BinaryIO, Final, Literal

import grpc

from adjudicator import v1 as pb
from adjudicator.client._checkpoints import Checkpoints
from adjudicator.client._connection import Connection
from adjudicator.client._errors import IllegalDeck, ServiceError
from adjudicator.client._requests import deck_list
from adjudicator.client._rosters import in_batches, read_roster_file
from adjudicator.client._seat import new_key

_CALLS: Final = Connection.tournaments
_PLAIN: Final = pb.TournamentEntry.Plain()
_OVER: Final = (pb.TOURNAMENT_STATUS_CLOSED, pb.TOURNAMENT_STATUS_RELEASED)


class AsyncTournament:
    """A tournament, from `AsyncClient.tournament` or `AsyncClient.create_tournament`.

    `checkpoints` gathers each signed head of its log that the server has given, once checked.
    Where a method takes `player`, a player's own token may leave it out.
    """

    def __init__(
        self,
        connection: Connection,
        found: pb.GetTournamentResponse,
        pinned_keys: Mapping[str, bytes] | None,
        folder: str | os.PathLike[str] | None,
    ) -> None:
        self.id = found.view.tournament.id
        self.spectator_token = found.spectator_token
        self.spectator_link = found.spectator_link
        self._connection = connection
        self._pinned = pinned_keys is not None
        self._keys = dict(pinned_keys or found.public_keys)
        self._kept = Checkpoints(folder)
        self._kept.load(self.id, self._keys)
        self.checkpoints = self._kept.notes

    async def get(self, *, round: int = 0) -> pb.TournamentView:
        """The standings, with the pairings and results of one round or of all."""
        request = pb.GetTournamentRequest(tournament_id=self.id, round=round)
        return (await self._connection.call(_CALLS.GetTournament, request)).view

    async def watch(self) -> AsyncGenerator[pb.TournamentView, None]:
        """The standings and the latest round, and again as they change."""
        request = pb.WatchTournamentRequest(tournament_id=self.id)
        async for response in self._connection.stream(_CALLS.WatchTournament, lambda: request):
            yield response.view

    async def follow(self, *, after: int = 0) -> AsyncIterator[pb.TournamentEntry]:
        """Each entry of the log after this number, once and in order, as it is stored."""
        request = pb.FollowTournamentRequest(tournament_id=self.id, after_number=after)
        async for response in self._connection.stream(_CALLS.FollowTournament, lambda: request):
            request.after_number = response.entry.number
            yield response.entry

    async def checkpoint(self) -> pb.TournamentProof:
        """The signed head of the log. Raises `BadCheckpoint` unless the log has only grown."""
        request = pb.GetCheckpointRequest(tournament_id=self.id, known_size=self._kept.size)
        response = await self._connection.call(_CALLS.GetCheckpoint, request)
        self._check(response.proof, response.public_keys, request.known_size)
        return response.proof

    async def export(self, file: BinaryIO, *, on_match: Callable[[], object] | None = None) -> None:
        """Write the archive to a new, open file. A player may once the tournament is released.

        `on_match` is called once for each match that has been written, to show progress.
        """
        request, reported = pb.ExportTournamentRequest(tournament_id=self.id), 0

        def start_again() -> None:
            file.seek(0)
            file.truncate()

        async for part in self._connection.stream(
            _CALLS.ExportTournament, lambda: request, start_again
        ):
            file.write(part.chunk)
            while on_match and reported < part.matches_done:
                reported += 1
                on_match()

    async def register(
        self, name: str, deck: str | bytes | None = None, *, member_id: str = ""
    ) -> pb.TournamentPlayer:
        """Enter a player, as the organiser, for their token and link. May raise `IllegalDeck`."""
        request = pb.RegisterPlayerRequest(
            tournament_id=self.id,
            idempotency_key=new_key(),
            name=name,
            member_id=member_id,
            deck=None if deck is None else deck_list(deck),
        )
        response = await self._connection.call(_CALLS.RegisterPlayer, request)
        if response.problems:
            raise IllegalDeck(response.problems)
        return response.player

    async def import_roster(
        self, path: str | os.PathLike[str]
    ) -> list[pb.ImportRosterResponse.Row]:
        """Enter the players of a roster file, as the organiser, and get what came of each row.

        A player who has entered already is not doubled. A deck's file is looked for beside it.
        A file that is no roster raises `ServiceError`, as it would if the server had read it.
        """
        rows, done = await asyncio.to_thread(read_roster_file, Path(path))
        for batch in in_batches(rows):
            request = pb.ImportRosterRequest(tournament_id=self.id, rows=batch)
            done += (await self._connection.call(_CALLS.ImportRoster, request)).rows
        return sorted(done, key=lambda each: each.row)

    async def players(self) -> list[pb.TournamentPlayer]:
        """Every player, with their penalties. For judges and the organiser."""
        request = pb.ListPlayersRequest(tournament_id=self.id)
        return list((await self._connection.call(_CALLS.ListPlayers, request)).players)

    async def player(self, player: str = "") -> pb.PlayerView:
        """A player's tables and current match."""
        request = pb.GetPlayerRequest(
            tournament_id=self.id, player=player, known_size=self._kept.size
        )
        response = await self._connection.call(_CALLS.GetPlayer, request)
        self._check(response.view.proof, response.public_keys, request.known_size)
        return response.view

    async def set_deck(self, deck: str | bytes, *, player: str = "") -> None:
        """Bring or change a deck, until the player is first paired. May raise `IllegalDeck`."""
        request = pb.SetDeckRequest(
            tournament_id=self.id, idempotency_key=new_key(), player=player, deck=deck_list(deck)
        )
        if problems := (await self._connection.call(_CALLS.SetDeck, request)).problems:
            raise IllegalDeck(problems)

    async def drop(self, player: str = "") -> pb.TournamentPlayer:
        """Leave a player out of later rounds."""
        request = pb.DropPlayerRequest(tournament_id=self.id, player=player)
        return (await self._connection.call(_CALLS.DropPlayer, request)).player

    async def reissue(self, player: str) -> pb.TournamentPlayer:
        """Give a player a new token and link, as the organiser, and cancel the old ones."""
        request = pb.ReissuePlayerTokenRequest(
            tournament_id=self.id, idempotency_key=new_key(), player=player
        )
        return (await self._connection.call(_CALLS.ReissuePlayerToken, request)).player

    async def matches(self) -> AsyncIterator[str]:
        """With a player's token: the id of each match to join, until the tournament is closed.

        One that is left unfinished comes again. Meanwhile the player adds random bytes to each
        round's pairing, and checks the proof of each pairing and result.
        """
        while match_id := await self._next_match():
            yield match_id

    async def pair(
        self,
        tables: Iterable[Sequence[str]] = (),
        *,
        round: int = 0,
        again: bool = False,
        cut: bool = False,
        reason: str = "",
    ) -> pb.TournamentRound:
        """Pair the next round and start its matches, as the organiser.

        `tables` are the organiser's own pairings. With `round`, the call fails unless that is the
        round that it would pair. `again` pairs the latest round anew, and `cut` makes the cut
        early; both need a reason.
        """
        request = pb.PairRoundRequest(
            tournament_id=self.id,
            idempotency_key=new_key(),
            round=round,
            tables=[pb.Seating(players=players) for players in tables],
            again=again,
            cut=cut,
            reason=reason,
        )
        return (await self._connection.call(_CALLS.PairRound, request)).round

    async def enter_result(
        self, table: int, wins: Sequence[int], *, draws: int = 0, round: int = 0, reason: str
    ) -> pb.TournamentTable:
        """Enter a table's result, such as one played on paper. The round is the latest by default.

        `wins` is in the order of the table's players.
        """
        score = pb.SeriesScore(wins=wins, draws=draws)
        act = pb.ActOnTournamentRequest(round=round, table=table, enter_result=score)
        return (await self._act(act, reason)).table

    async def clear_result(self, table: int, *, round: int = 0, reason: str) -> pb.TournamentTable:
        """Take back a table's entered result and match losses, so that its matches count again."""
        act = pb.ActOnTournamentRequest(round=round, table=table, clear_result=_PLAIN)
        return (await self._act(act, reason)).table

    async def extend(
        self, table: int, seconds: float, *, round: int = 0, reason: str
    ) -> pb.TournamentTable:
        """Add time to one table's round clock."""
        act = pb.ActOnTournamentRequest(round=round, table=table, extend_seconds=seconds)
        return (await self._act(act, reason)).table

    async def penalise(
        self,
        player: str,
        penalty: Literal["warning", "match_loss", "disqualification"],
        *,
        round: int = 0,
        reason: str,
    ) -> None:
        """Warn a player, give them the loss of their series in a round, or disqualify them."""
        kind = pb.TournamentEntry.Penalty.Kind.Value(f"KIND_{penalty.upper()}")
        await self._act(pb.ActOnTournamentRequest(round=round, player=player, penalty=kind), reason)

    async def broadcast(self, match_id: str, *, delay_seconds: float = 60) -> str:
        """A token with which `watch` shows both hands of a match, late. For the organiser."""
        request = pb.IssueBroadcastTokenRequest(
            tournament_id=self.id,
            idempotency_key=new_key(),
            match_id=match_id,
            delay_seconds=delay_seconds,
        )
        return (await self._connection.call(_CALLS.IssueBroadcastToken, request)).token

    async def close(self) -> None:
        """Freeze the results and seal the matches, as the organiser."""
        await self._act(pb.ActOnTournamentRequest(close=_PLAIN))

    async def reopen(self, *, reason: str) -> None:
        """Open a closed tournament again, as the organiser."""
        await self._act(pb.ActOnTournamentRequest(reopen=_PLAIN), reason)

    async def release(self) -> None:
        """Let the players export a closed tournament, which is then never opened again."""
        await self._act(pb.ActOnTournamentRequest(release=_PLAIN))

    async def _act(
        self, request: pb.ActOnTournamentRequest, reason: str = ""
    ) -> pb.ActOnTournamentResponse:
        request.tournament_id, request.idempotency_key, request.reason = self.id, new_key(), reason
        return await self._connection.call(_CALLS.ActOnTournament, request)

    async def _next_match(self) -> str:
        request = pb.WatchPlayerRequest(tournament_id=self.id, known_size=self._kept.size)
        async with aclosing(self._connection.stream(_CALLS.WatchPlayer, lambda: request)) as stream:
            async for response in stream:
                view = response.view
                self._check(view.proof, response.public_keys, request.known_size)
                request.known_size = view.proof.size
                if view.tournament.status in _OVER:
                    break
                if view.random_round:
                    await self._add_random(view.random_round)
                if view.match_id and await self._is_unfinished(view.match_id):
                    return view.match_id
        return ""

    async def _is_unfinished(self, match_id: str) -> bool:
        """The tournament takes in a result a moment after the match has ended."""
        request = pb.GetMatchRequest(match_id=match_id)
        match = await self._connection.call(Connection.matches.GetMatch, request)
        return match.view.status != pb.STATUS_FINISHED

    async def _add_random(self, round: int) -> None:
        request = pb.AddRandomRequest(
            tournament_id=self.id, round=round, random=secrets.token_bytes(32)
        )
        try:
            await self._connection.call(_CALLS.AddRandom, request)
        except ServiceError as error:
            # The round was paired meanwhile, or the player's other device came first.
            if error.code != grpc.StatusCode.FAILED_PRECONDITION:
                raise

    def _check(
        self, proof: pb.TournamentProof, stated_keys: Mapping[str, bytes], known_size: int
    ) -> None:
        if not self._pinned:
            # The key may have been rotated.
            self._keys = dict(stated_keys) | self._keys
        self._kept.check(proof, self.id, self._keys, known_size)

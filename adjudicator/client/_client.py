"""The asyncio client. The blocking one runs this on a thread of its own."""

import os
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from copy import copy
from typing import Literal, Self, TypeAlias

import grpc

from adjudicator import v1 as pb
from adjudicator.client._connection import Connection
from adjudicator.client._errors import ServiceError
from adjudicator.client._judging import AsyncJudging
from adjudicator.client._receipts import ReceiptFile
from adjudicator.client._requests import card_limits, clock_settings, deck_list
from adjudicator.client._seat import AsyncSeat, new_key
from adjudicator.client._tournament import AsyncTournament
from adjudicator.client._view import apply_update
from adjudicator.record import crypto
from adjudicator.record.codec import write_values

Viewpoint: TypeAlias = Literal["a", "b", "c", "d", "e", "f", "spectator", "judge"]


def _viewpoint(name: Viewpoint | None) -> pb.Viewpoint.ValueType:
    return pb.Viewpoint.Value(f"VIEWPOINT_{(name or 'unspecified').upper()}")


class AsyncClient:
    """One caller's connection to the service. Make it inside a running event loop.

    `address` is HOST:PORT, or https://HOST:PORT for TLS, with `ca` in PEM for a private CA. Give
    several, in a sequence or with commas, for servers that share a database.

    Calls are retried for up to `patience` seconds while no server is available. Receipts are
    checked against `public_key`, the server's public-key.pem, or else the keys that it states.
    Each is appended to the file `receipts`, if one is named.
    """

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
        self._trusted = None if public_key is None else crypto.read_public_keys(public_key)
        self._receipts = None if receipts is None else ReceiptFile(receipts)
        self._connection = Connection(address, token, patience, ca)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._connection.close()

    def with_token(self, token: str) -> "AsyncClient":
        """Another caller on this client's channels, which stay open until this one closes."""
        other = copy(self)
        other._connection = self._connection.with_token(token)
        return other

    @property
    def judging(self) -> AsyncJudging:
        """The calls of judges and the organiser."""
        return AsyncJudging(self._connection)

    async def rulebook(self, name: str) -> pb.Rulebook:
        """The rules, cards and zones of ID or ID@EDITION."""
        connection, request = self._connection, pb.GetRulebookRequest(rulebook=name)
        return (await connection.call(connection.rulebooks.GetRulebook, request)).rulebook

    async def check_deck(
        self,
        rulebook: str,
        deck: str | bytes,
        *,
        banned: Iterable[str] = (),
        limited: Mapping[str, int] | None = None,
    ) -> pb.CheckDeckResponse:
        """Read a deck list, as text or a file's bytes, and say all that is wrong with it."""
        request = pb.CheckDeckRequest(
            rulebook=rulebook, deck=deck_list(deck), card_limits=card_limits(banned, limited)
        )
        return await self._connection.call(self._connection.rulebooks.CheckDeck, request)

    async def create_match(
        self,
        rulebook: str,
        *,
        options: Mapping[str, bool | int | str] | None = None,
        players: Mapping[str, str] | None = None,
        labels: Mapping[str, str] | None = None,
        decks: Mapping[str, str | bytes] | None = None,
        clocks: Mapping[str, float | bool] | None = None,
        seats: int | None = None,
        banned: Iterable[str] = (),
        limited: Mapping[str, int] | None = None,
        open_deck_lists: bool = False,
        idempotency_key: str | None = None,
    ) -> pb.CreateMatchResponse:
        """Create a match, as the organiser. The same `idempotency_key` gives it again.

        `players` and `decks` go by seat, and `clocks` by the fields of `ClockSettings`. `seats` is
        how many the match has, by default the fewest that the game is for. `banned` and `limited`
        name cards that a deck may not hold, or may hold only so many copies of. With
        `open_deck_lists`, everyone may read every deck list once play has begun.
        """
        request = pb.CreateMatchRequest(
            idempotency_key=idempotency_key or new_key(),
            rulebook=rulebook,
            seat_count=seats or 0,
            open_deck_lists=open_deck_lists,
            card_limits=card_limits(banned, limited),
            players=players,
            labels=labels,
            decks={seat: deck_list(deck) for seat, deck in (decks or {}).items()},
            clocks=clock_settings(clocks),
        )
        write_values(request.options, options or {})
        created = await self._connection.call(self._connection.matches.CreateMatch, request)
        # A server of release 1.0.0 fills only these two.
        created.tokens.update(a=created.token_a, b=created.token_b)
        return created

    async def get(
        self,
        match_id: str,
        *,
        viewpoint: Viewpoint | None = None,
        include_rulebook: bool = False,
        include_decks: bool = False,
    ) -> pb.GetMatchResponse:
        """The match as it stands. `include_decks` adds the deck lists that the caller may read."""
        request = pb.GetMatchRequest(
            match_id=match_id,
            viewpoint=_viewpoint(viewpoint),
            include_rulebook=include_rulebook,
            include_decks=include_decks,
        )
        return await self._connection.call(self._connection.matches.GetMatch, request)

    async def join(
        self, match_id: str, deck: str | bytes | None = None, *, first: str = ""
    ) -> AsyncSeat:
        """Take the token's seat, or take it up again with the deck that it first brought.

        `deck` is a deck list, as text or a file's bytes. A seat whose deck was registered
        needs none. May raise `IllegalDeck`.

        In a tournament, `first` names the seat that should go first. It counts if this seat is
        the one to choose, and its time to choose is not over.
        """
        # The commitment must be in hand before the server sees this seat's random bytes.
        match = await self.get(match_id)
        seat = self._seat_in(match)
        if match.seat not in match.joined:
            chooses = match.match.tournament.chooser == match.seat
            await seat._join(deck_list(deck or b""), first if chooses else "")
        return seat

    async def watch(
        self, match_id: str, *, viewpoint: Viewpoint | None = None, include_wording: bool = False
    ) -> AsyncIterator[tuple[pb.Update, pb.View]]:
        """Each step from now until the match ends, with the view after it."""
        view, step_time = pb.View(), None

        def request() -> pb.WatchRequest:
            return pb.WatchRequest(
                match_id=match_id,
                after_step=view.step or None,
                after_step_time=step_time,
                include_wording=include_wording,
                viewpoint=_viewpoint(viewpoint),
            )

        async for response in self._connection.stream(self._connection.matches.Watch, request):
            apply_update(view, response.update)
            step_time = response.update.time
            yield response.update, pb.View.FromString(view.SerializeToString())
            if view.status == pb.STATUS_FINISHED:
                return

    async def presence(self, match_id: str) -> AsyncIterator[list[str]]:
        """The seats that are connected: now, and again whenever that may have changed."""
        request = pb.WatchRequest(match_id=match_id, include_presence=True)
        connection = self._connection
        async for response in connection.stream(connection.matches.Watch, lambda: request):
            if response.HasField("presence"):
                yield list(response.presence.connected)

    async def replay(
        self,
        match_id: str,
        *,
        viewpoint: Viewpoint | None = None,
        to_step: int | None = None,
        include_wording: bool = False,
    ) -> list[pb.Update]:
        """The log up to a step, by default the latest. The last update has the whole table."""
        connection, updates = self._connection, list[pb.Update]()
        request = pb.ReplayRequest(
            match_id=match_id,
            viewpoint=_viewpoint(viewpoint),
            to_step=to_step,
            include_wording=include_wording,
        )
        async for each in connection.stream(
            connection.matches.Replay, lambda: request, updates.clear
        ):
            updates.append(each.update)
        return updates

    async def export(self, match_id: str) -> bytes:
        """The match's bundle. A seat may have it once the organiser has released the match."""
        connection, chunks = self._connection, list[bytes]()
        request = pb.StreamExportRequest(match_id=match_id)
        try:
            async for each in connection.stream(
                connection.judging.StreamExport, lambda: request, chunks.clear
            ):
                chunks.append(each.chunk)
        except ServiceError as error:
            if error.code != grpc.StatusCode.UNIMPLEMENTED:
                raise
            # A server of release 1.0.0.
            whole = pb.ExportMatchRequest(match_id=match_id)
            return (await connection.call(connection.judging.ExportMatch, whole)).bundle
        return b"".join(chunks)

    async def create_tournament(
        self,
        rulebook: str,
        name: str,
        *,
        best_of: int = 1,
        rounds: int | None = None,
        top: int | None = None,
        options: Mapping[str, bool | int | str] | None = None,
        clocks: Mapping[str, float | bool] | None = None,
        choice_seconds: float | None = None,
        banned: Iterable[str] = (),
        limited: Mapping[str, int] | None = None,
        open_deck_lists: bool = False,
        idempotency_key: str | None = None,
    ) -> AsyncTournament:
        """Create a tournament, as the organiser. The keywords are those of `TournamentFormat`."""
        played_under = pb.TournamentFormat(
            rulebook=rulebook,
            clocks=clock_settings(clocks),
            card_limits=card_limits(banned, limited),
            best_of=best_of,
            rounds=rounds or 0,
            top=top or 0,
            choice_seconds=choice_seconds or 0,
            open_deck_lists=open_deck_lists,
        )
        write_values(played_under.options, options or {})
        request = pb.CreateTournamentRequest(
            idempotency_key=idempotency_key or new_key(), name=name, format=played_under
        )
        created = await self._connection.call(Connection.tournaments.CreateTournament, request)
        return await self.tournament(created.tournament.id)

    async def tournament(
        self, tournament_id: str = "", *, checkpoints: str | os.PathLike[str] | None = None
    ) -> AsyncTournament:
        """A tournament, by default the one that this token is for.

        Its checkpoints are kept in the folder `checkpoints`, if one is named, and those of an
        earlier run are taken up from there.
        """
        request = pb.GetTournamentRequest(tournament_id=tournament_id, round=1)
        found = await self._connection.call(Connection.tournaments.GetTournament, request)
        return AsyncTournament(self._connection, found, self._trusted, checkpoints)

    def _seat_in(self, match: pb.GetMatchResponse) -> AsyncSeat:
        return AsyncSeat(self._connection, match, self._trusted, self._receipts)

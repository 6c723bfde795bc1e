"""The asyncio client. The blocking one runs this on a thread of its own."""

import asyncio
import os
import secrets
from collections.abc import AsyncIterator, Mapping
from copy import copy
from typing import Any, Literal, Self, TypeAlias

import grpc

from adjudicator import v1 as pb
from adjudicator.client._connection import Connection, Retry
from adjudicator.client._errors import ClientError, IllegalDeck, Refused
from adjudicator.client._receipts import ReceiptFile, check_receipt
from adjudicator.client._view import apply_update
from adjudicator.record import proof
from adjudicator.record.codec import write_values

Viewpoint: TypeAlias = Literal["a", "b", "spectator", "judge"]


def _new_key() -> str:
    return secrets.token_urlsafe(12)


def _deck_list(deck: str | bytes) -> pb.DeckList:
    return pb.DeckList(data=deck.encode() if isinstance(deck, str) else deck)


def _viewpoint(name: Viewpoint | None) -> pb.Viewpoint.ValueType:
    return pb.Viewpoint.Value(f"VIEWPOINT_{(name or 'unspecified').upper()}")


class AsyncClient:
    """One caller's connection to a server. Make it inside a running event loop.

    Calls are retried for up to `patience` seconds while the server is unavailable. Receipts are
    checked against `public_key`, the server's public-key.pem, or else the key that it states.
    Each is appended to the file `receipts`, if one is named.
    """

    def __init__(
        self,
        address: str,
        token: str = "",
        *,
        public_key: bytes | None = None,
        patience: float = 60,
        receipts: str | os.PathLike[str] | None = None,
    ) -> None:
        self._trusted = None if public_key is None else proof.read_public_keys(public_key)
        self._receipts = None if receipts is None else ReceiptFile(receipts)
        self._connection = Connection(address, token, patience)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._connection.close()

    def with_token(self, token: str) -> "AsyncClient":
        """Another caller on this client's channel, which stays open until this one closes."""
        other = copy(self)
        other._connection = self._connection.with_token(token)
        return other

    async def rulebook(self, name: str) -> pb.Rulebook:
        """The rules, cards and zones of ID or ID@EDITION."""
        connection, request = self._connection, pb.GetRulebookRequest(rulebook=name)
        return (await connection.call(connection.rulebooks.GetRulebook, request)).rulebook

    async def check_deck(self, rulebook: str, deck: str | bytes) -> pb.CheckDeckResponse:
        """Read a deck list, as text or a file's bytes, and say all that is wrong with it."""
        request = pb.CheckDeckRequest(rulebook=rulebook, deck=_deck_list(deck))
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
        key: str | None = None,
    ) -> pb.CreateMatchResponse:
        """Create a match, as the organiser. The same `key` gives the same match again.

        `players` and `decks` go by seat, and `clocks` by the fields of `ClockSettings`.
        """
        settings: Mapping[str, Any] = clocks or {}
        request = pb.CreateMatchRequest(
            idempotency_key=key or _new_key(),
            rulebook=rulebook,
            players=players,
            labels=labels,
            decks={seat: _deck_list(deck) for seat, deck in (decks or {}).items()},
            clocks=pb.ClockSettings(**settings) if settings else None,
        )
        write_values(request.options, options or {})
        return await self._connection.call(self._connection.matches.CreateMatch, request)

    async def get(
        self, match_id: str, *, viewpoint: Viewpoint | None = None, include_rulebook: bool = False
    ) -> pb.GetMatchResponse:
        """The match as it stands."""
        request = pb.GetMatchRequest(
            match_id=match_id, viewpoint=_viewpoint(viewpoint), include_rulebook=include_rulebook
        )
        return await self._connection.call(self._connection.matches.GetMatch, request)

    async def join(self, match_id: str, deck: str | bytes | None = None) -> "AsyncSeat":
        """Take the token's seat, or take it up again with the deck that it first brought.

        `deck` is a deck list, as text or a file's bytes. A seat whose deck was registered
        needs none. May raise `IllegalDeck`.
        """
        # The commitment must be in hand before the server sees this seat's random bytes.
        match = await self.get(match_id)
        seat = self._seat_in(match)
        if match.seat not in match.joined:
            await seat._join(_deck_list(deck or b""))
        return seat

    async def watch(
        self, match_id: str, *, viewpoint: Viewpoint | None = None
    ) -> AsyncIterator[tuple[pb.Update, pb.View]]:
        """Each step from now until the match ends, with the view after it."""
        view = pb.View()

        def request() -> pb.WatchRequest:
            return pb.WatchRequest(
                match_id=match_id, after_step=view.step or None, viewpoint=_viewpoint(viewpoint)
            )

        async for response in self._connection.stream(self._connection.matches.Watch, request):
            apply_update(view, response.update)
            yield response.update, pb.View.FromString(view.SerializeToString())
            if view.status == pb.STATUS_FINISHED:
                return

    async def replay(
        self, match_id: str, *, viewpoint: Viewpoint | None = None, to_step: int | None = None
    ) -> list[pb.Update]:
        """The log up to a step, by default the latest. The last update has the whole table."""
        connection, updates = self._connection, list[pb.Update]()
        request = pb.ReplayRequest(
            match_id=match_id, viewpoint=_viewpoint(viewpoint), to_step=to_step
        )
        async for each in connection.stream(
            connection.matches.Replay, lambda: request, updates.clear
        ):
            updates.append(each.update)
        return updates

    async def export(self, match_id: str) -> bytes:
        """The match's bundle. A seat may have it once the organiser has released the match."""
        connection, request = self._connection, pb.ExportMatchRequest(match_id=match_id)
        return (await connection.call(connection.judging.ExportMatch, request)).bundle

    def _seat_in(self, match: pb.GetMatchResponse) -> "AsyncSeat":
        keys = self._trusted or dict(match.public_keys)
        return AsyncSeat(self._connection, match, keys, self._receipts)


class AsyncSeat:
    """One seat in one match, from `AsyncClient.join`. Use it from one task at a time.

    `view` follows the match as its methods read from the server, and `receipts`
    gathers the checked receipt of every request.
    """

    def __init__(
        self,
        connection: Connection,
        match: pb.GetMatchResponse,
        keys: Mapping[str, bytes],
        file: ReceiptFile | None,
    ) -> None:
        self.name = match.seat
        self.match = match.match
        self.view = match.view
        self.receipts: list[pb.Receipt] = []
        self._connection = connection
        self._keys = keys
        self._file = file
        # The decision last yielded, until a move for it is accepted.
        self._asked = 0
        self._stream: grpc.aio.StreamStreamCall[pb.PlayRequest, pb.PlayResponse] | None = None
        # Sent again on each new stream until it is answered.
        self._unanswered: pb.PlayRequest | None = None
        self._write_failed = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Stop listening. The seat stays in the match, and can be joined again."""
        self._hang_up()

    async def decisions(self) -> AsyncIterator[pb.Decision]:
        """Each decision put to this seat, until the match ends. One left unanswered comes again.

        It waits while the match is paused or held.
        """
        view = self.view
        await self._catch_up()
        while True:
            if view.status == pb.STATUS_FINISHED:
                # This may be old news, since a judge can rewind a finished match.
                await self._catch_up()
            if view.status == pb.STATUS_FINISHED:
                return
            decision = view.decision
            # One without options was already past when the server told of it.
            if view.status == pb.STATUS_RUNNING and decision.seat == self.name and decision.options:
                self._asked = decision.id
                yield pb.Decision.FromString(decision.SerializeToString())
                if self._asked:
                    # No move was accepted, and the decision may have lapsed meanwhile.
                    await self._catch_up()
            else:
                await self._receive()

    async def next_update(self) -> pb.Update:
        """Wait for the next step, and bring `view` up to it. For showing the opponent's moves."""
        return (await self._receive()).update

    async def submit(self, move: pb.Move) -> pb.Receipt:
        """Make a move, and return once it is stored. May raise `Refused`.

        It answers the decision that `decisions` last yielded, however far the match has gone
        since. With no such decision left unanswered, it answers the one in `view`.
        """
        if self.view.status == pb.STATUS_WAITING:
            # The other seat may have joined since.
            await self._catch_up()
        request = pb.SubmitMoveRequest(
            idempotency_key=_new_key(), decision_id=self._asked or self.view.decision.id, move=move
        )
        self._unanswered = pb.PlayRequest(submit=request)
        try:
            if self._stream is not None:
                await self._send(self._unanswered)
            while not (response := await self._receive()).HasField("receipt"):
                pass
        except BaseException:
            # Or this move's answer would be taken for the next one's.
            self._hang_up()
            raise
        finally:
            self._unanswered = None
        sender = (self.match.id, self.name, request.idempotency_key)
        self._keep(response.receipt, proof.move_digest(*sender, request.decision_id, move))
        if response.HasField("refusal"):
            raise Refused(response.refusal, response.receipt)
        self._asked = 0
        return response.receipt

    async def concede(self) -> pb.Receipt:
        return await self.submit(pb.Move(kind="concede"))

    async def check(self, move: pb.Move) -> pb.Refusal | None:
        """Why the move would be refused, or None. Nothing is logged."""
        request = pb.CheckMoveRequest(match_id=self.match.id, decision_id=self._asked, move=move)
        response = await self._connection.call(self._connection.matches.CheckMove, request)
        return response.refusal if response.HasField("refusal") else None

    async def call_judge(self, message: str) -> pb.Receipt:
        """Call a judge. It may be used while another task waits in one of the other methods."""
        key = _new_key()
        request = pb.CallJudgeRequest(match_id=self.match.id, idempotency_key=key, message=message)
        response = await self._connection.call(self._connection.matches.CallJudge, request)
        self._keep(response.receipt, proof.call_digest(self.match.id, self.name, key, message))
        return response.receipt

    async def _join(self, deck: pb.DeckList) -> None:
        request = pb.JoinMatchRequest(
            match_id=self.match.id,
            idempotency_key=_new_key(),
            random=secrets.token_bytes(32),
            deck=deck,
        )
        response = await self._connection.call(self._connection.matches.JoinMatch, request)
        if response.problems:
            raise IllegalDeck(response.problems)
        sender = (self.match.id, self.name, request.idempotency_key)
        self._keep(response.receipt, proof.join_digest(*sender, request.random, deck.data))
        await self._read_to(response.receipt.step)

    async def _catch_up(self) -> None:
        request = pb.GetMatchRequest(match_id=self.match.id)
        match = await self._connection.call(self._connection.matches.GetMatch, request)
        await self._read_to(match.view.step)

    async def _read_to(self, step: int) -> None:
        while self.view.step < step:
            await self._receive()

    def _keep(self, receipt: pb.Receipt, request_digest: bytes) -> None:
        # Before the check, since a bad receipt is evidence too.
        if self._file:
            self._file.append(receipt)
        check_receipt(receipt, self.match, request_digest, self._keys)
        self.receipts.append(receipt)

    async def _receive(self) -> pb.PlayResponse:
        retry = Retry(self._connection)
        while True:
            try:
                response = await (self._stream or await self._open()).read()
            except grpc.aio.AioRpcError as error:
                # When a write meets a dead connection, gRPC sets the stream's status to INTERNAL.
                cut_off = self._write_failed and error.code() == grpc.StatusCode.INTERNAL
                self._hang_up()
                await retry.after(error, transient=cut_off)
                continue
            except asyncio.CancelledError:
                # gRPC cancels the whole call along with a read.
                self._hang_up()
                raise
            if not isinstance(response, pb.PlayResponse):
                self._hang_up()
                raise ClientError("the server ended the stream")
            if response.HasField("update"):
                apply_update(self.view, response.update)
            return response

    async def _open(self) -> "grpc.aio.StreamStreamCall[pb.PlayRequest, pb.PlayResponse]":
        self._stream = stream = self._connection.matches.Play(metadata=self._connection.metadata)
        watch = pb.WatchRequest(match_id=self.match.id, after_step=self.view.step)
        await self._send(pb.PlayRequest(watch=watch))
        if self._unanswered is not None:
            await self._send(self._unanswered)
        return stream

    async def _send(self, request: pb.PlayRequest) -> None:
        assert self._stream is not None
        try:
            await self._stream.write(request)
        except (grpc.aio.AioRpcError, asyncio.InvalidStateError):
            # The next read says why.
            self._write_failed = True

    def _hang_up(self) -> None:
        self._write_failed = False
        if self._stream is not None:
            self._stream.cancel()
            self._stream = None

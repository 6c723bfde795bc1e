"""One seat of the asyncio client, and its play stream."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable, Mapping
from contextlib import aclosing
from typing import Literal, Self

import grpc

from adjudicator import v1 as pb
from adjudicator.client._connection import CALL_SECONDS, Connection, Retry
from adjudicator.client._errors import ClientError, IllegalDeck, Refused, ServiceError
from adjudicator.client._play_streams import Reopen, Single, Tagged
from adjudicator.client._receipts import ReceiptFile, check_receipt
from adjudicator.client._requests import standing_orders
from adjudicator.client._server import Server
from adjudicator.client._view import apply_update
from adjudicator.record import crypto


def new_key() -> str:
    return secrets.token_urlsafe(12)


class AsyncSeat:
    """One seat in one match, from `AsyncClient.join`. Use it from one task at a time.

    `view` follows the match as its methods read from the server, and `receipts`
    gathers the checked receipt of every request.
    """

    def __init__(
        self,
        connection: Connection,
        match: pb.GetMatchResponse,
        pinned_keys: Mapping[str, bytes] | None,
        file: ReceiptFile | None,
    ) -> None:
        self.name = match.seat
        self.match = match.match
        self.view = match.view
        self.receipts: list[pb.Receipt] = []
        self._connection = connection
        # Tells the view's step from one that a restore from backup has put in its place.
        self._step_time = match.step_time if match.HasField("step_time") else None
        self._pinned = pinned_keys is not None
        self._keys = dict(pinned_keys or match.public_keys)
        self._file = file
        # The decision last yielded, until a move for it is accepted.
        self._asked = 0
        # The step that the match had reached when orders were last set.
        self._ordered_at = 0
        self._stream: Single | Tagged | None = None
        # Sent again on each new stream until it is answered.
        self._unanswered: pb.PlayRequest | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Stop listening. The seat stays in the match, and can be joined again."""
        self._hang_up()

    async def decisions(self) -> AsyncIterator[pb.Decision]:
        """Each decision put to this seat, until the match ends. One left unanswered comes again.

        It waits while the match is paused or held, and skips what standing orders have answered.
        """
        view = self.view
        await self._catch_up()
        while True:
            await self._read_to(self._ordered_at)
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
        """Wait for the next step, and bring `view` up to it. For showing other seats' moves."""
        return (await self._receive()).update

    async def submit(self, move: pb.Move) -> pb.Receipt:
        """Make a move, and return once it is stored. May raise `Refused`.

        It answers the decision that `decisions` last yielded, however far the match has gone
        since. With no such decision left unanswered, it answers the one in `view`.
        """
        if self.view.status == pb.STATUS_WAITING:
            # The other seats may have joined since.
            await self._catch_up()
        request = pb.SubmitMoveRequest(
            idempotency_key=new_key(), decision_id=self._asked or self.view.decision.id, move=move
        )
        self._unanswered = pb.PlayRequest(submit=request)
        try:
            if self._stream is not None:
                await self._stream.send(self._unanswered)
            while not (response := await self._receive()).HasField("receipt"):
                pass
        except BaseException:
            # Or this move's answer would be taken for the next one's.
            self._hang_up()
            raise
        finally:
            self._unanswered = None
        sender = (self.match.id, self.name, request.idempotency_key)
        await self._keep(response.receipt, crypto.move_digest(*sender, request.decision_id, move))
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
        key = new_key()
        request = pb.CallJudgeRequest(match_id=self.match.id, idempotency_key=key, message=message)
        response = await self._connection.call(self._connection.matches.CallJudge, request)
        await self._keep(
            response.receipt, crypto.call_digest(self.match.id, self.name, key, message)
        )
        return response.receipt

    async def set_orders(
        self,
        *,
        forced: bool = False,
        stops: bool | Iterable[str] = False,
        pass_until: Literal["stack_empty", "turn_ends"] | None = None,
    ) -> pb.Receipt:
        """Replace the seat's standing orders, which the server keeps and carries out.

        With `forced` it makes the seat's only legal move, which can tell the others that there was
        no other. With `stops` it passes priority at all other moments: True means the game's
        default stops, or give the ids of your own. `pass_until` passes even at stops, until then
        or until another seat does something.
        """
        orders = standing_orders(forced, stops, pass_until)
        request = pb.SetOrdersRequest(
            match_id=self.match.id,
            idempotency_key=(key := new_key()),
            orders=orders,
            decision_id=self._asked if pass_until else 0,
        )
        response = await self._connection.call(self._connection.matches.SetOrders, request)
        self._ordered_at = response.step
        if pass_until:
            self._asked = 0
        digest = crypto.orders_digest(self.match.id, self.name, key, orders)
        await self._keep(response.receipt, digest)
        return response.receipt

    async def offer_draw(self) -> pb.Receipt:
        """Offer a draw. It is open until it is answered, or the next move is made."""
        return await self._propose(pb.PROPOSAL_KIND_DRAW, 0)

    async def ask_take_back(self, *, step: int = 0) -> pb.Receipt:
        """Ask to take back the last move that this seat sent, or its move that follows `step`."""
        return await self._propose(pb.PROPOSAL_KIND_TAKE_BACK, step)

    async def answer_proposal(self, proposal_id: int, *, accept: bool) -> pb.Receipt:
        """Accept or decline the proposal in `view.proposal`, or withdraw this seat's own."""
        request = pb.AnswerProposalRequest(
            match_id=self.match.id,
            idempotency_key=(key := new_key()),
            proposal_id=proposal_id,
            accept=accept,
        )
        response = await self._connection.call(self._connection.matches.AnswerProposal, request)
        digest = crypto.answer_digest(self.match.id, self.name, key, proposal_id, accept)
        await self._keep(response.receipt, digest)
        return response.receipt

    async def _propose(self, kind: pb.ProposalKind.ValueType, step: int) -> pb.Receipt:
        key = new_key()
        request = pb.ProposeRequest(
            match_id=self.match.id, idempotency_key=key, kind=kind, step=step
        )
        response = await self._connection.call(self._connection.matches.Propose, request)
        digest = crypto.proposal_digest(self.match.id, self.name, key, kind, step)
        await self._keep(response.receipt, digest)
        return response.receipt

    async def _join(self, deck: pb.DeckList, first: str) -> None:
        request = pb.JoinMatchRequest(
            match_id=self.match.id,
            idempotency_key=new_key(),
            random=secrets.token_bytes(32),
            deck=deck,
            first=first,
        )
        try:
            response = await self._connection.call(self._connection.matches.JoinMatch, request)
        except ServiceError as error:
            if not first or error.code != grpc.StatusCode.FAILED_PRECONDITION:
                raise
            # The time to choose is over.
            return await self._join(deck, "")
        if response.problems:
            raise IllegalDeck(response.problems)
        sender = (self.match.id, self.name, request.idempotency_key)
        await self._keep(
            response.receipt, crypto.join_digest(*sender, request.random, deck.data, first)
        )
        await self._read_to(response.receipt.step)
        return None

    async def _catch_up(self) -> None:
        request = pb.GetMatchRequest(match_id=self.match.id)
        match = await self._connection.call(self._connection.matches.GetMatch, request)
        step, known = match.view.step, self._step_time
        replaced = known is not None and match.HasField("step_time") and match.step_time != known
        if step < self.view.step or (step == self.view.step and replaced):
            raise ServiceError(
                grpc.StatusCode.INVALID_ARGUMENT,
                f"the match no longer has the step {self.view.step} that this seat saw, as after "
                "a restore from backup; join it again",
            )
        await self._read_to(step)

    async def _read_to(self, step: int) -> None:
        while self.view.step < step:
            await self._receive()

    async def _keep(self, receipt: pb.Receipt, request_digest: bytes) -> None:
        # Before the check, since a bad receipt is evidence too.
        if self._file:
            self._file.append(receipt)
        if receipt.key_id not in self._keys and not self._pinned:
            await self._learn_key(receipt.key_id)
        check_receipt(receipt, self.match, request_digest, self._keys, pinned=self._pinned)
        self.receipts.append(receipt)

    async def _learn_key(self, key_id: str) -> None:
        """The key may have been rotated, and a server that is yet to restart won't know."""
        connection, request = self._connection, pb.GetMatchRequest(match_id=self.match.id)
        async with aclosing(connection.answers(connection.matches.GetMatch, request)) as answers:
            async for match in answers:
                self._keys = dict(match.public_keys) | self._keys
                if key_id in self._keys:
                    return

    async def _receive(self) -> pb.PlayResponse:
        retry, alone = Retry(self._connection, self.match.id), False
        while True:
            try:
                stream = self._stream or await self._open(retry.choose(), alone)
                response = await self._read(stream)
            except Reopen as reopen:
                self._hang_up()
                alone = reopen.alone
                continue
            except grpc.aio.AioRpcError as error:
                self._hang_up()
                await retry.after(stream.server, error)
                continue
            except (asyncio.CancelledError, ClientError):
                # gRPC cancels the whole call along with a read.
                self._hang_up()
                raise
            retry.succeeded(stream.server)
            if response.HasField("update"):
                apply_update(self.view, response.update)
                self._step_time = response.update.time
            return response

    async def _read(self, stream: Single | Tagged) -> pb.PlayResponse:
        if self._unanswered is None:
            return await stream.read()
        # A stream has no deadline, but a move gets as long as any other call.
        overdue = asyncio.get_running_loop().call_later(CALL_SECONDS, stream.abandon)
        try:
            return await stream.read()
        finally:
            overdue.cancel()

    async def _open(self, server: Server, alone: bool) -> Single | Tagged:
        connection = self._connection
        streams = connection.play_streams[server]
        self._stream = stream = streams.open(connection.token, connection.metadata, alone=alone)
        watch = pb.WatchRequest(
            match_id=self.match.id, after_step=self.view.step, after_step_time=self._step_time
        )
        await stream.send(pb.PlayRequest(watch=watch))
        if self._unanswered is not None:
            await stream.send(self._unanswered)
        return stream

    def _hang_up(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None

"""How a seat's moves and updates travel: on `Play`, or with many other seats' on `PlayMany`."""

import asyncio
from collections import deque
from itertools import count
from typing import Final, TypeVar, cast
from weakref import WeakSet

import grpc

from adjudicator import v1 as pb
from adjudicator.client._errors import ClientError
from adjudicator.client._server import AnyServer, Call, Server
from adjudicator.record.wire import ERROR_TRAILER
from adjudicator.v1.matches_service_pb2_grpc import MatchesServiceStub

Response = TypeVar("Response")
CALLS: Final = MatchesServiceStub(cast(grpc.aio.Channel, AnyServer()))
# So many seats on one server have a stream each. The next starts a batched one.
FEW_SEATS: Final = 2
# The server's limit on a batch, and the size up to which it reads one at once.
MAX_BATCH: Final = 256
BATCH_BYTES: Final = 60_000
# A seat that falls further behind leaves the rest with the server, until it has caught up.
MAX_UNREAD: Final = 1_000
ENDED: Final = "the server ended the stream"
CODES: Final = {code.value[0]: code for code in grpc.StatusCode}


class Reopen(Exception):
    """Nothing has failed, but the seat must open another stream to go on."""

    def __init__(self, *, alone: bool = False) -> None:
        self.alone = alone


class Single:
    """A two-way call, such as a seat's own `Play`."""

    def __init__(self, call: Call) -> None:
        self.server = call.server
        self.closed = False
        self._call = call
        self._write_failed = False

    async def send(self, request: pb.PlayRequest | pb.PlayManyRequest) -> None:
        try:
            await self._call.wait(self._call.rpc.write(request))
        except (grpc.aio.AioRpcError, asyncio.InvalidStateError):
            # The next read says why.
            self._write_failed = True

    async def read(self) -> pb.PlayResponse:
        return await self.read_as(pb.PlayResponse)

    async def read_as(self, kind: type[Response]) -> Response:
        try:
            response = await self._call.wait(self._call.rpc.read())
        except grpc.aio.AioRpcError as error:
            # When a write meets a dead connection, gRPC sets the stream's status to INTERNAL.
            if self._write_failed and error.code() == grpc.StatusCode.INTERNAL:
                raise _error(grpc.StatusCode.UNAVAILABLE, error.details() or "") from None
            raise
        if not isinstance(response, kind):
            raise ClientError(ENDED)
        return response

    def abandon(self) -> None:
        self._call.abandon()

    def close(self) -> None:
        self.closed = True
        self._call.rpc.cancel()


class Tagged:
    """A seat's share of a batched stream. It behaves as `Single` does."""

    def __init__(self, batched: "Batched", tag: int, token: str) -> None:
        self.server = batched.server
        self._batched = batched
        self._tag = tag
        self._token = token
        self._unread: deque[pb.PlayResponse] = deque()
        self._error: BaseException | None = None
        self._changed = asyncio.Event()

    async def send(self, request: pb.PlayRequest) -> None:
        if request.ByteSize() > BATCH_BYTES:
            # The server would end the stream for a move past its limits, and so every seat's.
            self.fail(Reopen(alone=True))
        elif self._error is None:
            self._batched.queue(pb.TaggedRequest(tag=self._tag, token=self._token, play=request))

    async def read(self) -> pb.PlayResponse:
        while not self._unread:
            if self._error:
                raise self._error
            self._changed.clear()
            await self._changed.wait()
        return self._unread.popleft()

    def take(self, response: pb.TaggedResponse) -> None:
        if response.code:
            code = CODES.get(response.code, grpc.StatusCode.UNKNOWN)
            self.fail(_error(code, response.message, response.error.SerializeToString()))
        elif response.closed:
            self.fail(ClientError(ENDED))
        elif len(self._unread) >= MAX_UNREAD:
            self.fail(Reopen())
        else:
            # A copy, since a part of a message keeps the whole batch in memory.
            (play := pb.PlayResponse()).CopyFrom(response.play)
            self._unread.append(play)
            self._changed.set()

    def fail(self, error: BaseException) -> None:
        """What has come so far can still be read."""
        self._error = self._error or error
        self._changed.set()
        self.close()

    def abandon(self) -> None:
        self.fail(_error(grpc.StatusCode.UNAVAILABLE, "no answer"))

    def close(self) -> None:
        self._batched.remove(self._tag)


class Batched:
    """One `PlayMany` call. It ends with its last seat."""

    def __init__(self, server: Server, metadata: object) -> None:
        self.server = server
        self.unimplemented = False
        self.stream = Single(server.open(CALLS.PlayMany, metadata=metadata))
        self._seats: dict[int, Tagged] = {}
        self._tags = count(1)
        self._unsent: deque[pb.TaggedRequest] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._reading = asyncio.create_task(self._read())

    def add(self, token: str) -> Tagged:
        tag = next(self._tags)
        seat = self._seats[tag] = Tagged(self, tag, token)
        return seat

    def remove(self, tag: int) -> None:
        if self._seats.pop(tag, None):
            if self._seats:
                self.queue(pb.TaggedRequest(tag=tag, close=True))
            else:
                self.stream.close()

    def queue(self, request: pb.TaggedRequest) -> None:
        """It goes with all else that is queued before the event loop comes round."""
        self._unsent.append(request)
        if not (self.stream.closed or self._writing):
            self._writing = asyncio.create_task(self._write())

    async def _write(self) -> None:
        while self._unsent and not self.stream.closed:
            batch, size = [self._unsent.popleft()], 0
            while self._unsent and len(batch) < MAX_BATCH:
                size += batch[-1].ByteSize()
                if size + self._unsent[0].ByteSize() > BATCH_BYTES:
                    break
                batch.append(self._unsent.popleft())
            await self.stream.send(pb.PlayManyRequest(requests=batch))
        self._writing = None

    async def _read(self) -> None:
        try:
            while True:
                for response in (await self.stream.read_as(pb.PlayManyResponse)).responses[:]:
                    if seat := self._seats.get(response.tag):
                        seat.take(response)
        except (grpc.aio.AioRpcError, ClientError, asyncio.CancelledError) as error:
            self.stream.close()
            # A server of release 1.0 has no `PlayMany`.
            self.unimplemented = (
                isinstance(error, grpc.aio.AioRpcError)
                and error.code() == grpc.StatusCode.UNIMPLEMENTED
            )
            for seat in list(self._seats.values()):
                seat.fail(Reopen() if self.unimplemented else error)


class PlayStreams:
    """Those of all the seats that a client holds on one server."""

    def __init__(self, server: Server) -> None:
        self.may_batch = True
        self._server = server
        self._singles: WeakSet[Single] = WeakSet()
        self._batched: Batched | None = None

    def open(self, token: str, metadata: object, *, alone: bool) -> Single | Tagged:
        batched = self._batched
        if self.may_batch and not (alone or (batched and batched.unimplemented)):
            if batched and not batched.stream.closed:
                return batched.add(token)
            if sum(not single.closed for single in self._singles) >= FEW_SEATS:
                self._batched = Batched(self._server, metadata)
                return self._batched.add(token)
        self._singles.add(single := Single(self._server.open(CALLS.Play, metadata=metadata)))
        return single


def _error(code: grpc.StatusCode, details: str, detail: bytes = b"") -> grpc.aio.AioRpcError:
    trailers = grpc.aio.Metadata((ERROR_TRAILER, detail))
    return grpc.aio.AioRpcError(code, grpc.aio.Metadata(), trailers, details)

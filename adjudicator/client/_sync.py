"""The blocking client: the asyncio one, run on a background thread that all instances share."""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Coroutine, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Self, TypeVar

from adjudicator import v1 as pb
from adjudicator.client._client import AsyncClient, Viewpoint
from adjudicator.client._seat import AsyncSeat

T = TypeVar("T")
_loops: list[asyncio.AbstractEventLoop] = []
_starting = threading.Lock()


def _wait(work: Coroutine[Any, Any, T]) -> T:
    with _starting:
        if not _loops:
            _loops.append(asyncio.new_event_loop())
            threading.Thread(target=_loops[0].run_forever, name="adjudicator", daemon=True).start()
    future = asyncio.run_coroutine_threadsafe(work, _loops[0])
    try:
        return future.result()
    finally:
        future.cancel()


def _each(items: AsyncIterator[T]) -> Iterator[T]:
    async def step() -> T | None:
        return await anext(items, None)

    while (item := _wait(step())) is not None:
        yield item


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

        self._client = _wait(connect())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        _wait(self._client.close())

    def with_token(self, token: str) -> "Client":
        """Another caller on this client's channels, which stay open until this one closes."""
        other = copy(self)
        other._client = self._client.with_token(token)
        return other

    def rulebook(self, name: str) -> pb.Rulebook:
        """The rules, cards and zones of ID or ID@EDITION."""
        return _wait(self._client.rulebook(name))

    def check_deck(self, rulebook: str, deck: str | bytes) -> pb.CheckDeckResponse:
        """Read a deck list, as text or a file's bytes, and say all that is wrong with it."""
        return _wait(self._client.check_deck(rulebook, deck))

    def create_match(
        self,
        rulebook: str,
        *,
        options: Mapping[str, bool | int | str] | None = None,
        players: Mapping[str, str] | None = None,
        labels: Mapping[str, str] | None = None,
        decks: Mapping[str, str | bytes] | None = None,
        clocks: Mapping[str, float | bool] | None = None,
        seats: int | None = None,
        idempotency_key: str | None = None,
    ) -> pb.CreateMatchResponse:
        """Create a match, as the organiser. The same `idempotency_key` gives it again.

        `players` and `decks` go by seat, and `clocks` by the fields of `ClockSettings`. `seats` is
        how many the match has, by default the fewest that the game is for.
        """
        return _wait(
            self._client.create_match(
                rulebook,
                options=options,
                players=players,
                labels=labels,
                decks=decks,
                clocks=clocks,
                seats=seats,
                idempotency_key=idempotency_key,
            )
        )

    def get(
        self, match_id: str, *, viewpoint: Viewpoint | None = None, include_rulebook: bool = False
    ) -> pb.GetMatchResponse:
        """The match as it stands."""
        return _wait(
            self._client.get(match_id, viewpoint=viewpoint, include_rulebook=include_rulebook)
        )

    def join(self, match_id: str, deck: str | bytes | None = None) -> "Seat":
        """Take the token's seat, or take it up again with the deck that it first brought.

        `deck` is a deck list, as text or a file's bytes. A seat whose deck was registered
        needs none. May raise `IllegalDeck`.
        """
        return Seat(_wait(self._client.join(match_id, deck)))

    def watch(
        self, match_id: str, *, viewpoint: Viewpoint | None = None
    ) -> Iterator[tuple[pb.Update, pb.View]]:
        """Each step from now until the match ends, with the view after it."""
        return _each(self._client.watch(match_id, viewpoint=viewpoint))

    def replay(
        self, match_id: str, *, viewpoint: Viewpoint | None = None, to_step: int | None = None
    ) -> list[pb.Update]:
        """The log up to a step, by default the latest. The last update has the whole table."""
        return _wait(self._client.replay(match_id, viewpoint=viewpoint, to_step=to_step))

    def export(self, match_id: str) -> bytes:
        """The match's bundle. A seat may have it once the organiser has released the match."""
        return _wait(self._client.export(match_id))


class Seat:
    """`AsyncSeat` without `await`. Use it from one thread at a time."""

    def __init__(self, seat: AsyncSeat) -> None:
        self._seat = seat
        self.name = seat.name
        self.match = seat.match
        self.view = seat.view
        self.receipts = seat.receipts

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Stop listening. The seat stays in the match, and can be joined again."""
        _wait(self._seat.close())

    def decisions(self) -> Iterator[pb.Decision]:
        """Each decision put to this seat, until the match ends. One left unanswered comes again.

        It waits while the match is paused or held.
        """
        return _each(self._seat.decisions())

    def next_update(self) -> pb.Update:
        """Wait for the next step, and bring `view` up to it. For showing other seats' moves."""
        return _wait(self._seat.next_update())

    def submit(self, move: pb.Move) -> pb.Receipt:
        """Make a move, and return once it is stored. May raise `Refused`.

        It answers the decision that `decisions` last yielded, however far the match has gone
        since. With no such decision left unanswered, it answers the one in `view`.
        """
        return _wait(self._seat.submit(move))

    def concede(self) -> pb.Receipt:
        return _wait(self._seat.concede())

    def check(self, move: pb.Move) -> pb.Refusal | None:
        """Why the move would be refused, or None. Nothing is logged."""
        return _wait(self._seat.check(move))

    def call_judge(self, message: str) -> pb.Receipt:
        """Call a judge. It may be used while another thread waits in one of the other methods."""
        return _wait(self._seat.call_judge(message))

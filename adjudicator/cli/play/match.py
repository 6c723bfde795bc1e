"""What a session needs of a match."""

from collections.abc import Iterator
from typing import Protocol

from adjudicator import v1 as pb
from adjudicator.engine.seats import Seat
from adjudicator.wording.names import Names


class TurnedDown(Exception):
    """The match won't take these orders, this proposal or this answer. The text says why."""


class Match(Protocol):
    """A match as a client knows it, wherever it is ruled."""

    names: Names
    info: pb.MatchInfo

    @property
    def over(self) -> bool: ...

    @property
    def asked(self) -> Seat:
        """The seat that can move now, if one can."""

    def view(self, viewpoint: str) -> pb.View: ...

    def news(self, viewpoint: str) -> Iterator[pb.Update]:
        """The steps that this viewpoint has yet to be told of."""

    def wait(self) -> None:
        """Let one step be made by someone who is not at this keyboard."""

    def ask(self, seat: Seat) -> pb.GetMatchResponse:
        """The seat's `orders`, its `decks` and any `presence`. It brings `view` up to date."""

    def submit(self, seat: Seat, move: pb.Move) -> pb.Refusal | None: ...

    def set_orders(self, seat: Seat, orders: pb.Orders) -> None: ...

    def propose(self, seat: Seat, kind: pb.ProposalKind.ValueType) -> None: ...

    def answer(self, seat: Seat, proposal_id: int, *, accept: bool) -> None: ...

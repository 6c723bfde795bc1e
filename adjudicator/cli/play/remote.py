"""One seat of a match on a server."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, Literal

from grpc import StatusCode

from adjudicator import client as api
from adjudicator import v1 as pb
from adjudicator.cli.play.match import TurnedDown
from adjudicator.engine.seats import Seat
from adjudicator.wording.names import Names

UNTIL: Final[dict[int, Literal["stack_empty", "turn_ends"]]] = {
    pb.PASS_UNTIL_STACK_EMPTY: "stack_empty",
    pb.PASS_UNTIL_TURN_ENDS: "turn_ends",
}
TURNED_DOWN: Final = (
    StatusCode.INVALID_ARGUMENT,
    StatusCode.FAILED_PRECONDITION,
    StatusCode.RESOURCE_EXHAUSTED,
)


class RemoteMatch:
    def __init__(self, client: api.Client, seat: api.Seat, names: Names) -> None:
        self.names = names
        self.info = seat.match
        self._client = client
        self._seat = seat
        # A stream of its own, since the seat keeps to itself the steps that it reads in a submit.
        self._steps = client.watch(seat.match.id, include_wording=True)
        _, self._view = next(self._steps)
        self._news = client.replay(seat.match.id, to_step=self._view.step, include_wording=True)

    @property
    def over(self) -> bool:
        """For this seat: the others may play on."""
        out = any(went.seat == self._seat.name for went in self._view.out)
        return out or self._view.status == pb.STATUS_FINISHED

    @property
    def asked(self) -> Seat:
        decision = self._view.decision
        running = self._view.status == pb.STATUS_RUNNING
        # One of ours without options was already past when the server told of it.
        past = decision.seat == self._seat.name and not decision.options
        return decision.seat if running and not past else ""

    def view(self, viewpoint: str) -> pb.View:
        return self._view

    def news(self, viewpoint: str) -> Iterator[pb.Update]:
        while self._news:
            yield self._news.pop(0)

    def wait(self) -> None:
        update, self._view = next(self._steps)
        self._news.append(update)

    def submit(self, seat: Seat, move: pb.Move) -> pb.Refusal | None:
        refusal = None
        # To this step and no further, so that the move answers the decision that was shown.
        while self._seat.view.step < self._view.step:
            self._seat.next_update()
        try:
            self._seat.submit(move)
        except api.Refused as refused:
            refusal = pb.Refusal(rule=refused.rule, message=refused.message)
        while self._view.step < self._seat.view.step and not self.over:
            self.wait()
        return refusal

    def ask(self, seat: Seat) -> pb.GetMatchResponse:
        found = self._client.get(self.info.id, include_decks=True)
        while self._view.step < found.view.step and not self.over:
            self.wait()
        return found

    def set_orders(self, seat: Seat, orders: pb.Orders) -> None:
        priority = self.names.definitions.priority
        stops = priority.stops if priority else {}
        usual = [id for id, stop in stops.items() if stop.default and orders.stops.defaults]
        with self._sending():
            self._seat.set_orders(
                forced=orders.forced,
                stops=orders.HasField("stops") and list(dict.fromkeys([*usual, *orders.stops.ids])),
                pass_until=UNTIL.get(orders.pass_until),
            )

    def propose(self, seat: Seat, kind: pb.ProposalKind.ValueType) -> None:
        with self._sending():
            if kind == pb.PROPOSAL_KIND_DRAW:
                self._seat.offer_draw()
            else:
                self._seat.ask_take_back()

    def answer(self, seat: Seat, proposal_id: int, *, accept: bool) -> None:
        with self._sending():
            self._seat.answer_proposal(proposal_id, accept=accept)

    @contextmanager
    def _sending(self) -> Iterator[None]:
        try:
            yield
        except api.ServiceError as error:
            if error.code not in TURNED_DOWN:
                raise
            self.ask(self._seat.name)
            raise TurnedDown(str(error)) from error
        self.ask(self._seat.name)

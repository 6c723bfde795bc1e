"""One seat of a match on a server."""

from collections.abc import Iterator

from adjudicator import client as api
from adjudicator import v1 as pb
from adjudicator.engine.seats import Seat
from adjudicator.wording.names import Names


class RemoteMatch:
    def __init__(self, client: api.Client, seat: api.Seat, names: Names) -> None:
        self.names = names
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

"""A match in this process: the service's own referee, with no store and no clocks."""

from collections import Counter
from collections.abc import Callable, Container, Iterator, Mapping
from hashlib import sha256
from random import Random
from typing import Any, Final
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.cli.play.match import TurnedDown
from adjudicator.cli.shared.output import CommandError
from adjudicator.client import random_move
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.definitions import Setting
from adjudicator.engine.errors import InvalidInput, NotAllowed
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import VIEWPOINTS, Seat
from adjudicator.matches.errors import MatchError
from adjudicator.matches.live import LiveMatch
from adjudicator.record import codec
from adjudicator.record.crypto import Signer
from adjudicator.record.pinning import pin
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import Playable
from adjudicator.wording.names import Names
from adjudicator.wording.narrator import Narrator

# Time stands still, so no clock runs out.
NOW: Final = 1


class LocalMatch:
    def __init__(
        self,
        rulebook: Rulebook,
        options: Mapping[str, Setting],
        deck_lists: Mapping[Seat, bytes],
        seed: int,
        bots: Container[Seat] = (),
    ) -> None:
        self._bots = bots
        self.definitions = rulebook.definitions
        self.names = Names(self.definitions)
        self._narrators = {name: Narrator(self.names, each) for name, each in VIEWPOINTS.items()}
        self._dice = Random(str(seed))
        # The last step that each viewpoint has been told of.
        self._entry_view: Counter[str] = Counter()
        entry, request = pb.Entry(time=NOW), pb.CreateMatchRequest()
        entry.opening.match_id = UUID(int=0).hex
        entry.opening.seed = sha256(str(seed).encode()).digest()
        codec.write_values(request.options, self.definitions.settings(options))
        playable = Playable(pin(self.definitions), rulebook)
        self._match = LiveMatch.create(
            entry, playable, request, Signer(Ed25519PrivateKey.generate())
        )
        self.info = views.info(self._match.match_log)
        for seat in self.definitions.seats:
            deck = pb.DeckList(data=deck_lists.get(seat, b""))
            self._match.join(seat, pb.JoinMatchRequest(deck=deck), NOW)

    @property
    def over(self) -> bool:
        # No judge will come to a held match.
        return self._match.match_log.standing.status != pb.STATUS_RUNNING

    @property
    def fault(self) -> str:
        match_log = self._match.match_log
        return match_log.entry_at(match_log.step).outcome.fault

    @property
    def asked(self) -> Seat:
        return self._match.match_log.standing.decision.seat

    def view(self, viewpoint: str) -> pb.View:
        view = views.view_in(self._match.snapshot(VIEWPOINTS[viewpoint]))
        view.ClearField("deadline")
        return view

    def news(self, viewpoint: str) -> Iterator[pb.Update]:
        while self._entry_view[viewpoint] < self._match.match_log.step:
            self._entry_view[viewpoint] += 1
            update, entry_view = pb.Update(), self._match.entry_view_at(self._entry_view[viewpoint])
            views.write_update(update, entry_view, VIEWPOINTS[viewpoint])
            update.ClearField("time")
            narrator = self._narrators[viewpoint]
            update.wording.CopyFrom(narrator.word_entry(update, entry_view.entry, entry_view.facts))
            yield update

    def wait(self) -> None:
        move = random_move(self.view(self.asked).decision, self._dice)
        if refusal := self.submit(self.asked, move):
            raise CommandError(f"the bot's move was on offer, but is refused ({refusal.rule})")

    def submit(self, seat: Seat, move: pb.Move) -> pb.Refusal | None:
        decision_id = self._match.match_log.standing.decision.id
        # Checked first, since the service limits how many refusals it will log.
        checked = self._match.referee.check(seat, decision_id, codec.read_move(move))
        if isinstance(checked, Refusal):
            refusal = pb.Refusal()
            codec.write_refusal(refusal, checked)
            return refusal
        self._match.submit(seat, pb.SubmitMoveRequest(decision_id=decision_id, move=move), NOW)
        return None

    def ask(self, seat: Seat) -> pb.GetMatchResponse:
        match_log, orders = self._match.match_log, self._match.referee.orders
        return pb.GetMatchResponse(
            orders={seat: orders.in_force(seat)} if seat in match_log.orders else None,
            decks=views.decks(match_log, VIEWPOINTS[seat]),
            presence=pb.Presence(connected=match_log.seats),
        )

    def set_orders(self, seat: Seat, orders: pb.Orders) -> None:
        self._send(self._match.set_orders, seat, pb.SetOrdersRequest(orders=orders))

    def propose(self, seat: Seat, kind: pb.ProposalKind.ValueType) -> None:
        """A bot lets any move be taken back, and plays on for a win."""
        self._send(self._match.propose, seat, pb.ProposeRequest(kind=kind))
        proposal = self._match.match_log.standing.proposal
        bots = [each for each in proposal.awaited if each in self._bots]
        accept = kind == pb.PROPOSAL_KIND_TAKE_BACK
        for bot in bots if accept else bots[:1]:
            self.answer(bot, proposal.id, accept=accept)

    def answer(self, seat: Seat, proposal_id: int, *, accept: bool) -> None:
        request = pb.AnswerProposalRequest(proposal_id=proposal_id, accept=accept)
        self._send(self._match.answer_proposal, seat, request)

    def _send(self, method: Callable[[Seat, Any, int], object], seat: Seat, request: Any) -> None:
        try:
            method(seat, request, NOW)
        except (InvalidInput, NotAllowed, MatchError) as error:
            raise TurnedDown(str(error)) from error

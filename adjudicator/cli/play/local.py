"""A match in this process: the service's own referee, with no store and no clocks."""

from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import sha256
from random import Random
from typing import Final
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.cli.shared.output import CommandError
from adjudicator.client import random_move
from adjudicator.engine.decisions import Refusal
from adjudicator.engine.definitions import Setting
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import VIEWPOINTS, Seat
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
    ) -> None:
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

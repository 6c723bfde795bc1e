"""Drives a `LiveMatch` with no store and no gRPC, and keeps all that each viewer is sent."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from random import Random
from typing import NamedTuple
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.client import random_move
from adjudicator.engine.facts import Created
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import SEATS, VIEWPOINTS
from adjudicator.engine.table import Card, Table
from adjudicator.library.decks import pairing, shipped_decks
from adjudicator.library.shelf import Shelf
from adjudicator.matches.aggregate import Match
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.record import telling
from adjudicator.record.audit import Audit, audit
from adjudicator.record.codec import facts_of, write_values
from adjudicator.record.ledger import Link, is_step
from adjudicator.record.pool import RulebookPool
from adjudicator.record.proof import Signer

SIGNER = Signer(Ed25519PrivateKey.from_private_bytes(bytes(range(32))))
KEYS = {SIGNER.key_id: SIGNER.public_key}


@cache
def pool_of(rulebook: Rulebook) -> RulebookPool:
    """A pool that has only ever read definitions back from their stored bytes."""
    return RulebookPool(lambda _: rulebook)


@cache
def playable_of(rulebook: Rulebook):
    return RulebookPool(lambda _: rulebook).current("")


@cache
def deck_lists(game: str) -> list[bytes]:
    return [path.read_bytes() for path in shipped_decks(Shelf(), game).values()]


class Sent(NamedTuple):
    """What one entry showed one viewer. Only its sender gets the receipt."""

    update: pb.Update
    snapshot: pb.Update
    receipt: pb.Receipt | None


class Driver:
    """One match. The same rulebook, number and calls give the same entries."""

    def __init__(self, rulebook: Rulebook, number: int = 0, **options) -> None:
        self.rulebook, self.number = rulebook, number
        self.sent: dict[str, list[Sent]] = {name: [] for name in VIEWPOINTS}
        self._requests: Counter[str] = Counter()
        entry = pb.Entry(time=1, key="create")
        entry.opening.match_id = str(UUID(bytes=self._bytes("id")[:16]))
        entry.opening.seed, entry.opening.salt = self._bytes("seed"), self._bytes("salt")
        write_values((creation := pb.CreateMatchRequest()).options, options)
        self.match = LiveMatch.create(entry, playable_of(rulebook), creation, SIGNER)
        self._tell(self.match.told_at(1), None)
        lists = pairing(deck_lists(rulebook.definitions.id), number)
        for seat in SEATS:
            request = pb.JoinMatchRequest(idempotency_key="join", random=self._bytes(seat))
            request.deck.data = lists.get(seat, b"")
            self._tell(*self.match.join(seat, request, 2))

    def _bytes(self, purpose: str) -> bytes:
        return sha256(f"{purpose}:{self.number}".encode()).digest()

    def _tell(self, told: telling.Told, receipt: pb.Receipt | None) -> None:
        if run := self.match.referee.run:
            # Kept here, since the referee lets go of its run when the match ends.
            self.live_table = run.table
        for name, viewer in VIEWPOINTS.items():
            if is_step(told.entry) or name in (told.entry.seat, "judge"):
                telling.write_update(update := pb.Update(), told, viewer)
                own = receipt if name == told.entry.seat else None
                self.sent[name].append(Sent(update, self.match.snapshot(viewer), own))

    @property
    def decision(self) -> pb.Decision:
        """The pending decision, as its seat was sent it."""
        return self.sent[self.match.ledger.standing.decision.seat][-1].snapshot.decision

    @property
    def running(self) -> bool:
        return self.match.ledger.standing.status == pb.STATUS_RUNNING

    @property
    def entries(self) -> list[pb.Entry]:
        return list(self.match.ledger.entries())

    def submit(self, seat: str, move: pb.Move, decision_id: int | None = None) -> Answer:
        ledger = self.match.ledger
        self._requests[seat] += 1
        request = pb.SubmitMoveRequest(
            idempotency_key=str(self._requests[seat]),
            decision_id=ledger.standing.decision.id if decision_id is None else decision_id,
            move=move,
        )
        answer = self.match.submit(seat, request, ledger.step + 10)
        self._tell(*answer)
        return answer

    def play(self, moves: int) -> Iterator[pb.Decision]:
        """Make random legal moves, stopping before each so that the caller can look."""
        dice = Random(self.number)
        for _ in range(moves):
            if not self.running:
                return
            yield (decision := self.decision)
            outcome = self.submit(decision.seat, random_move(decision, dice)).told.entry.outcome
            assert not outcome.HasField("refusal"), (outcome.refusal.message.en, outcome.fault)

    def restored(self, entries: int | None = None, rulebook: Rulebook | None = None) -> LiveMatch:
        """The match as a new process would load it from its first stored entries."""
        first, *rest = map(Link.read, self.match.ledger.stored[:entries])
        aggregate = Match.open(first)
        for link in rest:
            aggregate.ledger.add(link)
        pinned = self.match.pinned
        playable = pool_of(rulebook or self.rulebook).pinned(pinned.hash, lambda _: pinned.data)
        match = LiveMatch(aggregate, playable, SIGNER)
        match.resume(0)
        return match

    def audit(self, stored=None, keys=KEYS, rulebook: Rulebook | None = None) -> Audit:
        match, pool = self.match, pool_of(rulebook or self.rulebook)
        stored = match.ledger.stored if stored is None else stored
        return audit(match.id, stored, lambda _: match.pinned.data, keys, pool)


def repeat(match: LiveMatch, entry: pb.Entry) -> pb.Entry:
    """Give a match the input that an entry holds."""
    submission = entry.submission
    request = pb.SubmitMoveRequest(
        idempotency_key=entry.key, decision_id=submission.decision_id, move=submission.move
    )
    return match.submit(entry.seat, request, entry.time).told.entry


class Fold:
    """Folds stored facts, following each piece of cardboard through its changes of handle."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.table = Table(rulebook.definitions.layout)
        # In order of creation, and where each was created.
        self.cards: list[Card] = []
        self.origins: list[Created] = []
        # Everyone who has ever seen each card's face.
        self.seen: Counter[Card] = Counter()

    def add(self, entry: pb.Entry) -> None:
        for fact in facts_of(entry):
            self.table.apply(fact)
            if type(fact) is Created:
                self.cards.append(self.table.cards[fact.card.handle])
                self.origins.append(fact)
            shown = getattr(fact, "card", None)
            for handle in [shown.handle] if shown else getattr(fact, "handles", ()):
                card = self.table.cards[handle]
                self.seen[card] |= card.seen_by

"""Drives a `LiveMatch` with no store and no gRPC, and keeps all that each viewer is sent."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from functools import cache
from hashlib import sha256
from random import Random
from typing import NamedTuple
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.audit.entries import Audit, audit
from adjudicator.audit.verifying import Verification, verify
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import random_move
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.facts import Boundary, Created, Reshuffled
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import SEATS, VIEWPOINTS
from adjudicator.engine.table import Card, Table
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.matches.service import MAX_ENTRIES
from adjudicator.record.bundle import write_bundle
from adjudicator.record.codec import facts_of, write_values
from adjudicator.record.crypto import Signer
from adjudicator.record.match_log import Link, is_step
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import RulebookCache
from adjudicator.storage.match_aggregate import Match

SIGNER = Signer(Ed25519PrivateKey.from_private_bytes(bytes(range(32))))
KEYS = {SIGNER.key_id: SIGNER.public_key}
SECOND = 1_000_000
JUDGE_NAME = "Aoi"


@cache
def cache_of(rulebook: Rulebook) -> RulebookCache:
    """A cache that has only ever read definitions back from their stored bytes."""
    return RulebookCache(lambda _: rulebook)


def missing(name: str) -> Rulebook:
    """Finds rulebooks as a version that has none would."""
    raise InvalidInput(f"no rulebook is called {name}")


@cache
def playable_of(rulebook: Rulebook):
    return RulebookCache(lambda _: rulebook).current("")


@cache
def deck_lists(game: str) -> list[bytes]:
    return [path.read_bytes() for path in shipped_decks(GameRegistry(), game).values()]


class Sent(NamedTuple):
    """What one entry showed one viewer. Only its sender gets the receipt."""

    update: pb.Update
    snapshot: pb.Update
    receipt: pb.Receipt | None


class Driver:
    """One match. The same rulebook, number and calls give the same entries.

    Telling a viewer costs about as much as a move, so a test may name the `viewers` that it reads.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        number: int = 0,
        *,
        clocks=None,
        seats=SEATS,
        viewers=(*SEATS, "spectator", "judge"),
        **options,
    ) -> None:
        self.rulebook, self.number, self.clocks = rulebook, number, clocks
        # Made up, in microseconds. Only `wait` moves it on.
        self.now = 1000 * SECOND
        self._dice = Random(number)
        self.sent: dict[str, list[Sent]] = {name: [] for name in viewers}
        self._requests: Counter[str] = Counter()
        entry = pb.Entry(time=self.now, key="create")
        entry.opening.match_id = str(UUID(bytes=self._bytes("id")[:16]))
        entry.opening.seed, entry.opening.salt = self._bytes("seed"), self._bytes("salt")
        write_values((creation := pb.CreateMatchRequest(clocks=clocks)).options, options)
        self.match = LiveMatch.create(entry, playable_of(rulebook), creation, SIGNER)
        self._tell(self.match.entry_view_at(1), None)
        for seat in seats:
            self.join(seat)

    def _bytes(self, purpose: str) -> bytes:
        return sha256(f"{purpose}:{self.number}".encode()).digest()

    def _tell(self, told: views.EntryView, receipt: pb.Receipt | None) -> None:
        if run := self.match.referee.run:
            # Kept here, since the referee lets go of its run when the match ends.
            self.live_table = run.table
        for name in self.sent:
            viewer = VIEWPOINTS[name]
            if is_step(told.entry) or name in (told.entry.seat, "judge"):
                views.write_update(update := pb.Update(), told, viewer)
                own = receipt if name == told.entry.seat else None
                self.sent[name].append(Sent(update, self.match.snapshot(viewer), own))

    @property
    def decision(self) -> pb.Decision:
        """The pending decision, as its seat was sent it."""
        return self.sent[self.match.match_log.standing.decision.seat][-1].snapshot.decision

    @property
    def standing(self) -> pb.Entry.Standing:
        return self.match.match_log.standing

    @property
    def step(self) -> int:
        return self.match.match_log.step

    @property
    def running(self) -> bool:
        return self.standing.status == pb.STATUS_RUNNING

    @property
    def entries(self) -> list[pb.Entry]:
        return list(self.match.match_log.entries())

    def snapshots(self, name: str) -> dict[int, pb.Update]:
        return {sent.snapshot.step: sent.snapshot for sent in self.sent[name]}

    def give(self, entry: pb.Entry) -> Answer | None:
        """Give the match an entry's input, and tell the viewers."""
        if answer := _give(self.match, entry):
            self._tell(*answer)
        elif entry.HasField("look"):
            self._tell(views.EntryView(entry, [], None, self.match.definitions), None)
        else:
            self._tell(self.match.entry_view_at(self.step), None)
        return answer

    def _request(self, **fields) -> Answer:
        entry = pb.Entry(time=self.now, **fields)
        self._requests[entry.seat] += 1
        entry.key = str(self._requests[entry.seat])
        return self.give(entry)

    def join(self, seat: str) -> None:
        lists = pairing(deck_lists(self.rulebook.definitions.id), self.number)
        request = pb.JoinMatchRequest(idempotency_key="join", random=self._bytes(seat))
        request.deck.data = lists.get(seat, b"")
        self._tell(*self.match.join(seat, request, self.now))

    def submit(self, seat: str, move: pb.Move, decision_id: int | None = None) -> Answer:
        named = self.standing.decision.id if decision_id is None else decision_id
        return self._request(seat=seat, submission={"decision_id": named, "move": move})

    def call(self, seat: str, message: str = "Judge!") -> Answer:
        return self._request(seat=seat, call={"message": message})

    def act(self, reason: str = "By the floor rules.", **kind) -> Answer:
        return self._request(judge=JUDGE_NAME, act=pb.Act(reason=reason, **kind))

    def look(self) -> None:
        self.give(pb.Entry(step=self.step, time=self.now, judge=JUDGE_NAME, look="GetMatch"))

    def wait(self, seconds: float, down: float = 0) -> None:
        """Let time pass, the last of it with the service down, and catch up as a server does."""
        self.now += round(seconds * SECOND)
        outage = self.now - round(down * SECOND)
        while self.match.catch_up(
            self.now, lambda _, since, until: until - max(since, outage), MAX_ENTRIES
        ):
            self._tell(self.match.entry_view_at(self.step), None)

    def play(self, moves: int) -> Iterator[pb.Decision]:
        """Make random legal moves, stopping before each so that the caller can look or meddle."""
        for _ in range(moves):
            if not self.running:
                return
            yield self.decision
            move = random_move(self.decision, self._dice)
            outcome = self.submit(self.decision.seat, move).entry_view.entry.outcome
            # A judge's random correction may have laid out what no rule expects.
            if outcome.fault and any(entry.act.HasField("correct") for entry in self.entries):
                return
            assert not outcome.HasField("refusal"), (outcome.refusal.message.en, outcome.fault)

    def loaded(
        self, entries: int | None = None, rulebook_cache: RulebookCache | None = None
    ) -> LiveMatch:
        """The match as a new process would load it from its first stored entries."""
        first, *rest = map(Link.read, self.match.match_log.stored[:entries])
        aggregate = Match.open(first)
        for link in rest:
            aggregate.match_log.add(link)
        pinned = self.match.pinned
        playable = (rulebook_cache or cache_of(self.rulebook)).pinned(
            pinned.hash, lambda _: pinned.data
        )
        return LiveMatch(aggregate, playable, SIGNER)

    def restored(self, entries: int | None = None, rulebook: Rulebook | None = None) -> LiveMatch:
        match = self.loaded(entries, cache_of(rulebook or self.rulebook))
        match.resume(self.now)
        return match

    def fork(self, match: LiveMatch | None = None, *, viewers=None) -> "Driver":
        """A driver for a restored copy, with which a test may do as it likes."""
        fork = copy(self)
        fork.match = match or self.restored()
        fork._requests, fork._dice = self._requests.copy(), copy(self._dice)
        fork.sent = {name: list(self.sent[name]) for name in viewers or self.sent}
        for step in range(self.step + 1, fork.step + 1):
            fork._tell(fork.match.entry_view_at(step), None)
        return fork

    def verify(self, rulebook_cache: RulebookCache | None = None) -> Verification:
        """Export the match, and check it against every receipt that the seats were given."""
        bundle = write_bundle(self.match.match_log, self.match.pinned.data, SIGNER)
        kept = {seat: [sent.receipt for sent in self.sent[seat] if sent.receipt] for seat in SEATS}
        kept = {seat: receipts for seat, receipts in kept.items() if receipts}
        return verify(bundle, KEYS, rulebook_cache or cache_of(self.rulebook), kept)

    def audit(self, stored=None, keys=KEYS, rulebook: Rulebook | None = None) -> Audit:
        match, rulebook_cache = self.match, cache_of(rulebook or self.rulebook)
        stored = match.match_log.stored if stored is None else stored
        return audit(match.id, stored, lambda _: match.pinned.data, keys, rulebook_cache)


def _give(match: LiveMatch, entry: pb.Entry) -> Answer | None:
    """Make the call that leads to an entry with this input."""
    seat, key, now = entry.seat, entry.key, entry.time
    match entry.WhichOneof("input"):
        case "submission":
            sent = entry.submission
            move = pb.SubmitMoveRequest(
                idempotency_key=key, decision_id=sent.decision_id, move=sent.move
            )
            return match.submit(seat, move, now)
        case "call":
            call = pb.CallJudgeRequest(idempotency_key=key, message=entry.call.message)
            return match.call_judge(seat, call, now)
        case "act":
            act = pb.ActOnMatchRequest(idempotency_key=key, act=entry.act)
            return match.act(entry.judge, act, now)
        case "look":
            match.look(entry.judge, entry.look, now)
        case _:
            assert match.catch_up(now, lambda *_: entry.downtime, MAX_ENTRIES)
    return None


def repeat(match: LiveMatch, entry: pb.Entry) -> pb.Entry:
    """Give a match the input that an entry holds."""
    _give(match, entry)
    return Link.read(match.match_log.stored[-1]).entry


class Fold:
    """Folds stored facts, following each piece of cardboard through handles and rewinds."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.table = Table(rulebook.definitions.layout)
        # Where each piece was created. Its place in this list is its number.
        self.origins: list[Created] = []
        self.pieces: dict[Card, int] = {}
        # Everyone who has ever seen each piece's face.
        self.seen: Counter[int] = Counter()
        # By step: the pieces in each zone at the last boundary.
        self._boundaries: dict[int, dict[str, list[int]]] = {0: {}}

    def handles(self) -> dict[int, str]:
        return {self.pieces[card]: handle for handle, card in self.table.cards.items()}

    def add(self, entry: pb.Entry) -> None:
        if not is_step(entry):
            return
        table, pieces, boundaries = self.table, self.pieces, self._boundaries
        back_to = boundaries[entry.act.rewind.step or entry.step - 1]
        boundaries[entry.step] = boundaries[entry.step - 1]
        for fact in facts_of(entry):
            table.apply(fact)
            if type(fact) is Boundary:
                zones = table.zones.items()
                boundaries[entry.step] = {z: [pieces[c] for c in cards] for z, cards in zones}
            elif type(fact) is Created and fact.cause.rule == "match.rewind":
                pieces[table.cards[fact.card.handle]] = back_to[fact.zone][fact.index]
            elif type(fact) is Created:
                pieces[table.cards[fact.card.handle]] = len(self.origins)
                self.origins.append(fact)
            elif type(fact) is Reshuffled:
                cards = [table.cards[handle] for handle in fact.handles]
                pieces.update(zip(cards, [pieces[cards[n]] for n in fact.order], strict=True))
            shown = getattr(fact, "card", None)
            for handle in [shown.handle] if shown else getattr(fact, "handles", ()):
                card = table.cards[handle]
                self.seen[pieces[card]] |= card.seen_by


def other_code(rulebook):
    """The identity that another version of the game's code would have."""
    return rulebook.code._replace(game_digest=b"other code")

"""Drives a `LiveMatch` with no store and no gRPC, and keeps all that each viewer is sent."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple, Self
from uuid import UUID

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.audit.entries import audit
from adjudicator.audit.report import Audit
from adjudicator.audit.verifying import Verification, verify
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.client import random_move
from adjudicator.conformance.failures import require
from adjudicator.engine.definitions import Setting
from adjudicator.engine.rulebook import Rulebook
from adjudicator.engine.seats import VIEWPOINTS
from adjudicator.matches.live import Answer, LiveMatch
from adjudicator.matches.service import MAX_ENTRIES
from adjudicator.record.bundle import write_bundle
from adjudicator.record.codec import write_values
from adjudicator.record.crypto import Signer
from adjudicator.record.match_log import Link, is_step
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import Playable, RulebookCache
from adjudicator.storage.match_aggregate import Match

SIGNER = Signer(Ed25519PrivateKey.from_private_bytes(bytes(range(32))))
KEYS = {SIGNER.key_id: SIGNER.public_key}
SECOND = 1_000_000
JUDGE_NAME = "Aoi"


@cache
def cache_of(rulebook: Rulebook) -> RulebookCache:
    """A cache that has only ever read definitions back from their stored bytes."""
    return RulebookCache(lambda _: rulebook)


@cache
def playable_of(rulebook: Rulebook) -> Playable:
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

    Telling a viewer costs about as much as a move, so name only the `viewers` that you read.
    `seats` are those that join at once, by default all. For more than the fewest, pass
    `rulebook.for_seats(count)`.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        number: int = 0,
        *,
        clocks: Mapping[str, Any] | None = None,
        seats: Iterable[str] | None = None,
        viewers: Iterable[str] = (),
        options: Mapping[str, Setting] | None = None,
    ) -> None:
        self.rulebook, self.number, self.clocks = rulebook, number, clocks
        self.seats, self.options = rulebook.definitions.seats, options or {}
        # Made up, in microseconds. Only `wait` moves it on.
        self.now = 1000 * SECOND
        self._dice = Random(number)
        viewers = viewers or (*self.seats, "spectator", "judge")
        self.sent: dict[str, list[Sent]] = {name: [] for name in viewers}
        self._requests: Counter[str] = Counter()
        entry = pb.Entry(time=self.now, key="create")
        entry.opening.match_id = str(UUID(bytes=self._bytes("id")[:16]))
        entry.opening.seed, entry.opening.salt = self._bytes("seed"), self._bytes("salt")
        creation = pb.CreateMatchRequest(
            clocks=pb.ClockSettings(**clocks) if clocks is not None else None
        )
        write_values(creation.options, self.options)
        self.match = LiveMatch.create(entry, self._playable(), creation, SIGNER)
        self._tell(self.match.entry_view_at(1), None)
        for seat in self.seats if seats is None else seats:
            self.join(seat)

    def __str__(self) -> str:
        return f"match {self.number} of {len(self.seats)} seats"

    def _playable(self) -> Playable:
        return playable_of(self.rulebook)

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
    def first_question(self) -> int:
        """The step at which the last seat joined."""
        return len(self.seats) + 1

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

    def _request(self, **fields: Any) -> Answer:
        entry = pb.Entry(time=self.now, **fields)
        self._requests[entry.seat] += 1
        entry.key = str(self._requests[entry.seat])
        answer = self.give(entry)
        assert answer is not None
        return answer

    def join(self, seat: str) -> None:
        definitions, lists = self.rulebook.definitions, {}
        if definitions.deck_sections:
            lists = pairing(deck_lists(definitions.id), self.number, self.seats)
            require(lists, "the game needs decks, so ship at least one as decks/NAME.txt")
        request = pb.JoinMatchRequest(idempotency_key="join", random=self._bytes(seat))
        request.deck.data = lists.get(seat, b"")
        self._tell(*self.match.join(seat, request, self.now))

    def submit(self, seat: str, move: pb.Move, decision_id: int | None = None) -> Answer:
        named = self.standing.decision.id if decision_id is None else decision_id
        return self._request(seat=seat, submission={"decision_id": named, "move": move})

    def call(self, seat: str, message: str = "Judge!") -> Answer:
        return self._request(seat=seat, call={"message": message})

    def act(self, reason: str = "By the floor rules.", **kind: Any) -> Answer:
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
        """Make random legal moves, stopping before each so that the caller can look or act."""
        for _ in range(moves):
            if not self.running:
                return
            yield self.decision
            move = random_move(self.decision, self._dice)
            outcome = self.submit(self.decision.seat, move).entry_view.entry.outcome
            # A judge's random correction may have laid out what no rule expects.
            if outcome.fault and any(entry.act.HasField("correct") for entry in self.entries):
                return
            self.require_no_fault(outcome)
            refusal = outcome.refusal.message.en
            require(not refusal, f"{self}, step {self.step}: an offered move is refused: {refusal}")

    def require_no_fault(self, outcome: pb.Entry.Outcome | None = None) -> None:
        """In the outcome, which is by default that of the last step."""
        fault = (outcome or self.match.match_log.entry_at(self.step).outcome).fault
        require(not fault, f"{self} is held at step {self.step}: {fault}")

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

    def fork(self, match: LiveMatch | None = None, *, viewers: Iterable[str] = ()) -> Self:
        """A driver for a restored copy, with which the caller may do as it likes."""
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
        kept = {s: [sent.receipt for sent in self.sent[s] if sent.receipt] for s in self.seats}
        kept = {seat: receipts for seat, receipts in kept.items() if receipts}
        return verify(bundle, KEYS, rulebook_cache or cache_of(self.rulebook), kept)

    def audit(
        self,
        stored: Sequence[bytes] | None = None,
        keys: Mapping[str, bytes] = KEYS,
        rulebook: Rulebook | None = None,
    ) -> Audit:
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
            made = match.catch_up(now, lambda *_: entry.downtime, MAX_ENTRIES)
            require(made, f"no clock runs out at step {entry.step}, though one did before")
    return None


def repeat(match: LiveMatch, entry: pb.Entry) -> pb.Entry:
    """Give a match the input that an entry holds."""
    _give(match, entry)
    return Link.read(match.match_log.stored[-1]).entry

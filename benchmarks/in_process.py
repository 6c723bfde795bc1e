"""What is measured without a server: each game's moves, and the audit."""

import gc
import time
from itertools import count
from random import Random
from uuid import uuid4

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.audit.verifying import verify
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import GameRegistry
from adjudicator.engine.filling import random_answer
from adjudicator.engine.seats import SEATS, VIEWER_OF
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.steady_clock import now
from adjudicator.record import codec
from adjudicator.record.bundle import write_bundle
from adjudicator.record.crypto import Signer
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import RulebookCache

REGISTRY = GameRegistry()
RULEBOOKS = RulebookCache(REGISTRY.get)
SIGNER = Signer(Ed25519PrivateKey.generate())


def seated(creation: pb.CreateMatchRequest, number: int, signer: Signer = SIGNER) -> LiveMatch:
    """A match that both seats have joined, with the shipped decks in turn."""
    entry = pb.Entry(time=now())
    entry.opening.match_id = str(uuid4())
    entry.opening.seed = entry.opening.salt = number.to_bytes(32)
    match = LiveMatch.create(entry, RULEBOOKS.current(creation.rulebook), creation, signer)
    decks = pairing(list(shipped_decks(REGISTRY, match.definitions.id).values()), number)
    for seat in SEATS:
        join = pb.JoinMatchRequest(idempotency_key="join")
        if decks:
            join.deck.data = decks[seat].read_bytes()
        match.join(seat, join, now())
    return match


def play_on(match: LiveMatch, moves: int, dice: Random) -> None:
    for _ in range(moves):
        if (decision := match.referee.decision) is None:
            return
        step = match.match_log.step
        request = pb.SubmitMoveRequest(idempotency_key=f"{step:016}", decision_id=step)
        codec.write_move(request.move, random_answer(decision, dice))
        match.submit(decision.seat, request, now())


def move_cost(rulebook: str, moves: int, first: int = 0) -> float:
    """Microseconds to rule on a move, find the next options, and write both seats' updates.

    Whole matches of seeded random play. Sealing and storing, which cost the same in
    every game, are left out.
    """
    # Or one game would pay for a collection of all else that this process holds.
    gc.collect()
    gc.freeze()
    seconds, made = 0.0, 0
    for number in count(first):
        match, dice = seated(pb.CreateMatchRequest(rulebook=rulebook), number), Random(number)
        referee, match_log = match.referee, match.match_log
        while (decision := referee.decision) and match_log.step < 1000:
            entry = pb.Entry(time=now(), seat=decision.seat)
            entry.submission.decision_id = match_log.step
            codec.write_move(entry.submission.move, random_answer(decision, dice))
            began = time.thread_time()
            told = views.EntryView(entry, referee.rule(entry), referee.decision, match.definitions)
            for seat in SEATS:
                told.update(VIEWER_OF[seat])
            seconds += time.thread_time() - began
            match_log.add(match_log.seal(entry, SIGNER))
        if (made := made + match_log.moves) >= moves:
            break
    return seconds / made * 1e6


def audit_speed(match: LiveMatch) -> float:
    """Entries a second that `verify` checks: chain, signatures, shuffles and rulings."""
    bundle = write_bundle(match.match_log, match.pinned.data, SIGNER)
    began = time.thread_time()
    assert verify(bundle, {SIGNER.key_id: SIGNER.public_key}, RULEBOOKS, {}).ok
    return len(match.match_log.stored) / (time.thread_time() - began)


if __name__ == "__main__":
    for game in REGISTRY.games:
        print(f"{game}: {min(move_cost(game, 3000, 100 * n) for n in range(3)):.0f} µs")

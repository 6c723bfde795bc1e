"""What is measured without a server: each game's moves, and the audit."""

import time
from itertools import count
from random import Random
from uuid import uuid4

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.audit.verifying import verify
from adjudicator.catalog.decks import pairing, shipped_decks
from adjudicator.catalog.registry import Shelf
from adjudicator.engine.filling import random_answer
from adjudicator.engine.seats import SEATS, VIEWER_OF
from adjudicator.matches.live import LiveMatch
from adjudicator.matches.outages import now
from adjudicator.record import codec
from adjudicator.record.bundle import write_bundle
from adjudicator.record.crypto import Signer
from adjudicator.referee import views
from adjudicator.referee.rulebook_cache import RulebookPool

SHELF = Shelf()
POOL = RulebookPool(SHELF.get)
SIGNER = Signer(Ed25519PrivateKey.generate())


def seated(creation: pb.CreateMatchRequest, number: int, signer: Signer = SIGNER) -> LiveMatch:
    """A match that both seats have joined, with the shipped decks in turn."""
    entry = pb.Entry(time=now())
    entry.opening.match_id = str(uuid4())
    entry.opening.seed = entry.opening.salt = number.to_bytes(32)
    match = LiveMatch.create(entry, POOL.current(creation.rulebook), creation, signer)
    decks = pairing(list(shipped_decks(SHELF, match.definitions.id).values()), number)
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
        step = match.ledger.step
        request = pb.SubmitMoveRequest(idempotency_key=f"{step:016}", decision_id=step)
        codec.write_move(request.move, random_answer(decision, dice))
        match.submit(decision.seat, request, now())


def move_cost(rulebook: str, moves: int, first: int = 0) -> float:
    """Microseconds to rule on a move, find the next options, and write both seats' updates.

    Whole matches of seeded random play. Sealing and storing, which cost the same in
    every game, are left out.
    """
    seconds, made = 0.0, 0
    for number in count(first):
        match, dice = seated(pb.CreateMatchRequest(rulebook=rulebook), number), Random(number)
        referee, ledger = match.referee, match.ledger
        while (decision := referee.decision) and ledger.step < 1000:
            entry = pb.Entry(time=now(), seat=decision.seat)
            entry.submission.decision_id = ledger.step
            codec.write_move(entry.submission.move, random_answer(decision, dice))
            began = time.thread_time()
            told = views.Told(entry, referee.rule(entry), referee.decision, match.definitions)
            for seat in SEATS:
                told.update(VIEWER_OF[seat])
            seconds += time.thread_time() - began
            ledger.add(ledger.seal(entry, SIGNER))
        if (made := made + ledger.moves) >= moves:
            break
    return seconds / made * 1e6


def audit_speed(match: LiveMatch) -> float:
    """Entries a second that `verify` checks: chain, signatures, shuffles and rulings."""
    bundle = write_bundle(match.ledger, match.pinned.data, SIGNER)
    began = time.thread_time()
    assert verify(bundle, {SIGNER.key_id: SIGNER.public_key}, POOL, {}).ok
    return len(match.ledger.stored) / (time.thread_time() - began)


if __name__ == "__main__":
    for game in SHELF.games:
        print(f"{game}: {min(move_cost(game, 3000, 100 * n) for n in range(3)):.0f} µs")

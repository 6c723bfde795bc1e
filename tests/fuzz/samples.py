"""The good inputs that fuzzing starts from."""

from functools import cache
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from adjudicator import v1 as pb
from adjudicator.audit.chain import seat_digest
from adjudicator.catalog.files import read_document
from adjudicator.conformance.interruptions import Interrupter, clocks_for
from adjudicator.record.bundle import write_bundle
from adjudicator.record.match_log import Link, MatchLog
from tests.conformance.driver import SIGNER, Driver
from tests.fuzz.harness import REGISTRY
from tests.fuzz.mutation import Corpus

PUBLIC_KEY = Ed25519PublicKey.from_public_bytes(SIGNER.public_key).public_bytes(
    Encoding.PEM, PublicFormat.SubjectPublicKeyInfo
)


@cache
def cases(game: str) -> Corpus:
    paths = sorted(REGISTRY.folder(game).glob("cases/**/*.yaml"))
    return Corpus([read_document(path).data for path in paths])


@cache
def cards(game: str) -> Corpus:
    pool = REGISTRY.get(game).definitions.cards.values()
    return Corpus([{"id": card.id, "name": card.name, **card.attributes} for card in pool])


@cache
def match(game: str) -> Driver:
    """A short match with one of each kind of entry."""
    driver = Driver(REGISTRY.get(game), clocks=clocks_for(0))
    interrupter = Interrupter(driver)
    for _ in driver.play(6):
        pass
    for interrupt in (
        interrupter.call,
        interrupter.remark,
        interrupter.extend,
        interrupter.go_down,
        interrupter.correct,
    ):
        interrupt()
        interrupter.get_going()
    interrupter.time_out()
    driver.act(rewind={"step": 3, "reshuffle": True})
    driver.submit("a", driver.decision.options[0].default_move, decision_id=1)
    driver.submit("b", pb.Move(kind="concede"))
    return driver


def bundle(game: str) -> bytes:
    live = match(game).match
    return write_bundle(live.match_log, live.pinned.data, SIGNER)


def receipts(game: str) -> list[pb.Receipt]:
    sent = match(game).sent
    return [each.receipt for seat in ("a", "b") for each in sent[seat] if each.receipt]


def signed_afresh(game: str, entries: list[pb.Entry], definitions: bytes) -> bytes:
    """As an operator would, with every hash, digest and signature right."""
    if entries[0].HasField("opening"):
        entries[0].opening.definitions_hash = sha256(definitions).digest()
    match_log = MatchLog(entries[0])
    honest = match(game).match.match_log.stored
    for place, entry in enumerate(entries):
        if entry.seat:
            entry.request_digest = seat_digest(match_log.match_id, entry)
        # Up to the first change the bytes are kept, since a map may be written in another order.
        kept = Link.read(honest[place]) if match_log.stored == honest[:place] else None
        link = kept if kept and kept.entry == entry else match_log.seal(entry, SIGNER)
        match_log.stored.append(link.stored)
        match_log.head = link.sealed.hash
    return write_bundle(match_log, definitions, SIGNER)

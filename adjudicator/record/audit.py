"""Checks a log: first its chain, signatures and shuffles, and then every ruling in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.engine import shuffling
from adjudicator.engine.deck_lists import check_list
from adjudicator.engine.errors import Malformed
from adjudicator.engine.facts import LotDrawn, Shuffled
from adjudicator.engine.table import Table
from adjudicator.record import proof
from adjudicator.record.codec import facts_of
from adjudicator.record.decks import deck_message
from adjudicator.record.ledger import Ledger, Link, is_step
from adjudicator.record.pool import Playable, RulebookPool
from adjudicator.record.referee import Referee, setup_of


@dataclass
class Audit:
    verdict: pb.Verdict.ValueType = pb.VERDICT_SOUND
    moves: int = 0
    problems: list[str] = field(default_factory=list)
    acts: list[pb.AuditedAct] = field(default_factory=list)

    def altered(self, problem: str) -> "Audit":
        self.verdict = pb.VERDICT_ALTERED
        self.problems.append(problem)
        return self


class _Altered(Exception):
    pass


def audit(
    match_id: str,
    stored: Sequence[bytes],
    fetch_definitions: Callable[[bytes], bytes],
    public_keys: Mapping[str, bytes],
    pool: RulebookPool,
) -> Audit:
    result, auditor = Audit(), None
    try:
        if not stored:
            raise _Altered("the log is empty")
        for data in stored:
            link = Link.read(data)
            if auditor is None:
                opening = link.entry.opening
                if opening.match_id != match_id:
                    raise _Altered("the log does not begin by creating this match")
                definitions = fetch_definitions(opening.definitions_hash)
                if sha256(definitions).digest() != opening.definitions_hash:
                    raise _Altered("the cards and rules are not those that the match pinned")
                playable = pool.pinned(opening.definitions_hash, fetch_definitions)
                auditor = _Auditor(Ledger(link.entry), playable, public_keys, result)
            auditor.check(link)
    except (_Altered, DecodeError, Malformed, LookupError, ValueError) as error:
        cause = str(error) if isinstance(error, _Altered) else f"an entry makes no sense ({error})"
        result.altered(f"altered at step {auditor.ledger.step + 1 if auditor else 1}: {cause}")
    return result


class _Auditor:
    def __init__(
        self, ledger: Ledger, playable: Playable, public_keys: Mapping[str, bytes], result: Audit
    ) -> None:
        self.ledger = ledger
        self.public_keys = public_keys
        self.result = result
        self.table = Table(playable.pinned.definitions.layout)
        self.referee = Referee(ledger, playable.pinned.definitions, playable.rulebook)

    def check(self, link: Link) -> None:
        self._check_seal(link)
        self._check_request(link.entry)
        self._check_shuffles(link.entry)
        if self.result.verdict == pb.VERDICT_SOUND and link.entry.HasField("join"):
            self._check_deck(link.entry)
        if self.result.verdict == pb.VERDICT_SOUND:
            self._check_ruling(link.entry)
        self.ledger.add(link)
        self.result.moves = self.ledger.moves

    def _check_seal(self, link: Link) -> None:
        ledger, (entry, sealed, _) = self.ledger, link
        if sealed.format_version != proof.FORMAT_VERSION:
            raise _Altered(f"an entry has the unknown format version {sealed.format_version}")
        if sealed.hash != proof.entry_hash(ledger.opening.salt, ledger.head, sealed.entry):
            raise _Altered("the hash chain is broken")
        if sealed.key_id not in self.public_keys:
            raise _Altered(f"an entry is signed with the unknown key {sealed.key_id!r}")
        signed = proof.signed_part(ledger.receipt(entry, sealed))
        if not proof.is_signed(self.public_keys[sealed.key_id], sealed.signature, signed):
            raise _Altered("an entry's signature is wrong")
        if entry.step != ledger.step + is_step(entry):
            raise _Altered(f"an entry claims to be step {entry.step}")

    def _check_request(self, entry: pb.Entry) -> None:
        ledger = self.ledger
        sender = (ledger.match_id, entry.seat, entry.key)
        if entry.HasField("opening") == bool(ledger.stored):
            raise _Altered("the match is created twice")
        if entry.HasField("join"):
            if entry.seat in ledger.joins or ledger.standing.status != pb.STATUS_WAITING:
                raise _Altered(f"seat {entry.seat} joins when it can't")
            digest = proof.join_digest(*sender, entry.join.random, entry.join.deck_list)
        elif entry.HasField("submission"):
            digest = proof.move_digest(*sender, entry.submission.decision_id, entry.submission.move)
        else:
            return
        if digest != entry.request_digest:
            raise _Altered(f"the request logged for seat {entry.seat} is not the one receipted")

    def _check_shuffles(self, entry: pb.Entry) -> None:
        for fact in facts_of(entry):
            if isinstance(fact, Shuffled | LotDrawn):
                joining = {entry.seat: entry.join} if entry.HasField("join") else {}
                key = setup_of(self.ledger.opening, self.ledger.joins | joining).shuffle_key
                number = self.table.shuffles
                if isinstance(fact, Shuffled):
                    size = len(self.table.zones[fact.zone])
                    fair = fact.order == shuffling.permutation(key, number, size)
                else:
                    fair = fact.sides > 0 and fact.result == shuffling.lot(key, number, fact.sides)
                if not fair or fact.number != number:
                    raise _Altered(f"shuffle {number} is not what the committed seed gives")
            self.table.apply(fact)

    def _check_deck(self, entry: pb.Entry) -> None:
        join, rulebook = entry.join, self.referee.rulebook
        if entry.seat in self.ledger.opening.decks:
            join = self.ledger.opening.decks[entry.seat]
        if not (self.referee.definitions.deck_sections or join.deck_list or join.HasField("deck")):
            return
        try:
            reading = check_list(rulebook, join.deck_list) if rulebook else None
        except Malformed:
            reading = None
        if reading is None or deck_message(reading.deck) != join.deck:
            self._differs(entry, f"the deck logged for seat {entry.seat} is not what its list says")
        elif reading.problems:
            self._differs(entry, f"seat {entry.seat} was let in with an illegal deck")

    def _check_ruling(self, entry: pb.Entry) -> None:
        again = pb.Entry()
        again.CopyFrom(entry)
        again.ClearField("outcome")
        try:
            self.referee.rule(again)
        except Malformed:
            again.ClearField("outcome")
        if _essence(again.outcome) != _essence(entry.outcome):
            self._differs(entry, "the logged outcome is not what the rules give")

    def _differs(self, entry: pb.Entry, cause: str) -> None:
        """A difference proves tampering only under the code that ruled the entry."""
        code = entry.code if entry.HasField("code") else self.ledger.code
        rulebook = self.referee.rulebook
        if rulebook is not None and code.digest == rulebook.code_digest:
            raise _Altered(cause)
        self.result.verdict = pb.VERDICT_UNVERIFIED
        self.result.problems.append(
            f"unverified from step {self.ledger.step + 1}, ruled by another version: "
            f"check it with Adjudicator {code.version} (code {code.digest.hex()[:12]})"
        )


def _essence(outcome: pb.Entry.Outcome) -> tuple[object, ...]:
    """An outcome without its wording, which may improve without changing the ruling."""
    return outcome.refusal.rule, bool(outcome.fault), list(outcome.facts), outcome.standing

"""Holds receipts against a log. They show what a log that was signed afresh can't."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.audit import chain
from adjudicator.audit.report import Finding
from adjudicator.record import crypto, private_parts
from adjudicator.record.match_log import Link, is_step

OTHER_SEED: Final = Finding(
    "seed_changed",
    "the seed was changed: a receipt commits the server to another",
    "シードが変更されています。レシートは別のシードを確約しています",
)
CUT: Final = Finding(
    "log_cut_short",
    "the log is cut short: it ends at step {last}, and a receipt is for step {step} "
    "(if the match went on after this export, export it again)",
    "記録が切り詰められています。ステップ{last}で終わっていますが、ステップ{step}のレシートがあります"
    "(書き出しの後も対戦が続いた場合は、書き出し直してください)",
)
RESIGNED: Final = Finding(
    "log_resigned",
    "the log was re-signed: a receipt's request is there under another hash, "
    "so an entry from step {first} to step {step} was changed",
    "記録が署名し直されています。レシートの要求が別のハッシュで記録されており、"
    "ステップ{first}から{step}までのエントリが変更されています",
)
SWAPPED_JOIN: Final = Finding(
    "join_swapped",
    "a seat's random bytes or deck list were swapped: the join logged is not the one on a receipt",
    "対戦者の乱数またはデッキリストがすり替えられています。記録された参加がレシートと異なります",
)
SWAPPED_MOVE: Final = Finding(
    "move_swapped",
    "a move was swapped, or a refused one dropped: no move logged here is the one on a receipt",
    "行動がすり替えられたか、却下された行動が削除されています。レシートの行動が記録にありません",
)
DROPPED: Final = Finding(
    "refusal_dropped",
    "a refused move was dropped or changed: this step is as receipted, but not what followed it",
    "却下された行動が削除または変更されています。このステップの後の記録がレシートと異なります",
)
REPLACED: Final = Finding(
    "request_missing",
    "a receipt's request is not in the log, which has something else in its place",
    "レシートの要求が記録になく、代わりに別の内容が記録されています",
)


class Mismatch(NamedTuple):
    step: int
    cause: Finding


class Comparison(NamedTuple):
    found: int
    # Earliest first. The first is the cause, since a changed entry changes every later hash.
    mismatches: list[Mismatch]
    # The steps of requests that have no receipt here, for each seat that has some.
    unreceipted: dict[str, list[int]]
    # By a found receipt's signature, the seat whose entry it names. The request itself was
    # `checked`, or else this copy of the log has `withheld` it.
    checked: dict[bytes, str]
    withheld: dict[bytes, str]


def is_genuine(receipt: pb.Receipt, public_keys: Mapping[str, bytes]) -> bool:
    key = public_keys.get(receipt.key_id, b"")
    return crypto.is_signed(key, receipt.signature, crypto.signed_part(receipt))


class _Outline(NamedTuple):
    """What is kept of an entry. A whole log, parsed, may not fit in memory."""

    step: int
    is_step: bool
    seat: str
    input: str
    request_digest: bytes


def compare(
    receipts: Iterable[pb.Receipt], opening: pb.Entry.Opening, links: Iterable[Link]
) -> Comparison:
    """The receipts are genuine and for this match."""
    commitment = crypto.seed_commitment(opening.match_id, opening.seed)
    missing = {receipt.signature: receipt for receipt in receipts}
    claims: dict[bytes, list[pb.Receipt]] = defaultdict(list)
    for receipt in missing.values():
        claims[receipt.entry_hash].append(receipt)
    by_hash: dict[bytes, _Outline] = {}
    found: dict[bytes, _Outline] = {}
    checked: dict[bytes, str] = {}
    withheld: dict[bytes, str] = {}
    for entry, sealed, _ in links:
        kind = entry.WhichOneof("input") or ""
        # A move that an order made is no request of the seat's.
        sender = "" if entry.submission.by_order else entry.seat
        outline = _Outline(entry.step, is_step(entry), sender, kind, entry.request_digest)
        by_hash[sealed.hash] = outline
        for receipt in claims.pop(sealed.hash, ()):
            is_withheld = private_parts.is_withheld(entry, sealed)
            fits = (receipt.seed_commitment, receipt.step) == (commitment, entry.step)
            if fits and (is_withheld or _holds(entry, receipt)):
                (withheld if is_withheld else checked)[receipt.signature] = entry.seat
                found[sealed.hash] = outline
                del missing[receipt.signature]
    evidence = _Evidence(list(by_hash.values()), list(found.values()), commitment)
    unreceipted: dict[str, list[int]] = {entry.seat: [] for entry in found.values() if entry.seat}
    for entry_hash, outline in by_hash.items():
        if outline.seat in unreceipted and entry_hash not in found:
            unreceipted[outline.seat].append(outline.step)
    return Comparison(
        len(found),
        [evidence.explain(each) for each in sorted(missing.values(), key=lambda r: r.step)],
        {seat: steps for seat, steps in unreceipted.items() if steps},
        checked,
        withheld,
    )


def _holds(entry: pb.Entry, receipt: pb.Receipt) -> bool:
    """Worked out from the input, or a move's digest could be parked on some other entry."""
    if entry.seat:
        digests = [chain.seat_digest(receipt.match_id, entry)]
    elif entry.HasField("act"):
        request = pb.ActOnMatchRequest(
            match_id=receipt.match_id, idempotency_key=entry.key, act=entry.act
        )
        digests = [crypto.message_digest(request)]
        request.expected_step = max(entry.step - 1, 0)
        digests.append(crypto.message_digest(request))
    else:
        return False
    return receipt.request_digest in digests


class _Evidence:
    def __init__(self, entries: list[_Outline], found: list[_Outline], commitment: bytes) -> None:
        self._commitment = commitment
        self._steps = {entry.step: entry.input for entry in entries if entry.is_step}
        self._last = max(self._steps, default=0)
        self._requests = {entry.request_digest for entry in entries if entry.seat}
        # An entry's hash covers all before it.
        self._proven = max((entry.step for entry in found), default=0)

    def explain(self, receipt: pb.Receipt) -> Mismatch:
        step = receipt.step
        if receipt.seed_commitment != self._commitment:
            return Mismatch(1, OTHER_SEED)
        if receipt.request_digest in self._requests:
            return Mismatch(step, RESIGNED.fill(first=min(self._proven + 1, step), step=step))
        if step > self._last:
            return Mismatch(self._last + 1, CUT.fill(last=self._last, step=step))
        if step == self._proven:
            return Mismatch(step, DROPPED)
        causes = {"join": SWAPPED_JOIN, "submission": SWAPPED_MOVE}
        return Mismatch(step, causes.get(self._steps.get(step, ""), REPLACED))

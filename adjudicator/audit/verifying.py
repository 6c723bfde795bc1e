"""Verifies a bundle offline: the file's signature, the log in it, and the players' receipts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.audit import receipts
from adjudicator.audit.entries import Track, audit
from adjudicator.audit.report import Audit, Finding, verdict_word
from adjudicator.record import bundle as bundles
from adjudicator.record import crypto
from adjudicator.record.formats import FORMATS
from adjudicator.record.match_log import Link
from adjudicator.referee.rulebook_cache import RulebookCache

UNREADABLE: Final = Finding(
    "file_damaged",
    "the file is cut short or damaged from here",
    "ここから先でファイルが途切れているか壊れています",
)
CUT: Final = Finding(
    "file_cut_short",
    "altered after step {step}: the file is cut short",
    "ステップ{step}の後で改変:ファイルが途切れています",
)
APPENDED: Final = Finding(
    "file_appended",
    "altered after step {step}: bytes were added after the file's signature",
    "ステップ{step}の後で改変:ファイルの署名の後にデータが追加されています",
)
ENVELOPE: Final = Finding(
    "file_signature_wrong",
    "altered outside steps 1 to {step}, which are intact: the file's header or signature was "
    "changed, or its last entries were cut",
    "ステップ1から{step}の外で改変:ファイルのヘッダーか署名が変更されたか、末尾のエントリが削除されています",
)
OTHER_KEY: Final = Finding(
    "unknown_key",
    "the file names the unknown key {key} as its signer: if the server's key has been rotated, "
    "get its current public-key.pem and try again",
    "ファイルの署名者は不明な鍵{key}です。サーバーの鍵が更新されている場合は、"
    "最新のpublic-key.pemで再検証してください",
)
BAD_HEADER: Final = Finding(
    "file_malformed",
    "the file is signed, but is not laid out as a bundle",
    "署名はありますが、バンドルの形式になっていません",
)
MORE: Final = Finding(
    "more_receipts_differ",
    "later receipts that don't match the log either: {count}",
    "以降の、記録と一致しないレシート:{count}件",
)
NO_RECEIPTS: Final = Finding(
    "no_receipts",
    "unproven: {source} has no receipt for this match",
    "未証明:{source}にこの対戦のレシートがありません",
)
FORGED: Final = Finding(
    "receipt_unsigned",
    "unproven: the receipt for step {step} in {source} is not signed with this key",
    "未証明:{source}にあるステップ{step}のレシートは、この鍵で署名されていません",
)
WITHHELD: Final = Finding(
    "receipt_withheld",
    "unproven: the receipt for step {step} in {source} names a private request of seat {seat}, "
    "which this copy leaves out; check it against a judge's export",
    "未証明:{source}にあるステップ{step}のレシートは、この写しから省かれた{seat}の非公開の"
    "内容を指しています。ジャッジが書き出したバンドルで検証してください",
)


@dataclass
class Verification:
    match_id: str
    audit: Audit
    # Why some receipts prove nothing, which is no fault of the bundle's.
    doubts: list[Finding] = field(default_factory=list)
    receipts_found: int = 0
    unreceipted: dict[str, list[int]] = field(default_factory=dict)

    @property
    def verdict(self) -> str:
        if self.audit.verdict == pb.VERDICT_SOUND and self.doubts:
            return "unproven"
        return verdict_word(self.audit.verdict)

    @property
    def ok(self) -> bool:
        return self.verdict == "sound"

    @property
    def findings(self) -> list[Finding]:
        return self.audit.findings + self.doubts


def verify(
    data: bytes,
    public_keys: Mapping[str, bytes],
    rulebook_cache: RulebookCache,
    kept: Mapping[str, Sequence[pb.Receipt]] | None = None,
    track: Track = iter,
) -> Verification:
    """`kept` has receipts by where they came from.

    Raises `InvalidInput` only for what is no bundle at all, or is signed and too new or too large.
    """
    bundles.check_is_bundle(data)
    signer = _signer(data, len(data) - crypto.SIGNATURE_BYTES, public_keys)
    if signer is None:
        return _locate_damage(data, public_keys, rulebook_cache)
    bundle = bundles.parse(data)
    bundles.check_format(bundle or bundles.readable_part(data).bundle)
    if bundle is None or bundle.key_id != signer or not _has_format_of_its_log(bundle):
        return Verification("", Audit().altered_at(1, BAD_HEADER))
    found = audit(
        bundle.match_id,
        bundle.entries,
        lambda _: bundle.definitions,
        public_keys,
        rulebook_cache,
        may_withhold=True,
        track=track,
    )
    verification = Verification(bundle.match_id, found)
    if kept and found.entries:
        _check_receipts(verification, bundle, kept, public_keys)
    return verification


def _has_format_of_its_log(bundle: pb.Bundle) -> bool:
    with suppress(IndexError, DecodeError):
        return bundle.format_version == pb.SealedEntry.FromString(bundle.entries[0]).format_version
    # The audit says what is wrong with a log that has no first entry.
    return bundle.format_version in FORMATS


def _signer(data: bytes, end: int, public_keys: Mapping[str, bytes]) -> str | None:
    """The id of the key whose signature of the first `end` bytes follows them."""
    signed, signature = data[:end], data[end : end + crypto.SIGNATURE_BYTES]
    signers = (id for id, key in public_keys.items() if crypto.is_signed(key, signature, signed))
    return next(signers, None)


def _locate_damage(
    data: bytes, keys: Mapping[str, bytes], rulebook_cache: RulebookCache
) -> Verification:
    """The file fails whatever is found. Each entry has its own seal, which says where."""
    bundle, ends = bundles.readable_part(data)
    if not ends:
        return Verification(bundle.match_id, Audit().altered_at(1, UNREADABLE))
    entries = bundle.entries[: len(ends)]
    found = audit(
        bundle.match_id,
        entries,
        lambda _: bundle.definitions,
        keys,
        rulebook_cache,
        rulings=False,
        may_withhold=True,
    )
    if found.entries:
        end = ends[found.entries - 1]
        rest = len(data) - end
        if rest <= crypto.SIGNATURE_BYTES or _signer(data, end, keys):
            # What follows the intact entries is the signature, even if it read as one more.
            found.findings.clear()
            cause = CUT if rest < crypto.SIGNATURE_BYTES else APPENDED
            found.altered((ENVELOPE if rest == crypto.SIGNATURE_BYTES else cause).at(found.steps))
            if rest == crypto.SIGNATURE_BYTES and bundle.key_id not in keys:
                found.altered(OTHER_KEY.fill(key=repr(bundle.key_id[:32])))
    if not found.findings:
        found.altered_at(found.steps + 1, UNREADABLE)
    return Verification(bundle.match_id, found)


def _readable_links(bundle: pb.Bundle) -> Iterator[Link]:
    # The audit has already failed a log with an entry that can't be read.
    with suppress(DecodeError):
        yield from map(Link.read, bundle.entries)


def _check_receipts(
    verification: Verification,
    bundle: pb.Bundle,
    kept: Mapping[str, Sequence[pb.Receipt]],
    public_keys: Mapping[str, bytes],
) -> None:
    genuine: list[pb.Receipt] = []
    for source, held in kept.items():
        own = [receipt for receipt in held if receipt.match_id == bundle.match_id]
        if not own:
            verification.doubts.append(NO_RECEIPTS.fill(source=source))
        for receipt in own:
            if receipts.is_genuine(receipt, public_keys):
                genuine.append(receipt)
            else:
                verification.doubts.append(FORGED.at(receipt.step).fill(source=source))
    opening = Link.read(bundle.entries[0]).entry.opening
    comparison = receipts.compare(genuine, opening, _readable_links(bundle))
    verification.receipts_found = comparison.found
    for source, held in kept.items():
        # Or a server could answer one seat's move with a receipt for another seat's call.
        holders = {comparison.checked.get(receipt.signature) for receipt in held}
        for receipt in held:
            seat = comparison.withheld.get(receipt.signature)
            if seat and seat not in holders:
                verification.doubts.append(WITHHELD.at(receipt.step).fill(seat=seat, source=source))
    if comparison.mismatches:
        first, *later = comparison.mismatches
        verification.audit.altered_at(*first)
        if later:
            verification.audit.altered(MORE.fill(count=len(later)))
    else:
        verification.unreceipted = comparison.unreceipted

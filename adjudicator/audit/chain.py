"""Checks that an entry is sealed as the next of its log, and holds the request that it claims."""

from collections.abc import Mapping
from typing import Final

from adjudicator import v1 as pb
from adjudicator.audit.report import Altered, Finding
from adjudicator.record import crypto, private_parts
from adjudicator.record.codec import seats_out
from adjudicator.record.match_log import Link, MatchLog, is_step

FORMAT: Final = Finding(
    "wrong_format",
    "an entry has the format version {version}, which is unknown or not its match's",
    "エントリの形式{version}は不明であるか、対戦の形式と異なります",
)
BROKEN: Final = Finding(
    "chain_broken", "the hash chain is broken", "ハッシュチェーンが途切れています"
)
UNKNOWN_KEY: Final = Finding(
    "unknown_key",
    "an entry is signed with the unknown key {key}, not with {known}: "
    "the key file is too old or the wrong one, or someone else signed the log; "
    "get the server's current public-key.pem and try again",
    "エントリが{known}ではなく不明な鍵{key}で署名されています。鍵ファイルが古いか違うか、"
    "別人が署名した記録です。サーバーの最新のpublic-key.pemで再検証してください",
)
UNSIGNED: Final = Finding(
    "bad_signature", "an entry's signature is wrong", "エントリの署名が正しくありません"
)
MISNUMBERED: Final = Finding(
    "wrong_step", "an entry claims to be step {step}", "エントリがステップ{step}を名乗っています"
)
CREATED_TWICE: Final = Finding(
    "created_twice", "the match is created twice", "対戦が二度作成されています"
)
LATE_JOIN: Final = Finding(
    "late_join", "seat {seat} joins when it can't", "{seat}が参加できない時点で参加しています"
)
SWAPPED: Final = Finding(
    "request_changed",
    "the request logged for seat {seat} is not the one receipted",
    "{seat}の要求として記録された内容が、レシートの内容と異なります",
)
WRONG_SENDER: Final = Finding(
    "wrong_sender",
    "an entry's sender does not fit its input",
    "エントリの送信者が入力の種類と合いません",
)
NO_REASON: Final = Finding(
    "act_without_reason", "a judge's act has no reason", "ジャッジの裁定に理由がありません"
)
NO_DOWNTIME: Final = Finding(
    "bad_downtime", "the down time is not positive", "停止時間が正の値ではありません"
)
PRIVATE_PART: Final = Finding(
    "private_part_changed",
    "an entry's private part is missing, or is not the one that it commits to",
    "エントリの非公開部分が欠けているか、確約された内容と異なります",
)

FROM_SEATS: Final = ("join", "submission", "call", "orders", "proposing", "proposal_answer")
FROM_JUDGES: Final = ("act", "look")


def check_seal(
    match_log: MatchLog, link: Link, public_keys: Mapping[str, bytes], *, may_withhold: bool = False
) -> None:
    entry, sealed, _ = link
    if sealed.format_version != match_log.format.version:
        raise Altered(FORMAT, version=sealed.format_version)
    if sealed.hash != crypto.entry_hash(match_log.opening.salt, match_log.head, sealed.entry):
        raise Altered(BROKEN)
    if sealed.key_id not in public_keys:
        raise Altered(UNKNOWN_KEY, known=", ".join(public_keys), key=repr(sealed.key_id[:32]))
    withheld = private_parts.is_withheld(entry, sealed)
    if not private_parts.is_intact(entry, sealed, match_log.format, match_log.orders) or (
        withheld and not may_withhold
    ):
        raise Altered(PRIVATE_PART)
    signed = crypto.signed_part(match_log.receipt(entry, sealed))
    # A withheld entry has no signature. Those of later entries and of the file cover its hash.
    if not (withheld or crypto.is_signed(public_keys[sealed.key_id], sealed.signature, signed)):
        raise Altered(UNSIGNED)
    if entry.step != match_log.step + is_step(entry):
        raise Altered(MISNUMBERED, step=entry.step)


def check_request(match_log: MatchLog, entry: pb.Entry, *, withheld: bool = False) -> None:
    kind = entry.WhichOneof("input")
    if (kind == "opening") == bool(match_log.stored):
        raise Altered(CREATED_TWICE)
    seats = match_log.seats if kind in FROM_SEATS else ("",)
    if entry.seat not in seats or bool(entry.judge) != (kind in FROM_JUDGES):
        raise Altered(WRONG_SENDER)
    waiting = match_log.standing.status == pb.STATUS_WAITING
    if kind == "join" and not (waiting and _is_awaited(match_log, entry.seat)):
        raise Altered(LATE_JOIN, seat=entry.seat)
    if kind == "act" and not entry.act.reason.strip():
        raise Altered(NO_REASON)
    # It would take time from a seat.
    if (kind == "downtime" and entry.downtime <= 0) or entry.excused < 0:
        raise Altered(NO_DOWNTIME)
    if (
        kind in FROM_SEATS
        and not withheld
        and entry.request_digest != seat_digest(match_log.match_id, entry)
    ):
        raise Altered(SWAPPED, seat=entry.seat)


def _is_awaited(match_log: MatchLog, seat: str) -> bool:
    return seat not in match_log.joins and seat not in seats_out(match_log.standing)


def seat_digest(match_id: str, entry: pb.Entry) -> bytes:
    """The digest of the seat's request that an entry holds."""
    sender = (match_id, entry.seat, entry.key)
    if entry.HasField("join"):
        join = entry.join
        return crypto.join_digest(*sender, join.random, join.deck_list, join.first)
    if entry.HasField("call"):
        return crypto.call_digest(*sender, entry.call.message)
    if entry.HasField("orders"):
        return crypto.orders_digest(*sender, entry.orders)
    if entry.HasField("proposing"):
        step = 0 if entry.proposing.step_omitted else entry.proposing.step
        return crypto.proposal_digest(*sender, entry.proposing.kind, step)
    if entry.HasField("proposal_answer"):
        answer = entry.proposal_answer
        return crypto.answer_digest(*sender, answer.proposal_id, answer.accept)
    return crypto.move_digest(*sender, entry.submission.decision_id, entry.submission.move)

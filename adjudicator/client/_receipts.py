"""Checks receipts, and keeps them where `adjudicator verify --receipt` can read them."""

import os
from collections.abc import Mapping
from pathlib import Path

from google.protobuf.json_format import MessageToJson

from adjudicator import v1 as pb
from adjudicator.client._errors import BadReceipt
from adjudicator.record import crypto


class ReceiptFile:
    """JSON Lines. Each line is one write, so seats and processes may share a file."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path).absolute()
        # Fail now, not after a move has been made.
        self._path.open("ab").close()

    def append(self, receipt: pb.Receipt) -> None:
        with self._path.open("ab") as file:
            file.write(MessageToJson(receipt, indent=None).encode() + b"\n")


def check_receipt(
    receipt: pb.Receipt,
    match: pb.MatchInfo,
    request_digest: bytes,
    keys: Mapping[str, bytes],
    *,
    pinned: bool,
) -> None:
    if pinned and receipt.key_id not in keys:
        raise BadReceipt(
            f"is not signed with a pinned key, but names the key {receipt.key_id[:64]!r}; "
            "the key may have been rotated, so ask the organiser for public-key.pem again",
            receipt,
        )
    key = keys.get(receipt.key_id, b"")
    if not crypto.is_signed(key, receipt.signature, crypto.signed_part(receipt)):
        raise BadReceipt("is not signed with the server's key", receipt)
    if (receipt.match_id, receipt.seed_commitment) != (match.id, match.seed_commitment):
        raise BadReceipt("is for another match or another seed", receipt)
    if receipt.request_digest != request_digest:
        raise BadReceipt("is for a request other than the one sent", receipt)

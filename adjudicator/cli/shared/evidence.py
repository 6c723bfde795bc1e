"""Reads the files that `verify` is given beside a record: public keys, receipts and checkpoints."""

import json
import re
from contextlib import suppress
from itertools import groupby, islice, zip_longest
from pathlib import Path
from typing import Final

from cryptography.exceptions import UnsupportedAlgorithm
from google.protobuf.json_format import ParseDict, ParseError

from adjudicator import v1 as pb
from adjudicator.catalog.files import UnreadableFile, read_bytes
from adjudicator.decklists.charset import decode
from adjudicator.engine.errors import InvalidInput
from adjudicator.record import crypto, signed_notes

MAX_RECEIPTS_BYTES: Final = 256 << 20
MAX_RECEIPTS: Final = 1_000_000
# In characters. A receipt has about 400.
MAX_RECEIPT: Final = 10_000
MAX_KEYS_BYTES: Final = 16 << 10
MAX_CHECKPOINTS_BYTES: Final = 4 << 20
MAX_CHECKPOINT_FILES: Final = 10_000
# Brackets and commas too, for receipts that were gathered into a list; and the byte order marks
# of files that were joined.
_BETWEEN: Final = re.compile(r"[\s\[\],\ufeff]*")
# A signature's line, whose dash Notepad or PowerShell may have put through another code page.
_SIGNATURE: Final = re.compile(r"\A[^\sA-Za-z0-9]{1,3}+ ?(?=\S+ [A-Za-z0-9+/=]{88,}\Z)")


def read_keys(path: Path) -> dict[str, bytes]:
    try:
        lines = decode(read_bytes(path, MAX_KEYS_BYTES)).splitlines()
        return crypto.read_public_keys("\n".join(filter(None, map(str.strip, lines))).encode())
    except (InvalidInput, ValueError, UnsupportedAlgorithm):
        raise UnreadableFile(
            f"{path}: expected an Ed25519 public key in PEM, such as the server's public-key.pem"
        ) from None


def read_checkpoints(path: Path) -> list[bytes]:
    """The signed notes in a file, or in the folder that a client kept them in."""
    paths = [path]
    if path.is_dir():
        paths = sorted(islice(path.glob("*.checkpoint"), MAX_CHECKPOINT_FILES + 1))
        if not 0 < len(paths) <= MAX_CHECKPOINT_FILES:
            raise UnreadableFile(f"{path}: expected 1 to {MAX_CHECKPOINT_FILES} .checkpoint files")
    notes = []
    for each in paths:
        try:
            notes += _notes(decode(read_bytes(each, MAX_CHECKPOINTS_BYTES)))
        except InvalidInput as error:
            raise UnreadableFile(f"{each}: {error}") from None
    return notes


def _notes(text: str) -> list[bytes]:
    """An editor or a mail program may have changed the spacing, which the signature covers."""
    typed = filter(None, map(str.strip, text.replace("\ufeff", "").splitlines()))
    lines = (_SIGNATURE.sub("— ", line) for line in typed)
    parts = ["\n".join(part) for _, part in groupby(lines, lambda line: line.startswith("—"))]
    pairs = zip_longest(parts[::2], parts[1::2], fillvalue="")
    notes = [f"{said}\n\n{signatures}\n".encode(errors="replace") for said, signatures in pairs]
    for note in notes or [b""]:
        # With no key, only its form is checked.
        with suppress(signed_notes.Unsigned):
            signed_notes.read_checkpoint(note, ())
    return notes


def read_receipts(path: Path) -> list[pb.Receipt]:
    """JSON Lines, though a receipt that was pretty-printed over several lines is read too."""
    try:
        text = decode(read_bytes(path, MAX_RECEIPTS_BYTES))
    except InvalidInput as error:
        raise UnreadableFile(f"{path}: {error}") from None
    receipts: list[pb.Receipt] = []
    end, decoder = 0, json.JSONDecoder()
    while (gap := _BETWEEN.match(text, end)) and (start := gap.end()) < len(text):
        if len(receipts) == MAX_RECEIPTS:
            raise UnreadableFile(f"{path}: more than {MAX_RECEIPTS} receipts")
        try:
            fields, length = decoder.raw_decode(text[start : start + MAX_RECEIPT])
            receipts.append(_receipt(fields))
            end = start + length
        except (ValueError, TypeError, ParseError, RecursionError) as error:
            cause = str(error)
            if isinstance(error, json.JSONDecodeError):
                cut = f" within {MAX_RECEIPT} characters" if len(text) - start > MAX_RECEIPT else ""
                cause = f"not valid JSON{cut}: {error.msg}"
            line = text.count("\n", 0, start) + 1
            raise UnreadableFile(f"{path}:{line}: not a receipt: {cause}") from None
    return receipts


def _receipt(fields: object) -> pb.Receipt:
    if not isinstance(fields, dict):
        raise ValueError("expected a JSON object on each line")
    # Protobuf crashes on looking up a name that holds half a surrogate pair.
    named = {name: value for name, value in fields.items() if name.isascii()}
    receipt = ParseDict(named, pb.Receipt(), ignore_unknown_fields=True)
    if not (receipt.match_id and receipt.signature):
        raise ValueError("it has no match id or no signature")
    return receipt

"""The signed head of a log's Merkle tree, as C2SP's `tlog-checkpoint` and `signed-note` specify."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import sha256
from typing import Final, NamedTuple

from adjudicator.engine.errors import InvalidInput
from adjudicator.record.crypto import Signer, is_signed

# Room for the 16 signatures that a verifier must accept, of the largest kind.
MAX_BYTES: Final = 128 << 10

_ED25519: Final = b"\x01"
_BASE64: Final = r"(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"
_SIGNATURE: Final = re.compile(rf"— ([^\s+]+) ({_BASE64})")
# Lines after the third are extensions, which are signed and otherwise ignored.
_TEXT: Final = re.compile(r"(.+)\n(0|[1-9][0-9]{0,18})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")


class Checkpoint(NamedTuple):
    # Names the log. It is also the name of the key that signs it.
    origin: str
    size: int
    root: bytes


class Unsigned(InvalidInput):
    """A note that is well formed, but that no known key has signed."""


def write_checkpoint(checkpoint: Checkpoint, signer: Signer) -> bytes:
    origin, size, root = checkpoint
    text = f"{origin}\n{size}\n{b64encode(root).decode()}\n".encode()
    signature = b64encode(_key_id(origin, signer.public_key) + signer.sign(text)).decode()
    return text + f"\n— {origin} {signature}\n".encode()


def read_checkpoint(note: bytes, public_keys: Iterable[bytes]) -> Checkpoint:
    """Raises `Unsigned`, or `InvalidInput` for what is no checkpoint."""
    text, signatures = _split(note)
    if not (lines := _TEXT.fullmatch(text)):
        raise InvalidInput("not a checkpoint: expected an origin, a size and a root, a line each")
    _check_signatures(text, signatures, lines[1], public_keys)
    return Checkpoint(lines[1], int(lines[2]), b64decode(lines[3]))


def _key_id(key_name: str, public_key: bytes) -> bytes:
    return sha256(f"{key_name}\n".encode() + _ED25519 + public_key).digest()[:4]


def _split(note: bytes) -> tuple[str, list[tuple[str, bytes]]]:
    if len(note) > MAX_BYTES:
        raise InvalidInput(f"not a checkpoint: it has more than {MAX_BYTES} bytes")
    try:
        whole = note.decode()
    except UnicodeDecodeError:
        raise InvalidInput("not a checkpoint: it is not UTF-8") from None
    if re.search(r"[\x00-\x09\x0b-\x1f]", whole):
        raise InvalidInput("not a checkpoint: it has control characters, or Windows line ends")
    text, blank, signed = whole.rpartition("\n\n")
    lines = [_SIGNATURE.fullmatch(line) for line in signed.removesuffix("\n").split("\n")]
    if not (blank and signed.endswith("\n") and all(lines)):
        raise InvalidInput("not a checkpoint: expected an empty line and then signature lines")
    return f"{text}\n", [(line[1], b64decode(line[2])) for line in lines if line]


def _check_signatures(
    text: str, signatures: list[tuple[str, bytes]], key_name: str, public_keys: Iterable[bytes]
) -> None:
    """Other signatures, such as a witness's, are ignored."""
    known = {(key_name, _key_id(key_name, key)): key for key in public_keys}
    verdicts = [
        is_signed(known[name, signature[:4]], signature[4:], text.encode())
        for name, signature in signatures
        if (name, signature[:4]) in known
    ]
    if not (verdicts and all(verdicts)):
        raise Unsigned("the checkpoint is not signed with this key")

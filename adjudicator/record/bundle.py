"""A bundle: one signed file with all that a replay and an audit need."""

import re
from difflib import SequenceMatcher
from typing import Final, NamedTuple

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.engine.errors import Malformed
from adjudicator.record import proof
from adjudicator.record.ledger import Ledger, Link
from adjudicator.record.pinning import Pinned, unpin

MAGIC: Final = b"adjudicator.bundle\n"
SIGNATURE_BYTES: Final = 64
MAX_BYTES: Final = 256 << 20
# How a serialised `Bundle` begins: its format version and its key id.
_HEADER: Final = re.compile(rb"(?s)\x08.\x12\x10[0-9a-f]{16}\x1a")
_ENTRY_TAG: Final = pb.Bundle.ENTRIES_FIELD_NUMBER << 3 | 2


def write_bundle(ledger: Ledger, definitions: bytes, signer: proof.Signer) -> bytes:
    """The magic line, a `Bundle`, and a signature over both."""
    bundle = pb.Bundle(
        format_version=proof.FORMAT_VERSION,
        key_id=signer.key_id,
        match_id=ledger.match_id,
        definitions=definitions,
        entries=ledger.stored,
    )
    signed = MAGIC + bundle.SerializeToString()
    return signed + signer.sign(signed)


def check_is_bundle(data: bytes) -> None:
    """Raise `Malformed` only for what is plainly something else. A damaged bundle is a bundle."""
    head = data[: len(MAGIC)]
    alike = SequenceMatcher(None, head, MAGIC[: len(head)]).ratio() > 0.8
    if not data or not (alike or _HEADER.search(data[:256])):
        raise Malformed("not a bundle; `adjudicator export` writes one")


def check_format(bundle: pb.Bundle) -> None:
    if bundle.format_version > proof.FORMAT_VERSION:
        raise Malformed(
            f"the bundle has format version {bundle.format_version}, and this version of "
            f"Adjudicator reads {proof.FORMAT_VERSION}; use a newer one"
        )


def parse(data: bytes) -> pb.Bundle | None:
    """The message in a file that is laid out as it should be. Its signature is not checked."""
    try:
        body = data[len(MAGIC) : -SIGNATURE_BYTES]
        return pb.Bundle.FromString(body) if data.startswith(MAGIC) else None
    except DecodeError:
        return None


class Salvage(NamedTuple):
    bundle: pb.Bundle
    # Where in the file each entry ends.
    ends: list[int]


def salvage(data: bytes) -> Salvage:
    """The fields of a damaged file, up to the first that can't be read."""
    bundle, ends, start = pb.Bundle(), [], len(MAGIC)
    while (end := _field_end(data, start)) is not None:
        try:
            bundle.MergeFromString(data[start:end])
        except DecodeError:
            break
        if data[start] == _ENTRY_TAG:
            ends.append(end)
        elif ends:
            break
        start = end
    return Salvage(bundle, ends)


def _field_end(data: bytes, start: int) -> int | None:
    """Each field of a `Bundle` is a one-byte tag and a varint: its value, or else its length."""
    number = 0
    for place, byte in enumerate(data[start + 1 : start + 6]):
        number |= (byte & 0x7F) << 7 * place
        if byte < 0x80:
            end = start + 2 + place + (number if data[start] & 7 == 2 else 0)
            return end if end <= len(data) else None
    return None


def read_log(data: bytes) -> tuple[Ledger, Pinned]:
    """For a replay, which has no key: the hashes show damage, but not who wrote the file."""
    check_is_bundle(data)
    damaged = Malformed("the bundle is damaged; `adjudicator verify` says where")
    bundle = parse(data)
    if bundle is None:
        raise damaged
    check_format(bundle)
    try:
        links = [Link.read(stored) for stored in bundle.entries]
        ledger, pinned = Ledger(links[0].entry), unpin(bundle.definitions)
        intact = pinned.hash == ledger.opening.definitions_hash
        for link in links:
            chained = proof.entry_hash(ledger.opening.salt, ledger.head, link.sealed.entry)
            intact &= link.sealed.hash == chained
            ledger.add(link)
    except Exception as error:
        raise damaged from error
    if not intact:
        raise damaged
    return ledger, pinned

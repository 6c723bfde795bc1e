"""A bundle: one signed file with all that a replay and an audit need."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Final, NamedTuple

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.legality import check_pick_count
from adjudicator.record import crypto, pinning, private_parts
from adjudicator.record.formats import NEWEST
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.pinning import Pinned, unpin

MAGIC: Final = b"adjudicator.bundle\n"
MAX_BYTES: Final = 256 << 20
# Parsed, protobuf can take 60 times its size, so these are checked on the bytes.
MAX_ENTRIES: Final = 100_000
MAX_ENTRY_BYTES: Final = 2 << 20
# How a serialised `Bundle` begins: its format version and its key id.
_HEADER: Final = re.compile(rb"(?s)\x08.\x12\x10[0-9a-f]{16}\x1a")
_ENTRY_TAG: Final = pb.Bundle.ENTRIES_FIELD_NUMBER << 3 | 2
_DEFINITIONS_TAG: Final = pb.Bundle.DEFINITIONS_FIELD_NUMBER << 3 | 2
_MAX_FIELDS: Final = MAX_ENTRIES + len(pb.Bundle.DESCRIPTOR.fields) - 1


def write_bundle(
    match_log: MatchLog,
    definitions: bytes,
    signer: crypto.Signer,
    entries: Iterable[bytes] | None = None,
) -> bytes:
    """The magic line, a `Bundle`, and a signature over both. `entries` is a copy of the log's."""
    bundle = pb.Bundle(
        format_version=match_log.format.version,
        key_id=signer.key_id,
        match_id=match_log.match_id,
        definitions=definitions,
        entries=match_log.stored if entries is None else entries,
    )
    signed = MAGIC + bundle.SerializeToString()
    return signed + signer.sign(signed)


def check_is_bundle(data: bytes) -> None:
    """Refuse only what is plainly something else. A damaged bundle is a bundle."""
    head = data[: len(MAGIC)]
    alike = SequenceMatcher(None, head, MAGIC[: len(head)]).ratio() > 0.8
    if not data or not (alike or _HEADER.search(data[:256])):
        raise InvalidInput("not a bundle; `adjudicator export` writes one")


def check_format(bundle: pb.Bundle) -> None:
    if bundle.format_version > NEWEST.version:
        raise InvalidInput(
            f"the bundle has format version {bundle.format_version}, and this version of "
            f"Adjudicator reads {NEWEST.version}; use a newer one"
        )


def parse(data: bytes) -> pb.Bundle | None:
    """The message in a file that is laid out as it should be. Its signature is not checked.

    Raises `InvalidInput` if it is over a limit.
    """
    signed = memoryview(data)[: -crypto.SIGNATURE_BYTES]
    last = max((end for _, end in _fields(signed)), default=len(MAGIC))
    if not data.startswith(MAGIC) or last != len(signed):
        return None
    try:
        return pb.Bundle.FromString(data[len(MAGIC) : last])
    except DecodeError:
        return None


class ReadablePart(NamedTuple):
    bundle: pb.Bundle
    # Where in the file each entry ends.
    ends: list[int]


def readable_part(data: bytes) -> ReadablePart:
    """The fields of a damaged file, up to the first that can't be read."""
    bundle = pb.Bundle()
    ends: list[int] = []
    with suppress(DecodeError, InvalidInput):
        for start, end in _fields(memoryview(data)):
            bundle.MergeFromString(data[start:end])
            if data[start] == _ENTRY_TAG:
                ends.append(end)
            elif ends:
                break
    return ReadablePart(bundle, ends)


def _fields(data: memoryview) -> Iterator[tuple[int, int]]:
    """Where each field starts and ends, up to the first that is cut short or of no such form."""
    start, count = len(MAGIC), 0
    while (end := _field_end(data, start)) is not None:
        if (count := count + 1) > _MAX_FIELDS:
            raise InvalidInput(f"the bundle has more than {MAX_ENTRIES} entries")
        # Five bytes at most are the field's tag and length.
        limit = pinning.MAX_BYTES if data[start] == _DEFINITIONS_TAG else MAX_ENTRY_BYTES
        if end - start - 5 > limit:
            part = "definitions" if data[start] == _DEFINITIONS_TAG else "an entry"
            raise InvalidInput(f"the bundle has {part} of more than {limit} bytes")
        yield start, end
        start = end


def _field_end(data: memoryview, start: int) -> int | None:
    """Each field of a `Bundle` is a one-byte tag and a varint: its value, or else its length."""
    if start >= len(data) or data[start] & 0x87 not in (0, 2):
        return None
    number = 0
    for place, byte in enumerate(data[start + 1 : start + 6]):
        number |= (byte & 0x7F) << 7 * place
        if byte < 0x80:
            end = start + 2 + place + (number if data[start] & 7 == 2 else 0)
            return end if end <= len(data) else None
    return None


def read_log(data: bytes) -> tuple[MatchLog, Pinned]:
    """For a replay, which has no key: the hashes show damage, but not who wrote the file."""
    check_is_bundle(data)
    damaged = InvalidInput("the bundle is damaged; `adjudicator verify` says where")
    bundle = parse(data)
    if bundle is None:
        raise damaged
    check_format(bundle)
    try:
        match_log, pinned = (
            MatchLog.for_stored(Link.read(bundle.entries[0])),
            unpin(bundle.definitions),
        )
        if pinned.hash != match_log.opening.definitions_hash:
            raise damaged
        if pinned.definitions.seats != match_log.seats:
            raise damaged
        # One at a time, so that only the last is in memory.
        for link in map(Link.read, bundle.entries):
            chained = crypto.entry_hash(match_log.opening.salt, match_log.head, link.sealed.entry)
            if link.sealed.hash != chained or link.entry.seat not in ("", *match_log.seats):
                raise damaged
            if not private_parts.is_intact(
                link.entry, link.sealed, match_log.format, match_log.orders
            ):
                raise damaged
            check_pick_count(len(link.entry.submission.move.picks))
            match_log.add(link)
    except InvalidInput:
        raise
    except Exception as error:
        raise damaged from error
    return match_log, pinned

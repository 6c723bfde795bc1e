"""What only an entry's sender and the judges may read, kept apart from the bytes that are hashed.

The hashed bytes hold a commitment in its place. So a copy of the log can withhold a private part,
and every hash stays as it was. To make more of an entry private, give `PrivatePart` a field for it,
and name that in `is_private`, `split` and `restore`.
"""

from collections.abc import Container, Iterable, Iterator

from adjudicator import v1 as pb
from adjudicator.record import crypto
from adjudicator.record.formats import Format


def is_private(entry: pb.Entry, format: Format, seats_with_orders: Container[str]) -> bool:
    kind = entry.WhichOneof("input")
    if kind == "submission":
        # All of them, or those that an order made would stand out.
        return entry.seat in seats_with_orders
    return kind == "orders" or (kind == "call" and format.private_calls)


def split(entry: pb.Entry) -> tuple[pb.Entry, pb.PrivatePart]:
    """What every copy shows of an entry, and the rest."""
    private = pb.PrivatePart(key=entry.key, request_digest=entry.request_digest)
    (public := pb.Entry()).CopyFrom(entry)
    public.key, public.request_digest = "", b""
    match entry.WhichOneof("input"):
        case "call":
            private.message, public.call.message = entry.call.message, ""
        case "orders":
            private.orders.CopyFrom(entry.orders)
            public.orders.Clear()
        case "submission":
            private.by_order = entry.submission.by_order
            public.submission.ClearField("by_order")
    return public, private


def restore(entry: pb.Entry, private_part: bytes) -> None:
    """Make whole an entry that was read from its hashed bytes."""
    private = pb.PrivatePart.FromString(private_part)
    entry.key, entry.request_digest = private.key, private.request_digest
    match entry.WhichOneof("input"):
        case "call":
            entry.call.message = private.message
        case "orders":
            entry.orders.CopyFrom(private.orders)
        case "submission":
            entry.submission.by_order = private.by_order


def commit(entry: pb.Entry, salt: bytes) -> tuple[pb.Entry, bytes]:
    """Give an entry its commitment, and return what to hash and the private part to store."""
    public, private = split(entry)
    private.salt = salt
    private_part = private.SerializeToString(deterministic=True)
    entry.commitment = public.commitment = crypto.private_commitment(private_part)
    return public, private_part


def is_withheld(entry: pb.Entry, sealed: pb.SealedEntry) -> bool:
    return bool(entry.commitment) and not sealed.private_part


def withhold(sealed: pb.SealedEntry) -> bytes:
    """The signature goes too: it covers the request's digest, so it could confirm a guess."""
    return pb.SealedEntry(
        format_version=sealed.format_version,
        entry=sealed.entry,
        hash=sealed.hash,
        key_id=sealed.key_id,
    ).SerializeToString()


def copy_for(seats: Container[str], stored: Iterable[bytes]) -> Iterator[bytes]:
    """A log's entries for a reader who sat in these seats, or in none."""
    for data in stored:
        sealed = pb.SealedEntry.FromString(data)
        of_another = sealed.private_part and pb.Entry.FromString(sealed.entry).seat not in seats
        yield withhold(sealed) if of_another else data


def is_intact(
    entry: pb.Entry, sealed: pb.SealedEntry, format: Format, seats_with_orders: Container[str]
) -> bool:
    """Whether the entry has a private part just if it should, and the one that it commits to."""
    if not is_private(entry, format, seats_with_orders):
        return not (entry.commitment or sealed.private_part)
    public = pb.Entry.FromString(sealed.entry)
    # Or two copies of one entry could say different things.
    if split(public)[0] != public:
        return False
    if is_withheld(entry, sealed):
        return not sealed.signature
    return entry.commitment == crypto.private_commitment(sealed.private_part)

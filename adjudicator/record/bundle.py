"""A bundle: one signed file with all that a replay and an audit need."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.record import proof
from adjudicator.record.ledger import Ledger

MAGIC: Final = b"adjudicator.bundle\n"
SIGNATURE_BYTES: Final = 64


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

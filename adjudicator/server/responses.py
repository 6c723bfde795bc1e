"""Puts responses together from parts that are serialised already, such as a step's update."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.matches.live import Answer

WITH_LENGTH: Final = 2


def field(number: int, data: bytes) -> bytes:
    """A field with a number below 16 that holds a message, in protobuf's wire format."""
    head, length = [number << 3 | WITH_LENGTH], len(data)
    while length >= 0x80:
        head.append(length & 0x7F | 0x80)
        length >>= 7
    head.append(length)
    return bytes(head) + data


def acknowledgement(kind: type[pb.SubmitMoveResponse | pb.PlayResponse], answer: Answer) -> bytes:
    """A response with the receipt of a move, and its refusal if it has one."""
    data = field(kind.RECEIPT_FIELD_NUMBER, answer.receipt.SerializeToString())
    outcome = answer.entry_view.entry.outcome
    if outcome.HasField("refusal"):
        data += field(kind.REFUSAL_FIELD_NUMBER, outcome.refusal.SerializeToString())
    return data

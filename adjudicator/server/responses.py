"""The answer to a move, put together from parts that are serialised already."""

from adjudicator import v1 as pb
from adjudicator.matches.live import Answer
from adjudicator.record.wire import field


def acknowledgement(kind: type[pb.SubmitMoveResponse | pb.PlayResponse], answer: Answer) -> bytes:
    """A response with the receipt of a move, and its refusal if it has one."""
    data = field(kind.RECEIPT_FIELD_NUMBER, answer.receipt.SerializeToString())
    outcome = answer.entry_view.entry.outcome
    if outcome.HasField("refusal"):
        data += field(kind.REFUSAL_FIELD_NUMBER, outcome.refusal.SerializeToString())
    return data

"""What the client raises."""

from collections.abc import Iterable

import grpc

from adjudicator import v1 as pb
from adjudicator.record.wire import ERROR_TRAILER


class ClientError(Exception):
    """The base of the others."""


class Refused(ClientError):
    """The rules don't allow the move. The attempt is logged, and the table is unchanged."""

    def __init__(self, refusal: pb.Refusal, receipt: pb.Receipt) -> None:
        super().__init__(f"{refusal.message.en} [{refusal.rule}]")
        self.rule = refusal.rule
        self.message = refusal.message
        self.receipt = receipt


class IllegalDeck(ClientError):
    """The deck is missing or can't be played. The seat has not joined, and may try again."""

    def __init__(self, problems: Iterable[pb.DeckProblem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(_described, self.problems)))


def _described(problem: pb.DeckProblem) -> str:
    place = f"line {', '.join(map(str, problem.lines))}: " if problem.lines else ""
    return f"{place}{problem.message.en} [{problem.rule}]"


class ServiceError(ClientError):
    """The call failed, or the server stayed out of reach for longer than the client waits.

    `reason` is a code that never changes, and `message` has plain words in both languages. An
    error that the server didn't explain has an empty `reason`, and its own text as the words.
    """

    def __init__(
        self, code: grpc.StatusCode, details: str, detail: pb.ErrorDetail | None = None
    ) -> None:
        super().__init__(details)
        self.code = code
        self.reason = detail.reason if detail else ""
        self.message = (
            detail.message if detail and detail.message.en else pb.Text(en=details, ja=details)
        )


def detail_of(error: grpc.aio.AioRpcError) -> pb.ErrorDetail | None:
    sent = (error.trailing_metadata() or grpc.aio.Metadata()).get(ERROR_TRAILER)
    return pb.ErrorDetail.FromString(sent) if isinstance(sent, bytes) else None


class BadReceipt(ClientError):
    """The server's receipt doesn't prove what was sent. Keep it and show it to a judge."""

    def __init__(self, cause: str, receipt: pb.Receipt) -> None:
        super().__init__(f"the receipt for step {receipt.step} {cause}")
        self.receipt = receipt


class BadCheckpoint(ClientError):
    """A tournament's log is not what the server said before. Show `checkpoints` to a judge."""

    def __init__(self, cause: str, checkpoints: Iterable[str]) -> None:
        super().__init__(f"the tournament's checkpoint {cause}")
        self.checkpoints = list(checkpoints)

"""How much a request may hold. All are well above real use."""

from collections.abc import Mapping
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput

MAX_MESSAGE_BYTES: Final = 1 << 20
# The fields and list elements of a request, at any depth.
MAX_ITEMS: Final = 50_000
# A request with more is parsed by a worker thread. The widest move has fewer.
QUICK_ITEMS: Final = 1_100
MAX_KEY: Final = 128
MAX_RANDOM_BYTES: Final = 64
MAX_PICKS: Final = 256
MAX_NAME: Final = 128
MAX_CASE_MOVES: Final = 1_000
MAX_UNREAD_ANSWERS: Final = 16
MAX_BATCH: Final = 256
MAX_LABELS: Final = 16
# As many as a game may have.
MAX_STOPS: Final = 64
MAX_TEXT: Final = 2_000
MAX_ACT_BYTES: Final = 32_000
MAX_PAGE: Final = 500
# Of one row of a roster. `deck check` gives them all.
MAX_ROW_PROBLEMS: Final = 20
MAX_WAITING_DECK_LISTS: Final = 4


def at_most(field: str, size: int, limit: int) -> None:
    if size > limit:
        raise InvalidInput(f"{field} has a length of {size}, and the limit is {limit}").because(
            "too_long", limit=limit
        )


def check_items(count: int) -> None:
    if count > MAX_ITEMS:
        raise InvalidInput(f"a request may have {MAX_ITEMS} fields and list elements at most")


def check_key(key: str) -> None:
    if not key:
        raise InvalidInput("idempotency_key is required")
    at_most("idempotency_key", len(key), MAX_KEY)


def read_page_token(token: str) -> int:
    if token and not (token.isascii() and token.isdigit() and len(token) < 18):
        raise InvalidInput("page_token is not one that this server gave out")
    return int(token or 0)


def check_move(move: pb.Move) -> None:
    if not move.kind:
        raise InvalidInput("move.kind is required")
    at_most("move.kind", len(move.kind), MAX_NAME)
    at_most("move.picks", len(picks := move.picks), MAX_PICKS)
    for pick in picks[:]:
        at_most("a pick", max(len(pick.slot), len(pick.id)), MAX_NAME)


def check_submit(request: pb.SubmitMoveRequest) -> None:
    check_key(request.idempotency_key)
    check_move(request.move)


def check_labels(labels: Mapping[str, str], field: str = "labels") -> None:
    at_most(field, len(labels), MAX_LABELS)
    for name, value in labels.items():
        if not name:
            raise InvalidInput(f"{field} has an empty key")
        at_most(f"a key or value of {field}", max(len(name), len(value)), MAX_NAME)


def check_act(act: pb.Act) -> None:
    at_most("act.reason", len(act.reason), MAX_TEXT)
    at_most("act.correct.changes", len(act.correct.changes), MAX_PICKS)
    at_most("act, in bytes,", act.ByteSize(), MAX_ACT_BYTES)

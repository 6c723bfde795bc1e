"""How far a match's log may grow, so that a bundle always has room for it.

Play is held first, which leaves room for judges. Once the log is full it takes only what ends the
match and releases it.
"""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.decisions import CONCEDE
from adjudicator.engine.seats import Seat
from adjudicator.matches.errors import OverLimit
from adjudicator.record import bundle, pinning
from adjudicator.record.match_log import MatchLog
from adjudicator.referee.acts import is_void

# For each seat: refusals at one decision, and the size of all its refusals in the match.
MAX_REFUSALS: Final = 20
MAX_REFUSED_BYTES: Final = 8 << 20
HOLD_BYTES: Final = 128 << 20
# What is left of a bundle is for the few entries that a full log still takes.
FULL_BYTES: Final = bundle.MAX_BYTES - pinning.MAX_BYTES - 16 * bundle.MAX_ENTRY_BYTES
FULL_ENTRIES: Final = bundle.MAX_ENTRIES - 1_000
KEPT_ENTRIES: Final = 200
ENDING_ACTS: Final = ("declare", "void")


def why_no_more_refusals(match_log: MatchLog, seat: Seat) -> str:
    """Empty if the seat's next refused move is to be logged."""
    if match_log.refusals.get(seat, 0) >= MAX_REFUSALS:
        return f"seat {seat} has had {MAX_REFUSALS} moves refused for this decision"
    if match_log.refused_bytes.get(seat, 0) >= MAX_REFUSED_BYTES:
        return f"the refused moves of seat {seat} take {MAX_REFUSED_BYTES} bytes of the log"
    return ""


def limit_reached(match_log: MatchLog, max_entries: int) -> int:
    """The number of entries at which play is to be held, or 0 if it may go on."""
    count = len(match_log.stored)
    if count >= max_entries:
        return max_entries
    return count if match_log.size >= HOLD_BYTES else 0


def is_full(match_log: MatchLog) -> bool:
    return match_log.size >= FULL_BYTES or len(match_log.stored) >= FULL_ENTRIES


def takes_downtime(match_log: MatchLog) -> bool:
    """Even a full log does, but for the last places, which are kept for its end."""
    return len(match_log.stored) < bundle.MAX_ENTRIES - KEPT_ENTRIES


def check_room(match_log: MatchLog, entry: pb.Entry) -> None:
    """For what a seat or a judge sends."""
    if not is_full(match_log):
        return
    act = entry.act.WhichOneof("kind")
    if match_log.standing.status == pb.STATUS_FINISHED:
        # A tournament must be able to void a match that its series no longer needs.
        if act != "release" and (act != "void" or is_void(match_log.standing)):
            raise OverLimit(
                "the match's log is full; it can still be released and exported"
            ).because("log_full")
    elif act not in ENDING_ACTS and entry.submission.move.kind != CONCEDE:
        raise OverLimit(
            "the match's log is full; concede, void it or declare a result, and then export it"
        ).because("log_full")

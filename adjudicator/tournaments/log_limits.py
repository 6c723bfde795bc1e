"""How far a tournament's log may grow, so that an archive has room for it and for its matches.

Matches start and end without a request that could be refused. So room is kept for all that the
open tables may still play, and a full log takes only what brings the tournament to its end.
"""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.competition.series import MAX_MATCHES
from adjudicator.competition.tournament import Tournament
from adjudicator.matches.errors import OverLimit
from adjudicator.record import archive
from adjudicator.record.tournament_log import TournamentLog

# What is left of an archive is for the closing, and the other entries that a full log still takes.
FULL_BYTES: Final = archive.MAX_LOG_BYTES - (32 << 20)
FULL_ENTRIES: Final = archive.MAX_ENTRIES - 100_000
FULL_MATCHES: Final = archive.MAX_MEMBERS - 1_000
# A match is named, has its result, may be voided, and may end its series.
MATCH_ENTRIES: Final = 4
MATCH_BYTES: Final = 2 << 10
# Room has been kept for the first four. The others come only so many times.
ALWAYS_TAKEN: Final = (
    *("match", "result", "void", "series"),
    *("random", "drop", "judge_revoked", "closing", "release"),
)


def check_room(state: Tournament, log: TournamentLog, entry: pb.TournamentEntry) -> None:
    kind = entry.WhichOneof("kind")
    ends_table = (
        kind == "entered_result" and state.series_at(entry.round, entry.table) in state.open_tables
    )
    # The server reopens by itself when a ruling has raced with the closing.
    follows_match = entry.penalty.HasField("source") or (kind == "reopening" and not entry.judge)
    if not (kind in ALWAYS_TAKEN or ends_table or follows_match):
        check_not_full(state, log, len(entry.pairing.tables))


def check_not_full(state: Tournament, log: TournamentLog, new_tables: int = 0) -> None:
    to_come = MAX_MATCHES * (len(state.open_tables) + new_tables)
    for what, used, limit in (
        ("matches", len(state.matches) + to_come, FULL_MATCHES),
        ("entries", len(log) + MATCH_ENTRIES * to_come, FULL_ENTRIES),
        ("bytes", log.byte_count + MATCH_BYTES * to_come, FULL_BYTES),
    ):
        if used >= limit:
            raise OverLimit(
                f"the tournament's log is full, as it may hold {limit} {what}; finish its open "
                "tables, then close, release and export it"
            ).because("tournament_log_full")

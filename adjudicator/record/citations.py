"""What a tournament's log says of a match, worked out from the match's own log."""

from collections.abc import Iterator

from adjudicator import v1 as pb
from adjudicator.record import codec
from adjudicator.record.match_log import MatchLog, options_of


def cite(match_log: MatchLog, step: int) -> pb.TournamentEntry.Citation:
    return pb.TournamentEntry.Citation(step=step, entry_hash=match_log.link_at(step).sealed.hash)


def penalties(match_log: MatchLog) -> Iterator[pb.Entry]:
    return (entry for entry in match_log.acts_after(0) if entry.act.HasField("penalty"))


def result(match_log: MatchLog, step: int | None = None) -> pb.TournamentEntry.MatchResult:
    """How the match stood at a step, by default its last. It cites the step that made it so."""
    step = step or match_log.step
    stood = _outcome(match_log.entry_at(step))
    while step > 1 and _outcome(match_log.entry_at(step - 1)) == stood:
        step -= 1
    finished, result = stood
    cited = pb.TournamentEntry.MatchResult(source=cite(match_log, step), finished=finished)
    if finished:
        cited.result.CopyFrom(result)
        joins = {s: join for s, join in match_log.joins.items() if match_log.joined_at[s] <= step}
        first = codec.read_values(options_of(match_log.opening, joins)).get("first")
        cited.first = first if isinstance(first, str) else ""
        if match_log.opening.clocks.round_seconds:
            # A match that is in its game's time-up procedure has no round clock any more.
            cited.time_left = match_log.entry_at(step).outcome.standing.clock.round_left
    return cited


def _outcome(entry: pb.Entry) -> tuple[bool, pb.Result]:
    standing = entry.outcome.standing
    return standing.status == pb.STATUS_FINISHED, standing.result

"""What a judge's act would do, worked out by a referee of its own."""

from adjudicator import v1 as pb
from adjudicator.engine.seats import JUDGE
from adjudicator.referee import rewind, views
from adjudicator.referee.referee import Referee


def previewed(referee: Referee, judge: str, act: pb.Act, now: int) -> pb.PreviewActResponse:
    """`referee` is a new one, of a log that nothing adds to meanwhile."""
    match_log, definitions = referee.match_log, referee.definitions
    referee.resume()
    entry = pb.Entry(time=now, judge=judge, act=act)
    facts = referee.rule(entry)
    table = match_log.table(definitions)
    for fact in facts:
        table.apply(fact)
    sightings = rewind.sightings(match_log, definitions, act)
    response = pb.PreviewActResponse(step=match_log.step, sightings=sightings)
    entry_view = views.EntryView(entry, facts, referee.decision, definitions, table)
    views.write_update(response.update, entry_view, JUDGE)
    return response

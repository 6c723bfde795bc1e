"""Holds what the clients saw against the stored log. Each breach is a line of text."""

from collections import Counter
from dataclasses import dataclass, field

from adjudicator import v1 as pb
from adjudicator.audit.receipts import compare
from adjudicator.record.match_log import Link, is_accepted_move, is_step


@dataclass
class Seen:
    """What the clients of one match were told."""

    receipts: list[pb.Receipt] = field(default_factory=list)
    # The entry hashes of those receipts that came for a move, with no refusal.
    accepted: set[bytes] = field(default_factory=set)
    # The steps that came down a spectator's stream.
    watched: list[int] = field(default_factory=list)
    audit: pb.AuditMatchResponse = field(default_factory=pb.AuditMatchResponse)


def stored_logs(server):
    logs = {}
    query = "SELECT originator_id, state FROM stored_events ORDER BY originator_version"
    for originator, state in server.sql(query):
        logs.setdefault(originator, []).append(Link.read(bytes(state)))
    return {links[0].entry.opening.match_id: links for links in logs.values()}


def breaches(seen, logs, stderrs):
    for match_id in logs.keys() - seen.keys():
        yield f"match {match_id} is stored, and no client was told of it"
    for match_id in seen:
        found = _in_match(seen[match_id], logs[match_id]) if match_id in logs else ["not stored"]
        yield from (f"match {match_id}: {breach}" for breach in found)
    for stderr in stderrs:
        if "Traceback" in stderr:
            yield f"a server logged a traceback:\n{stderr[stderr.index('Traceback') :][:4000]}"


def _in_match(seen, links):
    entries = [link.entry for link in links]
    for mismatch in compare(seen.receipts, entries[0].opening, links).mismatches:
        yield f"a receipt is not in the log, at step {mismatch.step}: {mismatch.cause.en}"

    moves = [link for link in links if is_accepted_move(link.entry)]
    if sorted(link.sealed.hash for link in moves) != sorted(seen.accepted):
        yield f"the log's {len(moves)} accepted moves are not the {len(seen.accepted)} receipted"
    for seat, key in _repeated((entry.seat, entry.key) for entry in entries if entry.key):
        yield f"seat {seat}'s idempotency key {key} is logged twice"

    lapses = [entry for entry in entries if entry.HasField("timeout")]
    for decision in _repeated(entry.timeout.decision_id for entry in lapses):
        yield f"decision {decision} timed out twice"
    submissions = [link.entry.submission for link in moves]
    answered = [each.decision_id for each in submissions if each.move.kind != "concede"]
    # A time-out that holds the match leaves the decision open.
    lapsed = {entry.timeout.decision_id for entry in lapses if not entry.outcome.standing.hold}
    for decision in _repeated([*answered, *lapsed]):
        yield f"decision {decision} was settled twice"

    last = [entry for entry in entries if is_step(entry)][-1]
    if last.outcome.standing.status != pb.STATUS_FINISHED:
        yield "it has not ended"
    if not seen.watched or seen.watched != list(range(seen.watched[0], last.step + 1)):
        yield f"a stream of its {last.step} steps had a gap or a repeat: {seen.watched}"
    if (seen.audit.verdict, seen.audit.moves) != (pb.VERDICT_SOUND, len(moves)):
        yield f"it fails the audit, which counts {seen.audit.moves} moves: {seen.audit.problems}"


def _repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]

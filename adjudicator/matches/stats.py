"""What a match service has done since it started, for metrics."""

from collections import Counter
from dataclasses import dataclass, field

from adjudicator import v1 as pb


@dataclass
class Stats:
    # Stored entries by their input, such as "submission" or "timeout". A refusal is "refusal".
    entries: Counter[str] = field(default_factory=Counter)
    commits: int = 0
    commit_seconds: float = 0
    failed_commits: int = 0
    # Entries that were ruled again because another server had stored one first.
    lost_races: int = 0
    loads: int = 0
    # Matches held because their rulebook raised, looped or disagrees with the log.
    faults: int = 0

    def count(self, entry: pb.Entry) -> None:
        outcome = entry.outcome
        refused = outcome.HasField("refusal")
        self.entries["refusal" if refused else entry.WhichOneof("input") or ""] += 1
        self.faults += bool(outcome.fault)

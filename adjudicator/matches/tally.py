"""What a hall has done since it started, for metrics. Counting here costs a move next to nothing."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Tally:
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

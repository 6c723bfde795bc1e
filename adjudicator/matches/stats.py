"""What a match service has done since it started, as Prometheus metrics."""

from prometheus_client import CollectorRegistry, Counter, Summary

from adjudicator import v1 as pb


class Stats:
    def __init__(self) -> None:
        self.registry = CollectorRegistry()
        # By their input, such as "submission" or "timeout". A refused move is "refusal".
        self.entries = self._counter("entries", "Entries stored", "input")
        self.commit_seconds = Summary(
            "adjudicator_commit_seconds", "Time in commits", registry=self.registry
        )
        self.failed_commits = self._counter("failed_commits", "Commits that failed")
        self.lost_races = self._counter("lost_races", "Entries ruled again after another server's")
        self.loads = self._counter("match_loads", "Matches loaded from the store")
        self.faults = self._counter("rulebook_faults", "Matches held by a fault in their rulebook")

    def count(self, entry: pb.Entry) -> None:
        outcome = entry.outcome
        refused = outcome.HasField("refusal")
        self.entries.labels("refusal" if refused else entry.WhichOneof("input")).inc()
        if outcome.fault:
            self.faults.inc()

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"adjudicator_{name}", meaning, labels, registry=self.registry)

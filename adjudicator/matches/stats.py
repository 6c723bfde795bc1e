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

    def count(self, *entries: pb.Entry) -> None:
        """A commit's entries go together, since each change to a metric takes two locks."""
        inputs: list[str | None] = []
        for entry in entries:
            outcome = entry.outcome
            inputs.append("refusal" if outcome.HasField("refusal") else entry.WhichOneof("input"))
            if outcome.fault:
                self.faults.inc()
        for kind in set(inputs):
            self.entries.labels(kind).inc(inputs.count(kind))

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"adjudicator_{name}", meaning, labels, registry=self.registry)

"""Prometheus metrics. Calls only add to plain numbers, which a scrape then reads.

No label's value comes from a request.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Final

from prometheus_client import CollectorRegistry, GCCollector, PlatformCollector, ProcessCollector
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
    SummaryMetricFamily,
)
from prometheus_client.registry import Collector

from adjudicator.matches.service import MatchService

BOUNDS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)


class Metrics(Collector):
    def __init__(self, match_service: MatchService) -> None:
        self.calls: Counter[tuple[str, str]] = Counter()
        self.streams: Counter[str] = Counter()
        self.slowed_moves = 0
        self._match_service = match_service
        self._buckets: dict[str, list[int]] = defaultdict(lambda: [0] * (len(BOUNDS) + 1))
        self._seconds: dict[str, float] = defaultdict(float)

    def took(self, method: str, seconds: float) -> None:
        self._buckets[method][bisect_left(BOUNDS, seconds)] += 1
        self._seconds[method] += seconds

    def registry(self) -> CollectorRegistry:
        registry = CollectorRegistry()
        registry.register(self)
        for collector in (ProcessCollector, PlatformCollector, GCCollector):
            collector(registry=registry)
        return registry

    def collect(self) -> Iterator[Metric]:
        yield from self._of_calls()
        yield from self._of_the_matches()

    def _of_calls(self) -> Iterator[Metric]:
        calls = CounterMetricFamily(
            "adjudicator_calls", "Calls and streams that have ended", labels=["method", "code"]
        )
        for labels, count in self.calls.items():
            calls.add_metric(labels, count)
        yield calls
        seconds = HistogramMetricFamily(
            "adjudicator_call_seconds",
            "Time to answer a call, or a move on Play",
            labels=["method"],
        )
        for method, counts in self._buckets.items():
            buckets = zip([*map(str, BOUNDS), "+Inf"], accumulate(counts), strict=True)
            seconds.add_metric([method], list(buckets), self._seconds[method])
        yield seconds
        streams = GaugeMetricFamily("adjudicator_open_streams", "Open streams", labels=["method"])
        yield _filled(streams, self.streams)
        yield CounterMetricFamily(
            "adjudicator_slowed_moves",
            "Moves on Play held back by the call rate",
            self.slowed_moves,
        )

    def _of_the_matches(self) -> Iterator[Metric]:
        match_service, stats = self._match_service, self._match_service.stats
        entries = CounterMetricFamily("adjudicator_entries", "Entries stored", labels=["input"])
        yield _filled(entries, stats.entries)
        yield SummaryMetricFamily(
            "adjudicator_commit_seconds", "Time in commits", stats.commits, stats.commit_seconds
        )
        for name, meaning, count in [
            ("failed_commits", "Commits that failed", stats.failed_commits),
            ("lost_races", "Entries ruled again after another server's", stats.lost_races),
            ("match_loads", "Matches loaded from the store", stats.loads),
            ("rulebook_faults", "Matches held by a fault in their rulebook", stats.faults),
        ]:
            yield CounterMetricFamily(f"adjudicator_{name}", meaning, count)
        yield GaugeMetricFamily(
            "adjudicator_matches_in_memory", "Live matches", match_service.in_memory
        )
        yield GaugeMetricFamily(
            "adjudicator_store_up", "1 if the store takes writes", match_service.healthy
        )


def _filled(family: CounterMetricFamily | GaugeMetricFamily, counts: Mapping[str, int]) -> Metric:
    for label, count in counts.items():
        family.add_metric([label], count)
    return family

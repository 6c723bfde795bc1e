"""The server's Prometheus metrics. No label's value comes from a request."""

from typing import Final

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from adjudicator.matches.service import MatchService

BOUNDS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)

# Or every counter would bring a second series, with the time at which it was made.
prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]


class Metrics:
    def __init__(self, match_service: MatchService) -> None:
        self.registry = registry = CollectorRegistry()
        self.calls = Counter(
            "adjudicator_calls",
            "Calls and streams that have ended",
            ["method", "code"],
            registry=registry,
        )
        self.call_seconds = Histogram(
            "adjudicator_call_seconds",
            "Time to answer a call, or a move on a stream",
            ["method"],
            buckets=BOUNDS,
            registry=registry,
        )
        self.streams = Gauge(
            "adjudicator_open_streams", "Open streams", ["method"], registry=registry
        )
        self.slowed_moves = Counter(
            "adjudicator_slowed_moves",
            "Moves on a stream held back by the call rate",
            registry=registry,
        )
        in_memory = Gauge("adjudicator_matches_in_memory", "Live matches", registry=registry)
        in_memory.set_function(lambda: match_service.in_memory)
        store_up = Gauge("adjudicator_store_up", "1 if the store takes writes", registry=registry)
        store_up.set_function(lambda: match_service.healthy)
        registry.register(match_service.stats.registry)
        # The process, the platform and the garbage collector.
        registry.register(prometheus_client.REGISTRY)

"""What a scrape tells."""

import asyncio

from adjudicator import v1 as pb
from tests.conftest import ROOT
from tests.server.connect import post
from tests.server.operating import ANY_PORT, get, scrape, with_metrics
from tests.server.support import PASS, RawMatch, as_caller, eventually, fails, in_process, run


def test_calls_on_both_ports_are_counted(tmp_path):
    with with_metrics(tmp_path / "data") as server:
        match = RawMatch(server)
        decision = match.view().decision.id
        post(server, "GetMatch", match.tokens["a"], {"matchId": match.id})
        with fails("UNAUTHENTICATED", ""):
            match.view("nobody")
        submit = pb.SubmitMoveRequest(idempotency_key="k", decision_id=decision, move=PASS)
        requests = [pb.PlayRequest(watch={"match_id": match.id}), pb.PlayRequest(submit=submit)]
        list(match.stub.Play(iter(requests), **as_caller(match.tokens["a"])))
        watch = match.call("Watch", "spectator")
        next(watch)
        seen = scrape(server)
        assert seen["calls_total", "OK", "GetMatch"] == 2
        assert seen["calls_total", "UNAUTHENTICATED", "GetMatch"] == 1
        assert seen["call_seconds_bucket", "+Inf", "GetMatch"] == 3
        assert seen["call_seconds_count", "Play"] == seen["calls_total", "OK", "Play"] == 1
        assert seen["call_seconds_sum", "Play"] > 0
        assert (seen["open_streams", "Watch"], seen["open_streams", "Play"]) == (1, 0)
        assert seen["matches_in_memory",] == 1
        watch.cancel()
        eventually(lambda: scrape(server)["open_streams", "Watch"] == 0)
        assert scrape(server)["calls_total", "CANCELLED", "Watch"] == 1
        assert (get(server.metrics, "/")[0], get(server.web, "/metrics")[0]) == (404, 404)
        match.channel.close()
    assert server.stderr == ""


def test_the_match_services_stats_are_reported_and_every_metric_is_in_the_manual(tmp_path):
    async def main():
        async with in_process(tmp_path, metrics=ANY_PORT) as (server, _):
            stats = server.match_service.stats
            stats.count(pb.Entry(timeout={}))
            stats.commit_seconds.observe(1)
            stats.commit_seconds.observe(2)
            counters = (stats.failed_commits, stats.lost_races, stats.loads, stats.faults)
            for amount, counter in enumerate(counters, 4):
                counter.inc(amount)
            families = server.call_context.metrics.registry.collect()
            ours = [family for family in families if family.name.startswith("adjudicator_")]
            return await asyncio.to_thread(scrape, server), ours

    seen, families = run(main())
    names = ["commit_seconds_count", "commit_seconds_sum", "failed_commits_total"]
    names += ["lost_races_total", "match_loads_total", "rulebook_faults_total"]
    assert seen["entries_total", "timeout"] == 1
    assert [seen[name,] for name in names] == [2, 3, 4, 5, 6, 7]
    manual = (ROOT / "docs/operations.md").read_text()
    assert [family.name for family in families if f"`{family.name}" not in manual] == []

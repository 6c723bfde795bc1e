"""What bounds a match's log and the server's memory, and what keeps one match from the others."""

import asyncio

import pytest

from adjudicator import v1 as pb
from adjudicator.client import move
from adjudicator.matches import cache, service
from tests.matches.test_deadlines import sound
from tests.server.support import ILLEGAL, PASS, RawMatch, eventually, fails, in_process, run


@pytest.fixture
def on_a_server(tmp_path, database):
    """Runs `test(server)` on a thread, beside a server in this process."""

    async def main(test, **settings):
        async with in_process(tmp_path, database, **settings) as (server, _):
            await asyncio.to_thread(test, server)

    return lambda test, **settings: run(main(test, **settings))


def test_a_match_at_its_cap_is_held_and_can_still_be_ended(on_a_server):
    def test(server):
        conceded, declared = RawMatch(server), RawMatch(server)
        for match in (conceded, declared):
            match.submit("a", ILLEGAL)
            assert not match.submit("a", PASS).HasField("refusal")
            assert match.submit("b", PASS).refusal.rule == "match.held"
            assert match.view().hold == pb.HOLD_ENTRY_LIMIT
        for _ in range(19):
            conceded.submit("b", PASS)
        with fails("RESOURCE_EXHAUSTED", "is not logged"):
            conceded.submit("b", PASS)
        assert conceded.submit("b", move("concede")).update.result.winner == "a"
        assert declared.act(release_hold={}).update.status == pb.STATUS_RUNNING
        assert declared.act(declare="b").update.result.winner == "b"
        assert sound(conceded) and sound(declared)

    on_a_server(test, max_entries=5)


def test_finished_and_idle_matches_leave_memory_and_come_back(on_a_server, monkeypatch):
    for module in (service, cache):
        monkeypatch.setattr(module, "FINISHED_SECONDS", 0.05)

    def test(server):
        idle, watched, finished = (RawMatch(server) for _ in range(3))
        next(watch := watched.call("Watch", "b"))
        finished.submit("a", move("concede"))
        live = server.match_service.cache.matches
        eventually(lambda: finished.id not in live)
        assert idle.id in live
        monkeypatch.setattr(cache, "IDLE_SECONDS", 0.05)
        eventually(lambda: idle.id not in live)
        assert watched.id in live
        assert finished.view().result.winner == "b"
        assert [each.submit("a", PASS).receipt.step for each in (idle, watched)] == [4, 4]
        assert next(watch).update.step == 4

    on_a_server(test)


def test_a_rulebook_that_raises_holds_its_match_and_no_other(on_a_server):
    def test(server):
        broken, other = RawMatch(server), RawMatch(server)
        server.match_service.cache.matches[broken.id].referee.run.game.record = lambda fact: 1 / 0
        assert broken.submit("a", PASS).refusal.rule == "match.held"
        assert broken.view().hold == pb.HOLD_FAULT
        counted = server.match_service.stats.registry.get_sample_value
        assert counted("adjudicator_rulebook_faults_total") == 1
        assert not other.submit("a", PASS).HasField("refusal") and sound(other)
        broken.act(release_hold={})
        assert not broken.submit("a", PASS).HasField("refusal")

    on_a_server(test)


def test_text_that_a_database_cannot_hold_spoils_no_commit(server):
    odd = "a\x00b"
    match = RawMatch(server, creation={"players": {"a": odd}, "labels": {odd: odd}})
    listed = match.call("ListMatches", "organiser", labels={odd: odd}, player=odd).matches
    assert [each.match.id for each in listed] == [match.id]
    token = match.call("AddJudge", "organiser", name=odd, idempotency_key=odd).token
    assert match.act(token, note={}).update.judge == odd
    for call in ("GetMatch", "AuditMatch"):
        with fails("NOT_FOUND", "no match"):
            match.call(call, "organiser", match_id=odd)

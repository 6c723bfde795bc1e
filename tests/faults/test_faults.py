"""A short fault run, and proof that its checks can fail. `python -m tests.faults` is the long."""

import re
from dataclasses import replace

import pytest

from adjudicator import v1 as pb
from adjudicator.record.match_log import Link, is_accepted_move
from tests.faults import tournament
from tests.faults.checks import Seen, breaches, stored_logs
from tests.faults.faults import ONE_SERVER, QUICK
from tests.faults.run import fault_run
from tests.faults.tournament import tournament_run
from tests.server.support import ILLEGAL, PASS, RawMatch, eventually
from tests.tournaments.support import RawTournament


def test_no_move_is_lost_or_doubled(own_cluster, tmp_path):
    counts, found = fault_run(own_cluster, tmp_path, QUICK, matches=30, seed=1, move_cap=24)
    assert found == []
    assert counts["matches that pass the audit"] == 30
    assert counts["accepted moves in the log"] > 200
    assert min(counts["answers on Play"], counts["answers on PlayMany"]) > 20
    assert counts["matches timed out while their server was down"] > 0
    assert [counts[f"fault: {fault.name}"] for fault in QUICK] == [1] * len(QUICK)


@pytest.fixture(scope="module")
def honest(server):
    """A match with a move, a refusal, a time-out and a concession, and all that was seen of it."""
    clocks = {"decision_seconds": 0.5, "judge_decides_lateness": True}
    match = RawMatch(server, creation={"clocks": clocks})
    with match.channel:
        eventually(lambda: match.entries("timeout"))
        match.act(extend={"seconds": 600})
        match.act(release_hold={})
        answers = [match.submit("a", move) for move in (ILLEGAL, PASS, pb.Move(kind="concede"))]
        seen = Seen(
            [each.receipt for each in (*match.joined, *answers)],
            {each.receipt.entry_hash for each in answers if not each.HasField("refusal")},
            [update.step for update in match.replay("spectator")],
            match.call("AuditMatch", "organiser"),
        )
        return seen, match.log()


def first(links, kind):
    return next(link for link in links if link.entry.HasField(kind))


def the_move(links):
    return next(link for link in links if is_accepted_move(link.entry))


def under_another_key(link):
    copy = Link.read(link.stored)
    copy.entry.key = "another"
    return copy


@pytest.mark.parametrize(
    ("doctor", "breach"),
    [
        (lambda log: [e for e in log if e != the_move(log)], "a receipt is not in the log"),
        (lambda log: [e for e in log if e != first(log, "submission")], "a receipt is not in"),
        (lambda log: [*log, the_move(log)], "idempotency key .* twice"),
        (lambda log: [*log, under_another_key(the_move(log))], "3 accepted moves are not"),
        (lambda log: [*log, under_another_key(the_move(log))], "settled twice"),
        (lambda log: [*log, first(log, "timeout")], "timed out twice"),
        (lambda log: log[:-1], "has not ended"),
    ],
)
def test_a_doctored_log_is_a_breach(honest, doctor, breach):
    seen, log = honest
    assert list(breaches({"m": seen}, {"m": log}, [""])) == []
    assert re.search(breach, "\n".join(breaches({"m": seen}, {"m": doctor(log)}, [""])))


def test_the_other_breaches(honest):
    seen, log = honest

    def only(seen, logs, stderr=""):
        [breach] = breaches({"m": seen}, logs, [stderr])
        return breach

    assert "not stored" in only(seen, {})
    assert "no client was told" in only(seen, {"m": log, "n": log})
    assert "traceback" in only(seen, {"m": log}, "Traceback (most recent call last):")
    altered = pb.AuditMatchResponse(verdict=pb.VERDICT_ALTERED, moves=seen.audit.moves)
    assert "fails the audit" in only(replace(seen, audit=altered), {"m": log})
    for watched in ([1, *seen.watched], [1, *seen.watched[2:]], seen.watched[:-1]):
        assert "gap or a repeat" in only(replace(seen, watched=watched), {"m": log})


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_tournament_ends_with_the_standings_that_its_matches_imply(store, request, tmp_path):
    cluster = request.getfixturevalue("cluster") if store == "postgres" else None
    # The long run also restarts the database.
    faults = [fault for fault in QUICK if fault.victim is not None] if cluster else ONE_SERVER
    counts, found = tournament_run(cluster, tmp_path / "run", faults, players=5, seed=1, rounds=1)
    assert found == []
    assert (counts["faults"], counts["matches"] >= 4) == (2, True)


def test_a_doctored_tournament_is_a_breach(own_server):
    event = RawTournament(own_server, 2, best_of=3)
    event.finish(event.pair())
    view, logs = event.view(), stored_logs(own_server)
    assert list(tournament.breaches(view, logs)) == []
    first, second = logs
    lost, doubled = {first: logs[first]}, logs | {"again": logs[second]}
    for doctored in (lost, doubled):
        assert "not those that the tournament names" in next(tournament.breaches(view, doctored))
    view.standings[1].points = 1
    assert "the matches imply" in next(tournament.breaches(view, logs))

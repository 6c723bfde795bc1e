"""What each of a tournament's tokens may do, and what a closed tournament lets anyone do."""

import pytest

from adjudicator import v1 as pb
from adjudicator.record.bundle import read_log
from tests.server.support import fails, only_on, stored_links
from tests.tournaments.support import CONCEDE, PLAIN, RawTournament

Penalty = pb.TournamentEntry.Penalty
on_sqlite = only_on("sqlite")


@pytest.fixture
def event(server):
    event = RawTournament(server, 4, rounds=2)
    event.tables = event.pair()
    event.tokens["judge"] = event.call("AddJudge", name="Kato").token
    return event


@on_sqlite
def test_a_token_reaches_only_its_own_part(server, event):
    other = RawTournament(server, 2)
    foreign = other.pair()[0].matches[0].id
    (a, b), theirs = event.tables[0].players, event.tables[1].matches[0].id
    assert event.call("GetMatch", b, match_id=event.tables[0].matches[0].id).seat == "b"
    assert not event.player(a).player.token
    assert not any(each.token for each in event.call("ListPlayers", "judge").players)
    for role, method, fields in [
        (a, "GetMatch", {"match_id": theirs}),
        (a, "GetPlayer", {"player": b}),
        (a, "DropPlayer", {"player": b}),
        (a, "SetDeck", {"player": b}),
        (a, "ListPlayers", {}),
        (a, "ActOnTournament", {"close": PLAIN}),
        (a, "GetTournament", {"tournament_id": other.id}),
        ("public", "GetMatch", {"match_id": theirs}),
        ("public", "GetPlayer", {"player": a}),
        ("public", "AddRandom", {"round": 2, "random": b"x"}),
        ("judge", "PairRound", {}),
        ("judge", "ActOnTournament", {"close": PLAIN}),
        ("judge", "IssueBroadcastToken", {"match_id": theirs}),
        ("judge", "ListPlayers", {"tournament_id": other.id}),
        ("judge", "ListMatches", {"labels": {"tournament": other.id}}),
        ("judge", "GetMatch", {"match_id": foreign}),
        ("judge", "ExportMatch", {"match_id": foreign}),
        ("judge", "AuditMatch", {"match_id": foreign}),
        ("judge", "ActOnMatch", {"match_id": foreign, "act": {"reason": "x", "void": {}}}),
    ]:
        with fails("PERMISSION_DENIED", "token"):
            event.call(method, role, **fields)
    listed = event.call("ListMatches", "judge").matches
    assert {each.match.id for each in listed} == {table.matches[0].id for table in event.tables}
    assert [each.id for each in event.call("ListTournaments", "judge").tournaments] == [event.id]


def test_a_cancelled_token_ends_its_streams(event):
    player, match_id = event.tables[0].players[0], event.tables[0].matches[0].id
    streams = [
        event.call("WatchPlayer", player),
        event.call("Watch", player, match_id=match_id),
        event.call("Watch", "judge", match_id=match_id),
    ]
    for stream in streams:
        next(stream)
    reissued = event.call("ReissuePlayerToken", player=player).player.token
    event.call("RevokeJudge", name="Kato")
    for stream, cause in zip(streams, ("reissued", "reissued", "revoked"), strict=True):
        with fails("UNAUTHENTICATED", cause):
            list(stream)
    with fails("UNAUTHENTICATED", "reissued"):
        event.player(player)
    assert event.player(reissued).match_id == match_id


@on_sqlite
def test_a_judge_sees_earlier_penalties_and_the_public_no_reason(event):
    player, match_id = event.tables[0].players[1], event.tables[0].matches[0].id
    event.rule(match_id, "judge", penalty={"seat": "b"})
    event.act("judge", "slow play", player=player, penalty=Penalty.KIND_MATCH_LOSS)
    [listed] = (each for each in event.call("ListPlayers", "judge").players if each.penalties)
    assert listed.id == player
    assert [(p.kind, p.round, p.judge, p.reason) for p in listed.penalties] == [
        (Penalty.KIND_WARNING, 1, "Kato", "because"),
        (Penalty.KIND_MATCH_LOSS, 1, "Kato", "slow play"),
    ]
    assert not any(b"slow play" in each.SerializeToString() for each in event.log())


def test_closing_seals_the_matches_and_releasing_lets_players_export(server, event):
    (a, b), match_id = event.tables[0].players, event.tables[0].matches[0].id
    event.call("CallJudge", b, match_id=match_id, message="for judges only")
    event.finish(event.tables)
    with fails("FAILED_PRECONDITION", "in a tournament"):
        event.rule(match_id, release={})
    with fails("FAILED_PRECONDITION", "not closed"):
        event.act(release=PLAIN)
    event.act(close=PLAIN)
    sealed = stored_links(server, match_id)
    seal = event.entries("closing")[0].closing.seals[0]
    assert (seal.entries, seal.entry_hash) == (len(sealed), sealed[-1].sealed.hash)

    for attempt in (
        lambda: event.rule(match_id, declare="draw"),
        lambda: event.call("SubmitMove", a, match_id=match_id, move=CONCEDE),
        lambda: event.call("CallJudge", a, match_id=match_id),
        lambda: event.act(table=1, enter_result={"wins": [0, 1]}),
        lambda: event.register("Late"),
        event.pair,
    ):
        with fails("FAILED_PRECONDITION", "closed"):
            attempt()
    with fails("PERMISSION_DENIED", "released"):
        event.call("ExportMatch", a, match_id=match_id)
    event.call("ExportMatch", "judge", match_id=match_id)
    looks = [(each.judge, each.match_id, each.look) for each in event.entries("look")]
    assert looks == [("Kato", match_id, "ExportMatch")]
    assert stored_links(server, match_id) == sealed

    with fails("INVALID_ARGUMENT", "reason is required"):
        event.act(reason="", reopen=PLAIN)
    event.act(reopen=PLAIN)
    event.rule(match_id, declare="b")
    event.act(close=PLAIN)
    event.act(release=PLAIN)
    with fails("FAILED_PRECONDITION", "released"):
        event.act(reopen=PLAIN)
    bundle = event.call("ExportMatch", a, match_id=match_id).bundle
    assert read_log(bundle)[0].head == event.entries("closing")[1].closing.seals[0].entry_hash
    assert b"for judges only" not in bundle

"""A call that is allowed still tells its caller no deck, seed or card that is another's."""

import pytest

from adjudicator import v1 as pb
from tests.conftest import TOKEN
from tests.server.support import as_caller, stored_links
from tests.tournaments.support import RawTournament

SECRETS = (b"-list", b"-member")


@pytest.fixture(scope="module")
def event(sqlite_server):
    """Two players in play. Each one's deck list and member id hold their name."""
    event = RawTournament(sqlite_server, rulebook="holobeat")
    deck = event.call("ListShippedDecks", rulebook="holobeat").decks[0].text
    for name in ("ann", "ben"):
        event.register(name, member_id=f"{name}-member", deck={"text": f"# {name}-list\n{deck}"})
    event.pair()
    event.match_id = event.join(*event.players)
    event.tokens["ann"] = event.tokens[event.players[0]]
    event.tokens["judge"] = event.call("AddJudge", name="Kato").token
    event.tokens["broadcast"] = event.call("IssueBroadcastToken", match_id=event.match_id).token
    event.seed = stored_links(sqlite_server, event.match_id)[0].entry.opening.seed
    return event


def test_what_everyone_may_read_holds_no_secret(event):
    log = event.log()
    assert any(each.entry.commitment for each in log)
    assert not any(each.sealed.secret or each.sealed.private_part for each in log)
    replies = [
        *log,
        event.call("GetTournament", "public"),
        next(event.call("WatchTournament", "public")),
        event.call("GetCheckpoint", "public", numbers=range(1, len(log) + 1)[:16]),
        event.call("ExportSheet", "public", kind="KIND_STANDINGS"),
        event.call("ListMatches", "judge"),
        event.call("ListTournaments", "judge"),
    ]
    assert len(event.seed) == 32
    for reply in replies:
        for secret in (*SECRETS, event.seed, event.tokens["ann"].encode()):
            assert secret not in reply.SerializeToString()


def test_a_player_gets_their_own_deck_and_no_other(event):
    told = event.call("GetPlayer", "ann", include_deck=True).SerializeToString()
    assert all(b"ann" + secret in told and b"ben" + secret not in told for secret in SECRETS)
    assert event.seed not in told
    match = event.call("GetMatch", "ann", match_id=event.match_id, include_decks=True)
    assert list(match.decks) == [match.seat]
    assert not event.call(
        "GetMatch", "broadcast", match_id=event.match_id, include_decks=True
    ).decks


def test_a_judge_reads_no_deck_without_a_look_in_the_log(event):
    ann = event.players[0]
    for reply in (
        event.call("ListPlayers", "judge"),
        event.call("GetPlayer", "judge", player=ann),
        next(event.call("WatchPlayer", "judge", player=ann)),
    ):
        assert b"-list" not in reply.SerializeToString()
    assert not event.call("GetMatch", "judge", match_id=event.match_id, include_decks=True).decks
    assert not event.entries("look")
    assert b"ann-list" in event.call("GetPlayer", "judge", player=ann, include_deck=True).deck.data
    assert [(each.judge, each.player) for each in event.entries("look")] == [("Kato", ann)]


def test_a_broadcast_token_sees_nothing_early_through_another_call(sqlite_server):
    event = RawTournament(sqlite_server, 2)
    event.pair()
    match = {"match_id": event.join(*event.players)}

    def seen(role):
        tagged = {"token": event.tokens.get(role, role), "play": {"watch": match}}
        writes = event.stubs[1].PlayMany(
            iter([pb.PlayManyRequest(requests=[tagged])]), **as_caller(TOKEN)
        )
        got = event.call("GetMatch", role, **match)
        replay = [each.update for each in event.call("Replay", role, **match)]
        return (
            got.view.table,
            [(list(update.facts), update.table) for update in replay],
            next(writes).responses[0].play.update.table,
        )

    # With no viewpoint, the organiser sees what a spectator does.
    public = seen(TOKEN)
    assert seen(event.call("IssueBroadcastToken", **match).token) == public
    assert all(own != each for own, each in zip(seen(event.players[0]), public, strict=True))


def test_a_label_does_not_show_a_match_to_a_tournaments_judge(event):
    event.call("CreateMatch", rulebook="highlander", labels={"tournament": event.id})
    page = event.call("ListMatches", "judge", include_total=True)
    assert ([each.match.id for each in page.matches], page.total) == ([event.match_id], 1)

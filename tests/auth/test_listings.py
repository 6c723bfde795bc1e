"""No part of a listing tells a tournament's judge of a match that is not the tournament's."""

from uuid import UUID

import pytest

from tests.tournaments.support import RawTournament


@pytest.fixture
def event(own_server):
    """Two tables, among another tournament's and ordinary matches that have its label."""
    event, other = RawTournament(own_server, 4), RawTournament(own_server, 2)
    labelled = {"rulebook": "highlander", "labels": {"tournament": event.id, "round": "1"}}
    event.call("CreateMatch", **labelled)
    event.own = [table.matches[0].id for table in event.pair()]
    other.pair()
    for _ in range(3):
        event.call("CreateMatch", players={"a": "Outsider"}, **labelled)
    event.tokens["judge"] = event.call("AddJudge", name="Kato").token
    return event


def pages(event, **fields):
    found = [event.call("ListMatches", "judge", page_size=1, **fields)]
    while token := found[-1].next_page_token:
        found.append(event.call("ListMatches", "judge", page_size=1, page_token=token, **fields))
    return found


def listed(found):
    return sorted(each.match.id for page in found for each in page.matches)


def test_lists_counts_and_page_tokens_cover_only_the_tournaments_matches(event, own_server):
    own = sorted(event.own)
    for filters in ({}, {"labels": {"tournament": event.id}, "loose_labels": True}):
        found = pages(event, include_total=True, **filters)
        assert (listed(found), [page.total for page in found]) == (own, [2, 2])
    for filters in ({"player": "Outsider"}, {"search": "outs"}):
        [page] = pages(event, include_total=True, **filters)
        assert (list(page.matches), page.total) == ([], 0)
    by_label = {"labels": {"tournament": event.id}, "include_total": True}
    assert event.call("ListMatches", **by_label).total == 6

    act = {"reason": "because", "extend": {"seconds": 1}}
    acted = event.call("ActOnMatches", "judge", labels={"round": "1"}, act=act)
    assert sorted([*acted.done, *acted.skipped]) == own

    # A damaged row no longer names its tournament, but its judge must find it to audit it.
    own_server.sql("UPDATE matches SET summary = ? WHERE id = ?", b"\xff", own[0])
    assert listed(pages(event)) == own

    assert listed(pages(event, unindexed=True)) == []
    own_server.sql("DELETE FROM matches")
    found = pages(event, unindexed=True)
    assert listed(found) == own
    assert [page.next_page_token for page in found] == [UUID(own[0]).hex, ""]

    own_server.sql("DELETE FROM labels")
    own_server.restart()
    event.connect(own_server)
    assert listed(pages(event)) == own

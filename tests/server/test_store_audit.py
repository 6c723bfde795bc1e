"""Damage to the store is named by the audit, and nothing that a caller does hides it."""

from uuid import UUID

from adjudicator import v1 as pb
from tests.server.support import PASS, RawMatch, fails

ROW = "UPDATE matches SET summary = ? WHERE id = ?"
EVENTS = "stored_events WHERE originator_id = ? AND originator_version"


def finished(server):
    """Five steps, and then a judge's look."""
    match = RawMatch(server)
    match.submit("a", PASS)
    match.act(declare="a")
    match.view("organiser")
    return match


def audited(cli, server):
    ran = cli("audit", "--server", server.address, "--json")
    assert ran.status == 1
    assert len({line["match"] for line in ran.lines}) == len(ran.lines)
    return {line["match"]: (line["verdict"], *line["problems"]) for line in ran.lines}


def test_a_log_that_is_cut_short_is_never_added_to(own_server, cli):
    kept = {finished(own_server): count for count in (0, 3, 5)}
    own_server.stop()
    for match, count in kept.items():
        own_server.sql(f"DELETE FROM {EVENTS} > ?", UUID(match.id).hex, count)
    own_server.start()
    for match in kept:
        match.connect()
        for touch in (match.view, match.create, lambda match=match: match.act(note={})):
            with fails("DATA_LOSS", "audit it"):
                touch()
    found = audited(cli, own_server)
    assert [found[match.id] for match in kept] == [
        ("altered", "altered at step 1: the log is empty"),
        ("altered", "altered at step 4: the log is cut short"),
        ("altered", "altered after step 5: the log is cut short"),
    ]


def test_a_missing_or_damaged_row_is_named_and_never_written_again(own_server, cli):
    *damaged, intact = (finished(own_server) for _ in range(5))
    missing, garbled, emptied, lying = damaged
    own_server.stop()
    [[data]] = own_server.sql("SELECT summary FROM matches WHERE id = ?", lying.id)
    (summary := pb.MatchSummary.FromString(data)).result.winner = "b"
    own_server.sql("DELETE FROM matches WHERE id = ?", missing.id)
    for match, data in (garbled, b"\xff"), (emptied, b""), (lying, summary.SerializeToString()):
        own_server.sql(ROW, data, match.id)
    own_server.start()
    for match in damaged:
        match.connect()
        assert match.view("organiser").result.winner == "a"
        match.act(note={})
    found = audited(cli, own_server)
    assert found.pop(intact.id) == ("sound",)
    assert set(found) == {match.id for match in damaged}
    for verdict, problem in found.values():
        assert verdict == "unverified" and "row in the index is missing or damaged" in problem


def test_damage_beside_the_signed_bytes_is_named_too(own_server, cli):
    renumbered, renamed = finished(own_server), finished(own_server)
    own_server.sql(
        "UPDATE stored_events SET originator_version = 9 "
        "WHERE originator_id = ? AND originator_version = 6",
        UUID(renumbered.id).hex,
    )
    own_server.sql("UPDATE matches SET id = 'garbled' WHERE id = ?", renamed.id)
    verdicts = {id: verdict for id, (verdict, _) in audited(cli, own_server).items()}
    assert verdicts == {renumbered.id: "altered", renamed.id: "unverified", "garbled": "unverified"}


def test_logs_that_the_index_has_lost_come_in_pages(own_server):
    matches = [RawMatch(own_server, joining="") for _ in range(3)]
    own_server.sql("DELETE FROM matches")
    listing = {"unindexed": True, "page_size": 2}
    first = matches[0].call("ListMatches", "organiser", **listing)
    last = matches[0].call("ListMatches", "organiser", **listing, page_token=first.next_page_token)
    listed = [each.match.id for each in (*first.matches, *last.matches)]
    assert (listed, last.next_page_token) == (sorted(match.id for match in matches), "")


def test_a_label_picks_the_matches_to_audit_even_among_lost_rows(own_server, cli):
    listed, lost, *others = (
        RawMatch(own_server, joining="", creation={"labels": {"round": name}}) for name in "1122"
    )
    own_server.sql("DELETE FROM matches WHERE id IN (?, ?)", lost.id, others[0].id)
    command = "audit", "--server", own_server.address, "--label"
    sound, doubted = cli(*command, "round=1", "--json").lines
    assert (sound["match"], sound["findings"], doubted["match"]) == (listed.id, [], lost.id)
    [finding] = doubted["findings"]
    assert finding["reason"] == "index_row_damaged"
    assert [finding["message"]["en"]] == doubted["problems"]
    assert finding["message"]["ja"] in cli(*command, "round=1", "--lang", "ja").out
    mistyped = cli(*command, "round=3")
    assert mistyped.status == 2 and "no match has the labels round=3" in mistyped.err

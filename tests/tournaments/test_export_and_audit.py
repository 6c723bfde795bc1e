"""Who may export a tournament, what is given out before then, and the audit of its store."""

from uuid import UUID

import pytest

from adjudicator import v1 as pb
from adjudicator.record.archive import bundle_name
from adjudicator.record.tournament_log import without_private_part
from tests.archives.forging import Forger, unzipped
from tests.archives.honest import DECKS, Event
from tests.server.support import fails
from tests.tournaments.support import PLAIN


def audited(event):
    *progress, report = event.call("AuditTournament")
    assert [each.matches_done for each in progress] == list(range(report.matches_done))
    return [(each.reason, each.round, each.table) for each in report.findings]


def test_nothing_before_the_release_can_confirm_a_guess_at_a_deck_or_a_seed(server):
    event = Event(server, 2, rulebook="holobeat", deck=DECKS[0].decode(), best_of=3)
    player = event.players[0]
    event.finish(event.pair())
    event.act(close=PLAIN)
    for role in player, "public":
        with fails("PERMISSION_DENIED", "once it is released"):
            event.export(role)
    with fails("PERMISSION_DENIED", "judge"):
        next(event.call("AuditTournament", player))
    log = event.log()
    proofs = [event.call("GetCheckpoint", player, numbers=[each.entry.number]) for each in log]
    told = [*log, *proofs, event.player(player), event.view(), *event.receipts]
    given = b"".join(each.SerializeToString() for each in told)

    event.act(release=PLAIN)
    held = Forger(event.export(player), signer=None)
    openings = [held.match_entries(match_id)[0].opening for match_id in held.matches]
    # Every hash that covers a deck or a seed also covers one of these, and each is used once.
    salts = [each.salt for each in (*held.secrets.values(), *openings)]
    seeds = [each.seed for each in held.secrets.values() if each.seed]
    assert len(seeds) == 4 and {len(each) for each in salts + seeds} == {32}
    assert len(set(salts + seeds)) == len(salts + seeds)
    assert [each for each in (*salts, *seeds, DECKS[0]) if each in given] == []
    # The same deck looks different for each player.
    assert len({entry.commitment for entry in held.of_kind("registration")}) == 2


def test_a_judges_export_is_logged_as_a_look(server):
    event = Event(server, 2)
    [table] = event.pair()
    held = Forger(event.export(), signer=None)
    assert (held.entries[-1].judge, held.entries[-1].look) == ("organiser", "ExportTournament")
    assert held.match_entries(table.matches[0].id)[-1].look == "ExportTournament"


def test_the_audit_finds_what_the_store_has_lost(own_server, cli, tmp_path):
    event = Event(own_server, 4, rounds=2)
    event.finish(tables := event.pair())
    size = event.view().tournament.size
    event.finish(event.pair())
    # Any match can have the label, so that makes no match the tournament's.
    event.call("CreateMatch", rulebook="highlander", labels={"tournament": event.id})
    audit = ("audit", "--tournament", event.id, "--server", own_server.address, "--json")
    [sound] = cli(*audit).lines
    assert (sound["verdict"], sound["matches"], len(sound["standings"])) == ("sound", 4, 4)

    lost = tables[1].matches[0].id
    own_server.sql("DELETE FROM stored_events WHERE originator_id = ?", UUID(lost).hex)
    own_server.sql("DELETE FROM matches WHERE id = ?", lost)
    outcome = cli(*audit)
    assert outcome.status == 1 and "round 1, table 2" in outcome.lines[0]["problems"][0]
    assert audited(event) == [("match_missing", 1, 2)]
    assert bundle_name(lost) not in unzipped(event.export())

    own_server.sql("DELETE FROM tournament_entries WHERE number > ?", size)
    own_server.restart()
    event.connect(own_server)
    assert audited(event) == [("match_missing", 1, 2), *[("match_added", 0, 0)] * 2]


def test_the_store_may_not_withhold_a_private_part(own_server):
    event = Event(own_server, 2)
    [[stored]] = own_server.sql("SELECT state FROM tournament_entries WHERE number = 2")
    own_server.sql(
        "UPDATE tournament_entries SET state = ? WHERE number = 2", without_private_part(stored)
    )
    assert audited(event) == [("private_part_changed", 0, 0)]


@pytest.mark.parametrize("readable", [False, True])
def test_a_damaged_log_is_exported_and_audited_but_gets_no_checkpoint(own_server, readable):
    event = Event(own_server, 1)
    before_damage = event.checkpoint(event.players[0])
    event.register("Player 1")
    event.pair()
    [[stored]] = own_server.sql("SELECT state FROM tournament_entries WHERE number = 3")
    damaged = stored.replace(b"Player 1", b"Player 7") if readable else b"\xff"
    own_server.sql("UPDATE tournament_entries SET state = ? WHERE number = 3", damaged)
    own_server.restart()
    event.connect(own_server)
    with fails("DATA_LOSS", "audit it"):
        event.call("GetCheckpoint", "public")
    assert unzipped(event.export())["checkpoint"] == before_damage
    [report] = event.call("AuditTournament")
    assert (report.verdict, report.findings[0].entry) == (pb.VERDICT_ALTERED, 3)
    assert len(unzipped(event.export())) == 3

"""Honest archives are sound, whatever happened in their tournaments."""

import zipfile
from collections import Counter

import pytest

from adjudicator.cli.render import standings
from adjudicator.record import crypto
from adjudicator.record.archive import LogFile
from adjudicator.record.tournament_log import TournamentLink
from tests.archives.forging import Forger, unzipped, zipped
from tests.archives.honest import MARKUP, MEMBER_ID, SECRET_CALL
from tests.conformance.driver import SIGNER
from tests.fuzz.harness import command
from tests.fuzz.samples import PUBLIC_KEY as OTHER_KEY


@pytest.mark.parametrize("name", ["plain", "eventful"])
def test_an_archive_agrees_with_its_server_and_with_what_players_kept(samples, report, name):
    played = getattr(samples, name)
    found = report(played.archive, checkpoints=played.checkpoints, receipts=played.receipts)
    assert (found["problems"], found["verdict"], found["closed"]) == ([], "sound", True)
    assert found["standings"] == list(map(standings.fields, played.standings))
    assert found["matches"] == len(unzipped(played.archive)) - 2
    assert (found["checkpoints"], found["receipts"]) == (
        len(played.checkpoints),
        len(played.receipts),
    )


def test_the_eventful_log_spans_two_keys(samples):
    stored = LogFile.read(unzipped(samples.eventful.archive)["log"]).entries
    used = {TournamentLink.read(each).sealed.key_id for each in stored}
    assert used == set(crypto.read_public_keys(samples.public_pem)) and len(used) == 2


def test_signing_afresh_changes_nothing_by_itself(samples, report):
    again = Forger(samples.plain.archive, samples.signer).signed()
    assert report(again, checkpoints=samples.plain.checkpoints)["ok"]


def test_what_people_decided_is_listed(samples, report):
    assert report(samples.plain.archive)["decisions"] == []
    decisions = report(samples.eventful.archive)["decisions"]
    counts = Counter(each["kind"] for each in decisions)
    once = ("paired_again", "manual_pairing", "changed_result", "entered_result", "cleared_result")
    assert [counts[kind] for kind in (*once, "reopening")] == [1] * 6
    # Two by pairing again, one by a judge, one by the paper result and two by match losses.
    assert (counts["voided_match"], counts["penalty"], counts["look"]) == (6, 4, 3)
    [changed] = (each for each in decisions if each["kind"] == "changed_result")
    assert (changed["round"], changed["table"]) == (1, 1)
    assert "from a win for Player 0 to a win for Player 1" in changed["message"]["en"]


@pytest.mark.parametrize("name", ["unpaired", "running"])
def test_a_tournament_that_is_not_closed_is_sound_and_said_to_be_open(samples, verify, name):
    outcome = verify(samples.eventful.copies[name])
    assert outcome.status == 0 and "not closed" in outcome.out


def test_a_players_copy_leaves_out_what_others_wrote_to_judges(samples, report):
    for name, withheld in ("callers_copy", 0), ("opponents_copy", 1):
        copy = samples.eventful.copies[name]
        assert (SECRET_CALL.encode() in b"".join(unzipped(copy).values())) == (not withheld)
        found = report(copy, checkpoints=samples.eventful.checkpoints)
        assert (found["ok"], found["withheld_parts"]) == (True, withheld)


def test_a_players_copy_has_no_member_id_and_nothing_to_test_a_guess_at_one(samples):
    whole, players = map(
        unzipped, [samples.eventful.archive, samples.eventful.copies["callers_copy"]]
    )
    links = map(TournamentLink.read, LogFile.read(whole["log"]).entries)
    [private] = (link.private_part for link in links if link.private_part.member_id == MEMBER_ID)
    for part in MEMBER_ID.encode(), private.salt, private.request_digest:
        assert len(part) > 4 and part not in b"".join(players.values())


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_only_the_members_names_and_bytes_matter(samples, report, method):
    members = [("matches/", b""), *reversed(unzipped(samples.eventful.copies["running"]).items())]
    assert report(zipped(members, method))["ok"]


def test_an_archive_may_be_unpacked_and_zipped_again_with_its_folder(samples, report):
    members = {f"春の大会/{name}": data for name, data in unzipped(samples.plain.archive).items()}
    folders = ("春の大会/", "春の大会/matches/", "__MACOSX/", "__MACOSX/春の大会/")
    added = ("春の大会/.DS_Store", "__MACOSX/春の大会/._log", "春の大会/matches/desktop.ini")
    members |= dict.fromkeys(folders, b"") | dict.fromkeys(added, b"x")
    assert report(zipped(members)) == report(samples.plain.archive)


def test_checkpoints_are_read_as_people_save_them(samples, report, verify, tmp_path):
    notes = samples.plain.checkpoints
    text = b"".join(notes).decode().replace("\n", " \r\n").strip()
    # Notepad's ANSI on a Japanese system; and PowerShell's `>` on a Western one, and its ASCII.
    ansi, redirected = text.replace("—", "―").encode("cp932"), text.encode().decode("cp1252")
    for saved in (
        *(text.encode("utf-8-sig"), text.encode("utf-16")),
        *(ansi, redirected.encode("utf-16"), text.encode("ascii", "replace")),
    ):
        assert report(samples.plain.archive, checkpoints=[saved])["checkpoints"] == len(notes)
    assert report(samples.plain.archive, "--checkpoint", tmp_path)["checkpoints"] == len(notes)
    for junk in b"", b"hello", notes[0].partition(b"\n\n")[0]:
        outcome = verify(samples.plain.archive, checkpoints=[junk])
        assert outcome.status == 2 and "0.checkpoint: not a checkpoint" in outcome.err


def test_evidence_that_is_not_the_servers_accuses_nobody(samples, report):
    plain, other = samples.plain, samples.eventful
    forged = unzipped(Forger(plain.archive, SIGNER).signed())["checkpoint"]
    for reason, kept in {
        "no_checkpoints": {"checkpoints": other.checkpoints[:1]},
        "checkpoint_unsigned": {"checkpoints": [forged]},
        "no_receipts": {"receipts": other.receipts},
    }.items():
        found = report(plain.archive, **kept)
        assert (found["verdict"], [each["reason"] for each in found["findings"]]) == (
            "unproven",
            [reason],
        )
    assert report(plain.archive, key=OTHER_KEY)["findings"][0]["reason"] == "unknown_key"


def test_the_page_shows_users_text_as_text(samples, verify, tmp_path):
    page = tmp_path / "report.html"
    assert verify(samples.eventful.archive, "--html", page, "--lang", "ja").status == 0
    html = page.read_text("utf-8")
    assert MARKUP not in html and "<td>&lt;img src=x" in html
    assert "正常" in html and "an appeal" in html
    assert "would replace" in verify(samples.plain.archive, "--html", tmp_path / "archive.zip").err


def test_one_match_is_picked_out(samples, verify, tmp_path):
    match_id = samples.plain.receipts[0].match_id
    outcome = verify(samples.plain.archive, "--match", match_id, receipts=samples.plain.receipts)
    assert outcome.status == 0 and f"{match_id}  sound" in outcome.out
    assert "no match with the id" in verify(samples.plain.archive, "--match", "nonesuch").err
    alone = tmp_path / "alone.bundle"
    alone.write_bytes(unzipped(samples.plain.archive)[f"matches/{match_id}.bundle"])
    picked = command("replay", tmp_path / "archive.zip", "--match", match_id, "--json")
    assert picked == command("replay", alone, "--json") and picked.status == 0
    assert "pick a match with --match" in command("replay", tmp_path / "archive.zip").err

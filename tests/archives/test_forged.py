"""Each forgery is caught and named, by the archive alone or with one player's checkpoint."""

import json

import pytest

from adjudicator.record.archive import LogFile, write_log
from adjudicator.record.tournament_log import TournamentLink
from tests.archives.folder import write_folder
from tests.archives.forgeries import FORGERIES, forge
from tests.archives.forging import Forger, unzipped, zipped


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_is_caught_and_named(samples, report, name):
    honest, archive, expected, needs = forge(name, samples)
    found = report(archive)
    if needs == "checkpoint":
        assert found["problems"] == []
        found = report(archive, checkpoints=honest.checkpoints[-1:])
    assert found["verdict"] == "altered"
    assert expected.items() <= found["findings"][0].items(), found["problems"]
    for part in ("round", "table", "entry"):
        assert not expected.get(part) or f"{part} {expected[part]}" in found["problems"][0]


def test_receipts_show_a_rewritten_tournament_too(samples, report):
    honest, archive, _, _ = forge("match_played_twice_and_the_log_rewritten", samples)
    [finding] = report(archive, receipts=honest.receipts)["findings"]
    assert (finding["reason"], finding["round"], finding["table"]) == ("move_swapped", 3, 1)


def test_more_checkpoints_narrow_down_what_was_changed(samples, report):
    honest, archive, expected, _ = forge("match_played_twice_and_the_log_rewritten", samples)
    [problem] = report(archive, checkpoints=honest.checkpoints)["problems"]
    assert f"from {expected['entry'] - 1} to {expected['entry']} was" in problem


def test_several_processes_give_the_same_report(samples, report, monkeypatch):
    archive = forge("penalty_left_out", samples).archive
    alone = report(archive, receipts=samples.eventful.receipts)
    monkeypatch.setattr("adjudicator.cli.shared.archives.MATCHES_PER_PROCESS", 1)
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    assert report(archive, receipts=samples.eventful.receipts) == alone


def test_a_log_may_not_end_where_an_entry_is_due(samples, report):
    forger = Forger(samples.plain.archive, samples.signer)
    due = forger.of_kind("series")[-1]
    del forger.entries[due.number - 1 :]
    [finding] = report(forger.signed())["findings"]
    assert (finding["reason"], finding["entry"]) == ("log_cut_short", due.number)


@pytest.mark.parametrize(
    ("field", "reason"),
    [("secret", "secret_changed"), ("hash", "chain_broken"), ("signature", "bad_signature")],
)
def test_a_changed_entry_is_named(samples, report, field, reason):
    members = unzipped(samples.plain.archive)
    id, stored, _ = LogFile.read(members["log"])
    (sealed := TournamentLink.read(stored[2]).sealed).ClearField(field)
    stored[2] = sealed.SerializeToString()
    found = report(zipped(members | {"log": write_log(id, stored, samples.signer)}))
    assert [(each["reason"], each["entry"]) for each in found["findings"]] == [(reason, 3)]


def test_each_member_must_be_there_and_whole(samples, report):
    members = unzipped(samples.plain.archive)
    for changed, reason in [
        ({"log": b""}, "file_damaged"),
        ({"log": members["log"][:-1]}, "file_damaged"),
        ({"log": members["log"][:-64] + bytes(64)}, "file_signature_wrong"),
        ({"checkpoint": b""}, "checkpoint_wrong"),
        ({"checkpoint": samples.plain.checkpoints[0]}, "checkpoint_wrong"),
        ({list(members)[-1]: b"junk"}, "file_damaged"),
    ]:
        present = {name: data for name, data in (members | changed).items() if data}
        assert [each["reason"] for each in report(zipped(present))["findings"]] == [reason]


def test_the_folder_for_another_verifier_has_every_case(samples, tmp_path):
    cases = write_folder(samples, tmp_path)
    assert json.loads((tmp_path / "cases.json").read_text()) == cases
    assert sum(not case["ok"] for case in cases) == len(FORGERIES)
    assert {path.name for path in tmp_path.glob("*.zip")} == {case["archive"] for case in cases}

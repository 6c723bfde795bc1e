"""Archives and checkpoints, through `verify` and `replay`."""

import zipfile

from tests.archives.forging import Forger, unzipped, zipped
from tests.archives.honest import play_samples
from tests.fuzz.harness import command, fuzzer, noted, saved
from tests.fuzz.mutation import spoil_bytes, spoil_message

METHODS = zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA


def verify(path, dice, *flags):
    key = saved(path.with_name("key.pem"), play_samples().public_pem)
    flags += dice.choice([(), ("--json",), ("--lang", "ja", "--html", path.with_name("page"))])
    return command("verify", path, "--key", key, *flags)


def spoil_in_place(data, dice):
    """In the directory or the first header, so that every offset still leads somewhere."""
    spoilt = bytearray(data)
    for _ in range(dice.choice([1, 2, 8])):
        directory = dice.randrange(data.index(b"PK\x01\x02"), len(data))
        place = dice.choice([dice.randrange(60), directory, directory])
        patch = dice.choice([b"\0", b"\xff", b"\xff" * 4, dice.randbytes(1)])
        spoilt[place : place + len(patch)] = patch
    return bytes(spoilt)


@fuzzer(30)
def test_a_damaged_zip_file_gets_a_verdict_or_a_complaint(tmp_path, dice):
    members = unzipped(play_samples().eventful.copies["unpaired"])
    if dice.random() < 0.3:
        members["matches/x.bundle"] = b"adjudicator.bundle\n"
    spoil = dice.choice([spoil_bytes, spoil_in_place, spoil_in_place])
    path = noted(tmp_path / "archive", spoil(zipped(members, dice.choice(METHODS)), dice))
    verify(path, dice)
    assert command("replay", path, "--match", "x").status == 2


@fuzzer(8)
def test_an_archive_with_a_damaged_member_never_verifies(tmp_path, dice):
    members = unzipped(play_samples().plain.archive)
    name = dice.choice(["log", "log", "checkpoint", dice.choice(list(members))])
    data = spoil_bytes(members[name], dice)
    outcome = verify(noted(tmp_path / "archive", zipped(members | {name: data})), dice)
    assert (outcome.status == 0) == (data == members[name])


@fuzzer(10)
def test_a_forged_log_never_verifies_against_its_checkpoint(tmp_path, dice):
    samples = play_samples()
    honest = dice.choice([samples.plain, samples.eventful]).archive
    forger = Forger(honest, samples.signer)
    entries, head = forger.entries, forger.members["checkpoint"]
    for _ in range(dice.choice([1, 1, 2, 4])):
        place = dice.randrange(len(entries))
        match dice.randrange(8):
            case 0:
                entries.insert(dice.randrange(len(entries)), entries.pop(place))
            case 1:
                del entries[place]
            case 2:
                spoil_message(dice.choice(list(forger.secrets.values())), dice)
            case _:
                spoil_message(entries[place], dice)
    data = forger.signed()
    kept = saved(tmp_path / "kept", head)
    outcome = verify(noted(tmp_path / "archive", data), dice, "--checkpoint", kept)
    # Up to the signature, which may be by a newer key.
    same = unzipped(data)["checkpoint"].startswith(head.partition(b"\n\n")[0])
    assert outcome.status == (not same)


@fuzzer(15)
def test_only_a_genuine_checkpoint_may_accuse_a_log(tmp_path, dice):
    archive = play_samples().eventful.copies["unpaired"]
    kept = noted(tmp_path / "kept", spoil_bytes(unzipped(archive)["checkpoint"], dice))
    outcome = verify(saved(tmp_path / "archive", archive), dice, "--checkpoint", kept)
    assert "altered" not in outcome.out and "改変" not in outcome.out

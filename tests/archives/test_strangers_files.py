"""A hostile ZIP file gets one clear complaint, in little memory."""

import struct
import tracemalloc
import zipfile
from types import SimpleNamespace

import pytest

from adjudicator.engine.shuffling import framed
from adjudicator.record import archive
from adjudicator.record.archive import MAX_MEMBERS
from adjudicator.record.archive.reading import open_archive
from tests.archives.forging import zipped
from tests.conftest import finish
from tests.fuzz.harness import command, saved
from tests.fuzz.samples import PUBLIC_KEY

MIB = 1 << 20
pytestmark = pytest.mark.filterwarnings("ignore:Duplicate name")


@pytest.fixture
def complaint(tmp_path):
    def run(data):
        file, key = saved(tmp_path / "a.zip", data), saved(tmp_path / "key.pem", PUBLIC_KEY)
        # The first run pays for the imports.
        outcome = command("verify", file, "--key", key)
        tracemalloc.start()
        try:
            assert command("verify", file, "--key", key) == outcome
            assert tracemalloc.get_traced_memory()[1] < 12 * MIB
        finally:
            tracemalloc.stop()
        assert outcome.status == 2 and set(tmp_path.iterdir()) == {file, key}
        return outcome.err

    return run


def with_directory_field(data, offset, form, value):
    """Changes what the directory says of the last member."""
    start = data.rindex(b"PK\x01\x02") + offset
    return data[:start] + struct.pack(form, value) + data[start + struct.calcsize(form) :]


@pytest.mark.parametrize(
    "name",
    ["../log", "/log", "matches/../../x.bundle", "matches\\x.bundle", "log\n", "LOG", "cup/log"],
)
def test_an_odd_path_is_named(complaint, name):
    assert f"has a member {name!r}" in complaint(zipped({"log": b"", name: b""}))


def test_only_one_plain_folder_may_be_around_the_members(complaint):
    assert "has a member 'a/log'" in complaint(zipped({"a/log": b"", "b/checkpoint": b""}))
    assert "has a member '../log'" in complaint(zipped({"../log": b""}))
    assert "has a member" in complaint(zipped({"a/log": b"", "__MACOSX/matches/x.bundle": b""}))


def test_a_name_does_not_end_at_a_null(complaint):
    assert "has a member" in complaint(zipped({"log?x": b""}).replace(b"log?x", b"log\0x"))


@pytest.mark.parametrize("name", ["log", "checkpoint", "matches/x.bundle"])
def test_a_name_comes_once(complaint, name):
    assert "two members" in complaint(zipped([(name, b"one"), (name, b"other")]))


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_bomb_is_not_unpacked_even_if_it_lies_about_its_size(complaint, method):
    bomb = zipped({"log": bytes(16 * MIB)}, method)
    assert "100 times its size" in complaint(bomb)
    assert "larger than the archive says" in complaint(with_directory_field(bomb, 24, "<I", 99))


def test_an_lzma_member_may_lack_the_marker_at_its_end(tmp_path):
    text = b"a" * 100 + b"b\0ba\0ab\0b"
    # As 7-Zip packs that with `-mm=LZMA:eos=off`. Read to its last bit, it gives a byte more.
    data = zipped({"log": bytes.fromhex("1a0105005d001000000030ee9e620018e76aafa850e80000")})
    data = with_directory_field(data, 10, "<H", zipfile.ZIP_LZMA)
    file = saved(tmp_path / "a.zip", with_directory_field(data, 24, "<I", len(text)))
    with open_archive(file) as members:
        assert members.read("log") == text


def test_verify_starts_on_a_python_without_bzip2_and_lzma(python, tmp_path):
    hidden = "import sys; sys.modules.update(bz2=None, lzma=None); "
    verify = hidden + "from adjudicator.cli import main; sys.exit(main(['verify', *sys.argv[1:]]))"
    key = ("--key", saved(tmp_path / "key.pem", PUBLIC_KEY))
    file = saved(tmp_path / "a.zip", zipped({"log": b"x"}, zipfile.ZIP_LZMA))
    outcome = finish(python("-c", verify, file, *key))
    assert outcome.status == 2 and "lacks the module lzma" in outcome.err


def test_small_bombs_count_together(complaint):
    members = {f"matches/{number}.bundle": bytes(MIB) for number in range(9)}
    assert "the archive would unpack" in complaint(zipped(members, zipfile.ZIP_DEFLATED))


def test_an_export_is_no_bomb_however_its_players_padded_their_deck_lists(tmp_path):
    held = {"log": b"\n" * 9 * MIB, "checkpoint": b"", "matches/x.bundle": bytes(range(256)) * 9}
    parts = archive.write_archive(SimpleNamespace(match_ids=["x"], read=held.get))
    file = saved(tmp_path / "a.zip", b"".join(part for part, _ in parts))
    with open_archive(file) as members, zipfile.ZipFile(file) as plain:
        assert {name: members.read(name) for name in held} == held
        assert plain.getinfo("matches/x.bundle").compress_type == zipfile.ZIP_DEFLATED


def test_what_a_member_claims_is_checked_first(complaint):
    data = zipped({"log": b"x"})
    assert "larger than the limit" in complaint(with_directory_field(data, 24, "<I", 1 << 31))
    assert "overlap" in complaint(with_directory_field(data, 20, "<I", MIB))
    assert "encrypted" in complaint(with_directory_field(data, 8, "<H", 1))
    assert "larger than the limit" in complaint(zipped({"checkpoint": bytes(MIB)}))


def test_countless_members_are_not_listed(complaint):
    data = zipped({"log": b""})
    start, end = data.index(b"PK\x01\x02"), data.index(b"PK\x05\x06")
    for count in MAX_MEMBERS + 1, 4 * MAX_MEMBERS:
        directory = data[start:end] * count
        last = data[end : end + 12] + struct.pack("<I", len(directory)) + data[end + 16 :]
        assert "more than 100000 members" in complaint(data[:start] + directory + last)


def test_countless_entries_are_not_read(complaint, monkeypatch):
    monkeypatch.setattr(archive, "MAX_ENTRIES", 100)
    log = framed("adjudicator.tournament.log", "t", *[b""] * 101) + bytes(64)
    assert "more than 100 entries" in complaint(zipped({"log": log}))


def test_another_kind_of_file_is_told_apart(complaint):
    assert "not an archive" in complaint(zipped({}))
    assert "cut short" in complaint(zipped({"log": b"x"})[:-30])

"""The keyring: rotation, lost and damaged files, permissions and races."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
from google.protobuf.json_format import MessageToJson

from adjudicator.auth import keyring
from adjudicator.auth.keyring import Keyring, KeyringError
from adjudicator.record.crypto import read_public_keys
from tests.server.support import PASS, RawMatch


def published(folder):
    return list(read_public_keys((folder / "public-key.pem").read_bytes()))


@pytest.fixture
def ids(tmp_path):
    """Those of a keyring in `tmp_path` that has been rotated twice, newest first."""
    Keyring(tmp_path).organiser_token()
    keyring.rotate(tmp_path)
    return keyring.rotate(tmp_path)


def test_a_match_that_spans_a_rotation_is_sound(own_server, cli, cold_cli, tmp_path):
    data, remote = own_server.data, ("--server", own_server.address)
    match, key, old_key = RawMatch(own_server), data / "public-key.pem", tmp_path / "old.pem"
    old_key.write_bytes(key.read_bytes())
    old_private = (data / "signing-key.pem").read_bytes().splitlines()[1]
    cli("export", match.id, "-o", tmp_path / "before", *remote)

    [rotated] = cold_cli("rotate-key", "--data", data, "--json").lines
    new, [old] = rotated["key"], rotated["retired"]
    assert published(data) == [new, old]
    assert not any(old_private in path.read_bytes() for path in data.iterdir())
    assert set(match.call("GetMatch", "a").public_keys) == {new, old}
    receipts = [match.submit("a", PASS).receipt]
    own_server.restart()
    match.connect()
    receipts.append(match.submit("b", PASS).receipt)
    assert [receipt.key_id for receipt in receipts] == [old, new]

    (kept := tmp_path / "receipts").write_text("\n".join(map(MessageToJson, receipts)))
    cli("export", match.id, "-o", tmp_path / "after", *remote)
    [after] = cli("verify", tmp_path / "after", "--key", key, "--receipt", kept, "--json").lines
    assert (after["ok"], after["receipts"]) == (True, 2)
    assert [cli("verify", tmp_path / "before", "--key", k).status for k in (key, old_key)] == [0, 0]
    too_old = cli("verify", tmp_path / "after", "--key", old_key)
    assert too_old.status == 1 and new in too_old.out
    assert [line["ok"] for line in cli("audit", *remote, "--json").lines] == [True]


def test_verify_says_what_to_do_about_a_key_file_that_is_too_old(own_server, cli, tmp_path):
    ended, old, bundle = RawMatch(own_server), tmp_path / "old.pem", tmp_path / "bundle"
    ended.act(declare="a")
    old.write_bytes((own_server.data / "public-key.pem").read_bytes())
    new, _ = keyring.rotate(own_server.data)
    own_server.restart()
    # The new key signs only the first match's file, and all of the second.
    for match in (ended, RawMatch(own_server)):
        cli("export", match.id, "-o", bundle, "--server", own_server.address)
        failed = cli("verify", bundle, "--key", old)
        assert failed.status == 1 and new in failed.out and "current public-key.pem" in failed.out


def test_a_running_server_learns_new_keys_and_forgets_none(tmp_path):
    running = Keyring(tmp_path)
    for _ in range(3):
        ids = keyring.rotate(tmp_path)
        assert list(running.public_keys) == ids
    assert running.signer.key_id == ids[-1]
    (tmp_path / "signing-key.pem").write_text("damaged")
    assert list(running.public_keys) == ids
    (tmp_path / "signing-key.pem").unlink()
    assert list(running.public_keys) == ids


@pytest.mark.parametrize("kept", [None, 0, 113, 200], ids=["lost", "empty", "one key", "torn"])
@pytest.mark.parametrize("then", [Keyring, keyring.rotate])
def test_no_key_is_lost_with_the_public_file(tmp_path, ids, kept, then):
    public = tmp_path / "public-key.pem"
    public.unlink() if kept is None else public.write_bytes(public.read_bytes()[:kept])
    then(tmp_path)
    assert published(tmp_path)[-3:] == ids


def test_an_older_signing_key_put_back_loses_no_newer_public_key(tmp_path, ids, caplog):
    older = (tmp_path / "signing-key.pem").read_bytes()
    newest = keyring.rotate(tmp_path)[0]
    (tmp_path / "signing-key.pem").write_bytes(older)
    assert Keyring(tmp_path).signer.key_id == ids[0]
    assert newest in caplog.text
    (tmp_path / "public-key.pem").unlink()
    assert set(Keyring(tmp_path).public_keys) == {newest, *ids}


def test_a_rotation_replaces_a_lost_signing_key(tmp_path, ids):
    (tmp_path / "signing-key.pem").unlink()
    with pytest.raises(KeyringError, match="is missing"):
        Keyring(tmp_path, must_exist=True)
    assert keyring.rotate(tmp_path)[1:] == ids
    assert list(Keyring(tmp_path, must_exist=True).public_keys)[1:] == ids


@pytest.mark.parametrize("damage", [(b"MCow", b"????"), (b"BEGIN PUBLIC", b"BEGIN PUBLIK")])
def test_a_damaged_signing_key_file_is_refused_and_left_alone(tmp_path, ids, damage):
    path = tmp_path / "signing-key.pem"
    path.write_bytes(damaged := path.read_bytes().replace(*damage, 1))
    for use in (Keyring, keyring.rotate):
        with pytest.raises(KeyringError, match=r"damaged public key|not an Ed25519"):
            use(tmp_path)
    assert (path.read_bytes(), published(tmp_path)) == (damaged, ids)


@pytest.mark.parametrize("renames", [0, 1])
def test_a_rotation_cut_short_is_whole_or_not_at_all(tmp_path, ids, monkeypatch, renames):
    allowed = iter([Path.replace] * renames)
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(Path, "replace", lambda *paths: next(allowed)(*paths))
        keyring.rotate(tmp_path)
    restarted = Keyring(tmp_path, must_exist=True)
    assert published(tmp_path)[renames:] == ids
    assert published(tmp_path)[0] == restarted.signer.key_id


def together(work, count=8):
    barrier = Barrier(count)

    def at_once(_):
        barrier.wait()
        return work()

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(at_once, range(count)))


def test_servers_that_start_together_get_the_same_keys(tmp_path):
    def start():
        on_due = Keyring(tmp_path)
        return (
            on_due.token_secret,
            on_due.organiser_token(),
            on_due.signer.key_id,
            *on_due.public_keys,
        )

    [(_, _, signing, public)] = set(together(start))
    assert published(tmp_path) == [signing] == [public]


def test_rotations_at_once_lose_no_key(tmp_path, ids):
    made = together(lambda: (keyring.rotate(tmp_path)[0], Keyring(tmp_path))[0])
    assert sorted(published(tmp_path)) == sorted(made + ids)


@pytest.mark.parametrize(
    ("name", "mode"),
    [("signing-key.pem", 0o640), ("token-secret", 0o604), ("organiser-token", 0o644)],
)
def test_a_secret_that_others_can_read_is_refused(tmp_path, ids, cli, name, mode):
    (tmp_path / name).chmod(mode)
    refused = cli("serve", "--data", tmp_path, "--listen", "127.0.0.1:0", ADJUDICATOR_TOKEN="")
    assert refused.status == 2 and f"chmod 600 {tmp_path / name}" in refused.err


def test_a_complete_keyring_is_only_read(tmp_path, ids):
    (tmp_path / "keyring.lock").unlink()
    before = {path: path.stat().st_ctime_ns for path in tmp_path.iterdir()}
    Keyring(tmp_path).organiser_token()
    assert {path: path.stat().st_ctime_ns for path in tmp_path.iterdir()} == before


@pytest.mark.skipif(os.geteuid() != 0, reason="needs root")
def test_a_rotation_by_root_leaves_the_keys_to_the_folders_owner(tmp_path, ids):
    os.chown(tmp_path, 1234, 1234)
    keyring.rotate(tmp_path)
    assert (tmp_path / "signing-key.pem").stat().st_uid == 1234


def test_rotating_makes_no_keyring_where_there_is_none(tmp_path, cli):
    for folder in (tmp_path, tmp_path / "typo"):
        refused = cli("rotate-key", "--data", folder)
        assert refused.status == 2 and "no keyring" in refused.err
    assert list(tmp_path.iterdir()) == []

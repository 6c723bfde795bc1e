"""Our own files are synced past the drive's cache on macOS, which these tests imitate."""

import errno
import fcntl
import os
import stat

import pytest

from adjudicator.cli.shared.files import write_whole
from adjudicator.storage import atomic_files

F_FULLFSYNC = 51


def on_macos(monkeypatch, failure=0):
    """The list of the syncs that succeed from now on."""
    syncs = []

    def full_sync(descriptor, command):
        assert command == F_FULLFSYNC
        if failure:
            raise OSError(failure, os.strerror(failure))
        syncs.append("folder" if stat.S_ISDIR(os.fstat(descriptor).st_mode) else "file")

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full_sync)
    monkeypatch.setattr(os, "fsync", lambda _: syncs.append("plain"))
    return syncs


def test_keys_and_exports_get_a_full_sync(tmp_path, monkeypatch):
    syncs = on_macos(monkeypatch)
    atomic_files.replace(tmp_path / "key", b"key")
    write_whole(tmp_path / "bundle", b"bundle")
    assert syncs == ["file", "folder", "file"]


def test_a_file_system_without_it_gets_a_plain_sync(tmp_path, monkeypatch):
    syncs = on_macos(monkeypatch, errno.ENOTSUP)
    atomic_files.replace(tmp_path / "key", b"key")
    assert syncs == ["plain", "plain"]


def test_a_failed_sync_keeps_the_old_file(tmp_path, monkeypatch):
    (key := tmp_path / "key").write_bytes(b"old")
    on_macos(monkeypatch, errno.EIO)
    with pytest.raises(OSError, match="Input/output error"):
        atomic_files.replace(key, b"new")
    assert key.read_bytes() == b"old"

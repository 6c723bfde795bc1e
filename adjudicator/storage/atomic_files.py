"""Writes files so that a crash leaves either the old one or the whole new one."""

import errno
import fcntl
import os
from pathlib import Path


def sync_descriptor(descriptor: int) -> None:
    """On macOS, `fsync` leaves the data in the drive's cache, where a power cut loses it."""
    if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
        try:
            fcntl.fcntl(descriptor, full_sync)
            return
        except OSError as error:
            # Some file systems, such as network shares, offer only the plain sync.
            if error.errno not in (errno.ENOTSUP, errno.ENOTTY, errno.EINVAL):
                raise
    os.fsync(descriptor)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        sync_descriptor(descriptor)
    finally:
        os.close(descriptor)


def give_to_folders_owner(descriptor: int, folder: Path) -> None:
    """Or a command run with sudo would leave a file that the server can't open."""
    if os.geteuid() == 0 and (owner := folder.stat()).st_uid != 0:
        os.fchown(descriptor, owner.st_uid, owner.st_gid)


def replace(path: Path, data: bytes, mode: int = 0o600) -> None:
    """For one writer at a time. The draft's name is fixed, so that crashes can't pile up keys."""
    # Through a link, so that what it points to doesn't keep the old content.
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{path.name}.draft")
    draft.unlink(missing_ok=True)
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            give_to_folders_owner(descriptor, path.parent)
            os.fchmod(descriptor, mode)
            sync_descriptor(descriptor)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)
    sync(path.parent)

"""Writes the file that a command was asked for."""

import os
import tempfile
from pathlib import Path

from adjudicator.cli.shared.output import CommandError
from adjudicator.storage.atomic_files import sync_descriptor


def write_whole(path: Path, data: bytes) -> None:
    """For its owner only. An older file stays as it was until the new one is complete."""
    try:
        if path.exists() and not path.is_file():
            raise CommandError(f"{path}: not a regular file")
        _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None


def _replace(path: Path, data: bytes) -> None:
    # Not `atomic_files.replace`, which needs a lock and hands the file to the folder's owner.
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".export-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            sync_descriptor(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

"""Writes the file that a command was asked for."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from adjudicator.cli.shared.output import CommandError
from adjudicator.storage.atomic_files import sync_descriptor


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """For its owner only. An older file stays as it was until the new one is complete."""
    try:
        if path.exists() and not path.is_file():
            raise CommandError(f"{path}: not a regular file")
        yield from _replace(Path(os.path.realpath(path)))
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None


def _replace(path: Path) -> Iterator[BinaryIO]:
    # Not `atomic_files.replace`, which needs a lock and hands the file to the folder's owner.
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".export-")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            sync_descriptor(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)

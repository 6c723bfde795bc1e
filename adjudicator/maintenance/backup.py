"""Copies a data folder, while its server runs, into a new one that can be served as it is."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from adjudicator.auth import keyring
from adjudicator.storage import atomic_files, moved_note
from adjudicator.storage.connect import STORE_NAME
from adjudicator.storage.errors import StoreUnavailable
from adjudicator.storage.sqlite_readonly import check_integrity, copy_pages, count_matches, snapshot


def holds_store(data: Path) -> bool:
    """Whether the matches are meant to be in the folder, rather than in PostgreSQL."""
    store = data / STORE_NAME
    # Only a server on SQLite makes the lock, so its store has been lost.
    expected = os.path.lexists(store) or (data / "server.lock").exists()
    return expected and moved_note.note_at(store) != moved_note.DONE


def back_up(data: Path, destination: Path) -> int:
    """Returns the number of matches in the copy."""
    with _new_folder(destination) as draft:
        with snapshot(data / STORE_NAME) as store:
            # Once the snapshot is fixed, so that every key that signed in it is copied.
            keyring.copy(data, draft)
            copy_pages(store, draft / STORE_NAME, destination)
        with snapshot(draft / STORE_NAME) as copy:
            check_integrity(copy, f"the copy of {data / STORE_NAME}")
            return count_matches(copy)


def back_up_keyring(data: Path, destination: Path) -> None:
    with _new_folder(destination) as draft:
        keyring.copy(data, draft)
        # Or a restore that forgets the database's URL would serve an empty store.
        moved_note.finish(draft / STORE_NAME)


@contextmanager
def _new_folder(path: Path) -> Iterator[Path]:
    """A private folder that gets its name only when it is complete."""
    _refuse_existing(path)
    try:
        draft = Path(tempfile.mkdtemp(dir=path.parent, prefix=".unfinished-backup-"))
    except OSError as error:
        raise StoreUnavailable(f"can't make a folder in {path.parent}: {error.strerror}") from error
    try:
        yield draft
        atomic_files.sync(draft)
        _refuse_existing(path)
        draft.rename(path)
        atomic_files.sync(path.parent)
    except OSError as error:
        if error.filename and not Path(error.filename).resolve().is_relative_to(draft.resolve()):
            raise
        raise StoreUnavailable(f"can't write {path}: {error.strerror}") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise StoreUnavailable(f"{path} already exists; a backup goes into a new folder")

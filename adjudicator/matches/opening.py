"""Opens a store together with the keyring that belongs to it."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final

from adjudicator.matches.errors import StoreUnavailable
from adjudicator.matches.keyring import Keyring
from adjudicator.matches.store import Store

STORE_NAME: Final = "matches.sqlite3"


@contextmanager
def for_serving(data: Path, database: str = "") -> Iterator[tuple[Store, Keyring]]:
    """`database` is a PostgreSQL URL, or empty for SQLite in the data folder."""
    with ExitStack() as stack:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(only_server(data))
        keyring = Keyring(data, must_exist=(data / STORE_NAME).exists())
        store = stack.enter_context(closing(Store(data / STORE_NAME)))
        store.rebuild_index_if_lost()
        yield store, keyring


@contextmanager
def only_server(data: Path) -> Iterator[None]:
    """Two servers on one SQLite store would each answer from their own memory."""
    with (data / "server.lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StoreUnavailable(f"another server is already using {data}") from None
        yield

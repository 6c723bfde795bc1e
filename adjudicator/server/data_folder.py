"""Opens a store for serving, together with the keyring that belongs to it."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from adjudicator.auth.keyring import Keyring, KeyringError
from adjudicator.record.crypto import digest
from adjudicator.storage import moved_note, search
from adjudicator.storage.connect import STORE_NAME, connect, only_server
from adjudicator.storage.database import Database
from adjudicator.storage.store import Store


@contextmanager
def for_serving(data: Path, database: str = "") -> Iterator[tuple[Store, Keyring]]:
    """`database` is a PostgreSQL URL, or empty for SQLite in the data folder."""
    with ExitStack() as stack:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not database:
            stack.enter_context(only_server(data))
        store = stack.enter_context(closing(Store(connect(data, database))))
        store.database.create_tables()
        keyring = _own_keyring(store.database, data)
        if database:
            moved_note.keep_free(data / STORE_NAME)
        store.rebuild_index_if_lost()
        search.add_missing(store.database)
        yield store, keyring


def _own_keyring(database: Database, data: Path) -> Keyring:
    """With another keyring, a server would turn away every token and sign with a strange key."""
    keyring = Keyring(data, must_exist=bool(database.query("SELECT 1 FROM keyring")))
    fingerprint = digest("adjudicator.keyring", keyring.token_secret)
    database.execute("INSERT INTO keyring VALUES (1, ?) ON CONFLICT DO NOTHING", fingerprint)
    if not database.query("SELECT 1 FROM keyring WHERE fingerprint = ?", fingerprint):
        raise KeyringError(f"the store was made with another keyring than the one in {data}")
    return keyring

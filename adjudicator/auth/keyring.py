"""The server's secrets, as files in its data folder. Each is made on first use."""

import fcntl
import logging
import os
import secrets
import shlex
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from adjudicator.auth.signing_keys import SigningKeys, legible_public_keys
from adjudicator.record.crypto import Signer
from adjudicator.storage import atomic_files

SIGNING_KEY: Final = "signing-key.pem"
PUBLIC_KEY: Final = "public-key.pem"
TOKEN_SECRET: Final = "token-secret"
ORGANISER_TOKEN: Final = "organiser-token"
log = logging.getLogger(__name__)


class KeyringError(Exception):
    pass


class Keyring:
    def __init__(self, folder: Path, *, must_exist: bool = False) -> None:
        self._folder = folder
        if must_exist:
            _require(folder, SIGNING_KEY, TOKEN_SECRET)
        self.token_secret = self._secret(TOKEN_SECRET).encode()
        keys = _published_keys(folder)
        self.signer = Signer(keys.private)
        # With the state of the file that they were read from. One value, as threads share it.
        self._known: tuple[dict[str, bytes], tuple[int, ...]] = (keys.public, ())

    @property
    def public_keys(self) -> dict[str, bytes]:
        """Newest first, with those made since this server started: another may sign with them."""
        path, (keys, read_at) = self._folder / SIGNING_KEY, self._known
        # Trouble with the file is for the next start to report. The keys known so far still hold.
        with suppress(OSError, ValueError):
            status = path.stat()
            stamp = (status.st_ino, status.st_size, status.st_ctime_ns)
            if stamp != read_at:
                keys = SigningKeys.read(path.read_bytes()).public | keys
                self._known = (keys, stamp)
        return keys

    @property
    def organiser_token_path(self) -> Path:
        return self._folder / ORGANISER_TOKEN

    def organiser_token(self) -> str:
        return self._secret(ORGANISER_TOKEN)

    def _secret(self, name: str) -> str:
        path = self._folder / name
        if not path.exists():
            with _changing(self._folder):
                if not path.exists():
                    atomic_files.replace(path, f"{secrets.token_hex(32)}\n".encode())
        return _read_secret(path)


def rotate(folder: Path) -> list[str]:
    """Replace the signing key, even a lost one. Returns every key's id, newest first."""
    _require(folder, TOKEN_SECRET, SIGNING_KEY if not _listed_keys(folder) else PUBLIC_KEY)
    with _changing(folder):
        lost = not (folder / SIGNING_KEY).exists()
        keys = SigningKeys.new(_listed_keys(folder) if lost else _read_keys(folder).public)
        _write_keys(folder, keys)
    return list(keys.public)


def copy(folder: Path, destination: Path) -> None:
    """Write a checked copy of the keyring into another folder, and change nothing in this one."""
    _require(folder, SIGNING_KEY, TOKEN_SECRET)
    _write_keys(destination, _read_keys(folder))
    for name in (TOKEN_SECRET, ORGANISER_TOKEN):
        if (folder / name).exists():
            atomic_files.replace(destination / name, f"{_read_secret(folder / name)}\n".encode())


def _require(folder: Path, *names: str) -> None:
    for name in names:
        if not (folder / name).exists():
            raise KeyringError(
                f"{folder / name} is missing, and the stored matches need it; "
                "restore it from a backup"
            )


@contextmanager
def _changing(folder: Path) -> Iterator[None]:
    """Taken only to write, so a complete keyring may be on a read-only mount."""
    with os.fdopen(os.open(folder / "keyring.lock", os.O_WRONLY | os.O_CREAT, 0o600), "w") as lock:
        atomic_files.give_to_folders_owner(lock.fileno(), folder)
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _published_keys(folder: Path) -> SigningKeys:
    """The keys, made if there are none, once both files list them all."""
    signing = folder / SIGNING_KEY
    if signing.exists() and _in_step(folder, keys := _read_keys(folder)):
        return keys
    with _changing(folder):
        keys = _read_keys(folder) if signing.exists() else SigningKeys.new(_listed_keys(folder))
        if not _in_step(folder, keys):
            _write_keys(folder, keys)
            if len(keys.public) > 1:
                log.warning(
                    "%s and %s did not list the same keys; both now list %s",
                    *(signing, PUBLIC_KEY, ", ".join(keys.public)),
                )
        return keys


def _in_step(folder: Path, keys: SigningKeys) -> bool:
    with suppress(FileNotFoundError):
        own = legible_public_keys((folder / SIGNING_KEY).read_bytes())
        retired = list(keys.public)[1:]
        return list(own) == retired and (folder / PUBLIC_KEY).read_bytes() == keys.public_pem
    return False


def _read_keys(folder: Path) -> SigningKeys:
    """Each of the two files makes good what the other has lost."""
    # In the opposite order to their writing, so that a rotation meanwhile does no harm.
    listed = _listed_keys(folder)
    try:
        keys = SigningKeys.read(_read_private(folder / SIGNING_KEY))
    except ValueError as error:
        raise KeyringError(f"{folder / SIGNING_KEY} {error}") from None
    return SigningKeys(keys.private, keys.public | listed)


def _listed_keys(folder: Path) -> dict[str, bytes]:
    path = folder / PUBLIC_KEY
    return legible_public_keys(path.read_bytes()) if path.exists() else {}


def _write_keys(folder: Path, keys: SigningKeys) -> None:
    signing = folder / SIGNING_KEY
    if not signing.exists() or signing.read_bytes() != keys.private_pem:
        atomic_files.replace(signing, keys.private_pem)
    atomic_files.replace(folder / PUBLIC_KEY, keys.public_pem, 0o644)


def _read_secret(path: Path) -> str:
    secret = _read_private(path).strip()
    if not secret or not secret.isascii():
        raise KeyringError(f"{path} is empty or is not ASCII text")
    return secret.decode()


def _read_private(path: Path) -> bytes:
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_mode & 0o066:
            raise KeyringError(
                f"{path} is secret, but is open to other users; "
                f"run: chmod 600 {shlex.quote(str(path))}"
            )
        return file.read()

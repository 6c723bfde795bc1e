"""The server's secrets, as files in its data folder. Each is made on first use."""

import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator.record.proof import Signer


class KeyringError(Exception):
    pass


class Keyring:
    def __init__(self, folder: Path, *, must_exist: bool = False) -> None:
        self._folder = folder
        for name in ("signing-key.pem", "token-secret"):
            if must_exist and not (folder / name).exists():
                raise KeyringError(
                    f"{folder / name} is missing, and the stored matches need it; "
                    "restore it from a backup"
                )
        private_key = self._signing_key()
        self.signer = Signer(private_key)
        self.public_keys = {self.signer.key_id: self.signer.public_key}
        self.token_secret = self._secret("token-secret").encode()
        public_pem = private_key.public_key().public_bytes(
            serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
        )
        self._file("public-key.pem", lambda: public_pem, mode=0o644)

    @property
    def organiser_token_path(self) -> Path:
        return self._folder / "organiser-token"

    def organiser_token(self) -> str:
        return self._secret(self.organiser_token_path.name)

    def _secret(self, name: str) -> str:
        secret = self._file(name, lambda: f"{secrets.token_hex(32)}\n".encode()).strip()
        if not secret or not secret.isascii():
            raise KeyringError(f"{self._folder / name} is empty or is not ASCII text")
        return secret.decode()

    def _signing_key(self) -> Ed25519PrivateKey:
        def generate() -> bytes:
            return Ed25519PrivateKey.generate().private_bytes(
                serialization.Encoding.PEM,
                serialization.PrivateFormat.PKCS8,
                serialization.NoEncryption(),
            )

        with suppress(ValueError, TypeError):
            key = serialization.load_pem_private_key(self._file("signing-key.pem", generate), None)
            if isinstance(key, Ed25519PrivateKey):
                return key
        raise KeyringError(f"{self._folder / 'signing-key.pem'} is not an Ed25519 private key")

    def _file(self, name: str, make: Callable[[], bytes], mode: int = 0o600) -> bytes:
        path = self._folder / name
        if not path.exists():
            # Written aside and then linked, so neither a crash nor a race leaves half a key.
            with tempfile.NamedTemporaryFile(dir=self._folder) as draft:
                draft.write(make())
                draft.flush()
                Path(draft.name).chmod(mode)
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    os.link(draft.name, path)
            folder = os.open(self._folder, os.O_RDONLY)
            os.fsync(folder)
            os.close(folder)
        return path.read_bytes()

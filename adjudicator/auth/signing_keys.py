"""The signing key and the public keys that came before it, as PEM."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Final, NamedTuple

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
    load_pem_private_key,
)

from adjudicator.record.crypto import Signer, read_public_keys

_PUBLIC_BEGINS: Final = re.compile(rb"(?=-----BEGIN PUBLIC KEY-----)")


class SigningKeys(NamedTuple):
    private: Ed25519PrivateKey
    # Every raw public key by its id, newest first, so the private key's own leads.
    public: dict[str, bytes]

    @classmethod
    def of(cls, private: Ed25519PrivateKey, retired: Mapping[str, bytes]) -> "SigningKeys":
        signer = Signer(private)
        return cls(private, {signer.key_id: signer.public_key, **retired})

    @classmethod
    def new(cls, retired: Mapping[str, bytes]) -> "SigningKeys":
        return cls.of(Ed25519PrivateKey.generate(), retired)

    @classmethod
    def read(cls, pem: bytes) -> "SigningKeys":
        """Raises `ValueError`, with words that follow the file's name."""
        first, *retired = _PUBLIC_BEGINS.split(pem)
        private = None
        with suppress(ValueError, TypeError, UnsupportedAlgorithm):
            private = load_pem_private_key(first, None)
        if not isinstance(private, Ed25519PrivateKey):
            raise ValueError("is not an Ed25519 private key")
        keys = legible_public_keys(pem)
        if not all(map(legible_public_keys, retired)) or pem.count(b"-----END") != len(retired) + 1:
            raise ValueError("has a damaged public key in it; restore it from a backup")
        return cls.of(private, keys)

    @property
    def private_pem(self) -> bytes:
        """With the retired public keys, so that one rename makes a whole rotation."""
        pem = self.private.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return pem + b"".join(map(_public_pem, list(self.public.values())[1:]))

    @property
    def public_pem(self) -> bytes:
        return b"".join(map(_public_pem, self.public.values()))


def legible_public_keys(pem: bytes) -> dict[str, bytes]:
    """Those that can be read in a file that may be damaged."""
    keys: dict[str, bytes] = {}
    for block in _PUBLIC_BEGINS.split(pem):
        with suppress(ValueError, UnsupportedAlgorithm):
            keys |= read_public_keys(block)
    return keys


def _public_pem(raw: bytes) -> bytes:
    key = Ed25519PublicKey.from_public_bytes(raw)
    return key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)

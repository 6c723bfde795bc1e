"""One certificate for both ports, checked at the start: gRPC would fail with no cause."""

import logging
import ssl
import stat
from datetime import UTC, datetime
from pathlib import Path
from typing import Final, NamedTuple

import grpc
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from adjudicator.server.settings import CannotServe, Settings
from adjudicator.server.transport.addresses import is_loopback

MAX_PEM_BYTES: Final = 1 << 20
PEM: Final = serialization.Encoding.PEM
log = logging.getLogger(__name__)


class Tls(NamedTuple):
    for_grpc: grpc.ServerCredentials
    for_web: ssl.SSLContext


def tls_for(settings: Settings) -> Tls | None:
    """None if the server may go without."""
    if settings.tls_cert and settings.tls_key:
        return _load(settings.tls_cert, settings.tls_key)
    for address in (settings.listen, settings.web):
        if address and not settings.insecure and not is_loopback(address):
            raise CannotServe(
                f"{address} is open to other machines, and without TLS tokens and cards would "
                "travel in the clear; give --tls-cert and --tls-key, or --insecure to allow it"
            )
    return None


def _load(cert_path: Path, key_path: Path) -> Tls:
    chain, key = _chain(cert_path), _key(key_path)
    if chain[0].public_key() != key.public_key():
        raise CannotServe(
            f"the TLS key {key_path} does not belong to the first certificate in {cert_path}"
        )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(cert_path, key_path)
    except OSError as error:
        raise CannotServe(f"the TLS certificate {cert_path} can't be used: {error}") from error
    # Not refused: container platforms mount secrets so, and a restart must not fail on a date.
    if key_path.stat().st_mode & stat.S_IROTH:
        log.warning("every user of this machine can read the TLS key %s; chmod o-r it", key_path)
    start, end = chain[0].not_valid_before_utc, chain[0].not_valid_after_utc
    if not start <= datetime.now(UTC) <= end:
        log.warning("the TLS certificate %s is valid only from %s to %s", cert_path, start, end)
    key_pem = key.private_bytes(
        PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    chain_pem = b"".join(each.public_bytes(PEM) for each in chain)
    return Tls(grpc.ssl_server_credentials([(key_pem, chain_pem)]), context)


def _chain(path: Path) -> list[x509.Certificate]:
    try:
        chain = x509.load_pem_x509_certificates(_read(path, "certificate"))
        chain[0].public_key()
    except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion) as error:
        raise CannotServe(f"the TLS certificate {path} is not a PEM certificate") from error
    return chain


def _key(path: Path) -> rsa.RSAPrivateKey | ec.EllipticCurvePrivateKey:
    try:
        key = serialization.load_pem_private_key(_read(path, "key"), None)
    except TypeError as error:
        raise CannotServe(
            f"the TLS key {path} is encrypted; `openssl pkey` writes a copy with no passphrase"
        ) from error
    except (ValueError, UnsupportedAlgorithm) as error:
        raise CannotServe(f"the TLS key {path} is not a PEM private key") from error
    # With any other kind the server would start, and then every gRPC handshake would fail.
    if isinstance(key, rsa.RSAPrivateKey) or (
        isinstance(key, ec.EllipticCurvePrivateKey) and key.curve.name in ("secp256r1", "secp384r1")
    ):
        return key
    raise CannotServe(f"the TLS key {path} must be RSA, or ECDSA on P-256 or P-384")


def _read(path: Path, kind: str) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_PEM_BYTES)
    except OSError as error:
        raise CannotServe(f"can't read the TLS {kind} {path}: {error.strerror}") from error

"""Whom to trust, and what to say when a client and a server disagree about TLS."""

import asyncio
import ssl
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import grpc
from cryptography import x509

from adjudicator.client._addresses import Address

HANDSHAKE_SECONDS: Final = 2
# gRPC reports them all as UNAVAILABLE, so only its wording tells them from a restart.
MISMATCHES: Final = {
    "WRONG_VERSION_NUMBER": "does not use TLS: leave out https://",
    "certificate has expired": "has a certificate that has expired",
    "certificate is not yet valid": "has a certificate that is not yet valid",
    "CERTIFICATE_VERIFY_FAILED": "has a certificate that is not trusted: "
    "give the certificate of the CA that issued it (--ca FILE, or ca= in Python)",
    "Hostname Verification Check failed": "has a certificate for another host name",
    "missing selected ALPN property": "does not speak gRPC: give its gRPC port, not its web port",
}


def credentials_for(
    addresses: Sequence[Address], ca: bytes | None
) -> grpc.ChannelCredentials | None:
    """None if no address needs any. Raises ValueError."""
    if ca is not None:
        check_ca(ca, addresses)
        return grpc.ssl_channel_credentials(ca)
    if not any(address.tls for address in addresses):
        return None
    # Left to itself, gRPC trusts the list that it was shipped with.
    system = ssl.get_default_verify_paths().cafile
    return grpc.ssl_channel_credentials(Path(system).read_bytes() if system else None)


def check_ca(ca: bytes, addresses: Sequence[Address]) -> None:
    for address in addresses:
        # Whoever names a CA believes that the token travels encrypted.
        if not address.tls:
            raise ValueError(f"a CA is given, but {address} is not TLS: write https://{address}")
    try:
        x509.load_pem_x509_certificates(ca)
    except ValueError:
        raise ValueError("expected the CA's certificate in PEM") from None


async def mismatch(address: Address, details: str) -> str:
    """Why a connection failed, if waiting won't mend it."""
    if address.tls:
        return next((cause for sign, cause in MISMATCHES.items() if sign in details), "")
    # A TLS server hangs up on plain text without a word, just as a dying server does.
    hung_up = "failed to connect" in details and "refused" not in details
    return f"uses TLS: write https://{address}" if hung_up and await _shakes_hands(address) else ""


async def _shakes_hands(address: Address) -> bool:
    # Nothing is sent or believed, so any certificate will do.
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.set_alpn_protocols(["h2"])
    try:
        async with asyncio.timeout(HANDSHAKE_SECONDS):
            _, writer = await asyncio.open_connection(
                address.host.strip("[]"), address.port, ssl=context
            )
    except (OSError, UnicodeError):
        return False
    writer.transport.abort()
    return True

"""The client over TLS, which a relay puts in front of the test's server."""

import asyncio
import ssl
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from adjudicator.client import AsyncClient, ServiceError, _connection
from tests.conftest import TOKEN
from tests.server.relay import Relay
from tests.server.support import PASS, only_on, run, seated

pytestmark = only_on("sqlite")


def certified(folder, host="localhost", days=1):
    """A server's context, and its self-signed certificate."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={host}")
    lasting = (now - timedelta(days=2), now + timedelta(days=days))
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *lasting)
    builder = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), False)
    pem = serialization.Encoding.PEM
    certificate = builder.sign(key, hashes.SHA256()).public_bytes(pem)
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "ca.pem").write_bytes(certificate)
    (folder / "key.pem").write_bytes(private)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "ca.pem", folder / "key.pem")
    context.set_alpn_protocols(["h2"])
    return context, certificate


def https(address):
    return f"https://localhost:{address.rpartition(':')[2]}"


@pytest.mark.parametrize("private", [True, False])
def test_play_over_tls(server, tmp_path, monkeypatch, private):
    context, ca = certified(tmp_path)
    if not private:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))

    async def main():
        async with (
            Relay(server.address, context) as relay,
            AsyncClient(https(relay.address), TOKEN, ca=ca if private else None) as organiser,
        ):
            a, _ = await seated(organiser)
            assert (await a.submit(PASS)).step == 4

    run(main())


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("no ca", "not trusted.*--ca"),
        ("host", "another host name"),
        ("expired", "has expired"),
        ("plain client", "uses TLS: write https://127.0.0.1"),
        ("plain server", "does not use TLS"),
        ("web port", "not its web port"),
    ],
)
def test_a_mismatch_is_named_and_not_waited_out(server, tmp_path, monkeypatch, mistake, cause):
    monkeypatch.setattr(_connection, "FIRST_CONTACT_SECONDS", 1000)
    host, days = "other" if mistake == "host" else "localhost", -1 if mistake == "expired" else 1
    context, ca = certified(tmp_path, host, days)
    if mistake == "web port":
        context.set_alpn_protocols(["http/1.1"])

    async def main():
        async with Relay(server.address, context) as relay:
            address, trusted = {
                "no ca": (https(relay.address), None),
                "plain client": (relay.address, None),
                "plain server": (https(server.address), ca),
            }.get(mistake, (https(relay.address), ca))
            async with AsyncClient(address, ca=trusted, patience=1000) as client:
                with pytest.raises(ServiceError, match=cause):
                    await client.rulebook("highlander")

    run(main())


def test_one_mismatch_among_several_addresses_is_a_warning(server, tmp_path, caplog):
    context, ca = certified(tmp_path)

    async def main():
        async with (
            Relay(server.address, context) as relay,
            AsyncClient([https(relay.address), https(server.address)], TOKEN, ca=ca) as organiser,
        ):
            for _ in range(30):
                await organiser.create_match("highlander")

    run(main())
    [warning] = [each.message for each in caplog.records if each.name == "adjudicator.client"]
    assert f"{https(server.address)} does not use TLS" in warning


def test_the_ca_flag(server, tmp_path, cli):
    context, _ = certified(tmp_path)

    async def main():
        async with Relay(server.address, context) as relay:
            for address, file, status, said in [
                (https(relay.address), "ca.pem", 0, ""),
                (https(relay.address), "key.pem", 2, "certificate in PEM"),
                (https(relay.address), "lost.pem", 2, "lost.pem"),
                (server.address, "ca.pem", 2, "is not TLS"),
                ("localhost", "ca.pem", 2, "expected HOST:PORT"),
            ]:
                flags = ("--server", address, "--ca", tmp_path / file)
                result = await asyncio.to_thread(cli, "judges", "list", *flags)
                assert result.status == status
                assert said in result.err

    run(main())

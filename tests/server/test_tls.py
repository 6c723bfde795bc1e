"""TLS on both ports, and the refusal to face a network without it."""

import ssl
from contextlib import closing
from datetime import UTC, datetime, timedelta
from http.client import HTTPSConnection
from ipaddress import ip_address

import grpc
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from adjudicator import v1 as pb
from adjudicator.server.settings import CannotServe, Settings
from adjudicator.server.transport.tls import tls_for
from adjudicator.v1.judging_service_pb2_grpc import JudgingServiceStub
from tests.conftest import TIMEOUT, TOKEN, finish
from tests.server.connect import path_of
from tests.server.operating import ANY_PORT, get
from tests.server.support import as_caller, fails

PEM = serialization.Encoding.PEM


def certify(stem, key=None, days=1, passphrase=None):
    """The paths of a self-signed certificate and its key."""
    key = key or ec.generate_private_key(ec.SECP256R1())
    name, now = x509.Name.from_rfc4514_string("CN=test"), datetime.now(UTC)
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), 1, now - timedelta(9), now + timedelta(days)
        )
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .sign(key, None if isinstance(key, ed25519.Ed25519PrivateKey) else hashes.SHA256())
    )
    lock = serialization.NoEncryption()
    if passphrase:
        lock = serialization.BestAvailableEncryption(passphrase)
    cert_path, key_path = stem.with_suffix(".crt"), stem.with_suffix(".key")
    cert_path.write_bytes(certificate.public_bytes(PEM))
    key_path.write_bytes(key.private_bytes(PEM, serialization.PrivateFormat.PKCS8, lock))
    key_path.chmod(0o640)
    return cert_path, key_path


@pytest.mark.parametrize(
    "make_key",
    [
        lambda: rsa.generate_private_key(65537, 2048),
        lambda: ec.generate_private_key(ec.SECP384R1()),
    ],
    ids=["RSA", "ECDSA"],
)
def test_both_ports_speak_only_tls(python, tmp_path, make_key):
    cert, key = certify(tmp_path / "server", make_key())
    flags = ["--listen", ANY_PORT, "--web", ANY_PORT, "--tls-cert", cert, "--tls-key", key]
    process = python("-m", "adjudicator", "serve", "--data", tmp_path / "data", *flags)
    address = process.stdout.readline().split()[2]
    scheme, _, web, _ = process.stdout.readline().split()[2].split("/")
    assert scheme == "https:"
    adding = pb.AddJudgeRequest(idempotency_key="k", name="head judge")
    with grpc.secure_channel(address, grpc.ssl_channel_credentials(cert.read_bytes())) as channel:
        assert JudgingServiceStub(channel).AddJudge(adding, **as_caller(TOKEN)).token
    trust = ssl.create_default_context(cafile=cert)
    with closing(HTTPSConnection(web, context=trust, timeout=TIMEOUT)) as connection:
        headers = {"authorization": f"Bearer {TOKEN}", "content-type": "application/json"}
        connection.request("POST", path_of("ListJudges"), b"{}", headers)
        assert b"head judge" in connection.getresponse().read()
    with grpc.insecure_channel(address) as channel, fails("UNAVAILABLE", ""):
        JudgingServiceStub(channel).AddJudge(adding, **as_caller(TOKEN))
    with pytest.raises(ConnectionError):
        get(web, "/healthz")
    process.terminate()
    result = finish(process)
    assert (result.status, result.err) == (0, "")


def test_unusable_files_are_named_with_the_cause(tmp_path):
    cert, key = certify(tmp_path / "good")
    for files, cause in [
        ((tmp_path / "none", key), "certificate .*none: No such file"),
        ((cert, tmp_path), "can't read the TLS key .*: Is a directory"),
        ((key, key), "good.key is not a PEM certificate"),
        ((cert, cert), "good.crt is not a PEM private key"),
        ((cert, certify(tmp_path / "other")[1]), "other.key does not belong to .*good.crt"),
        (certify(tmp_path / "locked", passphrase=b"secret"), "locked.key is encrypted"),
        (certify(tmp_path / "ed", ed25519.Ed25519PrivateKey.generate()), "must be RSA, or ECDSA"),
    ]:
        with pytest.raises(CannotServe, match=cause):
            tls_for(Settings(tls_cert=files[0], tls_key=files[1]))


def test_an_exposed_key_and_an_expired_certificate_get_warnings(tmp_path, caplog):
    cert, key = certify(tmp_path / "old", days=-1)
    key.chmod(0o644)
    assert tls_for(Settings(tls_cert=cert, tls_key=key))
    exposed, expired = caplog.messages
    assert f"can read the TLS key {key}" in exposed
    assert f"{cert} is valid only from" in expired


@pytest.mark.parametrize("port", ["listen", "web"])
def test_beyond_loopback_needs_tls_or_the_flag(tmp_path, port):
    cert, key = certify(tmp_path / "server")
    for address in ("0.0.0.0:0", "[::]:0"):
        with pytest.raises(CannotServe, match="--insecure"):
            tls_for(Settings(**{port: address}))
        assert tls_for(Settings(**{port: address}, insecure=True)) is None
        assert tls_for(Settings(**{port: address}, tls_cert=cert, tls_key=key))
    for address in ("localhost:0", "[::1]:0"):
        assert tls_for(Settings(**{port: address})) is None


def test_a_refused_server_exits_2_and_makes_no_data(cli, tmp_path):
    result = cli("serve", "--data", tmp_path / "data", "--listen", "0.0.0.0:0")
    assert (result.status, result.out) == (2, "")
    assert "0.0.0.0:0 is open to other machines" in result.err
    assert not (tmp_path / "data").exists()

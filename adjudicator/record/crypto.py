"""Hashes and signatures, as docs/record.md specifies them. The client uses these too."""

import hmac
import re
from functools import lru_cache
from hashlib import sha256
from typing import Final

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import load_pem_public_key
from google.protobuf.message import Message
from nacl import bindings as sodium
from nacl.exceptions import BadSignatureError

from adjudicator import v1 as pb
from adjudicator.engine.shuffling import framed

SIGNATURE_BYTES: Final = 64
# For the first parts of a digest, which are the same at each move of a match.
_framed_once = lru_cache(maxsize=8_192)(framed)


def digest(*parts: bytes | str | int) -> bytes:
    return sha256(framed(*parts)).digest()


def seed_commitment(match_id: str, seed: bytes) -> bytes:
    return digest("adjudicator.seed.1", match_id, seed)


def entry_hash(salt: bytes, previous_hash: bytes, entry: bytes) -> bytes:
    return sha256(_framed_once("adjudicator.entry.1", salt) + framed(previous_hash, entry)).digest()


def private_commitment(private_part: bytes) -> bytes:
    return digest("adjudicator.private.1", private_part)


def join_digest(
    match_id: str, seat: str, key: str, random: bytes, deck_list: bytes = b"", first: str = ""
) -> bytes:
    brought: list[bytes | str] = [deck_list, first] if first else [deck_list] if deck_list else []
    return digest("adjudicator.join.1", match_id, seat, key, random, *brought)


def move_digest(match_id: str, seat: str, key: str, decision_id: int, move: pb.Move) -> bytes:
    data = _framed_once("adjudicator.move.1", match_id, seat) + framed(key, decision_id, move.kind)
    for pick in move.picks[:]:
        data += framed(pick.slot, pick.id)
    return sha256(data).digest()


def call_digest(match_id: str, seat: str, key: str, message: str) -> bytes:
    return digest("adjudicator.call.1", match_id, seat, key, message)


def orders_digest(match_id: str, seat: str, key: str, orders: pb.Orders) -> bytes:
    stops: list[int | str] = []
    if orders.HasField("stops"):
        stops = [int(orders.stops.defaults), *orders.stops.ids]
    parts = (int(orders.forced), orders.pass_until, *stops)
    return digest("adjudicator.orders.1", match_id, seat, key, *parts)


def proposal_digest(match_id: str, seat: str, key: str, kind: int, step: int) -> bytes:
    return digest("adjudicator.proposal.1", match_id, seat, key, kind, step)


def answer_digest(match_id: str, seat: str, key: str, proposal_id: int, accept: bool) -> bytes:
    return digest("adjudicator.answer.1", match_id, seat, key, proposal_id, int(accept))


def message_digest(request: Message) -> bytes:
    """For requests that the server digests whole: a creation, and a judge's act."""
    return digest(request.DESCRIPTOR.full_name, request.SerializeToString(deterministic=True))


def signed_part(receipt: pb.Receipt) -> bytes:
    issuer = (receipt.format_version, receipt.key_id, receipt.match_id)
    return _framed_once("adjudicator.receipt", *issuer) + framed(
        receipt.step, receipt.entry_hash, receipt.seed_commitment, receipt.request_digest
    )


def key_id(public_key: bytes) -> str:
    return sha256(public_key).hexdigest()[:16]


def read_public_keys(pem: bytes) -> dict[str, bytes]:
    """The raw Ed25519 keys in a PEM file, by key id."""
    blocks = re.findall(rb"(?s)-----BEGIN PUBLIC KEY-----.*?-----END PUBLIC KEY-----", pem)
    keys = [load_pem_public_key(block) for block in blocks]
    raw = [key.public_bytes_raw() for key in keys if isinstance(key, Ed25519PublicKey)]
    if not raw:
        raise ValueError("expected an Ed25519 public key in PEM, such as public-key.pem")
    return {key_id(key): key for key in raw}


def is_signed(public_key: bytes, signature: bytes, data: bytes) -> bool:
    # The binding checks neither length.
    if (len(public_key), len(signature)) != (sodium.crypto_sign_PUBLICKEYBYTES, SIGNATURE_BYTES):
        return False
    try:
        sodium.crypto_sign_open(signature + data, public_key)
    except BadSignatureError:
        return False
    return True


class Signer:
    """libsodium signs and verifies in about half of OpenSSL's time."""

    def __init__(self, private_key: Ed25519PrivateKey) -> None:
        seed = private_key.private_bytes_raw()
        self.public_key, self._secret_key = sodium.crypto_sign_seed_keypair(seed)
        self.key_id = key_id(self.public_key)

    def sign(self, data: bytes) -> bytes:
        return sodium.crypto_sign(data, self._secret_key)[:SIGNATURE_BYTES]

    def salt_for(self, *parts: bytes | str | int) -> bytes:
        """32 bytes that differ for any other parts, and that nobody without the key can guess."""
        return hmac.digest(self._secret_key, framed("adjudicator.salt.1", *parts), "sha256")

"""Checkpoints, against the example in C2SP's `signed-note`."""

from base64 import b64decode, b64encode

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator.engine.errors import InvalidInput
from adjudicator.record import signed_notes
from adjudicator.record.crypto import Signer
from adjudicator.record.signed_notes import Checkpoint, Unsigned, read_checkpoint, write_checkpoint

PUBLISHED_KEY = "example.com/foo+530d903a+AekyeRrm56hApGFkyQR4ZCbV54Id2LKaANYcrnKv3U2k"
PUBLISHED_NOTE = (
    "This is an example message.\n\n— example.com/foo "
    "Uw2QOkn8srV1yJGh2VYRlL1Tnagv1YEq6TfXppzi2ONncAlTgK7Ztg1ERYNZXsYjOBH3mFXmRKuwHjG1Yu72IneyaQM=\n"
).encode()
SIGNER, WITNESS = (Signer(Ed25519PrivateKey.from_private_bytes(bytes([n] * 32))) for n in (1, 2))
HEAD = Checkpoint("example.org/event", 12, bytes(range(32)))
NOTE = write_checkpoint(HEAD, SIGNER)


def test_the_published_note_opens_with_the_published_key():
    name, key_id, encoded = PUBLISHED_KEY.split("+", 2)
    key = b64decode(encoded)[1:]
    # The example is a note but no checkpoint, so `read_checkpoint` would stop before its signature.
    text, signatures = signed_notes._split(PUBLISHED_NOTE)
    assert text == "This is an example message.\n"
    assert signed_notes._key_id(name, key).hex() == key_id
    signed_notes._check_signatures(text, signatures, name, [key])
    with pytest.raises(Unsigned):
        signed_notes._check_signatures(text.replace("This", "That"), signatures, name, [key])


def test_a_checkpoint_is_its_origin_size_and_root():
    assert NOTE.startswith(b"example.org/event\n12\n" + b64encode(HEAD.root) + b"\n\n")
    assert read_checkpoint(NOTE, [WITNESS.public_key, SIGNER.public_key]) == HEAD


def test_an_unknown_signature_is_ignored_and_is_not_enough():
    cosigned = NOTE + write_checkpoint(HEAD, WITNESS).partition(b"\n\n")[2]
    assert read_checkpoint(cosigned, [SIGNER.public_key]) == HEAD
    for note, key in (NOTE, WITNESS), (NOTE.replace(b"\n12\n", b"\n13\n"), SIGNER):
        with pytest.raises(Unsigned):
            read_checkpoint(note, [key.public_key])


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        (b"", "signature lines"),
        (NOTE[:-1], "signature lines"),
        (NOTE.replace(b"\n", b"\r\n"), "Windows line ends"),
        (NOTE.replace(b"\n12\n", b"\n012\n"), "a size"),
        (b"\xff" + NOTE, "UTF-8"),
        (NOTE * 1000, "more than"),
    ],
    ids=range(6),
)
def test_what_is_no_checkpoint_is_told_why(note, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_checkpoint(note, [SIGNER.public_key])

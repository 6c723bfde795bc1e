"""The client keeps a tournament's checkpoints, and notices when two disagree."""

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from adjudicator import v1 as pb
from adjudicator.client import BadCheckpoint
from adjudicator.client._checkpoints import Checkpoints
from adjudicator.record.crypto import Signer
from adjudicator.record.merkle import MerkleTree
from adjudicator.record.signed_notes import Checkpoint, write_checkpoint
from adjudicator.record.tournament_log import origin_of

SERVER, STRANGER = (Signer(Ed25519PrivateKey.from_private_bytes(bytes([n] * 32))) for n in (1, 2))
KEYS = {"key": SERVER.public_key}
HONEST = [pb.TournamentEntry(number=n).SerializeToString() for n in range(1, 9)]
REWRITTEN = [*HONEST[:2], pb.TournamentEntry(number=3, table=1).SerializeToString(), *HONEST[3:]]


def proof(entries, size, known=0, signer=SERVER, tournament="cup"):
    tree = MerkleTree(entries)
    head = Checkpoint(origin_of(tournament), size, tree.root(size))
    return pb.TournamentProof(
        checkpoint=write_checkpoint(head, signer).decode(),
        consistency=tree.consistency_proof(known, size),
        inclusions=[{"entry": entries[size - 1], "hashes": tree.inclusion_proof(size - 1, size)}],
    )


def holding_five(folder=None):
    kept = Checkpoints(folder)
    kept.check(proof(HONEST, 5), "cup", KEYS, 0)
    return kept


def test_a_log_that_only_grows_is_followed():
    kept = holding_five()
    kept.check(proof(HONEST, 5, known=5), "cup", KEYS, 5)
    kept.check(proof(HONEST, 8, known=5), "cup", KEYS, 5)
    assert kept.size == 8
    assert kept.notes == [proof(HONEST, 5).checkpoint, proof(HONEST, 8).checkpoint]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (proof(REWRITTEN, 8, known=5), "does not continue"),
        (proof(REWRITTEN, 5, known=5), "of the same size"),
        (proof(HONEST, 4), "does not continue"),
        (proof(HONEST, 8, known=5, signer=STRANGER), "not signed"),
        (proof(HONEST, 8, known=5, tournament="other"), "another tournament"),
    ],
    ids=["rewritten", "forked", "cut short", "unsigned", "another's"],
)
def test_a_checkpoint_that_disagrees_is_evidence(given, cause):
    with pytest.raises(BadCheckpoint, match=cause) as raised:
        holding_five().check(given, "cup", KEYS, 5)
    assert given.checkpoint in raised.value.checkpoints


def test_an_entry_that_is_not_in_the_log_is_noticed():
    given = proof(HONEST, 3)
    given.inclusions[0].entry = REWRITTEN[2]
    with pytest.raises(BadCheckpoint, match="does not hold an entry"):
        Checkpoints(None).check(given, "cup", KEYS, 0)


def test_a_later_run_holds_the_server_to_what_was_kept(tmp_path):
    holding_five(tmp_path)
    later = Checkpoints(tmp_path)
    later.load("cup", KEYS)
    with pytest.raises(BadCheckpoint):
        later.check(proof(REWRITTEN, 8, known=5), "cup", KEYS, later.size)
    kept = {path.read_text(encoding="utf-8") for path in tmp_path.iterdir()}
    assert kept == {proof(HONEST, 5).checkpoint, proof(REWRITTEN, 8).checkpoint}

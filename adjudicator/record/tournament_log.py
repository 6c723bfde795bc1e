"""A tournament's entries: chained, signed, and the leaves of a Merkle tree.

The entries are public. What is not, such as a deck or a seed, is in an entry's secret, to which the
entry commits under a salt. So the chain, the tree and the signatures confirm no guess. What even
a player's archive must not show, such as a member id, is in a private part, to which the secret
commits in the same way.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.engine.errors import InvalidInput
from adjudicator.engine.shuffling import framed
from adjudicator.record import crypto
from adjudicator.record.merkle import MerkleTree
from adjudicator.record.signed_notes import Checkpoint, write_checkpoint

# Tournaments came with format 2.
FORMAT_VERSION: Final = 2


def origin_of(tournament_id: str) -> str:
    """The first line of the tournament's checkpoints, and the name of the key that signs them."""
    return f"adjudicator/tournament/{tournament_id}"


def entry_hash(previous_hash: bytes, entry: bytes) -> bytes:
    return crypto.digest("adjudicator.tournament.entry.1", previous_hash, entry)


def secret_commitment(secret: bytes) -> bytes:
    return crypto.digest("adjudicator.tournament.secret.1", secret)


def private_commitment(private_part: bytes) -> bytes:
    return crypto.digest("adjudicator.tournament.private.1", private_part)


def round_commitment(tournament_id: str, round: int, seed: bytes) -> bytes:
    return crypto.digest("adjudicator.round.seed.1", tournament_id, round, seed)


def signed_part(tournament_id: str, number: int, sealed: pb.SealedTournamentEntry) -> bytes:
    version, key_id = sealed.format_version, sealed.key_id
    return framed("adjudicator.tournament", version, key_id, tournament_id, number, sealed.hash)


class TournamentLink(NamedTuple):
    entry: pb.TournamentEntry
    sealed: pb.SealedTournamentEntry
    stored: bytes

    @classmethod
    def read(cls, stored: bytes) -> "TournamentLink":
        sealed = pb.SealedTournamentEntry.FromString(stored)
        return cls(pb.TournamentEntry.FromString(sealed.entry), sealed, stored)

    @property
    def secret(self) -> pb.TournamentSecret:
        return pb.TournamentSecret.FromString(self.sealed.secret)

    @property
    def private_part(self) -> pb.TournamentPrivatePart:
        return pb.TournamentPrivatePart.FromString(self.sealed.private_part)


def without_private_part(stored: bytes) -> bytes:
    """A stored entry as a player's archive has it."""
    sealed = pb.SealedTournamentEntry.FromString(stored)
    sealed.ClearField("private_part")
    return sealed.SerializeToString()


class TournamentLog:
    def __init__(self, tournament_id: str) -> None:
        self.id = tournament_id
        self.stored: list[bytes] = []
        self.byte_count = 0
        self.head = b""
        self.tree = MerkleTree()
        self._checkpoint = pb.TournamentProof()

    def __len__(self) -> int:
        return len(self.stored)

    def link(self, number: int) -> TournamentLink:
        return TournamentLink.read(self.stored[number - 1])

    def is_continued_by(self, link: TournamentLink) -> bool:
        """A checkpoint that covered a damaged entry would contradict those signed before it."""
        return link.sealed.hash == entry_hash(self.head, link.sealed.entry)

    def add(self, link: TournamentLink) -> None:
        self.stored.append(link.stored)
        self.byte_count += len(link.stored)
        self.tree.append(link.sealed.entry)
        self.head = link.sealed.hash

    def seal(
        self,
        entry: pb.TournamentEntry,
        secret: pb.TournamentSecret | None,
        signer: crypto.Signer,
        private_part: pb.TournamentPrivatePart | None = None,
    ) -> TournamentLink:
        """Chain and sign the entry that is to come next.

        A secret and a private part bring their own salts, and a private part needs a secret.
        """
        sealed = pb.SealedTournamentEntry(format_version=FORMAT_VERSION, key_id=signer.key_id)
        if secret:
            if private_part:
                sealed.private_part = private_part.SerializeToString(deterministic=True)
                secret.private_commitment = private_commitment(sealed.private_part)
            sealed.secret = secret.SerializeToString(deterministic=True)
            entry.commitment = secret_commitment(sealed.secret)
        sealed.entry = entry.SerializeToString(deterministic=True)
        sealed.hash = entry_hash(self.head, sealed.entry)
        sealed.signature = signer.sign(signed_part(self.id, entry.number, sealed))
        return TournamentLink(entry, sealed, sealed.SerializeToString())

    def prove(
        self, signer: crypto.Signer, numbers: Iterable[int] = (), known_size: int = 0
    ) -> pb.TournamentProof:
        """A checkpoint of the whole log, with the entries that have these numbers."""
        size = len(self)
        if known_size > size:
            raise InvalidInput(
                f"known_size is {known_size}, but the log has {size} entries"
            ).because("restored")
        if self._checkpoint.size != size:
            root = self.tree.root(size)
            note = write_checkpoint(Checkpoint(origin_of(self.id), size, root), signer)
            self._checkpoint = pb.TournamentProof(checkpoint=note.decode(), size=size, root=root)
        proof = pb.TournamentProof(
            known_size=known_size, consistency=self.tree.consistency_proof(known_size, size)
        )
        proof.MergeFrom(self._checkpoint)
        for number in numbers:
            if not 0 < number <= size:
                raise InvalidInput(f"there is no entry {number}: the log has 1 to {size}")
            entry = pb.SealedTournamentEntry.FromString(self.stored[number - 1]).entry
            proof.inclusions.add(entry=entry, hashes=self.tree.inclusion_proof(number - 1, size))
        return proof

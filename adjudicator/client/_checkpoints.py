"""Checks a tournament's checkpoints and proofs, and keeps the checkpoints as evidence."""

import os
from collections.abc import Mapping
from pathlib import Path

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.client._errors import BadCheckpoint
from adjudicator.engine.errors import InvalidInput
from adjudicator.record import merkle
from adjudicator.record.signed_notes import Checkpoint, read_checkpoint
from adjudicator.record.tournament_log import origin_of


class Checkpoints:
    """Those of one tournament. In a folder each is a file for `adjudicator verify --checkpoint`."""

    def __init__(self, folder: str | os.PathLike[str] | None) -> None:
        self.notes: list[str] = []
        # The size of the latest checkpoint, which each proof that is asked for must start from.
        self.size = 0
        self._by_size: dict[int, tuple[Checkpoint, str]] = {}
        self._folder = None if folder is None else Path(folder).absolute()
        if self._folder:
            self._folder.mkdir(parents=True, exist_ok=True)

    def load(self, tournament_id: str, keys: Mapping[str, bytes]) -> None:
        """Take up the checkpoints that an earlier run kept."""
        for path in sorted(self._folder.glob("*.checkpoint")) if self._folder else ():
            if path.name.startswith(f"{tournament_id}-"):
                note = path.read_bytes().decode(errors="replace")
                self._remember(_read(note, tournament_id, keys), note)
        self.size = max(self._by_size, default=0)

    def check(
        self,
        proof: pb.TournamentProof,
        tournament_id: str,
        keys: Mapping[str, bytes],
        known_size: int,
    ) -> None:
        """`known_size` is that of the checkpoint from which the proof was asked for, or 0."""
        note = proof.checkpoint
        head = _read(note, tournament_id, keys)
        # Before the other checks, since a checkpoint that fails them is evidence too.
        if self._folder and note not in self.notes:
            name = f"{tournament_id}-{head.size:06}-{head.root.hex()[:8]}.checkpoint"
            (self._folder / name).write_bytes(note.encode())
        self._remember(head, note)
        if known_size:
            known, known_note = self._by_size[known_size]
            if not merkle.is_consistent(known_size, known.root, *head[1:], proof.consistency):
                raise BadCheckpoint("does not continue an earlier one", [known_note, note])
        if not all(_is_included(inclusion, head) for inclusion in proof.inclusions):
            raise BadCheckpoint("does not hold an entry that came with it", [note])
        if known_size == self.size:
            self.size = head.size

    def _remember(self, head: Checkpoint, note: str) -> None:
        if head.size not in self._by_size:
            self.notes.append(note)
        earlier, earlier_note = self._by_size.setdefault(head.size, (head, note))
        if earlier != head:
            raise BadCheckpoint("differs from another of the same size", [earlier_note, note])


def _read(note: str, tournament_id: str, keys: Mapping[str, bytes]) -> Checkpoint:
    try:
        head = read_checkpoint(note.encode(), keys.values())
    except InvalidInput as error:
        raise BadCheckpoint(f"can't be trusted: {error}", [note]) from None
    if head.origin != origin_of(tournament_id):
        raise BadCheckpoint("is for another tournament", [note])
    return head


def _is_included(inclusion: pb.TournamentProof.Inclusion, head: Checkpoint) -> bool:
    try:
        index = pb.TournamentEntry.FromString(inclusion.entry).number - 1
    except DecodeError:
        return False
    return merkle.is_included(inclusion.entry, index, head.size, inclusion.hashes, head.root)

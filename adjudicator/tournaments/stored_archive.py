"""A tournament's archive as its store holds it, damaged or not. Its calls block."""

from contextlib import suppress

from google.protobuf.message import DecodeError

from adjudicator import v1 as pb
from adjudicator.engine.seats import SEATS
from adjudicator.record import archive, crypto
from adjudicator.record.bundle import write_bundle
from adjudicator.record.match_log import Link, MatchLog
from adjudicator.record.private_parts import copy_for
from adjudicator.record.tournament_log import TournamentLink, TournamentLog, without_private_part
from adjudicator.storage.store import Store, is_id
from adjudicator.storage.tournament_store import TournamentStore


class StoredArchive:
    def __init__(
        self,
        tournament_id: str,
        head: pb.TournamentProof | None,
        store: Store,
        signer: crypto.Signer,
        player: str = "",
    ) -> None:
        """The log goes up to `head`, which is None if the server can't load it.

        A `player` gets a copy without member ids, or what others wrote to judges.
        """
        self._store, self._signer, self._player = store, signer, player
        self._tournaments = TournamentStore(store.database)
        self._stored = self._tournaments.entries_after(tournament_id, 0)[: head and head.size]
        # It stops short of any damage.
        self._log = TournamentLog(tournament_id)
        self._definitions = b""
        # Each match's players, and while the tournament is closed how many entries it has.
        self.match_ids: dict[str, list[str]] = {}
        self._sealed: dict[str, int] = {}
        for data in self._stored:
            with suppress(DecodeError):
                self._add(TournamentLink.read(data))
        self._checkpoint = (head or self._log.prove(signer)).checkpoint

    def read(self, name: str) -> bytes:
        if name == archive.CHECKPOINT:
            return self._checkpoint.encode()
        if name == archive.LOG:
            stored = map(without_private_part, self._stored) if self._player else self._stored
            return archive.write_log(self._log.id, stored, self._signer)
        named = archive.BUNDLE.fullmatch(name)
        return self._bundle(named[1]) if named and is_id(named[1]) else b""

    def _add(self, link: TournamentLink) -> None:
        entry = link.entry
        if self._log.is_continued_by(link):
            self._log.add(link)
        match entry.WhichOneof("kind"):
            case "opening":
                self._definitions = self._store.definitions(entry.opening.definitions_hash)
            case "match":
                self.match_ids[entry.match_id] = list(entry.match.players)
            case "closing" | "reopening":
                self._sealed = {seal.match_id: seal.entries for seal in entry.closing.seals}

    def _bundle(self, match_id: str) -> bytes:
        if not (stored := self._store.stored_entries(match_id)):
            return b""
        if len(stored) > (sealed := self._sealed.get(match_id, len(stored))) and self._reopened():
            del stored[sealed:]
        if self._player:
            players = zip(SEATS, self.match_ids[match_id], strict=False)
            stored = list(copy_for([seat for seat, id in players if id == self._player], stored))
        match_log = MatchLog(pb.Entry(opening=pb.Entry.Opening(match_id=match_id)))
        with suppress(DecodeError, KeyError):
            match_log.format = MatchLog.for_stored(Link.read(stored[0])).format
        return write_bundle(match_log, self._definitions, self._signer, stored)

    def _reopened(self) -> bool:
        """Whether the tournament was opened again while its archive was being read."""
        later = self._tournaments.entries_after(self._log.id, len(self._stored))
        return any(TournamentLink.read(data).entry.HasField("reopening") for data in later)

"""One tournament in memory: turns requests into sealed entries, which its queue saves."""

import asyncio
import secrets
from collections.abc import Iterable
from typing import Final, NamedTuple
from uuid import uuid4

from google.protobuf.message import Message

from adjudicator import v1 as pb
from adjudicator.competition import entry_rules
from adjudicator.competition.rounds import Results
from adjudicator.competition.series import SeriesMatch
from adjudicator.competition.tournament import Player, Tournament
from adjudicator.engine.text import loosely
from adjudicator.matches.errors import DamagedLog, KeyReused
from adjudicator.matches.steady_clock import now
from adjudicator.record import crypto
from adjudicator.record.tournament_log import TournamentLink, TournamentLog
from adjudicator.referee.rulebook_cache import Playable
from adjudicator.sheets.rosters import member_key
from adjudicator.tournaments import log_limits

SECRET_BYTES: Final = 32
# How many entries are made before other matches have a turn.
ENTRIES_AT_ONCE: Final = 2


class Sender(NamedTuple):
    """Who sent a request, and how a retry of it is recognised."""

    # Empty for a player.
    judge: str = ""
    key: str = ""
    digest: bytes = b""

    @classmethod
    def of(cls, judge: str, key: str, request: Message) -> "Sender":
        return cls(judge, key, crypto.message_digest(request))


def sealed_with_salt(
    log: TournamentLog,
    entry: pb.TournamentEntry,
    sender: Sender,
    secret: pb.TournamentSecret | None,
    signer: crypto.Signer,
    member_id: str = "",
) -> TournamentLink:
    private_part = None
    # Every registration has one, or a player's archive would show who has a member id.
    if sender.key or entry.HasField("registration"):
        secret = secret or pb.TournamentSecret()
        private_part = pb.TournamentPrivatePart(
            salt=secrets.token_bytes(SECRET_BYTES),
            key=sender.key,
            request_digest=sender.digest,
            member_id=member_id,
        )
    if secret:
        secret.salt = secrets.token_bytes(SECRET_BYTES)
    return log.seal(entry, secret, signer, private_part)


class LiveTournament:
    def __init__(self, first: TournamentLink, playable: Playable, signer: crypto.Signer) -> None:
        self.state = Tournament(first.entry)
        self.id = self.state.id
        self.log = TournamentLog(self.id)
        self.log.add(self._undamaged(first))
        self.playable = playable
        # The matches that may have yet to be created or voided, as a set that keeps its order.
        self.unsynced: dict[str, None] = {}
        # The players whom the entries are about that no stream has been told of yet.
        self.affected: set[str] = set()
        # Whether one of those entries cancels a token, whose streams must then end.
        self.token_cancelled = False
        self.member_ids: dict[str, str] = {}
        # Each player under the key of their member id, and under their loose name.
        self.by_member_id: dict[str, Player] = {}
        self.by_name: dict[str, list[Player]] = {}
        self._signer = signer
        self._ranking: tuple[int, list[pb.PlayerStanding]] = (0, [])
        self._keys: dict[tuple[str, str, str], int] = {}

    def follow(self, stored: Iterable[bytes]) -> None:
        """Take in entries from the store."""
        for data in stored:
            self._add(self._undamaged(TournamentLink.read(data)))

    def repeated(self, sender: Sender, player: str = "") -> pb.TournamentEntry | None:
        """The entry that an earlier request with this key made. `player` is a sender's own id."""
        if not (number := self._keys.get((sender.judge, player, sender.key))):
            return None
        link = self.log.link(number)
        if link.private_part.request_digest != sender.digest:
            raise KeyReused(sender.key)
        return link.entry

    async def enter(
        self,
        entry: pb.TournamentEntry,
        sender: Sender | None = None,
        secret: pb.TournamentSecret | None = None,
        member_id: str = "",
    ) -> None:
        """Add an entry and all that must follow from it. One that is refused changes nothing."""
        sender = sender or Sender(entry.judge)
        entry.judge = sender.judge
        self._enter(entry, sender, secret, member_id)
        while follows := entry_rules.due(self.state):
            secret = None
            if follows.HasField("match"):
                secret = pb.TournamentSecret(seed=secrets.token_bytes(SECRET_BYTES))
                follows.match_id = str(uuid4())
                follows.match.seed_commitment = crypto.seed_commitment(
                    follows.match_id, secret.seed
                )
            self._enter(follows, Sender(), secret)
            await self._give_way()
        await self._give_way()

    def ranking(self) -> list[pb.PlayerStanding]:
        if self._ranking[0] != self.state.ranked_at:
            self._ranking = self.state.ranked_at, Results.of(self.state).ranking()
        return self._ranking[1]

    def secret(self, number: int) -> pb.TournamentSecret:
        return self.log.link(number).secret

    def prove(self, numbers: Iterable[int] = (), known_size: int = 0) -> pb.TournamentProof:
        return self.log.prove(self._signer, numbers, known_size)

    def token_number(self, number: int) -> int:
        """What a token says of the entry that gave it.

        It has a part of the entry's hash, since after a restore from backup another entry may get
        the same number.
        """
        return number << 32 | int.from_bytes(self.log.link(number).sealed.hash[:4])

    def _undamaged(self, link: TournamentLink) -> TournamentLink:
        if not self.log.is_continued_by(link):
            raise DamagedLog(f"the log of tournament {self.id} is damaged; audit it")
        return link

    def _enter(
        self,
        entry: pb.TournamentEntry,
        sender: Sender,
        secret: pb.TournamentSecret | None,
        member_id: str = "",
    ) -> None:
        entry.number, entry.time = len(self.log) + 1, now()
        entry_rules.check(self.state, entry)
        log_limits.check_room(self.state, self.log, entry)
        self._add(sealed_with_salt(self.log, entry, sender, secret, self._signer, member_id))

    def _add(self, link: TournamentLink) -> None:
        entry, private = link.entry, link.private_part
        self.log.add(link)
        self.affected.update(self.state.apply(entry))
        if key := private.key:
            self._keys[entry.judge, "" if entry.judge else entry.player, key] = entry.number
        match entry.WhichOneof("kind"):
            case "match" | "void":
                self.unsynced[entry.match_id] = None
            case "result":
                self.unsynced.pop(entry.match_id, None)
            case "token" | "judge_revoked":
                self.token_cancelled = True
            case "registration":
                player = self.state.players[entry.player]
                self.member_ids[player.id] = private.member_id
                self.by_name.setdefault(loosely(player.name), []).append(player)
                if member_id := member_key(private.member_id):
                    self.by_member_id[member_id] = player
            case "pairing" | "closing" | "reopening" | "release":
                self.affected.update(self.state.players)

    async def _give_way(self) -> None:
        if len(self.log) % ENTRIES_AT_ONCE == 0:
            await asyncio.sleep(0)


def entry_of_token(token_number: int) -> int:
    """The number of the entry that gave a token: the reverse of `LiveTournament.token_number`."""
    return token_number >> 32


def entry_about(match: SeriesMatch) -> pb.TournamentEntry:
    """The beginning of an entry about a match."""
    return pb.TournamentEntry(round=match.series.round, table=match.series.table, match_id=match.id)

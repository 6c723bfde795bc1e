"""Checks a tournament's log: each entry's seal and secret, and that it follows the rules."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

from adjudicator import v1 as pb
from adjudicator.audit import chain
from adjudicator.audit.entries import NONSENSE
from adjudicator.audit.report import Altered, Finding
from adjudicator.audit.tournament.decisions import decisions_in
from adjudicator.audit.tournament.report import Place, Placed, Report
from adjudicator.competition import entry_rules, pairing, rounds
from adjudicator.competition.tournament import Tournament
from adjudicator.engine.errors import InvalidInput
from adjudicator.record import crypto, tournament_log
from adjudicator.record.archive import LogFile
from adjudicator.record.merkle import MerkleTree
from adjudicator.record.tournament_log import FORMAT_VERSION, TournamentLink

UNREADABLE: Final = Finding(
    "file_damaged",
    "the archive's log is missing, or is cut short or damaged from here",
    "アーカイブの大会記録がないか、ここから先が途切れているか壊れています",
)
FILE_UNSIGNED: Final = Finding(
    "file_signature_wrong",
    "the log's entries are intact, but the file that holds them is not signed with this key",
    "大会記録のエントリは無事ですが、そのファイルはこの鍵で署名されていません",
)
NO_OPENING: Final = Finding(
    "no_opening",
    "the log does not begin by creating this tournament",
    "記録がこの大会の作成から始まっていません",
)
SECRET_CHANGED: Final = Finding(
    "secret_changed",
    "the entry's secret is missing, or is not the one that it commits to",
    "エントリの秘密部分が欠けているか、確約された内容と異なります",
)
PRIVATE_PART_CHANGED: Final = Finding(
    "private_part_changed",
    "the entry's private part is missing, or is not the one that it commits to",
    "エントリの非公開部分が欠けているか、確約された内容と異なります",
)
SEED_CHANGED: Final = Finding(
    "seed_changed",
    "the entry's seed is not the one that it commits to",
    "エントリのシードが、確約されたものと異なります",
)
NOT_ALLOWED: Final = Finding(
    "entry_not_allowed",
    "the tournament's rules allow no such entry here ({rule})",
    "大会のルール上、ここにこのエントリは記録できません({rule})",
)
SERIES_DIFFERS: Final = Finding(
    "series_differs",
    "the table's series is not what its matches give: a `{kind}` entry is due, and this is not it",
    "この卓の記録が対戦の結果と合いません。ここには別の`{kind}`エントリが必要です",
)
PAIRING_DIFFERS: Final = Finding(
    "pairing_differs",
    "the pairing is not the one that the standings and the round's chance give",
    "組み合わせが、順位とこの回戦の乱数から決まるものと異なります",
)
ENDS_EARLY: Final = Finding(
    "log_cut_short",
    "the log is cut short: it ends where a `{kind}` entry is due",
    "記録が切り詰められています。`{kind}`エントリが必要な箇所で終わっています",
)


class LogCheck:
    """Raises `InvalidInput` only for a log that is over a limit, or is signed and too new."""

    def __init__(
        self, data: bytes, public_keys: Mapping[str, bytes], report: Report, *, may_withhold: bool
    ) -> None:
        self._keys, self._report, self._may_withhold = public_keys, report, may_withhold
        self._file = LogFile.read(data)
        self.id = self._file.tournament_id
        # Of the entries that are sealed as they should be, whether or not they follow the rules.
        self.tree = MerkleTree()
        # None unless every entry could be applied.
        self.tournament: Tournament | None = None
        # By match, the numbers of the entries that cite it. And those of the closings.
        self.citing: dict[str, list[int]] = defaultdict(list)
        self.closings: list[int] = []
        self.intact = self._check_seals() and self._check_file(data)
        if self.intact:
            self.tournament = self._fold()

    def link(self, number: int) -> TournamentLink:
        return TournamentLink.read(self._file.entries[number - 1])

    def place(self, number: int) -> Place:
        """As the entry has it, if it can be read."""
        try:
            return Place.of(self.link(number).entry)._replace(entry=number)
        except Exception:
            return Place(entry=number)

    def _check_seals(self) -> bool:
        head = b""
        for number, stored in enumerate(self._file.entries, 1):
            try:
                sealed = pb.SealedTournamentEntry.FromString(stored)
            except Exception:
                self._report.fail(Place(entry=number), UNREADABLE)
                return False
            if problem := self._seal_problem(number, sealed, head):
                self._report.fail(self.place(number), problem)
                return False
            self.tree.append(sealed.entry)
            head = sealed.hash
        return True

    def _seal_problem(
        self, number: int, sealed: pb.SealedTournamentEntry, head: bytes
    ) -> Finding | None:
        if not (key := self._keys.get(sealed.key_id)):
            return chain.UNKNOWN_KEY.fill(known=", ".join(self._keys), key=repr(sealed.key_id[:32]))
        signed = tournament_log.signed_part(self.id, number, sealed)
        is_signed = crypto.is_signed(key, sealed.signature, signed)
        if is_signed and sealed.format_version > FORMAT_VERSION:
            raise InvalidInput(
                f"the archive has format version {sealed.format_version}, and this version of "
                f"Adjudicator reads {FORMAT_VERSION}; use a newer one"
            )
        if sealed.hash != tournament_log.entry_hash(head, sealed.entry):
            return chain.BROKEN
        if not is_signed:
            return chain.UNSIGNED
        if sealed.format_version != FORMAT_VERSION:
            return chain.FORMAT.fill(version=sealed.format_version)
        return None

    def _check_file(self, data: bytes) -> bool:
        if not (self._file.whole and self._file.entries):
            self._report.fail(Place(entry=len(self.tree) + 1), UNREADABLE)
            return False
        signed, signature = data[: -crypto.SIGNATURE_BYTES], data[-crypto.SIGNATURE_BYTES :]
        if not any(crypto.is_signed(key, signature, signed) for key in self._keys.values()):
            self._report.fail(Place(), FILE_UNSIGNED)
        return True

    def _fold(self) -> Tournament | None:
        number = 1
        try:
            tournament = self._open(self.link(number))
            for number in range(2, len(self.tree) + 1):
                if not self._apply(tournament, self.link(number)):
                    return None
            if due := entry_rules.due(tournament):
                place = Place.of(due)._replace(entry=number + 1)
                self._report.fail(place, ENDS_EARLY.fill(kind=_kind(due)))
            return tournament
        except Altered as altered:
            self._report.fail(self.place(number), altered.cause)
        except Exception as error:
            # Whoever holds the key can sign anything, so no list of exceptions would be whole.
            said = f"{type(error).__name__}: {error}"[:200]
            self._report.fail(self.place(number), NONSENSE.fill(error=said))
        return None

    def _open(self, link: TournamentLink) -> Tournament:
        entry, opening = link.entry, link.entry.opening
        if (entry.number, opening.tournament_id) != (1, self.id) or not self.id:
            raise Altered(NO_OPENING)
        if opening.format.best_of not in (1, 3, 5):
            raise Altered(NO_OPENING)
        self._check_secret(link)
        return Tournament(entry)

    def _apply(self, tournament: Tournament, link: TournamentLink) -> bool:
        entry, due = link.entry, entry_rules.due(tournament)
        try:
            entry_rules.check(tournament, entry)
        except InvalidInput as error:
            if not due:
                raise Altered(NOT_ALLOWED, rule=str(error)[:300]) from None
            place = Place.of(due)._replace(entry=tournament.size + 1)
            self._report.fail(place, SERIES_DIFFERS.fill(kind=_kind(due)))
            return False
        self._check_secret(link)
        if entry.HasField("pairing"):
            self._check_pairing(tournament, entry)
        elif entry.HasField("result") or entry.penalty.HasField("source"):
            self.citing[entry.match_id].append(entry.number)
        elif entry.HasField("closing"):
            self.closings.append(entry.number)
        decided = decisions_in(tournament, entry, link.secret.reason)
        self._report.decisions += (Placed(Place.of(entry), each) for each in decided)
        tournament.apply(entry)
        return True

    def _check_secret(self, link: TournamentLink) -> None:
        entry, secret = link.entry, link.sealed.secret
        if entry.commitment != (secret and tournament_log.secret_commitment(secret)):
            raise Altered(SECRET_CHANGED)
        private_part = link.sealed.private_part
        if (private_part or not self._may_withhold) and link.secret.private_commitment != (
            private_part and tournament_log.private_commitment(private_part)
        ):
            raise Altered(PRIVATE_PART_CHANGED)
        seed = link.secret.seed
        if entry.HasField("opening"):
            said = entry.opening.seed_commitment
            commitment = tournament_log.round_commitment(self.id, 1, seed)
        elif entry.HasField("pairing") and not entry.pairing.again:
            said = entry.pairing.next_seed_commitment
            commitment = tournament_log.round_commitment(self.id, entry.round + 1, seed)
        elif entry.HasField("match"):
            said = entry.match.seed_commitment
            commitment = crypto.seed_commitment(entry.match_id, seed)
        else:
            return
        if said != commitment:
            raise Altered(SEED_CHANGED)

    def _check_pairing(self, tournament: Tournament, entry: pb.TournamentEntry) -> None:
        """`entry_rules` has checked a round of the cut, which needs no secret."""
        paired, number = entry.pairing, entry.round
        stage = entry_rules.check_may_pair(tournament, again=paired.again, cut=bool(paired.seeded))
        if paired.manual or stage != pb.STAGE_SWISS:
            return
        seed = self.link(tournament.chances[number - 1].seed_at).secret.seed
        entrants, key = (
            rounds.entrants(tournament, number),
            rounds.chance_key(tournament, number, seed),
        )
        tables = [tuple(seating.players) for seating in paired.tables]
        checks = pairing.has_greatest_weight, pairing.is_in_order
        if not all(check(entrants, key, tables) for check in checks):
            rightful = pairing.pair(entrants, key)
            pairs = enumerate(zip(tables, rightful, strict=False), 1)
            table = next((table for table, (one, other) in pairs if one != other), 0)
            self._report.fail(Place(number, table, entry.number), PAIRING_DIFFERS)


def _kind(entry: pb.TournamentEntry) -> str:
    return entry.WhichOneof("kind") or ""

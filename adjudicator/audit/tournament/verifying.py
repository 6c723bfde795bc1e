"""The audit of a whole tournament. Its caller checks the matches, wherever and however fast."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.audit.report import Finding
from adjudicator.audit.tournament import checkpoints
from adjudicator.audit.tournament.log import LogCheck
from adjudicator.audit.tournament.matches import Claims
from adjudicator.audit.tournament.report import Place, Report
from adjudicator.competition import rounds
from adjudicator.competition.series import SeriesMatch
from adjudicator.competition.tournament import Tournament
from adjudicator.record import archive

MISSING: Final = Finding(
    "match_missing",
    "the log names this match, but its record is missing",
    "大会記録にある対戦ですが、その記録がありません",
)
ADDED: Final = Finding(
    "match_added",
    "this match was added: the tournament's log does not name it",
    "追加された対戦です。大会記録にありません",
)
NO_RECEIPTS: Final = Finding(
    "no_receipts",
    "unproven: {source} has no receipt for a match of this tournament",
    "未証明:{source}にこの大会の対戦のレシートがありません",
)


class TournamentAudit:
    """Checks the log at once. Give `report.add` what `check_match` makes of each of `matches()`.

    `notes` and `receipts` are what players kept, by where they came from. `may_withhold` is for a
    copy of the log, which may leave out private parts.
    """

    def __init__(
        self,
        members: archive.Members,
        public_keys: Mapping[str, bytes],
        notes: Mapping[str, Sequence[bytes]] | None = None,
        receipts: Mapping[str, Sequence[pb.Receipt]] | None = None,
        *,
        may_withhold: bool = True,
    ) -> None:
        self._members, self.report = members, Report()
        data = members.read(archive.LOG)
        self._log = log = LogCheck(data, public_keys, self.report, may_withhold=may_withhold)
        self.tournament = log.tournament
        # Of the intact entries. The root is spelt as in a checkpoint.
        self.size, self.root = len(log.tree), b64encode(log.tree.root(len(log.tree))).decode()
        # How many of the players' checkpoints agree with the log.
        self.checkpoints = 0
        if log.intact:
            checkpoints.check_head(members.read(archive.CHECKPOINT), log, public_keys, self.report)
            self.checkpoints = checkpoints.check_kept(notes or {}, log, public_keys, self.report)
        self._present: list[SeriesMatch] = []
        self._receipts: dict[str, dict[str, list[pb.Receipt]]] = defaultdict(dict)
        # The matches that receipts are for and that the log does not name.
        self.other_matches: dict[str, None] = {}
        if self.tournament:
            self._compare_lists(self.tournament)
            self._sort_receipts(self.tournament, receipts or {})

    @property
    def match_count(self) -> int:
        return len(self._present)

    def matches(self) -> Iterator[tuple[Claims, bytes]]:
        """What the log says of each match, and its bundle, which is read only now."""
        if not (tournament := self.tournament):
            return
        log = self._log
        closings = {number: log.link(number).entry.closing.seals for number in log.closings}
        order = {id: index for index, id in enumerate(tournament.matches)}
        for match in self._present:
            players, index = [tournament.players[id] for id in match.named.players], order[match.id]
            claims = Claims(
                place=_place_of(match),
                opening=tournament.opening,
                named=match.named,
                in_series=tournament.place_of(match),
                names=[player.name for player in players],
                decks=[log.link(each.deck_at).secret if each.deck_at else None for each in players],
                citing=[log.link(number).entry for number in log.citing[match.id]],
                seals={n: seals[index] for n, seals in closings.items() if index < len(seals)},
                closed=tournament.closed,
                discarded=match.discarded,
                receipts=self._receipts.get(match.id, {}),
            )
            yield claims, self._members.read(archive.bundle_name(match.id))

    def message(self) -> pb.AuditTournamentResponse:
        told = self.report.message()
        told.tournament_id, told.size = self._log.id, self.size
        if tournament := self.tournament:
            told.name, told.closed = tournament.opening.name, tournament.closed
            told.matches, told.matches_done = len(tournament.matches), self.match_count
            told.standings.extend(rounds.Results.of(tournament).ranking())
        return told

    def _compare_lists(self, tournament: Tournament) -> None:
        for match in tournament.matches.values():
            if match.id in self._members.match_ids:
                self._present.append(match)
            else:
                self.report.fail(_place_of(match), MISSING)
        for match_id in self._members.match_ids:
            if match_id not in tournament.matches:
                self.report.fail(Place(match_id=match_id), ADDED)

    def _sort_receipts(
        self, tournament: Tournament, kept: Mapping[str, Sequence[pb.Receipt]]
    ) -> None:
        for source, receipts in kept.items():
            for receipt in receipts:
                if receipt.match_id in tournament.matches:
                    self._receipts[receipt.match_id].setdefault(source, []).append(receipt)
                else:
                    self.other_matches[receipt.match_id[:64]] = None
            if not any(receipt.match_id in tournament.matches for receipt in receipts):
                self.report.fail(Place(), NO_RECEIPTS.fill(source=source), "unproven")


def _place_of(match: SeriesMatch) -> Place:
    return Place(match.series.round, match.series.table, match.number, match.id[:64])

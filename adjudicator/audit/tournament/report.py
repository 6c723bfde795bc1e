"""What the audit of a tournament found, and where."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.audit.report import Finding
from adjudicator.engine.text import Text

MAX_PROBLEMS: Final = 200
# Each outranks those before it.
VERDICTS: Final = {
    "sound": pb.VERDICT_SOUND,
    # A doubt about a player's evidence is no fault of the tournament's.
    "unproven": pb.VERDICT_SOUND,
    "unverified": pb.VERDICT_UNVERIFIED,
    "altered": pb.VERDICT_ALTERED,
}
MORE: Final = Finding("more_problems", "further problems: {count}", "その他の問題:{count}件")
_PARTS: Final = (
    Text("round {value}", "{value}回戦"),
    Text("table {value}", "{value}卓"),
    Text("entry {value}", "エントリ{value}"),
    Text("match {value}", "対戦{value}"),
)


class Place(NamedTuple):
    round: int = 0
    table: int = 0
    entry: int = 0
    match_id: str = ""

    @classmethod
    def of(cls, entry: pb.TournamentEntry) -> "Place":
        return cls(entry.round, entry.table, entry.number, entry.match_id[:64])

    @property
    def text(self) -> Text:
        values: tuple[int | str, ...] = self
        pairs = zip(_PARTS, values, strict=True)
        parts = [words.fill(value=value) for words, value in pairs if value]
        return Text(", ".join(part.en for part in parts), "、".join(part.ja for part in parts))


class Placed(NamedTuple):
    """A problem, or something that a person decided."""

    place: Place
    finding: Finding

    def message(self) -> pb.AuditTournamentResponse.Finding:
        where, (en, ja) = self.place.text, self.finding.text
        return pb.AuditTournamentResponse.Finding(
            reason=self.finding.reason,
            message=pb.Text(
                en=f"{where.en}: {en}" if where.en else en,
                ja=f"{where.ja}:{ja}" if where.ja else ja,
            ),
            step=self.finding.step,
            **self.place._asdict(),
        )


@dataclass
class Report:
    verdict: str = "sound"
    problems: list[Placed] = field(default_factory=list)
    # How many more problems there were than are kept.
    more: int = 0
    decisions: list[Placed] = field(default_factory=list)
    moves: int = 0
    receipts: int = 0
    # How many private parts this copy leaves out.
    withheld: int = 0

    def fail(self, place: Place, finding: Finding, verdict: str = "altered") -> None:
        self.verdict = max(self.verdict, verdict, key=list(VERDICTS).index)
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(Placed(place, finding))
        else:
            self.more += 1

    def add(self, other: "Report") -> None:
        for place, finding in other.problems:
            self.fail(place, finding, other.verdict)
        self.more += other.more
        self.decisions += other.decisions
        self.moves += other.moves
        self.receipts += other.receipts
        self.withheld += other.withheld

    def message(self) -> pb.AuditTournamentResponse:
        more = [Placed(Place(), MORE.fill(count=self.more))] if self.more else []
        decisions = sorted(self.decisions, key=lambda each: each.place.entry)
        return pb.AuditTournamentResponse(
            verdict=VERDICTS[self.verdict],
            findings=[each.message() for each in self.problems + more],
            decisions=[each.message() for each in decisions],
            moves=self.moves,
        )

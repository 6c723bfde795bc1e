"""The report on a whole tournament, as `verify` and `audit` print it and as a page."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from adjudicator import v1 as pb
from adjudicator.cli.render import standings
from adjudicator.cli.shared import output
from adjudicator.engine.text import Language, Text
from adjudicator.sheets.results import STANDING, standing_row
from adjudicator.web.report_page import Section, report_page

VERDICTS: Final = {
    "sound": Text(
        "sound: {matches} matches, {moves} moves and {size} entries",
        "正常:{matches}対戦、{moves}手、エントリ{size}件",
    ),
    "altered": Text("altered", "改変あり"),
    "unverified": Text("unverified", "未検証"),
    "unproven": Text("unproven", "未証明"),
}
NOT_CLOSED: Final = Text(
    "The tournament is not closed, so its matches are not sealed and its results may still change.",
    "大会は終了していません。対戦は封印されておらず、結果は今後変わる可能性があります。",
)
TITLE: Final = Text("Audit of a tournament", "大会の監査")
PROBLEMS: Final = Text("Problems", "問題")
DECISIONS: Final = Text("What people decided", "人が判断した事項")
NO_DECISIONS: Final = Text("Nothing.", "ありません。")
STANDINGS: Final = Text("The standings, worked out again", "再計算した順位")
AS_LOGGED: Final = Text(
    "The standings by the log, which this audit does not confirm",
    "記録上の順位(この監査では確認できていません)",
)
EVIDENCE: Final = Text("What was checked", "検証の対象")
LIMITS: Final = Text("What no audit shows", "監査では分からないこと")
NOT_SHOWN: Final = (
    Text(
        "Whoever has the signing key can rewrite a whole tournament. Only the checkpoints and "
        "receipts that players kept show that, and only up to the latest of them.",
        "署名鍵を持つ者は大会全体を書き換えられます。それを示せるのはプレイヤーが保管した"
        "チェックポイントとレシートだけで、その最新のものまでに限られます。",
    ),
    Text(
        "Times, names and reasons are the operator's word, and so is whether a decision was right.",
        "時刻、名前、理由、および判断の当否は、運営者の申告によります。",
    ),
    Text(
        "The operator knows every seed and deck, and could have told a player.",
        "運営者はすべてのシードとデッキを知っており、プレイヤーに漏らすことができます。",
    ),
)


class TournamentReport(NamedTuple):
    verdict: str
    found: pb.AuditTournamentResponse
    # What else the reader should know, such as how many receipts were checked.
    notes: Sequence[Text] = ()

    @property
    def ok(self) -> bool:
        return self.verdict == "sound"

    def fields(self, language: Language) -> dict[str, object]:
        found = self.found
        return {
            "tournament": found.tournament_id,
            "name": found.name,
            "ok": self.ok,
            "verdict": self.verdict,
            "closed": found.closed,
            "size": found.size,
            "matches": found.matches,
            "moves": found.moves,
            "problems": _words(found.findings, language),
            "findings": [{"reason": each.reason, **_fields(each)} for each in found.findings],
            "decisions": [{"kind": each.reason, **_fields(each)} for each in found.decisions],
            "standings": list(map(standings.fields, found.standings)),
        }

    def show(self, language: Language) -> None:
        found, style = self.found, {"sound": "green", "altered": "bold red"}.get(self.verdict)
        if found.standings and self.ok:
            output.show_table(*self._table(language))
        if found.decisions:
            output.say(DECISIONS.of(language), "bold")
        for decision in _words(found.decisions, language):
            output.say(f"  {decision}")
        for line in self._notes(language):
            output.say(line)
        for problem in _words(found.findings, language):
            output.say(problem, style or "yellow")
        heading = filter(None, (found.tournament_id, found.name, self._verdict(language)))
        output.say("  ".join(heading), style or "yellow")

    def page(self, language: Language) -> str:
        found = self.found
        decisions = _words(found.decisions, language) or [NO_DECISIONS.of(language)]
        headings, rows = self._table(language)
        sections = [
            Section(PROBLEMS.of(language), _words(found.findings, language)),
            Section(DECISIONS.of(language), decisions if found.standings else ()),
            Section((STANDINGS if self.ok else AS_LOGGED).of(language), (), headings, rows),
            Section(EVIDENCE.of(language), self._notes(language)),
            Section(LIMITS.of(language), [each.of(language) for each in NOT_SHOWN]),
        ]
        title = found.name or TITLE.of(language)
        subtitle = f"{TITLE.of(language)} {found.tournament_id}"
        return report_page(
            title, subtitle, self.verdict, self._verdict(language), sections, language
        )

    def _verdict(self, language: Language) -> str:
        counts = {"matches": self.found.matches, "moves": self.found.moves, "size": self.found.size}
        return VERDICTS[self.verdict].fill(**counts).of(language)

    def _notes(self, language: Language) -> list[str]:
        is_open = self.found.name and not self.found.closed
        return [note.of(language) for note in (*self.notes, *([NOT_CLOSED] if is_open else []))]

    def _table(self, language: Language) -> tuple[list[str], list[tuple[str, ...]]]:
        headings = [heading.of(language) for heading in STANDING]
        return headings, [standing_row(line, language) for line in self.found.standings]


def _words(findings: Iterable[pb.AuditTournamentResponse.Finding], language: Language) -> list[str]:
    return [getattr(finding.message, language) for finding in findings]


def _fields(finding: pb.AuditTournamentResponse.Finding) -> dict[str, object]:
    return {
        "round": finding.round or None,
        "table": finding.table or None,
        "entry": finding.entry or None,
        "match": finding.match_id or None,
        "step": finding.step or None,
        "message": {"en": finding.message.en, "ja": finding.message.ja},
    }

"""What an audit found, and the words for it."""

from dataclasses import dataclass, field, replace
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.text import Language, Text


@dataclass(frozen=True)
class Finding:
    """Programs rely on `reason`, so it never changes. docs/record.md lists them all."""

    reason: str
    en: str
    ja: str
    step: int = 0

    @property
    def text(self) -> Text:
        return Text(self.en, self.ja)

    def of(self, language: Language) -> str:
        return self.text.of(language)

    def fill(self, **parts: Text | str | int) -> "Finding":
        en, ja = self.text.fill(**parts)
        return replace(self, en=en, ja=ja)

    def at(self, step: int) -> "Finding":
        return replace(self.fill(step=step), step=step)

    def message(self) -> pb.AuditFinding:
        words = pb.Text(en=self.en, ja=self.ja)
        return pb.AuditFinding(reason=self.reason, step=self.step, message=words)


ALTERED_AT: Final = Text("altered at step {step}: {cause}", "ステップ{step}で改変:{cause}")
UNVERIFIED_FROM: Final = Finding(
    "other_version",
    "unverified from step {step}, ruled by another version: "
    "check it with Adjudicator {version} (code {code})",
    "ステップ{step}以降は未検証(別のバージョンによる裁定):"
    "Adjudicator {version}(コード {code})で検証してください",
)
WITHOUT_GAME: Final = Finding(
    "game_unavailable",
    "unverified from step {step}, since the game {game} can't be run here ({problem})",
    "ステップ{step}以降は未検証:ゲーム{game}をここでは実行できません({problem})",
)
INSTALL: Final = Text(
    "{finding}; install the package {package}, version {version}",
    "{finding}。パッケージ{package}のバージョン{version}をインストールしてください",
)
# In characters, of a name that the log gives.
MAX_NAME: Final = 100


class Altered(Exception):
    """The entry in hand fails a check."""

    def __init__(self, cause: Finding, **parts: str | int) -> None:
        self.cause = cause.fill(**parts)
        super().__init__(self.cause.en)


def verdict_word(verdict: pb.Verdict.ValueType) -> str:
    """As the commands' JSON has it."""
    return pb.Verdict.Name(verdict).removeprefix("VERDICT_").lower()


@dataclass
class Audit:
    verdict: pb.Verdict.ValueType = pb.VERDICT_SOUND
    moves: int = 0
    findings: list[Finding] = field(default_factory=list)
    acts: list[pb.AuditedAct] = field(default_factory=list)
    # How far the log is intact, in entries and in steps.
    entries: int = 0
    steps: int = 0
    # The steps of the entries whose private part this copy leaves out, by their sender.
    withheld: dict[str, list[int]] = field(default_factory=dict)

    @property
    def problems(self) -> list[str]:
        return [finding.en for finding in self.findings]

    def altered(self, finding: Finding) -> "Audit":
        self.verdict = pb.VERDICT_ALTERED
        self.findings.append(finding)
        return self

    def altered_at(self, step: int, cause: Finding) -> "Audit":
        en, ja = ALTERED_AT.fill(step=step, cause=cause.text)
        return self.altered(Finding(cause.reason, en, ja, step))

    def unverified(self, finding: Finding) -> "Audit":
        self.verdict = pb.VERDICT_UNVERIFIED
        self.findings.append(finding)
        return self

    def unverified_from(self, step: int, code: pb.Code, game: str, problem: str) -> None:
        """`problem` is why the game's code can't be run here, if it can't."""
        digest = code.digest.hex()[:12]
        finding = UNVERIFIED_FROM.fill(step=step, code=digest, version=code.version)
        if problem:
            finding = WITHOUT_GAME.fill(step=step, game=game[:MAX_NAME], problem=problem)
        # Format 1 names no package, and had no games but those that come with Adjudicator.
        package, version = code.game_package or "adjudicator", code.game_version or code.version
        if problem or package != "adjudicator":
            names = {"package": package[:MAX_NAME], "version": version[:MAX_NAME]}
            finding = Finding(finding.reason, *INSTALL.fill(**names, finding=finding.text))
        self.unverified(finding.at(step))

    def message(self) -> pb.AuditMatchResponse:
        return pb.AuditMatchResponse(
            verdict=self.verdict,
            moves=self.moves,
            problems=self.problems,
            acts=self.acts,
            findings=[finding.message() for finding in self.findings],
        )

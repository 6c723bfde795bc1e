"""What an audit found, and the words for it."""

from dataclasses import dataclass, field
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.text import Text

ALTERED_AT: Final = Text("altered at step {step}: {cause}", "ステップ{step}で改変:{cause}")
UNVERIFIED_FROM: Final = Text(
    "unverified from step {step}, ruled by another version: "
    "check it with Adjudicator {version} (code {code})",
    "ステップ{step}以降は未検証(別のバージョンによる裁定):"
    "Adjudicator {version}(コード {code})で検証してください",
)
WITHOUT_GAME: Final = Text(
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

    def __init__(self, cause: Text, **parts: str | int) -> None:
        self.cause = cause.fill(**parts)
        super().__init__(self.cause.en)


@dataclass
class Audit:
    verdict: pb.Verdict.ValueType = pb.VERDICT_SOUND
    moves: int = 0
    findings: list[Text] = field(default_factory=list)
    acts: list[pb.AuditedAct] = field(default_factory=list)
    # How far the log is intact, in entries and in steps.
    entries: int = 0
    steps: int = 0

    @property
    def problems(self) -> list[str]:
        return [finding.en for finding in self.findings]

    def altered(self, problem: Text | str) -> "Audit":
        self.verdict = pb.VERDICT_ALTERED
        self.findings.append(problem if isinstance(problem, Text) else Text(problem, problem))
        return self

    def altered_at(self, step: int, cause: Text) -> "Audit":
        return self.altered(ALTERED_AT.fill(step=step, cause=cause))

    def unverified_from(self, step: int, code: pb.Code, game: str, problem: str) -> None:
        """`problem` is why the game's code can't be run here, if it can't."""
        self.verdict = pb.VERDICT_UNVERIFIED
        digest = code.digest.hex()[:12]
        finding = UNVERIFIED_FROM.fill(step=step, code=digest, version=code.version)
        if problem:
            finding = WITHOUT_GAME.fill(step=step, game=game[:MAX_NAME], problem=problem)
        # Format 1 names no package, and had no games but those that come with Adjudicator.
        package, version = code.game_package or "adjudicator", code.game_version or code.version
        if problem or package != "adjudicator":
            names = {"package": package[:MAX_NAME], "version": version[:MAX_NAME]}
            finding = INSTALL.fill(**names, finding=finding)
        self.findings.append(finding)

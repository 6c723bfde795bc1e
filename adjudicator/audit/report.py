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

    def unverified_from(self, step: int, code: pb.Code) -> None:
        self.verdict = pb.VERDICT_UNVERIFIED
        digest = code.digest.hex()[:12]
        self.findings.append(UNVERIFIED_FROM.fill(step=step, code=digest, version=code.version))

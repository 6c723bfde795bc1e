"""What `verify` and `audit` both print."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Final

from adjudicator import v1 as pb
from adjudicator.audit.act_names import act_name
from adjudicator.cli.shared import output
from adjudicator.engine.text import Language, Text

SOUND: Final = Text("sound, {moves} moves", "正常、{moves}手")
SOUND_WITH_ACTS: Final = Text(
    "sound, with these judges' acts ({moves} moves):",
    "正常({moves}手)。ジャッジの裁定は次のとおり:",
)
ACT: Final = Text("step {step}", "ステップ{step}")
REPEATED: Final = Text(" ({times} times)", "({times}回)")


def act_fields(acts: Sequence[pb.AuditedAct]) -> list[dict[str, object]]:
    return [
        {"step": act.step, "judge": act.judge, "kind": act.kind, "reason": act.reason}
        for act in acts
    ]


def finding_fields(findings: Iterable[pb.AuditFinding]) -> list[dict[str, object]]:
    return [
        {
            "reason": each.reason,
            "step": each.step or None,
            "message": {"en": each.message.en, "ja": each.message.ja},
        }
        for each in findings
    ]


def show_sound(
    match_id: str, moves: int, acts: Sequence[pb.AuditedAct], language: Language
) -> None:
    verdict = (SOUND_WITH_ACTS if acts else SOUND).fill(moves=moves)
    output.say(f"{match_id}  {verdict.of(language)}", "green")
    # Looks take no step, so several can be alike. Equal lines would read as one printed twice.
    for act, alike in groupby(acts):
        kind = act_name(act.kind).of(language)
        if (times := len(list(alike))) > 1:
            kind += REPEATED.fill(times=times).of(language)
        reason = f": {act.reason}" if act.reason else ""
        output.say(f"  {ACT.fill(step=act.step).of(language)}  {act.judge}  {kind}{reason}")

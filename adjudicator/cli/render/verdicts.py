"""What `verify` and `audit` both print."""

from collections.abc import Iterable, Sequence
from typing import Final

from adjudicator import v1 as pb
from adjudicator.cli.shared import output
from adjudicator.engine.text import Language, Text

SOUND: Final = Text("sound, {moves} moves", "正常、{moves}手")
SOUND_WITH_ACTS: Final = Text(
    "sound, with these judges' acts ({moves} moves):",
    "正常({moves}手)。ジャッジの裁定は次のとおり:",
)
ACT: Final = Text("step {step}", "ステップ{step}")
KINDS: Final = {
    "look": Text("look", "非公開情報の確認"),
    "note": Text("note", "メモ"),
    "pause": Text("pause", "中断"),
    "resume": Text("resume", "再開"),
    "extend": Text("extend", "時間延長"),
    "answer_call": Text("answer call", "呼び出し対応"),
    "penalty": Text("penalty", "ペナルティ"),
    "declare": Text("declare", "結果の裁定"),
    "release_hold": Text("release hold", "判断待ちの解除"),
    "rewind": Text("rewind", "巻き戻し"),
    "correct": Text("correct", "盤面の修正"),
    "reissue_token": Text("reissue token", "トークン再発行"),
    "release": Text("release", "記録の公開"),
}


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
    for act in acts:
        kind = KINDS[act.kind].of(language) if act.kind in KINDS else act.kind
        reason = f": {act.reason}" if act.reason else ""
        output.say(f"  {ACT.fill(step=act.step).of(language)}  {act.judge}  {kind}{reason}")

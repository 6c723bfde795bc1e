"""What an entry's input was, in words: a seat's request, a time-out, a judge's act or look."""

from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.seats import DRAW
from adjudicator.engine.text import Text
from adjudicator.wording import orders, proposals
from adjudicator.wording.names import Names
from adjudicator.wording.states import ranking

CREATED: Final = Text("The match is created: {game}", "対戦を作成:{game}")
HELD: Final = Text("The match is held for a judge", "対戦はジャッジの判断待ち")
JOINED: Final = Text("{seat} joins", "{seat}が参加")
CALLS: Final = Text("{seat} calls a judge", "{seat}がジャッジを呼ぶ")
DOWN: Final = Text(
    "The service was down for {seconds} s, which no clock counts",
    "サービスが{seconds}秒停止(持ち時間には数えない)",
)
TIMEOUTS: Final = {
    pb.Timeout.TIMER_DECISION: Text("{seat} runs out of time", "{seat}が時間切れ"),
    pb.Timeout.TIMER_ROUND: Text("The round's time is up", "ラウンドの制限時間が終了"),
    pb.Timeout.TIMER_JOIN: Text("The time to join is up", "参加期限が経過"),
    pb.Timeout.TIMER_IDLE: Text("The match has been idle too long", "操作のないまま期限が経過"),
}
# No judge may take these names.
NOT_JUDGES: Final = {
    "organiser": Text("The organiser", "主催者"),
    "tournament": Text("The tournament", "大会"),
}
_CORRECTING: Final = Text(" to check an act", "(裁定の確認)")
_EXPORTING: Final = Text(" in an export", "(記録の書き出し)")
# By the call through which the judge looked.
LOOKS: Final = {
    "GetMatch": Text(" on the table", "(現在の盤面)"),
    "Replay": Text(" in past play", "(これまでの経過)"),
    "Watch": Text(" in live play", "(進行中の対戦)"),
    "WhatIf": Text(" to try other moves", "(別の手の検討)"),
    "PreviewAct": _CORRECTING,
    "ActOnMatch": _CORRECTING,
    "ExportMatch": _EXPORTING,
    "StreamExport": _EXPORTING,
    "ExportTournament": _EXPORTING,
}
# By the name of the field in `Act.kind`, or of a special case of it.
ACTS: Final = {
    "look": Text("looks at hidden cards{how}", "非公開のカードを確認{how}"),
    "note": Text("makes a note", "メモを記録"),
    "pause": Text("pauses the match", "対戦を中断"),
    "resume": Text("resumes the match", "対戦を再開"),
    "extend": Text("extends the time by {seconds} s", "時間を{seconds}秒延長"),
    "extend_bank": Text("adds {seconds} s to {seat}'s bank", "{seat}の持ち時間に{seconds}秒追加"),
    "answer_call": Text("answers the call", "呼び出しに対応"),
    "penalty": Text("warns {seat}", "{seat}に警告"),
    "game_loss": Text("gives {seat} a game loss", "{seat}にゲームロス"),
    "declare": Text("declares {seat} the winner", "{seat}の勝ちと裁定"),
    "declare_draw": Text("declares a draw", "引き分けと裁定"),
    "declare_places": Text("declares the places {ranking}", "順位を{ranking}と裁定"),
    "void": Text("voids the match", "対戦を無効と裁定"),
    "reopen": Text("reopens the match for its seats to join", "参加の受付を再開"),
    "release_hold": Text("lets the held match go on", "判断待ちを解除"),
    "rewind": Text("rewinds to step {step}", "ステップ{step}まで巻き戻し"),
    "reshuffle": Text(
        "rewinds to step {step} and reshuffles the unseen cards",
        "ステップ{step}まで巻き戻し、未公開のカードをシャッフル",
    ),
    "correct": Text("corrects the table", "盤面を修正"),
    "reissue_token": Text("gives {seat} a new token", "{seat}のトークンを再発行"),
    "release": Text("releases the match to its seats", "対戦記録を対戦者に公開"),
}
UNKNOWN_ACT: Final = Text("acts", "裁定")


def seconds(microseconds: int) -> str:
    # A move that is late by under a millisecond must not read as 0.000 s late.
    return f"{microseconds / 1e6:.{6 if 0 < microseconds < 1000 else 3}f}"


def happening(update: pb.Update, asked: str, names: Names) -> Text | None:
    """Anything but a move, without what its sender wrote. `asked` is the seat that was asked."""
    match update.WhichOneof("happening"):
        case "created":
            return CREATED.fill(game=names.definitions.title)
        case "joined":
            return JOINED.fill(seat=update.seat)
        case "call":
            return CALLS.fill(seat=update.seat)
        case "orders":
            return orders.setting(update.seat, update.orders, names.definitions)
        case "proposing":
            return proposals.proposing(update.seat, update.proposing)
        case "proposal_answer":
            return proposals.answering(update)
        case "timeout":
            return TIMEOUTS[update.timeout.timer].fill(seat=asked or Text("A seat", "対戦者"))
        case "downtime":
            return DOWN.fill(seconds=seconds(update.downtime))
        case "look":
            return _by_judge(update.judge, ACTS["look"].fill(how=LOOKS.get(update.look, "")))
        case "act":
            return _by_judge(update.judge, _act(update.act))
    return HELD if update.hold and not update.HasField("table") else None


def _by_judge(name: str, does: Text) -> Text:
    """Joined rather than filled, so that braces in a name are never taken for holes."""
    who = NOT_JUDGES.get(name) or Text(f"Judge {name}", f"ジャッジ{name}")
    return Text(f"{who.en} {does.en}", f"{who.ja}が{does.ja}")


def _act(act: pb.Act) -> Text:
    kind: str = act.WhichOneof("kind") or ""
    special = {
        "extend_bank": act.extend.seat,
        "game_loss": act.penalty.game_loss,
        "declare_draw": act.declare == DRAW,
        "reshuffle": act.rewind.reshuffle,
    }
    kind = next((name for name, applies in special.items() if applies), kind)
    return ACTS.get(kind, UNKNOWN_ACT).fill(
        seconds=f"{act.extend.seconds:.10g}",
        step=act.rewind.step,
        ranking=ranking(act.declare_places.places),
        seat=act.extend.seat or act.penalty.seat or act.declare or act.reissue_token,
    )

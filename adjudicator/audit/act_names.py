"""What a report calls each kind of judge's act."""

from typing import Final

from adjudicator.engine.text import Text

_NAMES: Final = {
    "look": Text("look", "非公開情報の確認"),
    "note": Text("note", "メモ"),
    "pause": Text("pause", "中断"),
    "resume": Text("resume", "再開"),
    "extend": Text("extend", "時間延長"),
    "answer_call": Text("answer call", "呼び出し対応"),
    "penalty": Text("penalty", "ペナルティ"),
    "declare": Text("declare", "結果の裁定"),
    "declare_places": Text("declare places", "順位の裁定"),
    "void": Text("void", "無効化"),
    "reopen": Text("reopen", "対戦の再開"),
    "release_hold": Text("release hold", "判断待ちの解除"),
    "rewind": Text("rewind", "巻き戻し"),
    "correct": Text("correct", "盤面の修正"),
    "reissue_token": Text("reissue token", "トークン再発行"),
    "release": Text("release", "記録の公開"),
}


def act_name(kind: str) -> Text:
    return _NAMES.get(kind, Text(kind, kind))

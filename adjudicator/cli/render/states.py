"""How a match stands, in a few words for people or as fields for programs."""

from collections.abc import Mapping
from typing import Any, Final

from adjudicator import v1 as pb
from adjudicator.engine.seats import SEATS, Seat
from adjudicator.engine.text import Language, Text
from adjudicator.record.codec import places_in
from adjudicator.referee.acts import is_void

STATES: Final = {
    "waiting": Text("waiting", "参加待ち"),
    "running": Text("running", "進行中"),
    "paused": Text("paused", "中断中"),
    "held": Text("held", "保留中"),
    "finished": Text("finished", "終了"),
}
CAUSES: Final = {
    "fault": Text("fault", "異常"),
    "round_limit": Text("round limit", "ラウンド時間切れ"),
    "late": Text("a seat is late", "時間超過"),
    "entry_limit": Text("the log is full", "記録の上限"),
    "rule": Text("by rule", "ルール"),
    "concession": Text("concession", "投了"),
    "time": Text("time", "時間切れ"),
    "no_show": Text("no-show", "不参加"),
    "abandonment": Text("abandonment", "放棄"),
    "penalty": Text("penalty", "ペナルティ"),
    "judge": Text("judge's decision", "ジャッジの裁定"),
}
VOID: Final = Text("void", "無効試合")
WINS: Final = Text("{seat} wins", "{seat}の勝ち")
NO_WINNER: Final = {"draw": Text("draw", "引き分け"), "": Text("no winner", "勝者なし")}
BECAUSE: Final = Text("{state} ({cause})", "{state}({cause})")
PLACES: Final = Text("{result}; places: {ranking}", "{result}、順位:{ranking}")
CALLING: Final = Text("{state}, {seats} calling", "{state}、{seats}がジャッジを呼び出し中")


def _word(name: str) -> str | None:
    word = name.partition("_")[2].lower()
    return None if word == "unspecified" else word


def places(result: pb.Result) -> dict[Seat, int] | None:
    return dict(sorted(places_in(result).items())) or None


def ranking(places: Mapping[Seat, int]) -> Text:
    """Best first, as in "1. c, 2. a, 2. b"."""
    best_first = sorted((place, seat) for seat, place in places.items())
    return Text(
        ", ".join(f"{place}. {seat}" for place, seat in best_first),
        "、".join(f"{place}位 {seat}" for place, seat in best_first),
    )


def with_ranking(words: Text, result: pb.Result) -> Text:
    """The winner says it all for two seats."""
    if len(result.places) <= len(SEATS):
        return words
    return PLACES.fill(result=words, ranking=ranking(result.places))


def fields(standing: pb.MatchSummary | pb.Update) -> dict[str, Any]:
    return {
        "state": _word(pb.Status.Name(standing.status)),
        "hold": _word(pb.Hold.Name(standing.hold)),
        "winner": standing.result.winner or None,
        "places": places(standing.result),
        "ending": "void" if is_void(standing) else _word(pb.Ending.Name(standing.result.ending)),
        "calling": list(standing.calling),
    }


def describe(standing: pb.MatchSummary | pb.Update, language: Language) -> str:
    words, winner = fields(standing), standing.result.winner
    state = STATES[words["state"]]
    if is_void(standing):
        state = VOID
    elif standing.status == pb.STATUS_FINISHED:
        state = NO_WINNER.get(winner) or WINS.fill(seat=winner)
    if cause := CAUSES.get(words["hold"] or words["ending"]):
        state = BECAUSE.fill(state=state, cause=cause)
    state = with_ranking(state, standing.result)
    if standing.calling:
        state = CALLING.fill(state=state, seats="+".join(standing.calling))
    return state.of(language)

"""How a match stands, and how it ended, in a few words."""

from collections.abc import Mapping
from typing import Final

from adjudicator import v1 as pb
from adjudicator.engine.seats import DRAW, SEATS, Seat
from adjudicator.engine.text import Text
from adjudicator.wording.names import labelled

STATUSES: Final = {
    pb.STATUS_WAITING: Text("waiting for players", "参加待ち"),
    pb.STATUS_RUNNING: Text("running", "進行中"),
    pb.STATUS_PAUSED: Text("paused", "中断中"),
    pb.STATUS_HELD: Text("held", "保留中"),
}
HOLDS: Final = {
    pb.HOLD_FAULT: Text("the rulebook failed", "ルールの処理に失敗"),
    pb.HOLD_ROUND_LIMIT: Text("the round's time is up", "ラウンド時間切れ"),
    pb.HOLD_LATE: Text("a seat is late", "時間超過"),
    pb.HOLD_ENTRY_LIMIT: Text("the log is full", "記録の上限"),
}
ENDINGS: Final = {
    pb.ENDING_RULE: Text("{result} by the rules", "{result}(ルール)"),
    pb.ENDING_CONCESSION: Text("{result} by concession", "{result}(投了)"),
    pb.ENDING_TIME: Text("{result} on time", "{result}(時間切れ)"),
    pb.ENDING_NO_SHOW: Text("{result} after a no-show", "{result}(不参加)"),
    pb.ENDING_ABANDONMENT: Text("{result} after abandonment", "{result}(放棄)"),
    pb.ENDING_PENALTY: Text("{result} by a penalty", "{result}(ペナルティ)"),
    pb.ENDING_JUDGE: Text("{result} by a judge's decision", "{result}(ジャッジの裁定)"),
}
VOID: Final = Text("void", "無効試合")
WINS: Final = Text("{seat} wins", "{seat}の勝ち")
NO_WINNER: Final = {DRAW: Text("draw", "引き分け"), "": Text("no winner", "勝者なし")}
PLACES: Final = Text("{result}; places: {ranking}", "{result}、順位:{ranking}")
OUT: Final = Text("{seat} is out", "{seat}は脱落")
PLACED: Final = Text("{out}, in place {place}", "{out}、{place}位")


def state(standing: pb.MatchSummary | pb.Update) -> Text:
    if standing.status == pb.STATUS_FINISHED or standing.HasField("result"):
        return result(standing.result)
    words = STATUSES.get(standing.status, STATUSES[pb.STATUS_RUNNING])
    return labelled(words, HOLDS[standing.hold]) if standing.hold in HOLDS else words


def result(ended: pb.Result) -> Text:
    if not ended.ending:
        return VOID
    words = _with_ending(NO_WINNER.get(ended.winner) or WINS.fill(seat=ended.winner), ended.ending)
    # The winner says it all for two seats.
    if len(ended.places) <= len(SEATS):
        return words
    return PLACES.fill(result=words, ranking=ranking(ended.places))


def seat_out(went: pb.SeatOut) -> Text:
    return PLACED.fill(place=went.place, out=_with_ending(OUT.fill(seat=went.seat), went.ending))


def ranking(places: Mapping[Seat, int]) -> Text:
    """Best first, as in "1. c, 2. a, 2. b"."""
    best_first = sorted((place, seat) for seat, place in places.items())
    return Text(
        ", ".join(f"{place}. {seat}" for place, seat in best_first),
        "、".join(f"{place}位 {seat}" for place, seat in best_first),
    )


def _with_ending(words: Text, ending: pb.Ending.ValueType) -> Text:
    return ENDINGS[ending].fill(result=words) if ending in ENDINGS else words

"""What people decided in a tournament. None of it fails an audit, but an appeal may turn on it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from adjudicator import v1 as pb
from adjudicator.audit.act_names import act_name
from adjudicator.audit.report import Finding
from adjudicator.competition import rounds
from adjudicator.competition.series import SeriesMatch
from adjudicator.competition.tournament import Penalty, Tournament
from adjudicator.engine.seats import DRAW, SEATS
from adjudicator.engine.text import Text

MANUAL: Final = Finding("manual_pairing", "paired by hand", "手動で組み合わせ")
AGAIN: Final = Finding("paired_again", "the round was paired again", "組み合わせのやり直し")
EARLY_CUT: Final = Finding(
    "early_cut",
    "the cut was made with Swiss rounds left",
    "スイスラウンドを残して決勝トーナメントを開始",
)
ENTERED: Final = Finding(
    "entered_result",
    "result entered in place of the matches: {one} {wins}–{losses} {other}, {draws} drawn",
    "対戦に代えて結果を入力:{one} {wins}–{losses} {other}、引き分け{draws}",
)
CLEARED: Final = Finding(
    "cleared_result",
    "the table's entered result and match losses were taken back",
    "入力された結果とマッチロスを取り消し",
)
CHANGED: Final = Finding(
    "changed_result",
    "result changed from {before} to {after}",
    "結果を「{before}」から「{after}」に変更",
)
VOIDED: Final = Finding("voided_match", "the match was voided", "対戦を無効化")
UNNEEDED: Final = Finding(
    "voided_match",
    "the match was voided, as its table no longer needed it",
    "この卓で不要になったため対戦を無効化",
)
PENALTY: Final = Finding("penalty", "{kind} for {player}", "{player}に{kind}")
EXTENSION: Final = Finding(
    "extension", "{seconds} more seconds after time was up", "時間切れの後に{seconds}秒延長"
)
DROP: Final = Finding("drop", "{player} was dropped", "{player}を棄権扱い")
BROADCAST: Final = Finding(
    "broadcast", "broadcast allowed, {seconds} seconds late", "{seconds}秒遅れの配信を許可"
)
REOPENING: Final = Finding("reopening", "the tournament was reopened", "大会を再開")
LOOK: Final = Finding("look", "hidden information seen through {call}", "{call}で非公開情報を確認")
MATCH_ACT: Final = Finding("match_act", "step {step}, {kind}", "ステップ{step}、{kind}")

_PENALTIES: Final = {
    Penalty.KIND_WARNING: Text("a warning", "警告"),
    Penalty.KIND_GAME_LOSS: Text("a game loss", "ゲームロス"),
    Penalty.KIND_MATCH_LOSS: Text("a match loss", "マッチロス"),
    Penalty.KIND_DISQUALIFICATION: Text("disqualification", "失格"),
}


def decisions_in(
    tournament: Tournament, entry: pb.TournamentEntry, secret_reason: str
) -> list[Finding]:
    """`tournament` is as it was before the entry."""
    reason = entry.reason or secret_reason
    return [_credited(each, entry.judge, reason) for each in _decided(tournament, entry)]


def decision_of(act: pb.AuditedAct) -> Finding:
    return _credited(MATCH_ACT.fill(kind=act_name(act.kind)).at(act.step), act.judge, act.reason)


def _credited(decision: Finding, judge: str, reason: str) -> Finding:
    said = ": ".join(filter(None, (judge, reason)))
    if not said:
        return decision
    return replace(decision, en=f"{decision.en} ({said})", ja=f"{decision.ja}({said})")


def _decided(tournament: Tournament, entry: pb.TournamentEntry) -> Iterator[Finding]:
    player = tournament.players[entry.player].name if entry.player in tournament.players else ""
    match entry.WhichOneof("kind"):
        case "pairing":
            if entry.pairing.again:
                yield AGAIN
            elif entry.pairing.seeded and rounds.next_stage(tournament) != pb.STAGE_TOP:
                yield EARLY_CUT
            if entry.pairing.manual:
                yield MANUAL
        case "entered_result":
            series = tournament.rounds[entry.round - 1].tables[entry.table - 1]
            one, other = (tournament.players[each].name for each in series.players)
            (wins, losses), draws = entry.entered_result.wins, entry.entered_result.draws
            yield ENTERED.fill(wins=wins, losses=losses, draws=draws, one=one, other=other)
        case "cleared_result":
            yield CLEARED
        case "result":
            yield from _changes(tournament, tournament.matches[entry.match_id], entry.result)
        case "void":
            yield UNNEEDED
        case "penalty":
            kind = _PENALTIES.get(entry.penalty.kind, Text("a penalty", "ペナルティ"))
            yield PENALTY.fill(kind=kind, player=player)
        case "extension":
            yield EXTENSION.fill(seconds=f"{entry.extension / 1e6:g}")
        case "drop" if entry.judge:
            yield DROP.fill(player=player)
        case "broadcast":
            yield BROADCAST.fill(seconds=f"{entry.broadcast:g}")
        case "reopening":
            yield REOPENING
        case "look":
            yield LOOK.fill(call=entry.look)


def _changes(
    tournament: Tournament, match: SeriesMatch, result: pb.TournamentEntry.MatchResult
) -> Iterator[Finding]:
    def words(each: pb.TournamentEntry.MatchResult) -> Text:
        if not each.finished:
            return Text("in play", "対戦中")
        if each.result.winner in SEATS:
            winner = tournament.players[match.named.players[SEATS.index(each.result.winner)]]
            return Text("a win for {name}", "{name}の勝ち").fill(name=winner.name)
        if each.result.winner == DRAW:
            return Text("a draw", "引き分け")
        return Text("no winner", "勝者なし") if each.result.ending else Text("void", "無効")

    if result.finished and not result.result.ending:
        yield VOIDED
    elif match.result.finished:
        yield CHANGED.fill(before=words(match.result), after=words(result))

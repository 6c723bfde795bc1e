// Inputs and states in words, as cli/words/happenings.py and states.py have them.
import { seconds, t } from "./language.js";

export function resultWords({ winner, ending, places = {} }) {
  if (!ending) return t("void", "無効試合");
  const who =
    winner === "draw" ? t("draw", "引き分け")
    : winner ? t(`${winner} wins`, `${winner}の勝ち`)
    : t("no winner", "勝者なし");
  const words = who + endingWords(ending);
  // The winner says it all for two seats.
  if (Object.keys(places).length <= 2) return words;
  return t(`${words}; places: ${ranking(places)}`, `${words}、順位:${ranking(places)}`);
}

export const placeName = (place) => t(`place ${place}`, `${place}位`);

export function outWords({ seat, place, ending }) {
  const how = endingWords(ending);
  return t(`${seat} is out${how}, in ${placeName(place)}`, `${seat}は脱落${how}、${placeName(place)}`);
}

const ranking = (places = {}) =>
  Object.keys(places)
    .sort()
    .sort((one, other) => places[one] - places[other])
    .map((seat) => t(`${places[seat]}.\u00a0${seat}`, `${places[seat]}位\u00a0${seat}`))
    .join(t(", ", "、"));

function endingWords(ending) {
  const how = {
    ENDING_RULE: t(" by the rules", "(ルール)"),
    ENDING_CONCESSION: t(" by concession", "(投了)"),
    ENDING_TIME: t(" on time", "(時間切れ)"),
    ENDING_NO_SHOW: t(" after a no-show", "(不参加)"),
    ENDING_ABANDONMENT: t(" after abandonment", "(放棄)"),
    ENDING_PENALTY: t(" by a penalty", "(ペナルティ)"),
    ENDING_JUDGE: t(" by a judge's decision", "(ジャッジの裁定)"),
  };
  return how[ending] ?? "";
}

/** Of an Update or a MatchSummary. */
export function stateWords({ status, hold, result }) {
  if (result) return resultWords(result);
  return {
    HOLD_FAULT: t("held: the rulebook failed", "保留中:ルールの処理に失敗"),
    HOLD_ROUND_LIMIT: t("held: the round's time is up", "保留中:ラウンド時間切れ"),
    HOLD_LATE: t("held: a seat is late", "保留中:時間超過"),
    HOLD_ENTRY_LIMIT: t("held: the log is full", "保留中:記録の上限"),
    STATUS_WAITING: t("waiting for players", "参加待ち"),
    STATUS_RUNNING: t("running", "進行中"),
    STATUS_PAUSED: t("paused", "中断中"),
    STATUS_HELD: t("held", "保留中"),
    STATUS_FINISHED: t("finished", "終了"),
  }[hold ?? status];
}

export const stateClass = ({ status }) => status.replace("STATUS_", "").toLowerCase();

export function placeWords({ event, round, table } = {}) {
  const parts = [event, round && t(`Round\u00a0${round}`, `ラウンド${round}`), table && t(`Table\u00a0${table}`, `テーブル${table}`)];
  return parts.filter(Boolean).join(" · ");
}

/** Anything but a move. `asked` is the seat whose decision was pending. */
export function happeningWords(update, asked) {
  const { created, joined, call, timeout, downtime, look, act, seat, judge } = update;
  const byJudge = (does) => t(`Judge ${judge} ${does}`, `ジャッジ${judge}が${does}`);
  if (created) return t(`The match is created (${created})`, `対戦を作成(${created})`);
  if (joined) return t(`${seat} joins`, `${seat}が参加`);
  if (call) return t(`${seat} calls a judge`, `${seat}がジャッジを呼ぶ`);
  if (look) return byJudge(t(`looks at hidden cards (${look})`, `非公開のカードを確認(${look})`));
  if (act) return byJudge(actWords(act));
  if (downtime) {
    const span = seconds(downtime);
    return t(`The service was down for ${span} s, which no clock counts`, `サービスが${span}秒停止(持ち時間には数えない)`);
  }
  return {
    TIMER_DECISION: t(`${asked} runs out of time`, `${asked}が時間切れ`),
    TIMER_ROUND: t("The round's time is up", "ラウンドの制限時間が終了"),
    TIMER_JOIN: t("The time to join is up", "参加期限が経過"),
    TIMER_IDLE: t("The match has been idle too long", "操作のないまま期限が経過"),
  }[timeout?.timer] ?? t("The match is held", "対戦を保留");
}

function actWords(act) {
  const { extend, penalty, declare, rewind, reissueToken } = act;
  if (act.note) return t("makes a note", "メモを記録");
  if (act.pause) return t("pauses the match", "対戦を中断");
  if (act.resume) return t("resumes the match", "対戦を再開");
  if (act.answerCall) return t("answers the call", "呼び出しに対応");
  if (act.releaseHold) return t("lets the held match go on", "判断待ちを解除");
  if (act.void) return t("voids the match", "対戦を無効と裁定");
  if (act.reopen) return t("reopens the match for its seats to join", "参加の受付を再開");
  if (act.correct) return t("corrects the table", "盤面を修正");
  if (act.release) return t("releases the match to its seats", "対戦記録を対戦者に公開");
  if (extend?.seat) {
    return t(`adds ${extend.seconds} s to ${extend.seat}'s bank`, `${extend.seat}の持ち時間に${extend.seconds}秒追加`);
  }
  if (extend) return t(`extends the time by ${extend.seconds} s`, `時間を${extend.seconds}秒延長`);
  if (penalty?.gameLoss) return t(`gives ${penalty.seat} a game loss`, `${penalty.seat}にゲームロス`);
  if (penalty) return t(`warns ${penalty.seat}`, `${penalty.seat}に警告`);
  if (declare === "draw") return t("declares a draw", "引き分けと裁定");
  if (declare) return t(`declares ${declare} the winner`, `${declare}の勝ちと裁定`);
  if (act.declarePlaces) {
    const places = ranking(act.declarePlaces.places);
    return t(`declares the places ${places}`, `順位を${places}と裁定`);
  }
  if (reissueToken) return t(`gives ${reissueToken} a new token`, `${reissueToken}のトークンを再発行`);
  if (rewind) {
    const also = rewind.reshuffle ? t(" and reshuffles the unseen cards", "、未公開のカードをシャッフル") : "";
    return t(`rewinds to step ${rewind.step}`, `ステップ${rewind.step}まで巻き戻し`) + also;
  }
  return t("acts", "裁定");
}

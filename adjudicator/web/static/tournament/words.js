// A tournament's rounds, tables and standings in words, for the console, the public page and the player's.
import { el } from "../dom.js";
import { placeWords, t } from "../language.js";

export const isClosed = ({ status }) => ["TOURNAMENT_STATUS_CLOSED", "TOURNAMENT_STATUS_RELEASED"].includes(status);

export const penaltyName = (kind) =>
  ({
    KIND_WARNING: t("Warning", "警告"),
    KIND_GAME_LOSS: t("Game loss", "ゲームロス"),
    KIND_MATCH_LOSS: t("Match loss", "マッチロス"),
    KIND_DISQUALIFICATION: t("Disqualification", "失格"),
  })[kind];

export const statusWords = ({ status }) =>
  ({
    TOURNAMENT_STATUS_REGISTERING: t("Registering", "受付中"),
    TOURNAMENT_STATUS_RUNNING: t("In progress", "進行中"),
    TOURNAMENT_STATUS_CLOSED: t("Closed", "終了"),
    TOURNAMENT_STATUS_RELEASED: t("Released", "公開済み"),
  })[status] ?? t("Damaged", "記録が破損");

export function roundName({ round, stage, tables }, { swissRounds }) {
  if (stage !== "STAGE_TOP") return t(`Round ${round} of ${swissRounds}`, `ラウンド${round}(全${swissRounds})`);
  const size = 2 ** Math.ceil(Math.log2(tables.length) + 1);
  const name = { 2: t("Final", "決勝"), 4: t("Semi-finals", "準決勝"), 8: t("Quarter-finals", "準々決勝") }[size];
  return `${placeWords({ round })} · ${name ?? t(`Top ${size}`, `ベスト${size}`)}`;
}

export const byeWord = () => t("Bye", "不戦勝");

export const scoreWords = ({ wins = [], draws }) => [wins[0] ?? 0, wins[1] ?? 0, ...(draws ? [draws] : [])].join("–");

export function outcomeWords({ players, names, score = {} }) {
  if (players.length === 1) return byeWord();
  if (!score.finished) return t("Unfinished", "未終了");
  const winner = names[players.indexOf(score.winner)];
  if (winner) return t(`${winner} wins`, `${winner}の勝ち`);
  return score.winner ? t("Drawn", "引き分け") : t("Both lose", "両者敗北");
}

export const leftWords = ({ dropped, disqualified }) => (disqualified ? t("Disqualified", "失格") : dropped && t("Dropped", "棄権"));

const fold = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Whether `search` is the `number` or a part of one of the `texts`, whatever its width, case and kana. */
export const fits = (search, texts, number) => fold(search) === String(number) || texts.some((text) => fold(text ?? "").includes(fold(search)));

/** A search box, with a button that empties it. */
export function drawSearch(label, value, changed) {
  const input = el("input", { type: "search", value, maxlength: 128, "aria-label": label, placeholder: label, oninput: () => changed(input.value) });
  const onclick = () => changed((input.value = ""));
  return el("div.finder", { role: "search" }, input, el("button", { onclick }, t("Clear", "クリア")));
}

/** The two players and the score between them, with the winner in bold. */
export function drawSeries({ players, names, score = {} }) {
  const name = (at) => el("bdi", { is: { winner: score.winner === players[at] } }, names[at]);
  if (players.length === 1) return el("span.series", name(0), el("span.score"), el("span.bye", byeWord()));
  const begun = score.finished || score.draws || score.wins?.some(Boolean);
  return el("span.series", name(0), el("span.score", { is: { final: score.finished } }, begun ? scoreWords(score) : t("vs", "対")), name(1));
}

/** Each heading is its text, and perhaps a longer title. */
export function drawStandingsHead(rank = [t("Rank", "順位")]) {
  const heads = [
    rank,
    [t("Player", "選手")],
    [t("Pts", "勝点"), t("Points", "勝点")],
    ["OMW", t("Opponents' match-win percentage", "対戦相手のマッチ勝率")],
    ["GW", t("Game-win percentage", "ゲーム勝率")],
    ["OGW", t("Opponents' game-win percentage", "対戦相手のゲーム勝率")],
  ];
  return el("thead", el("tr", heads.map(([short, title]) => el("th", { scope: "col", title }, short))));
}

export const drawShares = ({ omw, gw, ogw }, cell) => [omw, gw, ogw].map((share = 0) => el(cell, (share * 100).toFixed(1)));

export function drawStanding(line, top) {
  const { rank, name, points = 0 } = line;
  return el(
    "tr",
    { is: { "last-in-cut": rank === top } },
    el("td", rank),
    el("th", { scope: "row" }, el("bdi", name), line.dropped && [" ", el("span.dim", leftWords(line))]),
    el("td", el("b", points)),
    drawShares(line, "td.share"),
  );
}

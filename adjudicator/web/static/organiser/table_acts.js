// What a judge does with one table: its result, its clock, its matches and their broadcasts.
import { call } from "../api.js";
import { openForm } from "../console/forms.js";
import { choice, el, field, openDialog } from "../dom.js";
import { closeLabel, minutes, placeWords, t } from "../language.js";
import { roundClock } from "../play/clocks.js";
import { drawSeries, outcomeWords, scoreWords } from "../tournament/words.js";
import { attempt, drawCopy, hint, judgesReason, numberInput, openMenu } from "./parts.js";
import { openPenalty } from "./player_acts.js";
import { matchLink } from "./tournament.js";

const currentMatch = ({ matches = [] }) => matches.find(({ finished }) => !finished);
const winsNeeded = ({ info }) => (info.format.bestOf + 1) / 2;
const titled = (label, table) => `${label} · ${placeWords(table)}`;
const drawOutcome = (table) => el("div.outcome", drawSeries(table), el("p.dim", outcomeWords(table)));

/** As the public sees it, so it is no look. */
const viewOf = async ({ id }) => (await call("MatchesService/GetMatch", { matchId: id, viewpoint: "VIEWPOINT_SPECTATOR" })).view;

function drawMatch(tournament, match, at) {
  const { id, players, finished, result } = match;
  const winner = tournament.player(players["ab".split("").indexOf(result?.winner)])?.name;
  const ending = match.void ? t("Void", "無効") : winner ? t(`${winner} wins`, `${winner}の勝ち`) : t("Drawn", "引き分け");
  const words = tournament.inPlay.get(id)?.calling ? el("span.asked", t("Calling a judge", "呼び出し中")) : el("span.dim", finished ? ending : t("In play", "対戦中"));
  return el("li", el("a.entry", { href: matchLink(id) }, el("b.what", t(`Match ${at + 1}`, `${at + 1}本目`)), words, "›"));
}

export function openTable(tournament, table) {
  const { mayJudge, mayOrganise, info } = tournament;
  const { players, names, score, entered, matches = [] } = table;
  const [current, clock] = [currentMatch(table), el("div.round-clock")];
  const mayRule = mayJudge && players.length === 2;
  const hasClock = info.format.clocks?.roundSeconds;
  const stoppedOnTime = hasClock && !entered && Math.max(0, ...(score.wins ?? [])) < winsNeeded(tournament);
  // Each act is guarded by the picture that this dialog shows.
  const seen = { table, size: info.size };
  openMenu(
    placeWords(table),
    [drawOutcome(table), clock, el("ul.rows", matches.map((match, at) => drawMatch(tournament, match, at)))],
    [
      mayRule && [score.finished ? t("Correct the result", "結果を訂正") : t("Enter a result", "結果を入力"), () => openResult(tournament, seen)],
      mayRule && entered && [t("Clear the result", "入力した結果を取り消す"), () => openClearing(tournament, seen)],
      mayRule && stoppedOnTime && [t("Extend time", "時間延長"), () => (current ? extendInPlay : extendAfterTime)(tournament, seen)],
      mayOrganise && current && [t("Broadcast token", "配信用トークン"), () => openBroadcast(tournament, table)],
      ...players.map((id, at) => mayJudge && [t(`Penalty: ${names[at]}`, `ペナルティ:${names[at]}`), () => openPenalty(tournament, id, table.round)]),
    ],
  );
  // The clock is an extra here, and the screen behind says if the server can't be reached.
  if (current && hasClock) viewOf(current).then((view) => clock.append(roundClock(view) || ""), () => {});
}

function openTableAct(tournament, label, seen, fields, act) {
  const { round, table } = seen.table;
  let seenSize = seen.size;
  async function changes({ reason }) {
    if (reason !== "table_changed") return null;
    await tournament.refresh();
    seenSize = tournament.info.size;
    return [el("p", t("The table now stands so:", "テーブルの現在の状況:")), drawOutcome(tournament.table(seen.table) ?? seen.table)];
  }
  tournament.openForm(titled(label, seen.table), {
    fields: [drawOutcome(seen.table), fields],
    reasonLabel: judgesReason(),
    method: "ActOnTournament",
    request: (reason) => ({ round, table, reason, seenSize, ...act() }),
    changes,
  });
}

function openResult(tournament, seen) {
  const { table } = seen;
  const most = winsNeeded(tournament);
  const counts = Array.from({ length: most + 1 }, (_, count) => most - count);
  const scores = counts.flatMap((high) => counts.filter((low) => low <= high && low < most).reverse().map((low) => [high, low]));
  const level = table.stage === "STAGE_TOP" ? [] : scores.filter(([high, low]) => high === low);
  const won = scores.filter(([high, low]) => high > low);
  const option = (wins) => {
    const winner = wins[0] === wins[1] ? "draw" : table.players[Number(wins[1] > wins[0])];
    return [wins.join(), `${outcomeWords({ ...table, score: { finished: true, winner } })} ${scoreWords({ wins: wins.toSorted().reverse() })}`];
  };
  const score = choice([["", ""], ...[...won, ...won.map((wins) => wins.toReversed()), ...level].map(option)], { required: true });
  const draws = numberInput({ value: 0, max: 20, required: true });
  const fields = [
    field(t("Result", "結果"), score),
    field(t("Drawn matches", "引き分けの本数"), draws),
    hint(t("This stands in place of the table's matches, and voids one that is unfinished. Later rounds stay as they were paired.", "この結果が対戦の結果に優先し、進行中の対戦は無効になります。作成済みの組み合わせは変わりません。")),
  ];
  const label = table.score.finished ? t("Correct the result", "結果を訂正") : t("Enter a result", "結果を入力");
  openTableAct(tournament, label, seen, fields, () => ({ enterResult: { wins: score.value.split(",").map(Number), draws: draws.valueAsNumber } }));
}

function openClearing(tournament, seen) {
  const words = t("The table's own matches count again, and any match loss is taken back. If they decide nothing, the table plays on.", "このテーブルの対戦結果が再び有効になり、マッチロスも取り消されます。決着していなければ対戦を続けます。");
  openTableAct(tournament, t("Clear the result", "入力した結果を取り消す"), seen, el("p", words), () => ({ clearResult: {} }));
}

const minutesInput = () => numberInput({ value: 3, min: 0.5, max: 600, step: 0.5, inputmode: "decimal", required: true });

function extendAfterTime(tournament, seen) {
  const span = minutesInput();
  const fields = [field(t("Minutes", "延長(分)"), span), hint(t("The table's time was up, so its series plays on.", "時間切れになったテーブルの対戦を再開します。"))];
  openTableAct(tournament, t("Extend time", "時間延長"), seen, fields, () => ({ extendSeconds: span.valueAsNumber * 60 }));
}

/** The table's clock is then its match's, and only that match's log can tell of another extension. */
function extendInPlay(tournament, { table }) {
  const [title, match, span] = [titled(t("Extend time", "時間延長"), table), currentMatch(table), minutesInput()];
  return attempt(title, async () => {
    let seen = await viewOf(match);
    async function changes({ reason }) {
      if (reason !== "match_changed") return null;
      const before = seen;
      seen = await viewOf(match).catch(() => before);
      const end = ({ clock = {} }) => Number(clock.since) + Number(clock.roundLeft);
      const gained = end(seen) - end(before);
      return [
        el("p", gained >= 1e6 ? t(`The table has already gained ${minutes(gained)}.`, `このテーブルはすでに${minutes(gained)}延長されています。`) : t("A judge has acted, a player has called, or the match has begun or ended.", "ジャッジの操作、呼び出し、対戦の開始または終了がありました。")),
        el("div.round-clock", roundClock(seen)),
      ];
    }
    openForm(title, {
      fields: [el("div.round-clock", roundClock(seen)), field(t("Minutes", "延長(分)"), span)],
      reasonLabel: t("Reason (both players read it)", "理由(両選手に表示されます)"),
      method: "JudgingService/ActOnMatch",
      request: (reason) => ({ matchId: match.id, seenStep: seen.step, act: { reason, extend: { seconds: span.valueAsNumber * 60 } } }),
      changes,
      catchUp: () => tournament.refreshClock(),
    });
  });
}

function openBroadcast(tournament, table) {
  const [title, { id }] = [titled(t("Broadcast token", "配信用トークン"), table), currentMatch(table)];
  const delay = numberInput({ value: 60, min: 60, required: true });
  const warning = t("No delay hides a card that stays in a hand, so keep both players away from the broadcast.", "手札に残っているカードは遅延しても隠せません。選手には配信を見せないでください。");
  tournament.openForm(title, {
    fields: [el("p", t("With this token a broadcast's program watches the current match with both hands shown. The log records it.", "配信用のプログラムは、このトークンで現在の対戦を両者の手札つきで観戦できます。発行は記録に残ります。")), field(t("Delay in seconds", "遅延(秒)"), delay), el("p.caution", warning)],
    method: "IssueBroadcastToken",
    request: () => ({ matchId: id, delaySeconds: delay.valueAsNumber }),
    done: ({ token }) => openDialog(title, closeLabel(), drawCopy(t("Token", "トークン"), token), drawCopy(t("Match", "対戦ID"), id)),
  });
}

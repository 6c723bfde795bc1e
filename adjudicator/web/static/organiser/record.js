// A tournament's record: its audit, its files and its format, and closing, reopening and releasing it.
import { call, session, stream } from "../api.js";
import { workButton } from "../console/forms.js";
import { el, openDialog, refill } from "../dom.js";
import { fromBase64, saveFile, saveStream } from "../files.js";
import { closeLabel, language, local, t } from "../language.js";
import { redraw } from "../redraw.js";
import { drawStanding, drawStandingsHead } from "../tournament/words.js";
import { optionWords } from "./creating.js";
import { button, hint, publicReason } from "./parts.js";

const PODIUM = 4;

const fileName = ({ id, info }, ending) => `${info?.name ?? id}${ending}`;

export function sheetButton(tournament, label, kind, round) {
  return workButton(label, async () => {
    const { csv } = await tournament.ask("ExportSheet", { kind: `KIND_${kind.toUpperCase()}`, round, language });
    saveFile(fileName(tournament, `-${kind}${round ? `-${round}` : ""}.csv`), [fromBase64(csv)]);
  });
}

export function drawRecordButtons(tournament) {
  const progress = el("progress", { hidden: true, "aria-label": t("Matches written", "書き出した対戦") });
  const advance = ({ matchesDone = 0, matches = 1 }) => Object.assign(progress, { hidden: false, max: matches, value: matchesDone });
  const save = () => saveStream(fileName(tournament, ".zip"), "TournamentsService/ExportTournament", { tournamentId: tournament.id }, advance).finally(() => (progress.hidden = true));
  return el("div.buttons", button(t("Audit", "監査"), () => openAudit(tournament)), workButton(t("Download the archive", "アーカイブを保存"), save), progress);
}

function drawAudit({ verdict, matches = 0, moves = 0, closed, findings, decisions }) {
  const [style, name, meaning] = {
    VERDICT_SOUND: ["success", t("Sound", "正常"), t("Every check passed.", "すべての検査に合格しました。")],
    VERDICT_UNVERIFIED: ["caution", t("Unverified", "未検証"), t("The record is intact, but not all of it could be checked.", "記録は無傷ですが、検査できない部分があります。")],
    VERDICT_ALTERED: ["error", t("Altered", "改変あり"), t("The record is not what was stored, or not what the rules give.", "記録が保存時のものと異なるか、ルールどおりではありません。")],
  }[verdict];
  const item = ({ message, matchId = "" }) => el("li", local(message).replace(matchId, matchId.slice(0, 8)));
  return [
    el(`p.${style}`, el("b", name), " · ", meaning),
    hint([t(`Matches: ${matches}. Moves: ${moves}. `, `対戦${matches}件、${moves}手。`), !closed && style === "success" && t("The tournament is not closed yet.", "大会はまだ終了していません。")]),
    findings && [el("h3", t("Problems", "問題")), el("ul.problems", findings.map(item))],
    decisions && [el("h3", t("What people decided", "人が判断したこと")), el("ul.problems", decisions.map(item))],
  ];
}

async function openAudit({ id }) {
  const progress = el("progress", { "aria-label": t("Matches checked", "検査した対戦") });
  const [report, closing] = [el("div.fields", { role: "status" }, progress), new AbortController()];
  openDialog(t("Audit", "監査"), closeLabel(), report).addEventListener("close", () => closing.abort());
  try {
    for await (const message of stream("TournamentsService/AuditTournament", { tournamentId: id }, closing.signal)) {
      if (message.verdict) refill(report, drawAudit(message));
      else Object.assign(progress, { max: message.matches, value: message.matchesDone ?? 0 });
    }
  } catch (error) {
    refill(report, el("p.error", error.message));
  }
}

const drawPodium = ({ standings }) => el("table.ranking", drawStandingsHead(), el("tbody", standings.slice(0, PODIUM).map((line) => drawStanding(line))));

export function openClosing(tournament) {
  let seenSize = tournament.info.size;
  async function changes({ reason }) {
    if (reason !== "standings_changed") return null;
    await tournament.refresh();
    seenSize = tournament.info.size;
    return drawPodium(tournament);
  }
  tournament.openForm(t("Close the tournament", "大会を終了する"), {
    fields: [
      tournament.info.nextStage && el("p.caution", t("Rounds are still left to play.", "まだ行っていないラウンドがあります。")),
      el("p", t("This freezes the results and seals every match. You can reopen the tournament until you release it.", "結果を確定し、すべての対戦を封印します。記録を公開するまでは再開できます。")),
      drawPodium(tournament),
    ],
    method: "ActOnTournament",
    request: () => ({ close: {}, seenSize }),
    changes,
  });
}

function openReopening(tournament) {
  tournament.openForm(t("Reopen the tournament", "大会を再開する"), {
    fields: el("p", t("Judges can then change results again. The audit lists the reopening.", "ジャッジが再び結果を変更できるようになります。再開したことは監査に表示されます。")),
    reasonLabel: publicReason(),
    method: "ActOnTournament",
    request: (reason) => ({ reopen: {}, reason }),
  });
}

export function openRelease(tournament) {
  tournament.openForm(t("Release to the players", "選手に記録を公開"), {
    fields: [
      el("p", t("Each player can then download the archive, which shows every deck and the judges' reasons, but no member ids.", "各選手がアーカイブを保存できるようになります。すべてのデッキとジャッジの理由が含まれます。会員番号は含まれません。")),
      el("label", el("input", { type: "checkbox", required: true }), t("I know that it can never be reopened.", "公開後は再開できないことを理解しました。")),
    ],
    method: "ActOnTournament",
    request: () => ({ release: {} }),
  });
}

function drawFormat({ format, swissRounds, round }, rulebook = {}) {
  const { bestOf, rounds, top, clocks = {}, options = {}, openDeckLists, cardLimits: { banned = [], limited = {} } = {} } = format;
  const cardName = (id) => {
    const { name = id, english } = rulebook.cards?.find((card) => card.id === id) ?? {};
    return (language === "en" && english) || name;
  };
  const list = (items) => items.join(t(", ", "、"));
  const facts = [
    [t("Game", "ゲーム"), `${local(rulebook.title)} (${format.rulebook.split("@")[1]})`],
    [t("Series", "対戦形式"), t(`Best of ${bestOf}`, `${bestOf}本勝負`)],
    [t("Swiss rounds", "予選ラウンド数"), round || rounds ? swissRounds : t("By the turnout", "人数に応じて")],
    [t("Players in the cut", "決勝進出人数"), top ?? t("No cut", "なし")],
    [t("Minutes a round", "制限時間(分)"), Math.round(clocks.roundSeconds / 6) / 10 || t("No limit", "無制限")],
    [t("Seconds a decision", "1手の秒数"), clocks.decisionSeconds || t("No limit", "無制限")],
    [t("Seconds in the bank", "持ち時間(秒)"), clocks.bankSeconds],
    ...(rulebook.options ?? []).map(({ id, label }) => [local(label), options[id] && optionWords(options[id], rulebook)]),
    [t("Deck lists", "デッキリスト"), openDeckLists && t("Open", "公開")],
    [t("Banned cards", "禁止カード"), list(banned.map(cardName))],
    [t("Limited cards", "制限カード"), list(Object.entries(limited).map(([id, copies]) => `${cardName(id)} ×${copies}`))],
  ];
  return el("dl", facts.filter(([, value]) => value).map(([name, value]) => [el("dt", name), el("dd", value)]));
}

export class RecordTab {
  state = el("section.panel");
  files = el("section.panel");
  format = el("section.panel");
  root = el("div.tab.cards", el("div.tab", this.files, this.state), this.format);

  constructor(tournament) {
    this.tournament = tournament;
    const named = ({ rulebook }) => {
      this.rulebook = rulebook;
      tournament.changed();
    };
    // Without the rulebook, the format has ids in place of names.
    call("RulebooksService/GetRulebook", { rulebook: tournament.info.format.rulebook }).then(named, () => {});
  }

  draw() {
    const { tournament } = this;
    const { info } = tournament;
    redraw(this.files, 0, () => [
      el("h2", t("Audit and archive", "監査とアーカイブ")),
      hint(t("The audit checks every match, pairing and result again. With the archive and the server's public key, anyone can do the same offline.", "監査はすべての対戦・組み合わせ・結果を検査し直します。アーカイブとサーバーの公開鍵があれば、誰でもオフラインで同じ検査ができます。")),
      drawRecordButtons(tournament),
      el("h2", t("For a spreadsheet", "表計算ソフト用")),
      el("div.buttons", sheetButton(tournament, t("Results (CSV)", "結果(CSV)"), "results"), sheetButton(tournament, t("Standings (CSV)", "順位(CSV)"), "standings")),
    ]);
    redraw(this.state, [info.status, info.openTables > 0], () => session.caller.organiser && [el("h2", t("Closing", "大会の終了")), this.#drawState(info)]);
    redraw(this.format, [info.swissRounds, info.round, Boolean(this.rulebook)], () => [el("h2", t("Format", "フォーマット")), drawFormat(info, this.rulebook)]);
  }

  #drawState({ status, openTables }) {
    const { tournament } = this;
    if (status === "TOURNAMENT_STATUS_RELEASED") return hint(t("The tournament is closed for good, and the players can download the archive.", "大会は終了し、選手はアーカイブを保存できます。"));
    if (status === "TOURNAMENT_STATUS_CLOSED") return [hint(t("To change a result, reopen the tournament.", "結果を変更するには、大会を再開します。")), button(t("Reopen…", "再開…"), () => openReopening(tournament))];
    return [hint(t("You can close the tournament whenever no table is unfinished.", "未終了のテーブルがなければ、いつでも大会を終了できます。")), !openTables && button(t("Close…", "終了…"), () => openClosing(tournament))];
  }
}

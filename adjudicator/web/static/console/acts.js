// A judge's acts: each with its reason, and with a preview if it changes the table.
import { call, session, sleep } from "../api.js";
import { drawBoard } from "../board.js";
import { choice, el, field, openDialog, refill } from "../dom.js";
import { saveStream } from "../files.js";
import { closeLabel, local, micros, t, timeOfDay } from "../language.js";
import { differences, wholeTable, wordsAfter } from "../log.js";
import { drawPenaltiesIn } from "../organiser/player_acts.js";
import { drawChanges, drawStanding, heading, quoteOf } from "../timeline.js";
import { correctionForm } from "./corrections.js";
import { openForm, workButton } from "./forms.js";
import { openWhatIf } from "./what_if.js";

// In milliseconds: how long to wait for the stream to bring what the server has told of.
const CATCH_UP = 3000;
const CATCH_UP_PAUSE = 20;

const isReleased = ({ steps }) => steps.some(({ update }) => update.act?.release);
const isOrganisers = ({ match }) => session.caller.organiser && !match.tournament;
const hasBegun = ({ steps }) => steps.some(({ update }) => update.decision);

/** What an extension can add to: "" for the decision and the round, and the seats with a bank. */
function extensible({ match, log }) {
  const { clock = {}, status, result } = log.latest.update;
  const isTimed = "decisionLeft" in clock || "roundLeft" in clock || status === "STATUS_WAITING";
  const hasBanks = match.clocks?.decisionSeconds || match.clocks?.bankSeconds;
  return result ? [] : [...(isTimed ? [""] : []), ...(hasBanks ? match.seats : [])];
}

function lacksASeat({ book, steps, latest }) {
  const joins = steps.map(({ update }) => update).filter(({ joined }) => joined);
  return new Set([...joins, ...(latest.update.out ?? [])].map(({ seat }) => seat)).size < book.seats.length;
}

// By the field of Act.kind. `open(update, viewer)` says when it can be done, and `form` asks for what it needs.
const acts = () => ({
  answerCall: { label: t("Answer the call", "呼び出しに対応"), open: ({ calling }) => calling },
  note: { label: t("Note", "メモ") },
  pause: { label: t("Pause", "中断"), open: ({ status }) => status === "STATUS_RUNNING" },
  resume: { label: t("Resume", "再開"), open: ({ status }) => status === "STATUS_PAUSED" },
  releaseHold: { label: t("Release the hold", "判断待ちの解除"), open: ({ status }) => status === "STATUS_HELD" },
  extend: { label: t("Extend time", "時間延長"), open: (_, viewer) => extensible(viewer).length, form: extensionForm },
  penalty: { label: t("Penalty", "ペナルティ"), form: penaltyForm },
  declare: { label: t("Declare a result", "結果の裁定"), form: resultForm },
  declarePlaces: { label: t("Declare the places", "順位の裁定"), open: (_, { log }) => log.book.seats.length > 2, form: placesForm },
  void: { label: t("Void the match", "対戦を無効にする"), open: ({ result }) => !result || result.ending },
  reopen: { label: t("Reopen for a late player", "参加の受付を再開"), open: ({ result }, { log }) => result && lacksASeat(log) && !isReleased(log) },
  rewind: { label: t("Rewind", "巻き戻し"), open: (_, { log }) => hasBegun(log) && !isReleased(log), form: rewindForm, previewed: true },
  correct: { label: t("Correct the table", "盤面の修正"), open: ({ result }, { log }) => !result && hasBegun(log), form: correctionForm, previewed: true },
  reissueToken: { label: t("New seat token", "トークン再発行"), open: (_, viewer) => isOrganisers(viewer), form: seatForm },
  release: { label: t("Release the record", "記録の公開"), open: ({ result }, viewer) => result && isOrganisers(viewer) && !isReleased(viewer.log) },
});

export const actLabel = (kind) => acts()[kind].label;

export const reasonLabel = () => t("Reason (every seat reads it)", "理由(すべての対戦者に表示されます)");

export const actsThatFree = (hold) =>
  ({ HOLD_ROUND_LIMIT: ["extend", "releaseHold", "declare"], HOLD_ENTRY_LIMIT: ["declare"] })[hold] ?? ["releaseHold", "declare"];

const seatOptions = ({ match }) => match.seats.map((seat) => [seat, `${seat} ${match.players?.[seat] ?? ""}`]);

function seatForm(viewer) {
  const seat = choice(seatOptions(viewer));
  return { fields: field(t("Seat", "対戦者"), seat), read: () => seat.value };
}

function extensionForm(viewer) {
  const span = el("input", { type: "number", min: 1, value: 60, required: true });
  const name = (seat) => (seat ? t(`${seat}'s bank`, `${seat}の持ち時間`) : t("The decision and the round", "現在の判断とラウンド"));
  const seat = choice(extensible(viewer).map((each) => [each, name(each)]));
  return {
    fields: [field(t("Seconds", "秒数"), span), field(t("Add to", "追加先"), seat)],
    read: () => ({ seconds: span.valueAsNumber, seat: seat.value }),
  };
}

function penaltyForm(viewer) {
  const seat = seatForm(viewer);
  const kind = choice([["", t("Warning", "警告")], ["loss", t("Game loss", "ゲームロス")]]);
  return {
    fields: [viewer.match.tournament && drawPenaltiesIn(viewer.match), seat.fields, field(t("Kind", "種類"), kind)],
    read: () => ({ seat: seat.read(), gameLoss: Boolean(kind.value) }),
  };
}

function resultForm(viewer) {
  const winner = choice([["", ""], ...seatOptions(viewer), ["draw", t("Draw", "引き分け")]], { required: true });
  return { fields: field(t("Winner", "勝者"), winner), read: () => winner.value };
}

function placesForm(viewer) {
  const { out = [], result } = viewer.log.latest.update;
  const seats = seatOptions(viewer);
  const inputs = seats.map(([seat]) => {
    const value = result?.places?.[seat] ?? out.find((went) => went.seat === seat)?.place;
    return el("input", { type: "number", min: 1, max: seats.length, value, required: true });
  });
  return {
    fields: seats.map(([, name], at) => field(name, inputs[at])),
    read: () => ({ places: Object.fromEntries(seats.map(([seat], at) => [seat, inputs[at].valueAsNumber])) }),
  };
}

/** The latest step up to the one shown at which a decision was pending, other than today's. */
function stepToRewindTo({ step, log }) {
  const asked = log.steps.filter(({ update }) => update.decision);
  const settled = asked.filter(({ update }) => update.decision.id !== log.latest.update.decision?.id);
  return settled.findLast(({ number }) => number <= step.number) ?? asked[0];
}

function rewindForm(viewer) {
  const effect = el("p.dim", { role: "status" });
  function oninput() {
    const { steps, latest } = viewer.log;
    const { decision, wording } = steps[to.valueAsNumber - 1]?.update ?? {};
    if (!decision) refill(effect, t("Nobody had a decision to make after that step.", "そのステップの直後には判断待ちがありません。"));
    else if (decision.id === latest.update.decision?.id) refill(effect, t("No move has been made since then.", "それ以降の着手はありません。"));
    else refill(effect, local(wording.waiting));
  }
  const to = el("input", { type: "number", min: 1, value: stepToRewindTo(viewer).number, required: true, oninput });
  const reshuffle = el("input", { type: "checkbox" });
  oninput();
  return {
    fields: [
      field(t("Back to just after step", "このステップの直後まで戻す"), to),
      effect,
      el("label", reshuffle, t("Reshuffle the cards that no seat had seen", "誰も見ていなかったカードをシャッフルする")),
    ],
    read: () => ({ step: to.valueAsNumber, reshuffle: reshuffle.checked }),
  };
}

export function actsMenu(viewer) {
  const onclick = () => {
    const { log, match } = viewer;
    const open = Object.entries(acts()).filter(([, act]) => !act.open || act.open(log.latest.update, viewer));
    const isJudges = log.book.viewpoint === "judge";
    const whatIf = () => {
      dialog.close();
      openWhatIf(viewer);
    };
    const save = () => saveStream(`${match.id}.bundle`, "JudgingService/StreamExport", { matchId: match.id });
    const hint = t("To rewind, correct or try other moves, switch to the judge's viewpoint.", "巻き戻し、修正、別の手の検討はジャッジの視点で行います。");
    const dialog = openDialog(
      t("Judge's acts", "ジャッジの裁定"),
      closeLabel(),
      el(
        "div.menu",
        open.map(([kind]) => actButton(viewer, kind)),
        hasBegun(log) && el("button", { onclick: whatIf, disabled: !isJudges }, t("What if…", "別の手を検討…")),
        workButton(t("Export the record", "記録を書き出す"), save),
      ),
      !isJudges && el("p.dim", hint),
    );
  };
  return el("button.primary", { onclick, "data-key": "acts" }, t("Act…", "裁定…"));
}

export function actButton(viewer, kind) {
  const { label, previewed } = acts()[kind];
  const onclick = ({ target }) => {
    target.closest("dialog")?.close();
    openAct(viewer, kind);
  };
  // A preview shows every card, which a player who is being shown their own view must not see.
  const disabled = Boolean(previewed) && viewer.log.book.viewpoint !== "judge";
  return el("button", { onclick, disabled, "data-key": kind }, label);
}

/** The steps after one that are more than ordinary play, as ActOnMatchRequest.seen_step counts them. */
function incidentsAfter({ steps }, seenStep) {
  const standing = ({ status, out = [] }) => `${status} ${out.length}`;
  return steps.slice(seenStep).filter(({ update, previous }) => update.act || update.call || standing(update) !== standing(previous.update));
}

function drawIncident({ update, previous }) {
  const isNewState = update.status !== previous.update.status;
  return el(
    "li",
    `${timeOfDay(micros(update.time))} `,
    el("b", heading(update)),
    isNewState && ` → ${local(update.wording.state)}`,
    quoteOf(update) && el("q", quoteOf(update)),
  );
}

/** Says whether `hasCome()` became true in time. */
async function waitForStream(hasCome) {
  for (let waited = 0; waited < CATCH_UP && !hasCome(); waited += CATCH_UP_PAUSE) await sleep(CATCH_UP_PAUSE);
  return hasCome();
}

function openAct(viewer, kind) {
  const { label, form, previewed } = acts()[kind];
  const { fields, read } = form?.(viewer) ?? { read: () => ({}) };
  const matchId = viewer.match.id;
  let seenStep = viewer.log.steps.length;

  async function preview({ act }) {
    const response = await call("JudgingService/PreviewAct", { matchId, act, includeWording: true });
    return { shown: drawPreview(viewer, response), binding: { expectedStep: response.step } };
  }

  async function changes({ reason }) {
    const incidents = () => incidentsAfter(viewer.log, seenStep);
    if (reason !== "match_changed" || !(await waitForStream(() => incidents().length > 0))) return null;
    const list = el("ul", incidents().map(drawIncident));
    seenStep = viewer.log.steps.length;
    return list;
  }

  function done({ token }) {
    if (token) openDialog(label, closeLabel(), el("input.wide", { value: token, readonly: true, "aria-label": label }));
  }

  const request = (reason) => ({ matchId, seenStep, act: { reason, [kind]: read() } });
  const method = "JudgingService/ActOnMatch";
  const catchUp = ({ update }) => waitForStream(() => viewer.log.steps.length >= update.step);
  const goOn = () => viewer.go(Infinity);
  openForm(label, { fields, reasonLabel: reasonLabel(), method, request, preview: previewed && preview, changes, catchUp, goOn, done });
}

function drawPreview({ log, match }, { update, sightings = [] }) {
  const { book } = log;
  const table = wholeTable(update.table);
  const seen = sightings.map(({ seat, step, kind, zone }) => {
    const [card, place] = [book.cardName(kind), book.zoneName(zone)];
    return el("li", t(`${seat} saw ${card} from ${place} at step ${step}`, `${seat}はステップ${step}で${place}の${card}を見ました`));
  });
  const changed = differences(book, log.latest.table, table, true);
  return [
    el("h3", t("Preview: nothing has changed yet", "プレビュー:まだ何も変更されていません")),
    seen.length > 0
      ? el("div.sightings", el("b", t("Seen in the play that is taken back", "取り消される間に見られたカード")), el("ul", seen))
      : el("p.dim", t("No hidden card was seen in the play that is taken back.", "取り消される間に見られた非公開のカードはありません。")),
    drawChanges(log, update),
    drawStanding(log, update),
    drawBoard({ log, table, words: wordsAfter(update, table), changed, players: match.players, update }),
  ];
}

// A judge's acts: each with its reason, and with a preview if it changes the table.
import { call, freshKey } from "./api.js";
import { drawBoard } from "./board.js";
import { correctionForm } from "./corrections.js";
import { choice, el, field, openDialog, refill } from "./dom.js";
import { closeLabel, t } from "./language.js";
import { differences, wholeTable, wordsAfter } from "./log.js";
import { drawChanges, drawStanding } from "./timeline.js";

function lacksASeat({ book, steps, latest }) {
  const joins = steps.map(({ update }) => update).filter(({ joined }) => joined);
  return new Set([...joins, ...(latest.update.out ?? [])].map(({ seat }) => seat)).size < book.seats.length;
}

// By the field of Act.kind. `open` says when it can be done, and `form` asks for what it needs.
const acts = () => ({
  answerCall: { label: t("Answer the call", "呼び出しに対応"), open: ({ calling }) => calling },
  note: { label: t("Note", "メモ") },
  pause: { label: t("Pause", "中断"), open: ({ status }) => status === "STATUS_RUNNING" },
  resume: { label: t("Resume", "再開"), open: ({ status }) => status === "STATUS_PAUSED" },
  releaseHold: { label: t("Release the hold", "判断待ちの解除"), open: ({ status }) => status === "STATUS_HELD" },
  extend: { label: t("Extend time", "時間延長"), open: ({ result }) => !result, form: extensionForm },
  penalty: { label: t("Penalty", "ペナルティ"), form: penaltyForm },
  declare: { label: t("Declare a result", "結果の裁定"), form: resultForm },
  declarePlaces: { label: t("Declare the places", "順位の裁定"), open: (_, log) => log.book.seats.length > 2, form: placesForm },
  void: { label: t("Void the match", "対戦を無効にする"), open: ({ result }) => !result || result.ending },
  reopen: { label: t("Reopen for a late player", "参加の受付を再開"), open: ({ result }, log) => result && lacksASeat(log) },
  rewind: { label: t("Rewind", "巻き戻し"), form: rewindForm, previewed: true },
  correct: { label: t("Correct the table", "盤面の修正"), open: ({ result }) => !result, form: correctionForm, previewed: true },
  reissueToken: { label: t("New seat token (organiser)", "トークン再発行(主催者)"), form: seatForm },
  release: { label: t("Release the record (organiser)", "記録の公開(主催者)"), open: ({ result }) => result },
});

export const actLabel = (kind) => acts()[kind].label;

export const actsThatFree = (hold) =>
  ({ HOLD_ROUND_LIMIT: ["extend", "releaseHold", "declare"], HOLD_ENTRY_LIMIT: ["declare"] })[hold] ?? ["releaseHold", "declare"];

const seatOptions = ({ match }) => match.seats.map((seat) => [seat, `${seat} ${match.players?.[seat] ?? ""}`]);

function seatForm(viewer) {
  const seat = choice(seatOptions(viewer));
  return { fields: field(t("Seat", "対戦者"), seat), read: () => seat.value };
}

function extensionForm({ match }) {
  const span = el("input", { type: "number", min: 1, value: 60, required: true });
  const banks = match.seats.map((seat) => [seat, t(`${seat}'s bank`, `${seat}の持ち時間`)]);
  const seat = choice([["", t("The decision and the round", "現在の判断とラウンド")], ...banks]);
  return {
    fields: [field(t("Seconds", "秒数"), span), field(t("Add to", "追加先"), seat)],
    read: () => ({ seconds: span.valueAsNumber, seat: seat.value }),
  };
}

function penaltyForm(viewer) {
  const seat = seatForm(viewer);
  const kind = choice([["", t("Warning", "警告")], ["loss", t("Game loss", "ゲームロス")]]);
  return {
    fields: [seat.fields, field(t("Kind", "種類"), kind)],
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

function rewindForm({ step, log }) {
  const to = el("input", { type: "number", min: 1, max: log.steps.length, value: step.number, required: true });
  const reshuffle = el("input", { type: "checkbox" });
  return {
    fields: [
      field(t("Back to just after step", "このステップの直後まで戻す"), to),
      el("label", reshuffle, t("Reshuffle the cards that no seat had seen", "誰も見ていなかったカードをシャッフルする")),
    ],
    read: () => ({ step: to.valueAsNumber, reshuffle: reshuffle.checked }),
  };
}

export function actsMenu(viewer) {
  const onclick = () => {
    const open = Object.entries(acts()).filter(([, act]) => !act.open || act.open(viewer.log.latest.update, viewer.log));
    const hint = t("To rewind or correct, switch to the judge's viewpoint.", "巻き戻しと修正はジャッジの視点で行います。");
    openDialog(
      t("Judge's acts", "ジャッジの裁定"),
      closeLabel(),
      el("div.menu", open.map(([kind]) => actButton(viewer, kind))),
      viewer.log.book.viewpoint !== "judge" && el("p.dim", hint),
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

function openAct(viewer, kind) {
  const { label, form, previewed } = acts()[kind];
  const { fields, read } = form?.(viewer) ?? { read: () => ({}) };
  const matchId = viewer.match.id;
  const reason = el("textarea", { required: true, rows: 2, maxlength: 2000 });
  const outcome = el("div.preview");
  const problem = el("p.error", { role: "alert" });
  const submit = el("button.primary", { type: "submit" });
  let preview, sent, idempotencyKey;

  function setPreview(response) {
    preview = response;
    refill(outcome, preview && drawPreview(viewer, preview));
    refill(submit, previewed && !preview ? t("Preview", "プレビュー") : t("Confirm", "確定"));
  }

  async function send() {
    const act = { reason: reason.value, [kind]: read() };
    if (previewed && !preview) {
      const response = await call("JudgingService/PreviewAct", { matchId, act, includeWording: true });
      // Unless the form was changed meanwhile.
      if (JSON.stringify(act[kind]) === JSON.stringify(read())) setPreview(response);
      return;
    }
    const request = { matchId, act, expectedStep: preview?.step };
    // The same act keeps its key, so that trying again after a lost reply does it once.
    if (sent !== JSON.stringify(request)) [sent, idempotencyKey] = [JSON.stringify(request), freshKey()];
    const { token } = await call("JudgingService/ActOnMatch", { ...request, idempotencyKey });
    dialog.close();
    viewer.go(Infinity);
    if (token) openDialog(label, closeLabel(), el("input.wide", { value: token, readonly: true, "aria-label": label }));
  }

  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    refill(problem);
    try {
      await send();
    } catch (error) {
      refill(problem, t("Not done: ", "実行できません:"), error.message);
      if (error.code !== "unavailable") setPreview(null);
    }
    submit.disabled = false;
  }

  const dialog = openDialog(
    label,
    closeLabel(),
    el(
      "form",
      { onsubmit },
      el("div.fields", { oninput: () => setPreview(null) }, fields),
      field(t("Reason (every seat reads it)", "理由(すべての対戦者に表示されます)"), reason),
      outcome,
      el("footer", problem, submit),
    ),
  );
  dialog.classList.toggle("broad", Boolean(previewed));
  dialog.querySelector("input, select, textarea").focus();
  setPreview(null);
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

// Tries other moves from the step that is shown. The match itself is not touched.
import { call } from "../api.js";
import { drawBoard } from "../board.js";
import { choice, el, field, openDialog, refill } from "../dom.js";
import { fromBase64, saveFile } from "../files.js";
import { closeLabel, labelled, local, t } from "../language.js";
import { differences, wholeTable, wordsAfter } from "../log.js";
import { ruleButton } from "../reference.js";
import { drawChanges, drawStanding } from "../timeline.js";

export function openWhatIf({ log, match, step: shown }) {
  const asked = log.steps.filter(({ update }) => update.decision);
  const start = asked.findLast(({ number }) => number <= shown.number) ?? asked[0];
  const problem = el("p.error", { role: "alert" });
  const body = el("div.what-if", el("p.dim", t("Loading…", "読み込み中…")));

  async function attempt(moves) {
    body.ariaDisabled = "true";
    try {
      const response = await call("JudgingService/WhatIf", { matchId: match.id, step: start.number, moves, includeWording: true });
      refill(problem);
      draw(moves.slice(0, response.ruling.accepted ?? 0), response);
    } catch (error) {
      refill(problem, error.message);
    }
    body.ariaDisabled = null;
  }

  function draw(moves, { ruling: { refusal }, update, headings = [], caseFile }) {
    const table = wholeTable(update.table);
    const changed = differences(log.book, start.table, table, false);
    const save = () => saveFile(`${match.id}-step-${start.number}.yaml`, [fromBase64(caseFile)]);
    const picker = update.decision && movePicker(update);
    const tryMove = () => attempt([...moves, { seat: update.decision.seat, move: picker.read() }]);
    refill(
      body,
      el("p.dim", t("The match itself is not changed.", "実際の対戦は変更されません。")),
      moves.length > 0 && el("ol.tried", headings.slice(0, moves.length).map((words) => el("li", local(words)))),
      refusal &&
        el(
          "div.refusal",
          { role: "alert" },
          el("b", labelled(t("Refused", "却下"), local(headings[moves.length]))),
          el("p", local(refusal.message), " ", ruleButton(log.book, refusal.rule)),
        ),
      drawStanding(log, update),
      picker?.fields,
      el(
        "div.buttons",
        picker && el("button.primary", { onclick: tryMove, "data-key": "try" }, t("Try this move", "この手を試す")),
        moves.length > 0 && el("button", { onclick: () => attempt(moves.slice(0, -1)), "data-key": "undo" }, t("Take one back", "一手戻す")),
        el("button", { onclick: save }, t("Save as a case", "ケースとして保存")),
      ),
      drawChanges(log, update),
      drawBoard({ log, table, words: wordsAfter(update, table), changed, players: match.players, update }),
    );
  }

  const title = t(`What if, from step ${start.number}`, `ステップ${start.number}から別の手を検討`);
  openDialog(title, closeLabel(), problem, body).classList.add("broad");
  attempt([]);
}

/** An option, and the picks for each of its slots. Any picks can be tried, to see their refusal. */
function movePicker({ decision: { options }, wording }) {
  const slotsBox = el("div");
  let picks;
  function onchange() {
    const { defaultMove, slots = [] } = options[select.value];
    picks = [...(defaultMove.picks ?? [])];
    refill(slotsBox, slots.map((slot, at) => drawSlot(slot, wording.options[select.value].slots[at])));
  }
  function drawSlot({ name, candidates = [], maximum, repeats, ordered }, words) {
    const own = () => picks.filter((pick) => pick.slot === name);
    const box = el("fieldset");
    function toggle(id) {
      const isPicked = own().some((pick) => pick.id === id);
      if (isPicked && !(repeats && own().length < maximum)) picks = picks.filter((pick) => pick.slot !== name || pick.id !== id);
      else picks = [...picks.filter((pick) => maximum > 1 || pick.slot !== name), { slot: name, id }];
      drawCandidates();
    }
    function drawCandidates() {
      const buttons = candidates.map((id, at) => {
        const places = own().flatMap((pick, place) => (pick.id === id ? [place + 1] : []));
        const attributes = { onclick: () => toggle(id), "aria-pressed": String(places.length > 0), "data-key": id };
        return el("button", attributes, local(words.candidates[at]), (ordered || repeats) && places.length > 0 && ` (${places.join(", ")})`);
      });
      refill(box, el("legend", labelled(local(words.name), local(words.conditions))), buttons);
    }
    drawCandidates();
    return box;
  }
  const select = choice(wording.options.map(({ label }, at) => [at, local(label)]), { onchange });
  onchange();
  return {
    fields: el("div", field(t("Move", "手"), select), slotsBox),
    read: () => ({ kind: options[select.value].defaultMove.kind, picks }),
  };
}

// The list of steps, and the account of one: its input, its changes and what was refused after it.
import { el } from "./dom.js";
import { labelled, local, micros, minutes, moment, seconds, t, timeOfDay } from "./language.js";
import { cardButton, ruleButton } from "./reference.js";

// A match can have tens of thousands of steps, so only those near the one shown are listed.
const REACH = 60;

export const heading = (update) => local(update.wording.heading);

const refusalsAfter = (step) => step.asides.filter((update) => update.refusal);
export const quoteOf = ({ call, act }) => call?.message ?? act?.reason;
const isIncident = ({ update }) =>
  Boolean(update.call || update.act || update.timeout || update.hold || update.facts?.some((fact) => fact.wentOut));

export function listedSteps(log, shown, incidentsOnly) {
  const steps = log.steps.filter(
    (step) => !incidentsOnly || step === shown || isIncident(step) || refusalsAfter(step).length,
  );
  const place = steps.indexOf(shown);
  return steps.slice(Math.max(0, place - REACH), place + REACH);
}

export function drawStep(step, isShown, go) {
  const { number, update } = step;
  const attributes = {
    is: { incident: isIncident(step) },
    "aria-current": isShown && "step",
    "data-key": isShown && "current",
    tabindex: isShown ? 0 : -1,
    onclick: () => go(number),
  };
  const words = el(
    "span.words",
    heading(update),
    quoteOf(update) && el("q", quoteOf(update)),
    refusalsAfter(step).map((each) => el("span.refused", labelled(t("Refused", "却下"), heading(each)))),
  );
  return el("li", el("button", attributes, el("b", number), words, el("time", timeOfDay(micros(update.time)))));
}

export function drawAccount(log, step) {
  const { update, previous } = step;
  const time = micros(update.time);
  const gap = previous && seconds(time - micros(previous.update.time));
  const looks = step.asides.filter((each) => each.look);
  return [
    el("h2", heading(update)),
    el("p.dim", moment(time), gap && t(` · ${gap} s later`, ` · 前のステップから${gap}秒`)),
    quoteOf(update) && el("blockquote", quoteOf(update)),
    drawLateness(update),
    update.fault && el("details.dim", el("summary", t("The fault, for the game's author", "不具合の詳細(ゲームの作者向け)")), el("p", { lang: "en" }, update.fault)),
    drawChanges(log, update),
    drawStanding(log, update),
    refusalsAfter(step).map((refused) => drawRefusal(log, refused)),
    looks.length > 0 &&
      el(
        "details.dim",
        el("summary", t(`Judges' looks at hidden cards: ${looks.length}`, `ジャッジによる非公開情報の確認:${looks.length}件`)),
        looks.map((look) => el("div", `${timeOfDay(micros(look.time))} ${heading(look)}`)),
      ),
  ];
}

export const drawChanges = (log, { wording }) =>
  el(
    "ul.changes",
    wording.lines?.map(({ text, rule, source }) =>
      el("li", el("span", local(text)), ruleButton(log.book, rule), cardButton(log, source)),
    ),
  );

export function drawStanding(log, update) {
  const { decision, clock = {}, deadline, status, wording } = update;
  const due = deadline && timeOfDay(micros(deadline));
  const banks = log.book.seats.map((seat) => `${seat}\u00a0${minutes(clock.banks?.[seat] ?? 0)}`);
  const clocks = [
    due && labelled(t("Deadline", "期限"), due),
    clock.banks && labelled(t("Banks", "持ち時間"), banks.join(", ")),
    clock.roundLeft && labelled(t("Left in the round", "ラウンドの残り"), minutes(clock.roundLeft)),
  ].filter(Boolean);
  return el(
    "div.standing",
    status !== "STATUS_RUNNING" && el("p", el("b", local(wording.state))),
    decision &&
      el(
        "p",
        local(wording.waiting),
        " ",
        ruleButton(log.book, decision.rule),
      ),
    clocks.length > 0 && el("p.dim", clocks.join(" · ")),
  );
}

function drawRefusal(log, update) {
  const { rule, message } = update.refusal;
  const time = micros(update.time);
  return el(
    "div.refusal",
    el("b", labelled(t("Refused", "却下"), heading(update))),
    el("p", local(message), " ", ruleButton(log.book, rule)),
    el("p.dim", moment(time)),
    drawLateness(update),
  );
}

function drawLateness({ wording: { lateness, missedDeadline } }) {
  if (!lateness) return null;
  const deadline = moment(micros(missedDeadline));
  return el("p.late", local(lateness), t(`, ${deadline}`, `(期限:${deadline})`));
}

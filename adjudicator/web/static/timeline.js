// The list of steps, and the account of one: its input, its changes and what was refused after it.
import { el } from "./dom.js";
import { happeningWords, stateWords } from "./happenings.js";
import { local, micros, minutes, moment, seconds, t, timeOfDay } from "./language.js";
import { laysTableAnew } from "./log.js";
import { cardButton, ruleButton } from "./reference.js";
import { changeLines, labelled, moveWords } from "./words.js";

// A match can have tens of thousands of steps, so only those near the one shown are listed.
const REACH = 60;
// How a move is refused when a time-out has come before it.
const TOO_LATE = ["match.stale_decision", "match.over", "match.held"];

export const heading = (log, update, previous) =>
  update.move
    ? `${update.seat}: ${moveWords(log, update)}`
    : happeningWords(update, previous?.update.decision?.seat);

const refusalsAfter = (step) => step.asides.filter((update) => update.refusal);
const quoteOf = ({ call, act }) => call?.message ?? act?.reason;
const isIncident = ({ update }) =>
  Boolean(update.call || update.act || update.timeout || update.hold || update.facts?.some((fact) => fact.wentOut));

export function drawSteps(log, shown, incidentsOnly, go) {
  const steps = log.steps.filter(
    (step) => !incidentsOnly || step === shown || isIncident(step) || refusalsAfter(step).length,
  );
  const place = steps.indexOf(shown);
  return steps.slice(Math.max(0, place - REACH), place + REACH).map((step) => {
    const { number, update, previous } = step;
    const current = step === shown;
    const attributes = {
      is: { incident: isIncident(step) },
      "aria-current": current && "step",
      "data-key": current && "current",
      tabindex: current ? 0 : -1,
      onclick: () => go(number),
    };
    const words = el(
      "span.words",
      heading(log, update, previous),
      quoteOf(update) && el("q", quoteOf(update)),
      refusalsAfter(step).map((each) => el("span.refused", labelled(t("Refused", "却下"), heading(log, each)))),
    );
    return el("li", el("button", attributes, el("b", number), words, el("time", timeOfDay(micros(update.time)))));
  });
}

export function drawAccount(log, step) {
  const { update, previous } = step;
  const time = micros(update.time);
  const gap = previous && seconds(time - micros(previous.update.time));
  const looks = step.asides.filter((each) => each.look);
  return [
    el("h2", heading(log, update, previous)),
    el("p.dim", moment(time), gap && t(` · ${gap} s later`, ` · 前のステップから${gap}秒`)),
    quoteOf(update) && el("blockquote", quoteOf(update)),
    update.timeout && lateness(time, update.timeout.due),
    update.fault && el("p.error", update.fault),
    drawChanges(log, update.facts),
    drawStanding(log, update),
    refusalsAfter(step).map((refused) => drawRefusal(log, refused, step)),
    looks.length > 0 &&
      el(
        "details.dim",
        el("summary", t(`Judges' looks at hidden cards: ${looks.length}`, `ジャッジによる非公開情報の確認:${looks.length}件`)),
        looks.map((look) => el("div", `${timeOfDay(micros(look.time))} ${happeningWords(look)}`)),
      ),
  ];
}

export const drawChanges = (log, facts) =>
  el(
    "ul.changes",
    changeLines(log, facts).map(({ words, rule, source }) =>
      el("li", el("span", words), ruleButton(log.book, rule), cardButton(log, source)),
    ),
  );

export function drawStanding(log, update) {
  const { decision, clock = {}, deadline, status } = update;
  const due = deadline && timeOfDay(micros(deadline));
  const banks = log.book.seats.map((seat) => `${seat}\u00a0${minutes(clock.banks?.[seat] ?? 0)}`);
  const clocks = [
    due && labelled(t("Deadline", "期限"), due),
    clock.banks && labelled(t("Banks", "持ち時間"), banks.join(", ")),
    clock.roundLeft && labelled(t("Left in the round", "ラウンドの残り"), minutes(clock.roundLeft)),
  ].filter(Boolean);
  return el(
    "div.standing",
    status !== "STATUS_RUNNING" && el("p", el("b", stateWords(update))),
    decision &&
      el(
        "p",
        labelled(t(`Waiting for ${decision.seat}`, `${decision.seat}の判断待ち`), local(decision.prompt)),
        " ",
        ruleButton(log.book, decision.rule),
      ),
    clocks.length > 0 && el("p.dim", clocks.join(" · ")),
  );
}

function drawRefusal(log, update, step) {
  const { rule, message } = update.refusal;
  const time = micros(update.time);
  return el(
    "div.refusal",
    el("b", labelled(t("Refused", "却下"), heading(log, update))),
    el("p", local(message), " ", ruleButton(log.book, rule)),
    el("p.dim", moment(time)),
    TOO_LATE.includes(rule) && lateness(time, missedDeadline(step, update.seat)),
  );
}

/** The deadline that a seat last missed, unless it has moved or play was taken back since. */
function missedDeadline(step, seat) {
  for (; step; step = step.previous) {
    const { timeout, move } = step.update;
    const asked = step.previous?.update.decision?.seat;
    if (timeout && (timeout.timer !== "TIMER_DECISION" || asked === seat)) return timeout.due;
    if ((move && step.update.seat === seat) || laysTableAnew(step.update)) break;
  }
}

function lateness(time, due) {
  if (!(time >= due)) return null;
  const [late, deadline] = [seconds(time - due), moment(due)];
  return el("p.late", t(`${late} s after the deadline, ${deadline}`, `期限(${deadline})の${late}秒後`));
}

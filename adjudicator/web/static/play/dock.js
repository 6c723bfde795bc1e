// The panel under the player's thumb: what is asked, and the buttons that answer it.
import { el } from "../dom.js";
import { local, t } from "../language.js";
import { laysTableAnew } from "../log.js";
import { settle } from "../taps.js";
import { seatClocks } from "./clocks.js";
import { drawEnding } from "./ending.js";
import { button, closeDialogs, openSheet, redraw, ruleLink } from "./parts.js";

// Up to so many choices are all shown as buttons, if there is no other.
const FEW = 2;

const watchingWords = () => t("You are watching", "観戦中です");

export class Dock {
  question = el("div.question", { role: "status", tabindex: -1 });
  picks = el("div.picks");
  answers = el("div.answers", { role: "group" });
  root = el("section.dock", this.question, this.picks, this.answers);

  constructor(screen) {
    this.screen = screen;
    this.root.addEventListener("focusin", ({ target }) => (this.lastUsed = target.dataset.key ?? this.lastUsed));
  }

  draw() {
    const { seat, draft } = this.screen;
    const { decision } = seat;
    const focused = this.root.contains(document.activeElement);
    const sending = [...seat.unanswered].map(({ delayed }) => Boolean(delayed));
    const picking = draft && [draft.choice.label, draft.open.indexOf(draft.part)];
    const picked = draft && [draft.parts.map(({ picks }) => picks), draft.half];
    const passing = !decision && seat.orders?.passUntil;
    this.root.ariaLabel = seat.name ? t("Your move", "あなたの操作") : watchingWords();
    this.root.classList.toggle("asking", Boolean(decision));
    redraw(this.question, [seat.moment, decision?.id, sending, picking], () => this.#drawQuestion());
    redraw(this.picks, [decision?.id, picking, picked], () => draft && this.#drawPicks(draft));
    const purpose = JSON.stringify([decision?.id, draft?.choice.label, seat.isOver, passing]);
    redraw(this.answers, [purpose, picking, picked, seat.isOver && this.screen.isReleased], () => this.#drawAnswers(passing));
    if (purpose !== this.purpose) settle(this.answers);
    this.purpose = purpose;
    // Someone at a keyboard stays here, on the same button if it comes back.
    if ((focused && !this.root.contains(document.activeElement)) || document.activeElement === this.question) {
      const same = [...this.answers.children].find(({ dataset, disabled }) => dataset.key === this.lastUsed && !disabled);
      (same ?? this.question).focus({ preventScroll: true });
    }
  }

  #drawQuestion() {
    const { seat, draft, choices } = this.screen;
    const { decision, update, book } = seat;
    if (seat.isOver) return drawEnding(seat);
    const clocks = update.decision && el("span.clocks", seatClocks(update, update.decision.seat));
    if (!decision) return [this.#drawLatest(), el("div.prompt", el("h2.waiting", this.#waitingWords()), clocks)];
    const about = decision.card && el("button.why", { onclick: () => this.screen.openCard({ kind: decision.card }), "aria-label": book.cardName(decision.card) }, "i");
    const words = seat.say(draft && choices.length > 1 ? draft.choice.brief : decision.prompt);
    return [!draft && this.#drawLatest(), el("div.prompt", el("h2", words), about || (!draft && ruleLink(book, decision.rule)), clocks)];
  }

  #drawLatest() {
    const { seat } = this.screen;
    // A move from before the table was laid anew may have been taken back.
    const { update } = seat.log.steps.findLast(({ update }) => (update.move && update.move.kind !== "pass") || laysTableAnew(update)) ?? {};
    return el("p.latest", update?.move && seat.say(update.wording.heading));
  }

  #waitingWords() {
    const { seat } = this.screen;
    const { status, decision, wording } = seat.update;
    if ([...seat.unanswered].some(({ delayed }) => delayed)) {
      return t("No answer yet. Sending again; it will count only once.", "応答がないため再送しています。二重には処理されません。");
    }
    if (status !== "STATUS_RUNNING") return seat.say(wording.state);
    return decision?.seat === seat.name ? t("Sending…", "送信中…") : seat.say(wording.waiting);
  }

  #drawPicks(draft) {
    const { seat, table } = this.screen;
    const { part, open } = draft;
    const { candidates, words, needs, minimum, maximum, ordered } = part.slot;
    const nameOf = ({ slot }) => local(slot.words.name) || t("card", "カード");
    const tab = (each) =>
      button(".tab", `${each.isDone ? "✓ " : ""}${nameOf(each)}`, () => this.screen.change(() => draft.show(each)), {
        "aria-current": each === part && "step",
        "data-key": `part ${open.indexOf(each)}`,
      });
    const chip = (id) => {
      const count = part.picks.filter((each) => each === id).length;
      const badge = count > 0 && (ordered ? `${part.picks.indexOf(id) + 1}. ` : count > 1 && `${count}× `);
      const attributes = { onclick: () => this.screen.pick(id), "aria-pressed": String(count > 0), "data-key": `chip ${id}` };
      return el("button.chip", attributes, badge, seat.say(words.candidates[candidates.indexOf(id)]));
    };
    const goal = (label, has, wanted, met) => el("span.goal", { is: { met } }, label, " ", el("b", `${has} / ${wanted}`));
    const isBound = needs.length === 0 || minimum > 0;
    const wanted = minimum === maximum ? maximum : `${minimum}–${maximum}`;
    const off = candidates.filter((id) => !table.shows(id, part.slot));
    const last = table.cards.get(part.picks.at(-1))?.card;
    return [
      el(
        "div.terms",
        open.length > 1 ? open.map(tab) : el("b", this.screen.choices.length > 1 ? nameOf(part) : seat.say(draft.choice.brief)),
        isBound && goal(t("picked", "選択"), part.picks.length, wanted, part.picks.length >= minimum),
        needs.filter(({ atLeast }) => atLeast > 0).map((need) => goal(local(need.label), part.total(need), need.atLeast, part.total(need) >= need.atLeast)),
        last?.kind && el("button.why", { onclick: () => this.screen.openCard(last), "aria-label": seat.book.cardName(last.kind) }, "i"),
      ),
      // A need with a negative total is a ceiling, which only the server's words explain.
      needs.some((need) => !(need.atLeast > 0) && part.total(need) < (need.atLeast ?? 0)) && el("p.hint", seat.say(words.conditions)),
      off.length > 0 && el("div.chips", off.map(chip)),
    ];
  }

  #drawAnswers(passing) {
    const { screen } = this;
    const { seat, draft, choices } = screen;
    if (seat.isOver) return screen.endingButtons();
    if (!seat.name) return el("p.dim", watchingWords());
    if (passing) return button("", t("Stop passing", "パスをやめる"), () => seat.passUntil());
    if (!seat.decision) return null;
    if (draft) return this.#drawDraftAnswers(draft);
    const answer = (choice) => button(choice.kind === "pass" ? ".primary.pass" : ".primary", seat.say(choice.label), () => screen.choose(choice));
    const plain = choices.filter(({ card }) => !card);
    const shown = plain.length || choices.length > FEW ? plain : choices;
    const [pass, others] = [shown.filter(({ kind }) => kind === "pass"), shown.filter(({ kind }) => kind !== "pass")];
    const count = choices.length - shown.length;
    return [
      count > 0 && button(".cards-moves", t(`Moves (${count})`, `行動(${count})`), () => this.#listMoves(), { "data-key": "moves" }),
      others.map(answer),
      pass.length > 0 && seat.match.standingOrders && seat.rulebook.priority && this.#drawPassUntil(),
      pass.map(answer),
    ];
  }

  #drawDraftAnswers(draft) {
    const { screen } = this;
    const { part, open } = draft;
    const next = !draft.isDone && part.isDone && open.find((each) => !each.isDone);
    const none = open.every(({ picks }) => !picks.length) && draft.isDone;
    const clear = () => screen.change(() => (part.picks = []));
    return [
      screen.choices.length > 1 && button("", t("Back", "戻る"), () => screen.cancel()),
      part.slot.maximum > 1 && button("", t("Clear", "解除"), clear, { disabled: !part.picks.length }),
      next
        ? button(".primary", t("Next", "次へ"), () => screen.change(() => draft.show(next)), { "data-key": "confirm" })
        : button(".primary", none ? t("Confirm none", "選ばずに決定") : t("Confirm", "決定"), () => screen.submit(draft.move), { disabled: !draft.isDone, "data-key": "confirm" }),
    ];
  }

  #listMoves() {
    const { screen } = this;
    const moves = screen.choices.filter(({ card }) => card).map((choice) => button("", screen.seat.say(choice.label), () => screen.choose(choice)));
    screen.closeWithDecision(openSheet(screen.seat.say(screen.seat.decision.prompt), el("div.moves", moves)));
  }

  #drawPassUntil() {
    const { seat } = this.screen;
    const { id } = seat.decision;
    const { stack } = seat.rulebook.priority;
    const title = t("Pass until…", "続けてパス…");
    const until = (label, end) =>
      button("", label, () => {
        closeDialogs();
        seat.passUntil(end, id);
      });
    const open = () => {
      const name = stack && seat.log.latest.table.zones[stack]?.size > 0 && seat.book.zoneName(stack);
      const moves = el(
        "div.moves",
        name && until(t(`The ${name} is empty`, `${name}が空になるまで`), "PASS_UNTIL_STACK_EMPTY"),
        until(t("The turn ends", "ターン終了まで"), "PASS_UNTIL_TURN_ENDS"),
      );
      const note = t("You are asked again as soon as another player does something.", "他のプレイヤーが行動すると、パスは止まります。");
      this.screen.closeWithDecision(openSheet(title, el("p.dim", note), moves));
    };
    return el("button.until", { onclick: open, "aria-label": title, title, "data-key": "until" }, "»");
  }
}

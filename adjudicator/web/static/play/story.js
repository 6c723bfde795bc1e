// The log, in the server's words. Steps are only ever added, so a reader is never disturbed.
import { el, refill } from "../dom.js";
import { language, t } from "../language.js";
import { button, ruleLink } from "./parts.js";

// A match can have tens of thousands of steps.
const PAGE = 200;

export class Story {
  earlier = el("div.earlier");
  list = el("ol");
  root = el("section.log", { tabindex: 0 }, this.earlier, this.list);
  #following = true;

  constructor(seat) {
    this.seat = seat;
    const { root } = this;
    root.addEventListener("scroll", () => (this.#following = root.scrollHeight - root.scrollTop - root.clientHeight < 24));
  }

  draw() {
    const { log } = this.seat;
    if (this.log !== log || this.language !== language) {
      Object.assign(this, { log, language, first: Math.max(0, log.steps.length - PAGE) });
      this.next = this.first;
      this.root.ariaLabel = t("Log", "ログ");
      refill(this.list);
      this.#drawEarlier();
    }
    this.list.append(...log.steps.slice(this.next).map((step) => this.#drawStep(step)));
    this.next = log.steps.length;
    if (this.#following) this.root.scrollTop = this.root.scrollHeight;
  }

  #drawEarlier() {
    const more = () => {
      const [end, below] = [this.first, this.root.scrollHeight - this.root.scrollTop];
      this.first = Math.max(0, end - PAGE);
      this.list.prepend(...this.log.steps.slice(this.first, end).map((step) => this.#drawStep(step)));
      this.#drawEarlier();
      this.root.scrollTop = this.root.scrollHeight - below;
    };
    refill(this.earlier, this.first > 0 && button("", t("Show earlier steps", "前のステップを表示"), more));
  }

  #drawStep({ update }) {
    const { seat } = this;
    const { heading, lines = [] } = update.wording;
    const quote = update.call?.message ?? update.act?.reason;
    const slight = update.move?.kind === "pass";
    return el(
      "li",
      { "data-seat": update.seat, is: { slight } },
      el("p.done", seat.say(heading), update.byOrder && el("span.dim", t(" (automatic)", "(自動)"))),
      quote && el("q", quote),
      lines.map(({ text, rule }) => el("p.line", el("span", seat.say(text)), ruleLink(seat.book, rule))),
    );
  }
}

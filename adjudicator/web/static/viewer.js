// One match at one step. The console and the offline file share it, and it makes no requests.
import { drawBoard, seatBadge } from "./board.js";
import { el, openDialog, refill, stateClass } from "./dom.js";
import { closeLabel, local, placeWords, t } from "./language.js";
import { differences, laysTableAnew } from "./log.js";
import { redraw, redrawRows } from "./redraw.js";
import { drawAccount, drawStep, heading, listedSteps } from "./timeline.js";

const SWIPE = 60;

export const viewpointName = (viewpoint) =>
  ({ judge: t("Judge", "ジャッジ"), spectator: t("Public", "観戦者") })[viewpoint] ?? viewpoint;

export const addressed = () => new URLSearchParams(location.hash.slice(1));

export class Viewer {
  /** The step asked for. With none, the viewer keeps to the latest. */
  wanted = null;
  incidentsOnly = false;

  /** `host` gives `address()`, the link's other parts, and `drawTools(node)` and `drawNotices(node)`. */
  constructor(match, host, signal) {
    Object.assign(this, { match, host });
    this.who = el("div.who");
    this.tools = el("div.tools");
    this.notices = el("div.notices");
    this.table = el("section.table", { tabindex: 0 });
    this.account = el("section.account.panel", { tabindex: 0 });
    this.filter = el("div.filter");
    this.list = el("ol.steps");
    this.caption = el("div.caption", { role: "status" });
    this.jump = el("button.jump", { onclick: () => this.#jump() });
    this.back = el("span.keys");
    this.forth = el("span.keys");
    this.slider = el("input", { type: "range", min: 1, oninput: () => this.go(this.slider.valueAsNumber) });
    this.root = el(
      "div.viewer",
      el("div.match-head", this.who, this.tools),
      this.notices,
      el("div.panes", this.table, el("div.story", this.account, el("section.timeline.panel", this.filter, this.list))),
      el("div.transport", this.caption, this.jump, this.back, this.slider, this.forth),
    );
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    this.#listenForSwipes();
  }

  get step() {
    return this.log.steps[this.wanted - 1] ?? this.log.latest;
  }

  go(number) {
    const step = Math.max(1, number);
    this.wanted = step < this.log.steps.length ? step : null;
    this.draw();
  }

  link(step) {
    return `#${new URLSearchParams({ ...this.host.address(), ...(step && { step }) })}`;
  }

  draw() {
    if (!this.log) return;
    const { log, step, match } = this;
    const { update, table, words, previous } = step;
    // Not the step itself, which is made anew each time that the log is read.
    const shown = [log.book.viewpoint, step.number, update.time];
    this.#drawWho();
    this.host.drawTools(this.tools);
    this.host.drawNotices(this.notices);
    redraw(this.table, shown, () => {
      const changed = differences(log.book, previous?.table ?? table, table, laysTableAnew(update));
      return drawBoard({ log, table, words, changed, players: match.players, update });
    });
    redraw(this.account, [shown, step.asides.length], () => [this.#drawLink(), drawAccount(log, step)]);
    this.table.ariaLabel = t("The table", "盤面");
    this.account.ariaLabel = t("This step", "このステップ");
    this.#drawTimeline();
    this.#drawTransport();
    // Browsers limit how often the address may change, and a held key would pass that.
    clearTimeout(this.addressing);
    const hash = location.hash;
    this.addressing = setTimeout(() => {
      if (location.hash === hash && this.root.isConnected) history.replaceState(null, "", this.link(this.wanted));
    }, 150);
  }

  #drawWho() {
    const { match, log } = this;
    const { update } = log.latest;
    const place = placeWords(match.labels);
    document.title = `${place || local(log.book.title)} · Adjudicator`;
    redraw(this.who, update.wording.state, () => [
      el("h1", log.book.seats.map((seat) => el("span", seatBadge(seat), el("bdi", match.players?.[seat])))),
      el(
        "p.dim",
        el(`span.state.${stateClass(update)}`, local(update.wording.state)),
        [place, `${local(log.book.title)} (${match.edition})`].filter(Boolean).join(" · "),
      ),
    ]);
  }

  #drawLink() {
    const href = this.link(this.step.number);
    const onclick = (event) => {
      event.preventDefault();
      // Shown rather than copied: a page on plain HTTP has no clipboard.
      const value = new URL(href, location.href).href;
      const box = el("input.wide", { value, readonly: true, "aria-label": "URL" });
      openDialog(event.target.textContent, closeLabel(), box);
      box.select();
    };
    return el("a.permalink", { href, onclick, "data-key": "link" }, t("Link to this step", "このステップへのリンク"));
  }

  #drawTimeline() {
    const onchange = () => {
      this.incidentsOnly = !this.incidentsOnly;
      this.draw();
    };
    const { log, step, incidentsOnly } = this;
    const rowOf = (each) => [log.book.viewpoint, each.number, each.update.time, each.asides.length, each === step];
    redrawRows(this.list, listedSteps(log, step, incidentsOnly), rowOf, (each) => drawStep(each, each === step, (number) => this.go(number)));
    // The list scrolls only when another step is shown, never under a reader who rests on one.
    const isAnother = redraw(this.filter, [log.book.viewpoint, step.number, incidentsOnly], () => [
      el("h2", t("Timeline", "タイムライン")),
      el("label", el("input", { type: "checkbox", checked: incidentsOnly, onchange, "data-key": "filter" }), t("Incidents only", "呼び出し・却下・裁定のみ")),
    ]);
    const row = this.list.querySelector("[aria-current]");
    if (isAnother) this.list.scrollTop = row.offsetTop - (this.list.clientHeight - row.offsetHeight) / 2;
  }

  #drawTransport() {
    const { number, update } = this.step;
    const last = this.log.steps.length;
    const key = (sign, label, stride) =>
      el("button", { "aria-label": label, title: label, "data-key": sign, onclick: () => this.go(this.step.number + stride) }, sign);
    redraw(this.back, null, () => [key("«", t("First step", "最初のステップ"), -Infinity), key("‹", t("Previous step", "前のステップ"), -1)]);
    redraw(this.forth, null, () => [key("›", t("Next step", "次のステップ"), 1), key("»", t("Last step", "最後のステップ"), Infinity)]);
    refill(
      this.caption,
      el("b", { is: { past: number < last } }, t(`Step ${number} of ${last}`, `ステップ ${number} / ${last}`)),
      " ",
      heading(update),
    );
    redraw(this.jump, null, () => t("Table ⇅ details", "盤面 ⇅ 詳細"));
    Object.assign(this.slider, { max: last, value: number, ariaLabel: t("Step", "ステップ") });
  }

  /** On a phone the account lies below the table. */
  #jump() {
    const below = this.account.getBoundingClientRect().top > innerHeight * 0.6;
    (below ? this.account : this.table).scrollIntoView();
  }

  #onKey(event) {
    const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (!this.log || typing || modified || document.querySelector("dialog[open]")) return;
    const { number } = this.step;
    const stride = event.shiftKey ? 10 : 1;
    const to = { ArrowLeft: number - stride, ArrowRight: number + stride, Home: 1, End: Infinity }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    this.go(to);
  }

  #listenForSwipes() {
    let start;
    this.table.addEventListener("pointerdown", (event) => (start = event));
    this.table.addEventListener("pointerup", ({ pointerType, clientX, clientY }) => {
      if (pointerType !== "touch" || !start) return;
      const [across, down] = [clientX - start.clientX, clientY - start.clientY];
      if (Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(down))) this.go(this.step.number - Math.sign(across));
    });
  }
}

/** A chip with the audit's verdict, which opens to `more` and any problems. */
export function verdictButton(audit, ...more) {
  const [style, words] = {
    VERDICT_SOUND: ["sound", t("Audit: sound", "監査:正常")],
    VERDICT_ALTERED: ["altered", t("Audit: altered", "監査:改変あり")],
    VERDICT_UNVERIFIED: ["unverified", t("Audit: unverified", "監査:未検証")],
  }[audit?.verdict] ?? ["none", t("Not audited", "未監査")];
  const problems = () => audit?.findings?.map((finding) => local(finding.message)) ?? audit?.problems;
  const onclick = () =>
    openDialog(words, closeLabel(), el("ul", problems()?.map((problem) => el("li", problem))), more);
  return el(`button.verdict.${style}`, { onclick, "data-key": "audit" }, words);
}

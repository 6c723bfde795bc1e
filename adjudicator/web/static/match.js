// A live match: one Replay for the past, then one Watch. The server logs each as a look unless the
// viewpoint is the public one, so stepping and changing the language never ask it again.
import { actButton, actsMenu, actsThatFree } from "./acts.js";
import { call, sleep, stream, whenVisible } from "./api.js";
import { seatBadge } from "./board.js";
import { Book, seatsOf } from "./book.js";
import { el, refill } from "./dom.js";
import { local, micros, t, timeOfDay } from "./language.js";
import { Log } from "./log.js";
import { addressed, verdictButton, Viewer, viewpointName } from "./viewer.js";

export class MatchScreen {
  root = el("div");

  constructor(matchId, signal) {
    Object.assign(this, { matchId, signal });
    signal.addEventListener("abort", () => this.reading?.abort());
    // A browser has six connections to a server for all its tabs, so a hidden tab gives its up.
    document.addEventListener("visibilitychange", () => document.hidden && this.watching?.abort(), { signal });
    this.#open().catch((error) => refill(this.root, el("p.error", { role: "alert" }, error.message)));
  }

  async #open() {
    const request = { matchId: this.matchId, includeRulebook: true, includeWording: true };
    const { match, rulebook, cardWording } = await call("MatchesService/GetMatch", request, this.signal);
    Object.assign(this, { rulebook, cardWording });
    this.viewpoints = ["judge", ...seatsOf(rulebook), "spectator"];
    this.viewer = new Viewer(match, this, this.signal);
    this.root.append(el("p.loading.dim", t("Loading…", "読み込み中…")), this.viewer.root);
    this.followAddress();
    this.#audit();
  }

  followAddress() {
    if (!this.viewer) return;
    const address = addressed();
    const viewpoint = this.viewpoints.find((each) => each === address.get("as")) ?? "judge";
    this.viewer.wanted = Number(address.get("step")) || null;
    if (viewpoint === this.viewpoint) this.draw();
    else this.#read(viewpoint);
  }

  draw() {
    this.viewer?.draw();
  }

  async #read(viewpoint) {
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    const request = { matchId: this.matchId, viewpoint: `VIEWPOINT_${viewpoint.toUpperCase()}`, includeWording: true };
    // The last viewpoint's cards must not stay up while the tablet is turned to a player.
    if (viewpoint !== this.viewpoint) this.root.className = "switching";
    this.viewpoint = viewpoint;
    let log;
    for (let wait = 1000; !signal.aborted; await whenVisible()) {
      try {
        log ??= await this.#replay(request, signal);
        await this.#watch(log, request, signal, () => (wait = 1000));
      } catch (error) {
        if (signal.aborted) return;
        if (document.hidden) continue;
        this.trouble = error.message;
        if (!log) refill(this.root.firstChild, error.message);
        this.draw();
        // After a restore from backup, the server no longer has the steps that this page has.
        if (log && error.code === "invalid_argument") log = null;
        else if (error.code !== "unavailable") return;
        await sleep((wait = Math.min(wait * 2, 10000)));
      }
    }
  }

  async #replay(request, signal) {
    const log = new Log(new Book(this.rulebook, this.viewpoint, this.cardWording));
    for await (const { update } of stream("MatchesService/Replay", request, signal)) log.add(update);
    signal.throwIfAborted();
    this.viewer.log = log;
    this.root.className = "ready";
    return log;
  }

  async #watch(log, request, signal, succeeded) {
    this.trouble = null;
    this.draw();
    this.watching = new AbortController();
    const either = AbortSignal.any([signal, this.watching.signal]);
    const place = { afterStep: log.steps.length, afterStepTime: log.steps.at(-1).update.time };
    for await (const { update } of stream("MatchesService/Watch", { ...request, ...place }, either)) {
      succeeded();
      log.add(update);
      // Watch carries no refusals, and a call is often about one.
      if (update.call) return this.#read(this.viewpoint);
      if (update.result) this.#audit();
      cancelAnimationFrame(this.frame);
      this.frame = requestAnimationFrame(() => this.draw());
    }
  }

  async #audit() {
    try {
      const audit = await call("JudgingService/AuditMatch", { matchId: this.matchId }, this.signal);
      this.audit = { ...audit, time: Date.now() * 1000 };
    } catch (error) {
      this.audit = { problems: [error.message], time: Date.now() * 1000 };
    }
    if (!this.signal.aborted) this.draw();
  }

  address() {
    return { match: this.matchId, as: this.viewpoint };
  }

  tools() {
    const viewpoints = this.viewpoints.map((each) => {
      const onclick = () => each !== this.viewpoint && this.#read(each);
      return el("button", { onclick, "aria-pressed": String(each === this.viewpoint), "data-key": each }, viewpointName(each));
    });
    const reload = () => {
      this.#read(this.viewpoint);
      this.#audit();
    };
    const { moves = 0, time } = this.audit ?? {};
    const when = time && timeOfDay(time);
    const checked = when && el("p", t(`${moves} moves, checked at ${when}.`, `${moves}手を${when}に検査しました。`));
    const why = t("Fetches new refusals, and audits again", "新しい却下を取得し、監査をやり直します");
    return [
      el("div.switch", { role: "group", "aria-label": t("Viewpoint", "視点") }, viewpoints),
      verdictButton(this.audit, checked),
      el("button", { onclick: reload, title: why, "data-key": "reload" }, t("Refresh", "更新")),
      actsMenu(this.viewer),
    ];
  }

  notices() {
    const { steps, latest } = this.viewer.log;
    const calls = (latest.update.calling ?? []).flatMap((seat) => {
      // Every call since the seat's calls were last closed.
      const since = steps.findLastIndex(({ update }) => !update.calling?.includes(seat));
      return steps.slice(since + 1).filter(({ update }) => update.call && update.seat === seat);
    });
    const drawCall = ({ number, update }) =>
      el(
        "p",
        seatBadge(update.seat),
        el("b", t("Calling a judge", "ジャッジを呼んでいます")),
        " ",
        el("a", { href: this.viewer.link(number) }, timeOfDay(micros(update.time))),
        update.call.message && el("q", update.call.message),
      );
    const { hold } = latest.update;
    const logged = this.viewpoint !== "spectator" && !latest.update.result;
    return [
      this.trouble && el("p.error", { role: "alert" }, t("Not live. ", "更新が止まっています。"), this.trouble),
      calls.length > 0 && el("div.call", el("div", calls.map(drawCall)), actButton(this.viewer, "answerCall")),
      hold && el("div.hold", el("b", local(latest.update.wording.state)), actsThatFree(hold).map((kind) => actButton(this.viewer, kind))),
      logged && el("p.dim.logged", t("This viewpoint shows hidden cards, so opening it is logged in the match.", "非公開のカードを含む視点です。閲覧は記録されます。")),
    ];
  }
}

// A live match: one Replay for the past, then one Watch. The server logs each as a look unless the
// viewpoint is the public one, so stepping and changing the language never ask it again.
import { call, stream } from "../api.js";
import { seatBadge } from "../board.js";
import { Book, seatsOf } from "../book.js";
import { deliver, keepFollowing } from "../connection.js";
import { closeDialogs, el } from "../dom.js";
import { local, micros, t, timeOfDay } from "../language.js";
import { Log } from "../log.js";
import { redraw } from "../redraw.js";
import { betweenTaps } from "../taps.js";
import { addressed, verdictButton, Viewer, viewpointName } from "../viewer.js";
import { actButton, actsMenu, actsThatFree } from "./acts.js";
import { drawTrouble } from "./trouble.js";

export class MatchScreen {
  loading = el("div.loading");
  root = el("div", this.loading);
  trouble = null;
  #drawSoon = betweenTaps(() => this.draw());

  constructor(matchId, signal) {
    Object.assign(this, { matchId, signal });
    signal.addEventListener("abort", () => this.reading?.abort());
    this.#open().catch((error) => this.#setTrouble(error));
  }

  async #open() {
    const request = { matchId: this.matchId, includeRulebook: true, includeWording: true };
    const { match, rulebook, cardWording } = await deliver("MatchesService/GetMatch", request, this.signal, (error) => this.#setTrouble(error));
    Object.assign(this, { rulebook, cardWording, trouble: null });
    this.viewpoints = ["judge", ...seatsOf(rulebook), "spectator"];
    this.viewer = new Viewer(match, this, this.signal);
    this.root.append(this.viewer.root);
    this.followAddress();
    this.#audit();
  }

  followAddress() {
    if (!this.viewer) return;
    const address = addressed();
    // Whatever a link fails to name, it shows no hidden card.
    const named = address.get("as")?.normalize("NFKC").trim().toLowerCase();
    const viewpoint = this.viewpoints.includes(named) ? named : "spectator";
    this.viewer.wanted = Number(address.get("step")) || null;
    if (viewpoint === this.viewpoint) this.draw();
    else this.#read(viewpoint);
  }

  draw() {
    if (this.signal.aborted) return;
    const isReady = Boolean(this.viewer?.log) && this.viewer.log.book.viewpoint === this.viewpoint;
    // The last viewpoint's cards must not stay up while the tablet is turned to a player.
    this.root.className = !isReady ? "switching" : this.trouble ? "ready not-live" : "ready";
    const waiting = () => drawTrouble(this.trouble) ?? el("p.dim", t("Loading…", "読み込み中…"));
    redraw(this.loading, [isReady, this.trouble?.message], () => !isReady && waiting());
    if (isReady) this.viewer.draw();
  }

  #setTrouble(error) {
    this.trouble = error;
    this.#drawSoon();
  }

  #read(viewpoint) {
    this.reading?.abort();
    const { signal } = (this.reading = new AbortController());
    const request = { matchId: this.matchId, viewpoint: `VIEWPOINT_${viewpoint.toUpperCase()}`, includeWording: true };
    if (viewpoint !== this.viewpoint) closeDialogs();
    this.viewpoint = viewpoint;
    this.draw();
    let log;
    const follow = async (attempt, heard) => {
      log ??= await this.#replay(request, attempt);
      await this.#watch(log, request, attempt, heard);
    };
    keepFollowing(follow, signal, (error) => this.#setTrouble(error)).catch((error) => {
      // After a restore from backup, the server no longer has the steps that this page has.
      if (log && error.code === "invalid_argument") this.#read(viewpoint);
      else this.#setTrouble(error);
    });
  }

  async #replay(request, signal) {
    const log = new Log(new Book(this.rulebook, this.viewpoint, this.cardWording));
    for await (const { update } of stream("MatchesService/Replay", request, signal)) log.add(update);
    signal.throwIfAborted();
    this.viewer.log = log;
    this.#drawSoon();
    return log;
  }

  async #watch(log, request, signal, heard) {
    const place = { afterStep: log.steps.length, afterStepTime: log.latest.update.time };
    for await (const { update } of stream("MatchesService/Watch", { ...request, ...place }, signal, heard)) {
      log.add(update);
      this.#drawSoon();
      // Watch carries no refusals, and a call is often about one.
      if (update.call) return this.#read(this.viewpoint);
      if (update.result) this.#audit();
    }
  }

  async #audit() {
    const audit = await call("JudgingService/AuditMatch", { matchId: this.matchId }, this.signal).catch((error) => ({ error }));
    this.audit = { ...audit, time: Date.now() * 1000 };
    this.#drawSoon();
  }

  address() {
    return { match: this.matchId, as: this.viewpoint };
  }

  drawTools(node) {
    redraw(node, [this.viewpoint, this.audit], () => this.#tools());
  }

  #tools() {
    const viewpoints = this.viewpoints.map((each) => {
      const onclick = () => each !== this.viewpoint && this.#read(each);
      return el("button", { onclick, "aria-pressed": String(each === this.viewpoint), "data-key": each }, viewpointName(each));
    });
    const reload = () => {
      this.#read(this.viewpoint);
      this.#audit();
    };
    const { moves = 0, time, error } = this.audit ?? {};
    const when = time && timeOfDay(time);
    const checked = when && el("p", error?.message ?? t(`${moves} moves, checked at ${when}.`, `${moves}手を${when}に検査しました。`));
    const why = t("Fetches new refusals, and audits again", "新しい却下を取得し、監査をやり直します");
    return [
      el("div.switch", { role: "group", "aria-label": t("Viewpoint", "視点") }, viewpoints),
      verdictButton(this.audit, checked),
      el("button", { onclick: reload, title: why, "data-key": "reload" }, t("Refresh", "更新")),
      actsMenu(this.viewer),
    ];
  }

  drawNotices(node) {
    const { steps, latest } = this.viewer.log;
    const { calling = [], hold, result, wording } = latest.update;
    const calls = calling.flatMap((seat) => {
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
    const logged = this.viewpoint !== "spectator" && !result;
    redraw(node, [this.viewpoint, this.trouble?.message, calls.map(({ number }) => number), hold, logged], () => [
      drawTrouble(this.trouble),
      calls.length > 0 && el("div.call", el("div", calls.map(drawCall)), actButton(this.viewer, "answerCall")),
      hold && el("div.hold", el("b", local(wording.state)), actsThatFree(hold).map((kind) => actButton(this.viewer, kind))),
      logged && el("p.dim.logged", t("This viewpoint shows hidden cards, so opening it is logged in the match.", "非公開のカードを含む視点です。閲覧は記録されます。")),
    ]);
  }
}

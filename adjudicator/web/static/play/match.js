// One match on the player's page: its parts, and the move that the player is putting together.
import { drawValues } from "../board.js";
import { el } from "../dom.js";
import { local, t } from "../language.js";
import { CardSheet } from "./card.js";
import { roundClock } from "./clocks.js";
import { Dock } from "./dock.js";
import { choicesOf, Draft } from "./draft.js";
import { evidenceButtons } from "./ending.js";
import { Lobby } from "./lobby.js";
import { openMenu } from "./menu.js";
import { Notices } from "./notices.js";
import { button, closeDialogs, redraw } from "./parts.js";
import { Seat } from "./seat.js";
import { Story } from "./story.js";
import { Table } from "./table.js";

export class MatchScreen {
  root = el("div.game");
  strip = el("div.strip");
  /** The ways to answer the pending decision, and the one that is being filled in. */
  choices = [];
  draft = null;

  constructor(matchId, changed) {
    this.changed = changed;
    this.seat = new Seat(matchId, changed);
    this.table = new Table(this);
    this.dock = new Dock(this);
    this.story = new Story(this.seat);
    this.notices = new Notices(this.seat);
    this.lobby = new Lobby(this.seat);
    this.root.addEventListener("keydown", ({ key }) => key === "Escape" && this.draft && this.choices.length > 1 && this.cancel());
  }

  get error() {
    return this.seat.error;
  }

  get offline() {
    return this.seat.offline;
  }

  get isAsked() {
    return Boolean(this.seat.decision);
  }

  get title() {
    return this.seat.log && local(this.seat.book.title);
  }

  get stage() {
    if (!this.seat.log) return "loading";
    return this.seat.update.status === "STATUS_WAITING" ? "waiting" : "playing";
  }

  /** Changes when the page's header must. */
  get signature() {
    return [this.seat.matchId, this.stage, this.readingLog];
  }

  get isReleased() {
    return Boolean(this.releasedWithTournament) || this.seat.log.steps.some(({ update }) => update.act?.release);
  }

  heading() {
    return this.title && el("h1", this.title);
  }

  tools() {
    const toggle = () => this.change(() => (this.readingLog = !this.readingLog));
    return [
      this.stage === "playing" && button(".log-switch", t("Log", "ログ"), toggle, { "aria-pressed": String(Boolean(this.readingLog)) }),
      this.stage !== "loading" && button("", t("Menu", "メニュー"), () => openMenu(this)),
    ];
  }

  endingButtons() {
    return this.seat.name && evidenceButtons(this.seat, this.isReleased);
  }

  draw() {
    const { root, stage, notices, table, story, dock, lobby } = this;
    const parts = {
      loading: () => el("p.sheet.waiting", { role: "status" }, t("Loading…", "読み込み中…")),
      waiting: () => [notices.root, lobby.root],
      playing: () => [notices.root, this.strip, table.root, story.root, dock.root],
    };
    redraw(root, stage, parts[stage]);
    root.dataset.stage = stage;
    root.classList.toggle("reading", Boolean(this.readingLog));
    if (stage !== "loading") notices.draw();
    if (stage === "waiting") lobby.draw();
    if (stage === "playing") {
      this.#takeUpDecision();
      root.classList.toggle("picking", Boolean(this.draft));
      redraw(this.strip, this.seat.moment, () => this.#drawStrip());
      // The dock asks the table what it shows, and the table scrolls within what the dock leaves.
      table.draw();
      dock.draw();
      table.showCandidates();
      story.draw();
      if (this.sheet?.dialog.open) this.sheet.draw();
    }
  }

  /** What is true of the whole table stays in view: the turn, the round's clock and the stack. */
  #drawStrip() {
    const { seat } = this;
    const { scene } = this.table;
    const stack = seat.rulebook.priority?.stack;
    const stacked = scene.table.zones[stack]?.cards ?? [];
    const name = ({ kind }) => seat.say(seat.book.cardWording.get(kind)?.name) || t("face down", "裏向き");
    return [
      el("div.values", !seat.isOver && roundClock(seat.update), drawValues(scene, "")),
      stacked.length > 0 && el("p.stacked", el("b", `${seat.book.zoneName(stack)} (${stacked.length})`), " ", stacked.map(name).join(" → ")),
    ];
  }

  #takeUpDecision() {
    const { seat, table } = this;
    if (seat.decision?.id === this.decisionId) return;
    this.decisionId = seat.decision?.id;
    this.passingSheet?.close();
    this.choices = seat.decision ? choicesOf(seat.update, seat.book, (id) => table.cards.has(id)) : [];
    // With one thing to do, the player goes straight to its picks.
    const only = this.choices.length === 1 && new Draft(this.choices[0]);
    this.draft = only.part ? only : null;
  }

  closeWithDecision(dialog) {
    this.passingSheet = dialog;
  }

  /** Runs `act`, and shows what it changed. */
  change(act) {
    act();
    this.changed();
  }

  openCard(card) {
    this.sheet = new CardSheet(this, card);
  }

  tapCard(card) {
    if (this.draft?.pickable.has(card.handle)) this.pick(card.handle);
    else this.openCard(card);
  }

  pick(id) {
    this.change(() => this.draft?.pick(id));
  }

  choose(choice) {
    closeDialogs();
    if (!this.choices.includes(choice)) return;
    const draft = new Draft(choice);
    if (!draft.part) return this.submit(draft.move);
    this.change(() => Object.assign(this, { draft, readingLog: false }));
    this.dock.question.focus({ preventScroll: true });
  }

  cancel() {
    this.change(() => (this.draft = null));
  }

  /** Answers the decision that is on screen, and only once. */
  submit(move) {
    if (this.decisionId === this.seat.decision?.id) this.seat.submit(this.decisionId, move);
  }
}

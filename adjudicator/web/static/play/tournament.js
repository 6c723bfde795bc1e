// A player's tournament: it opens each match by itself, and shows the overview in between.
import { el } from "../dom.js";
import { t } from "../language.js";
import { reasonsOf, resultWords } from "./ending.js";
import { MatchScreen } from "./match.js";
import { Overview, tableName } from "./overview.js";
import { button, closeDialogs, redraw } from "./parts.js";
import { Player } from "./player.js";

// In milliseconds. A match's last step may come a moment after the tournament's news of it.
const LAST_STEP = 3000;

export class TournamentScreen {
  ended = el("div.alerts", { role: "status" });
  pane = el("div.pane");
  root = el("div.event", this.ended, this.pane);
  /** The match that is open, which stays open behind the overview. */
  match = null;
  inMatch = false;

  constructor(tournamentId, changed) {
    this.changed = changed;
    this.player = new Player(tournamentId, () => this.#followPlayer());
    this.overview = new Overview(this);
    // The match waits to be joined until the page is looked at.
    document.addEventListener("visibilitychange", changed);
  }

  get error() {
    return this.player.error ?? (this.inMatch ? this.match.error : null);
  }

  get offline() {
    return this.player.offline || this.match?.offline;
  }

  get isAsked() {
    return this.match?.isAsked || this.match?.stage === "waiting";
  }

  get title() {
    return this.player.view?.tournament.name;
  }

  get signature() {
    return this.inMatch ? this.match.signature : "overview";
  }

  heading() {
    if (!this.inMatch) return this.title && el("h1", this.title);
    const place = this.match.seat.match?.tournament;
    const back = { onclick: () => this.show(false), "aria-label": t("Back to the tournament", "大会の画面へ戻る"), "data-key": "overview" };
    return [el("button.up", back, "‹"), el("h1", place ? tableName(place) : this.title)];
  }

  tools() {
    return this.inMatch && this.match.tools();
  }

  show(inMatch) {
    this.inMatch = inMatch;
    this.changed();
  }

  openMatch(matchId) {
    if (this.match?.seat.matchId !== matchId) {
      const left = this.match?.seat;
      this.previous = matchId === this.player.view.matchId && this.inMatch ? left : null;
      if (left) setTimeout(() => left.leave(), LAST_STEP);
      this.match = new MatchScreen(matchId, this.changed);
      closeDialogs();
    }
    this.show(true);
  }

  #followPlayer() {
    const matchId = this.player.view?.matchId;
    if (matchId && matchId !== this.current) this.openMatch(matchId);
    this.current = matchId;
    this.changed();
  }

  draw() {
    const { player, match, inMatch } = this;
    player.followStandings(!inMatch && Boolean(player.view));
    if (match) match.releasedWithTournament = player.view.tournament.status === "TOURNAMENT_STATUS_RELEASED";
    const shown = inMatch ? match : this.overview;
    redraw(this.pane, inMatch && match.seat.matchId, () => shown.root);
    shown.draw();
    const previous = inMatch && this.previous?.log && this.previous.isOver && this.previous;
    const finished = inMatch && match.stage === "playing" && match.seat.isOver;
    redraw(this.ended, [previous && previous.matchId, finished], () => [previous && this.#drawPrevious(previous), finished && this.#drawFinished()]);
  }

  /** The next match opens at once, and the player still wants to know how the last one went. */
  #drawPrevious(seat) {
    const close = () => {
      this.previous = null;
      this.changed();
    };
    const words = el("div", el("b", t("Last match: ", "前の対戦:"), resultWords(seat)), reasonsOf(seat).map((reason) => el("p", reason)));
    return el("div.notice", words, button("", "OK", close));
  }

  #drawFinished() {
    const words = t("Your next match will open here by itself.", "次の対戦はここに自動で表示されます。");
    const more = this.player.view.tournament.nextStage && !this.player.view.player.dropped;
    return el("div.notice.calm", el("div", more && words), button("", t("Results and standings", "結果と順位"), () => this.show(false)));
  }
}

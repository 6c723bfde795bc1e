// One tournament: where it stands, what comes next, and the tab that the address asks for.
import { session } from "../api.js";
import { drawTrouble } from "../console/trouble.js";
import { el, refill } from "../dom.js";
import { t } from "../language.js";
import { largeClock, tickClocks } from "../play/clocks.js";
import { redraw } from "../redraw.js";
import { betweenTaps } from "../taps.js";
import { isClosed, roundName, statusWords } from "../tournament/words.js";
import { addressed } from "../viewer.js";
import { drawRecordButtons, openClosing, openRelease, RecordTab } from "./record.js";
import { JudgesTab } from "./judges.js";
import { openPairing, pairLabel } from "./pairing.js";
import { button, showLink } from "./parts.js";
import { PlayersTab } from "./players.js";
import { PrintedPairings, PrintedSlips } from "./printing.js";
import { openImport } from "./registering.js";
import { StandingsTab } from "./standings.js";
import { TablesTab } from "./tables.js";
import { Tournament, tournamentLink } from "./tournament.js";

/** A tab is made as `new Tab(tournament)`, and has `root` and `draw()`. One with no label is for paper. */
const tabs = () => ({
  tables: { Tab: TablesTab, label: t("Tables", "テーブル") },
  players: { Tab: PlayersTab, label: t("Players", "選手") },
  standings: { Tab: StandingsTab, label: t("Standings", "順位") },
  ...(session.caller.organiser && { judges: { Tab: JudgesTab, label: t("Judges", "ジャッジ") }, slips: { Tab: PrintedSlips } }),
  record: { Tab: RecordTab, label: t("Record", "記録") },
  pairings: { Tab: PrintedPairings },
});

export class TournamentScreen {
  head = el("header.event-head");
  status = el("div.status");
  progress = el("div.progress");
  clock = el("div.round-clock");
  next = el("div.main-act");
  nav = el("nav.tabs");
  body = el("div");
  root = el("div.event", this.head, this.status, el("div.now.panel", this.progress, this.clock, this.next), this.nav, this.body);

  constructor(id, signal) {
    const drawSoon = betweenTaps(() => signal.aborted || this.draw());
    this.tournament = new Tournament(id, signal, drawSoon);
    this.tournament.wanted = Number(addressed().get("round")) || 0;
    const ticking = setInterval(tickClocks, 250);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  followAddress() {
    this.tournament.wanted = Number(addressed().get("round")) || 0;
    this.tournament.refresh();
    this.draw();
  }

  draw() {
    const { info, trouble, rounds, roundClock } = this.tournament;
    // A damaged log can't be shown, but its audit and its archive show the damage.
    const isDamaged = trouble?.code === "data_loss";
    redraw(this.status, trouble?.message, () => [drawTrouble(trouble), isDamaged && drawRecordButtons(this.tournament)]);
    if (!info) return;
    document.title = info.name;
    const latest = rounds.find(({ round }) => round === info.round);
    const { name, status, round, openTables, players, nextStage } = info;
    redraw(this.head, [name, status], () => this.#drawHead());
    redraw(this.progress, [status, round, openTables, players, latest?.tables.length], () => this.#drawProgress(latest));
    redraw(this.clock, roundClock, () => largeClock(roundClock));
    redraw(this.next, [status, round, openTables > 0, players > 1, nextStage], () => session.caller.organiser && this.#drawNext());
    this.root.classList.toggle("not-live", Boolean(trouble));
    this.#drawTab();
    tickClocks();
  }

  #drawHead() {
    const { info, publicLink } = this.tournament;
    const title = t("Public page", "公開ページ");
    const words = t("Anyone with this link sees the pairings, the clock and the standings, but no card.", "このリンクで、誰でも組み合わせ・残り時間・順位を見られます。カードは表示されません。");
    const open = () => el("a.button", { href: `tournament.html${new URL(publicLink).hash}`, target: "_blank" }, t("Open it in a new tab", "新しいタブで開く"));
    return [
      el("h1", el("bdi", info.name)),
      el("span.state", { is: { running: info.status === "TOURNAMENT_STATUS_RUNNING" } }, statusWords(info)),
      button(title, () => showLink(title, publicLink, words, open())),
    ];
  }

  #drawProgress(latest) {
    const { info } = this.tournament;
    const { players = 0, openTables = 0 } = info;
    if (isClosed(info)) return [el("h2", t("The results are final", "結果は確定しています")), el("p.dim", t(`Players: ${players}`, `参加者${players}人`))];
    if (!latest) return [el("h2", t("Before round 1", "ラウンド1の開始前")), el("p.dim", t(`Players: ${players}`, `参加者${players}人`))];
    const words = openTables ? t(`Unfinished tables: ${openTables}`, `未終了:${openTables}テーブル`) : t("All results are in", "全テーブル終了");
    const max = latest.tables.length;
    return [el("h2", roundName(latest, info)), el("p.dim", words), el("progress", { max, value: Math.max(0, max - openTables), "aria-label": t("Finished tables", "終了したテーブル") })];
  }

  #drawNext() {
    const { tournament } = this;
    const { status, openTables, nextStage, round, players = 0 } = tournament.info;
    if (status === "TOURNAMENT_STATUS_CLOSED") return button(t("Release to the players", "選手に記録を公開"), () => openRelease(tournament));
    if (!tournament.mayOrganise || openTables) return null;
    if (!round && players < 2) return button(t("Import a roster", "名簿を読み込む"), () => openImport(tournament));
    if (nextStage) return button(pairLabel(tournament.info), () => openPairing(tournament));
    return button(t("Close the tournament", "大会を終了する"), () => openClosing(tournament));
  }

  #drawTab() {
    const [all, { id, info }] = [tabs(), this.tournament];
    const asked = addressed().get("tab");
    const name = Object.hasOwn(all, asked) ? asked : info.round ? "tables" : "players";
    if (name !== this.tabName) {
      [this.tabName, this.tab] = [name, new all[name].Tab(this.tournament)];
      refill(this.body, this.tab.root);
    }
    const link = ([tab, { label }]) => label && el("a", { href: tournamentLink(id, { tab }), "aria-current": tab === name && "page", "data-key": tab }, label);
    this.nav.ariaLabel = t("Parts of the tournament", "大会のメニュー");
    redraw(this.nav, name, () => Object.entries(all).map(link));
    this.tab.draw();
  }
}

// Pages for paper: a round's pairings by name, and a slip for each player.
import { el, refill } from "../dom.js";
import { t } from "../language.js";
import { redraw } from "../redraw.js";
import { byeWord, roundName } from "../tournament/words.js";
import { addressed } from "../viewer.js";
import { button, drawQrCode, drawUnreachable, hint, qrCodes, reachable } from "./parts.js";
import { byName } from "./players.js";

const printButton = () => button(t("Print", "印刷"), () => print(), ".primary");

export class PrintedPairings {
  root = el("div.tab");

  constructor(tournament) {
    this.tournament = tournament;
  }

  draw() {
    const { info, round } = this.tournament;
    const seats = (round?.tables ?? []).flatMap(({ table, names }) => names.map((name, at) => ({ table, name, opponent: names[1 - at] })));
    const heads = [t("Player", "選手"), t("Table", "テーブル"), t("Opponent", "対戦相手")];
    const row = ({ table, name, opponent }) => el("tr", el("th", { scope: "row" }, el("bdi", name)), el("td", el("b", opponent ? table : "–")), el("td", el("bdi", opponent ?? byeWord())));
    redraw(this.root, [round?.round, seats], () => round && [
      el("div.toolbar", hint(t("Each player has a line, in the order of their names.", "選手ごとに1行、名前順に並びます。")), printButton()),
      el("div.panel", el("h2", roundName(round, info)), el("table.by-name", el("thead", el("tr", heads.map((head) => el("th", { scope: "col" }, head)))), el("tbody", seats.sort(byName).map(row)))),
    ]);
  }
}

export class PrintedSlips {
  tools = el("div.toolbar");
  slips = el("div.slips");
  root = el("div.tab", this.tools, this.slips);
  /** The QR codes so far, by link. */
  codes = new Map();

  constructor(tournament) {
    this.tournament = tournament;
  }

  draw() {
    const only = addressed().get("player");
    const chosen = this.tournament.players.filter(({ id, dropped }) => (only ? id === only : !dropped));
    const players = chosen.map(({ name, memberId, link }) => ({ name, memberId, link: reachable(link) })).sort(byName);
    const missing = players.map(({ link }) => link).filter((link) => !this.codes.has(link));
    if (missing.length && !this.fetching) this.#fetch(missing);
    const words = t("A slip lets whoever holds it play as that player. Cut them apart, and hand each to its owner.", "参加票があれば、誰でもその選手として操作できます。切り分けて、本人に手渡してください。");
    const progress = () => el("progress", { max: players.length, value: players.length - missing.length, "aria-label": t("Slips drawn", "作成した参加票") });
    redraw(this.tools, [missing.length, players.length > 0], () => [hint(words), missing.length ? progress() : printButton(), players.length > 0 && drawUnreachable(players[0].link)]);
    // A slip with a cancelled link must not be printed.
    redraw(this.slips, [players, !missing.length], () => !missing.length && players.map((player) => this.#drawSlip(player)));
  }

  async #fetch(links) {
    this.fetching = true;
    try {
      let at = 0;
      for await (const code of qrCodes(links, this.tournament.signal)) {
        this.codes.set(links[at++], code);
        this.tournament.changed();
      }
    } catch (error) {
      // The next poll draws again, and so tries again.
      refill(this.slips, el("p.error", error.message));
    }
    this.fetching = false;
  }

  #drawSlip({ name, memberId, link }) {
    return el(
      "section.slip",
      drawQrCode(this.codes.get(link)),
      el(
        "div",
        el("p.dim", el("bdi", this.tournament.info.name)),
        el("h2", el("bdi", name)),
        memberId && el("p", el("bdi", memberId)),
        // A player's language may not be the organiser's.
        el("p.dim", { lang: "en" }, "Scan this to play. Show it to nobody."),
        el("p.dim", { lang: "ja" }, "読み取って対戦します。他の人には見せないでください。"),
      ),
      el("p.address", link),
    );
  }
}

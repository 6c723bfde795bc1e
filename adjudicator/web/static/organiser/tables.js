// A round's tables, with those that wait for a judge first, and then the unfinished ones.
import { roundActsButton } from "../console/round_acts.js";
import { el, stateClass } from "../dom.js";
import { local, placeWords, t } from "../language.js";
import { redraw, redrawRows } from "../redraw.js";
import { drawSearch, drawSeries, fits } from "../tournament/words.js";
import { pairingChoices } from "./pairing.js";
import { button, hint, openMenu } from "./parts.js";
import { sheetButton } from "./record.js";
import { openTable } from "./table_acts.js";
import { tournamentLink } from "./tournament.js";

export class TablesTab {
  rounds = el("div.rounds");
  tools = el("div.buttons");
  finder = el("div");
  groups = el("div.groups");
  note = el("div");
  root = el("div.tab", el("div.toolbar", this.rounds, this.tools), this.finder, this.groups, this.note);
  search = "";

  constructor(tournament) {
    this.tournament = tournament;
  }

  draw() {
    const { info, round, rounds } = this.tournament;
    const choices = pairingChoices(this.tournament);
    redraw(this.rounds, [info.round, round?.round], () => this.#drawRounds());
    redraw(this.tools, [round?.round, round?.tables.some(({ score }) => !score.finished), choices.map(([label]) => label)], () => this.#drawTools(choices));
    redraw(this.finder, Boolean(info.round), () =>
      info.round > 0 && drawSearch(t("Find a player or a table", "選手名・テーブル番号で検索"), this.search, (typed) => {
        this.search = typed;
        this.draw();
      }),
    );
    // A correction can open a table of an earlier round, which holds up the next pairing.
    const all = rounds.flatMap(({ tables }) => tables).filter((table) => table.round === round?.round || (!table.score.finished && round?.round === info.round));
    const rows = all.map((table) => this.#rowOf(table));
    const found = rows.filter(({ table }) => fits(this.search, table.names, table.table));
    const groups = [
      [t("Waiting for a judge", "ジャッジ待ち"), rows.filter(({ waits }) => waits)],
      [t("Unfinished", "未終了"), found.filter(({ waits, table }) => !waits && !table.score.finished)],
      [t("Finished", "終了"), found.filter(({ waits, table }) => !waits && table.score.finished)],
    ].filter(([, each]) => each.length);
    redrawRows(this.groups, groups, ([title]) => title, ([title]) => el("section", el("h2", title), el("ul.rows")));
    groups.forEach(([, each], at) => redrawRows(this.groups.children[at].lastChild, each, (row) => row, (row) => this.#drawRow(row)));
    const nothing = info.round ? t("No table fits the search.", "該当するテーブルはありません。") : t("No round has been paired yet.", "まだ組み合わせがありません。");
    redraw(this.note, !groups.length && nothing, () => !groups.length && hint(nothing));
  }

  #drawRounds() {
    const { id, info, round } = this.tournament;
    const link = (number) => {
      const href = tournamentLink(id, { tab: "tables", ...(number < info.round && { round: number }) });
      return el("a", { href, "aria-current": number === round?.round && "true", "aria-label": placeWords({ round: number }), "data-key": number }, number);
    };
    return info.round > 0 && [el("span.dim", t("Round", "ラウンド")), Array.from({ length: info.round }, (_, at) => link(at + 1))];
  }

  #drawTools(choices) {
    const { tournament } = this;
    const { id, round } = tournament;
    const title = t("Pairing…", "組み合わせ…");
    const whole = round && { tournament: { tournamentId: id }, labels: { tournament: id, round: String(round.round) } };
    return [
      choices.length > 0 && button(title, () => openMenu(t("Pairing", "組み合わせ"), null, pairingChoices(tournament))),
      round?.tables.some(({ score }) => !score.finished) && roundActsButton(placeWords(round), whole, () => tournament.refreshClock()),
      round && el("a.button", { href: tournamentLink(id, { tab: "pairings", round: round.round }) }, t("Print pairings", "組み合わせを印刷")),
      round && sheetButton(tournament, "CSV", "pairings", round.round),
    ];
  }

  #rowOf(table) {
    const summary = table.matches?.map(({ id }) => this.tournament.inPlay.get(id)).find(Boolean);
    const { calling, hold } = summary ?? {};
    const state = summary && [stateClass(summary), local(summary.state)];
    return { table, state, calling: Boolean(calling), waits: Boolean(calling || hold || table.needsJudge), isEarlier: table.round !== this.tournament.round.round };
  }

  #drawRow({ table, state, calling, waits, isEarlier }) {
    const badges = [
      isEarlier && el("span.state", placeWords({ round: table.round })),
      calling ? el("span.asked", t("Calling a judge", "呼び出し中")) : state && el(`span.state.${state[0]}`, state[1]),
      table.needsJudge && el("span.state.held", t("Enter its result", "結果の入力が必要")),
      table.entered && el("span.state", t("By a judge", "ジャッジが入力")),
    ];
    const attributes = { onclick: () => openTable(this.tournament, table), "data-key": `${table.round} ${table.table}`, is: { waits } };
    return el("li", el("button.entry.seating", attributes, el("b.number", table.table), drawSeries(table), el("span.badges", badges)));
  }
}

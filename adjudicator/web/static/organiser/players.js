// The players, below the rows of a roster that are still to be mended.
import { session } from "../api.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { redraw, redrawRows } from "../redraw.js";
import { drawSearch, fits, leftWords, penaltyName } from "../tournament/words.js";
import { button, drawProblems, hint } from "./parts.js";
import { openPlayer } from "./player_acts.js";
import { lastImport, openImport, openMending, openRegistration } from "./registering.js";
import { tournamentLink } from "./tournament.js";

const collator = new Intl.Collator("ja", { numeric: true });
export const byName = (one, other) => collator.compare(one.name, other.name);

export class PlayersTab {
  finder = el("div");
  tools = el("div.buttons");
  report = el("div", { role: "status" });
  faulty = el("ul.rows");
  list = el("ul.rows.two-up");
  note = el("div");
  root = el("div.tab", el("div.toolbar", this.finder, this.tools), this.report, this.faulty, this.list, this.note);
  search = "";

  constructor(tournament) {
    this.tournament = tournament;
  }

  draw() {
    const { id, players, mayOrganise, isInCut } = this.tournament;
    const mayEnter = mayOrganise && !isInCut;
    redraw(this.finder, 0, () =>
      drawSearch(t("Find a player", "選手を検索"), this.search, (typed) => {
        this.search = typed;
        this.draw();
      }),
    );
    redraw(this.tools, [mayEnter, players.length > 0], () => [
      mayEnter && button(t("Register a player", "選手を登録"), () => openRegistration(this.tournament)),
      mayEnter && button(t("Import…", "名簿…"), () => openImport(this.tournament)),
      session.caller.organiser && players.length > 0 && el("a.button", { href: tournamentLink(id, { tab: "slips" }) }, t("Print slips", "参加票を印刷")),
    ]);
    const imported = mayEnter && lastImport.get(id);
    const { added, known, faulty = [] } = imported || {};
    const counts = t(`Roster: ${added} entered, ${known} already in, ${faulty.length} to mend.`, `名簿:登録${added}人、登録済み${known}人、要修正${faulty.length}行。`);
    redraw(this.report, imported && counts, () => imported && el(faulty.length ? "p.caution" : "p.success", counts));
    redrawRows(this.faulty, faulty, (row) => row, (row) => this.#drawFaulty(imported, row));
    const found = players.filter(({ name, memberId }) => fits(this.search, [name, memberId])).sort(byName);
    redrawRows(this.list, found, (player) => player, (player) => this.#drawPlayer(player));
    const nothing = !found.length && (players.length ? t("No player fits the search.", "該当する選手はいません。") : t("Nobody has entered yet.", "まだ誰も登録されていません。"));
    redraw(this.note, nothing, () => nothing && hint(nothing));
  }

  #drawFaulty(imported, { row, name, problems }) {
    const found = () => imported.faulty.find((each) => each.row === row);
    const skip = () => {
      imported.faulty = imported.faulty.filter((each) => each.row !== row);
      this.draw();
    };
    return el(
      "li.entry.faulty",
      el("div.what", el("b", t(`Row ${row}`, `${row}行目`), " ", el("bdi", name)), drawProblems(problems)),
      el("div.buttons", button(t("Mend", "修正"), () => openMending(this.tournament, found()), ".primary"), button(t("Leave out", "登録しない"), skip)),
    );
  }

  #drawPlayer(player) {
    const { id, name, memberId, hasDeck, dropped, penalties = [] } = player;
    const kinds = [...new Set(penalties.map(({ kind }) => kind))].filter((kind) => kind !== "KIND_DISQUALIFICATION");
    const badges = [
      this.tournament.info.hasDecks && !hasDeck && !dropped && el("span.state.held", t("No deck", "デッキ未登録")),
      kinds.map((kind) => el("span.state.penalised", `${penaltyName(kind)} ×${penalties.filter((each) => each.kind === kind).length}`)),
      dropped && el("span.state", leftWords(player)),
    ];
    const attributes = { onclick: () => openPlayer(this.tournament, id), "data-key": id };
    return el("li", el("button.entry", attributes, el("span.what", el("b", el("bdi", name)), memberId && el("bdi.dim", memberId)), el("span.badges", badges)));
  }
}

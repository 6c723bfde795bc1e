// The standings, with a line below the last place that makes the cut.
import { el } from "../dom.js";
import { t } from "../language.js";
import { redraw, redrawRows } from "../redraw.js";
import { drawSearch, drawStanding, drawStandingsHead, fits } from "../tournament/words.js";
import { button, hint } from "./parts.js";
import { sheetButton } from "./record.js";

export class StandingsTab {
  lines = el("tbody");
  root = el("div.tab");
  search = "";

  constructor(tournament) {
    this.tournament = tournament;
  }

  draw() {
    const { info, standings } = this.tournament;
    const changed = (typed) => {
      this.search = typed;
      this.draw();
    };
    redraw(this.root, 0, () => [
      el("div.toolbar", drawSearch(t("Find a player", "選手を検索"), this.search, changed), el("div.buttons", button(t("Print", "印刷"), () => print()), sheetButton(this.tournament, "CSV", "standings"))),
      el("div.panel", el("table.ranking", drawStandingsHead(), this.lines)),
      hint(t("Ties are broken by the opponents' match-win percentage (OMW), the player's game-win percentage (GW) and the opponents' (OGW). These and the points count the Swiss rounds only.", "同点の場合は、対戦相手のマッチ勝率(OMW)、ゲーム勝率(GW)、対戦相手のゲーム勝率(OGW)の順に比べます。勝点とこれらの値は予選ラウンドのみの集計です。")),
    ]);
    redrawRows(this.lines, standings.filter(({ name }) => fits(this.search, [name])), (line) => line, (line) => drawStanding(line, info.format.top));
  }
}

// The tournaments that the caller may judge, newest first.
import { call, session } from "../api.js";
import { keepPolling } from "../connection.js";
import { workButton } from "../console/forms.js";
import { drawTrouble } from "../console/trouble.js";
import { el } from "../dom.js";
import { local, placeWords, t } from "../language.js";
import { redraw, redrawRows } from "../redraw.js";
import { betweenTaps } from "../taps.js";
import { statusWords } from "../tournament/words.js";
import { openCreation } from "./creating.js";
import { button, hint } from "./parts.js";
import { tournamentLink } from "./tournament.js";

export class TournamentsScreen {
  head = el("header.event-head");
  status = el("div");
  list = el("ul.rows");
  foot = el("div");
  root = el("div.event", this.head, this.status, this.list, this.foot);
  pages = 1;
  #drawSoon = betweenTaps(() => session.caller && this.draw());

  constructor(_, signal) {
    keepPolling((ask) => this.#fetch(ask), signal, (error) => {
      this.trouble = error;
      this.#drawSoon();
    });
  }

  async #fetch(ask) {
    this.games ??= (await ask("RulebooksService/ListRulebooks", {})).games ?? [];
    const all = [];
    let [pageToken, left] = [undefined, this.pages];
    do {
      const page = await ask("TournamentsService/ListTournaments", { pageToken });
      all.push(...(page.tournaments ?? []));
      pageToken = page.nextPageToken;
    } while (pageToken && --left);
    Object.assign(this, { tournaments: all, hasMore: Boolean(pageToken) });
  }

  draw() {
    const { tournaments, hasMore, trouble } = this;
    const title = (document.title = t("Tournaments", "大会一覧"));
    const create = async () => openCreation((await call("RulebooksService/ListRulebooks", {})).games);
    redraw(this.head, 0, () => [el("h1", title), session.caller.organiser && el("div.main-act", workButton(t("New tournament", "大会を作成"), create))]);
    redraw(this.status, trouble?.message, () => drawTrouble(trouble));
    if (!tournaments) return;
    redrawRows(this.list, tournaments, ({ id, status, round, players }) => [id, status, round, players], (each) => this.#drawTournament(each));
    redraw(this.foot, [hasMore, tournaments.length > 0], () => [
      hasMore && button(t("Older tournaments", "以前の大会"), () => this.pages++),
      !tournaments.length && hint(t("There is no tournament yet.", "大会はまだありません。")),
    ]);
  }

  #drawTournament(info) {
    const { id, name, format, players = 0, round, createTime, status } = info;
    const game = this.games.find((each) => each.id === format?.rulebook.split("@")[0]);
    const day = createTime && new Date(createTime).toLocaleDateString(t("en-GB", "ja"), { dateStyle: "medium" });
    const facts = [local(game?.title), t(`Players: ${players}`, `参加者${players}人`), placeWords({ round }), day];
    return el(
      "li",
      el(
        "a.entry",
        { href: tournamentLink(id), "data-key": id },
        el("span.what", el("b", el("bdi", name ?? id)), format && el("span.dim", facts.filter(Boolean).join(" · "))),
        el("span.state", { is: { running: status === "TOURNAMENT_STATUS_RUNNING" } }, statusWords(info)),
      ),
    );
  }
}

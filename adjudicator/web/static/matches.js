// The matches by event, round and table, with open calls and held matches first. Listing shows no
// cards and is no look, so it can be polled.
import { actLabel, actsThatFree } from "./acts.js";
import { call, sleep, whenVisible } from "./api.js";
import { seatBadge } from "./board.js";
import { el, field, refill, stateClass } from "./dom.js";
import { local, placeWords, t } from "./language.js";

export const POLL = 2000;
const PAGE = 500;
const IN_PLAY = ["STATUS_WAITING", "STATUS_RUNNING", "STATUS_PAUSED"];
const collator = new Intl.Collator("ja", { numeric: true });
// Kept while a match is open, for the way back.
const filters = { search: "", round: "", table: "" };
const knownEvents = new Set();

function byPlace(one, other) {
  const order = (name) => collator.compare(one.match.labels?.[name] ?? "", other.match.labels?.[name] ?? "");
  // The latest round is the one being played.
  return order("event") || -order("round") || order("table");
}

export class MatchesScreen {
  search = el("div.search", { role: "search" });
  problem = el("p.error", { role: "alert" });
  list = el("div.matches");
  events = el("datalist", { id: "events" });
  root = el("div.listing", this.search, this.events, this.problem, this.list);
  titles = new Map();

  constructor(signal) {
    this.signal = signal;
    this.draw();
    this.#poll();
  }

  followAddress() {}

  async #poll() {
    const { games = [] } = await call("RulebooksService/ListRulebooks", {}, this.signal).catch(() => ({}));
    this.titles = new Map(games.map(({ id, title }) => [id, title]));
    for (; !this.signal.aborted; await sleep(POLL)) {
      await whenVisible();
      await this.#fetch();
    }
  }

  #page(request) {
    return call("JudgingService/ListMatches", { pageSize: PAGE, includeWording: true, ...request }, this.signal);
  }

  async #allPages(request) {
    const matches = [];
    let pageToken;
    do {
      const page = await this.#page({ ...request, pageToken });
      matches.push(...(page.matches ?? []));
      pageToken = page.nextPageToken;
    } while (pageToken);
    return { matches };
  }

  async #fetch() {
    const asked = JSON.stringify(filters);
    const { search, ...named } = filters;
    const labels = Object.fromEntries(Object.entries(named).filter(([, value]) => value));
    try {
      // Apart, so that neither a filter nor old matches can crowd out one that waits for a judge.
      const pages = await Promise.all([
        this.#allPages({ openCall: true }),
        this.#allPages({ statuses: ["STATUS_HELD"] }),
        ...[IN_PLAY, ["STATUS_FINISHED"]].map((statuses) => this.#page({ search, labels, looseLabels: true, statuses })),
      ]);
      refill(this.problem);
      if (JSON.stringify(pages) === JSON.stringify(this.pages) || asked !== JSON.stringify(filters)) return;
      this.pages = pages;
      this.#drawList();
    } catch (error) {
      refill(this.problem, t("Not live. ", "更新が止まっています。"), error.message);
    }
  }

  draw() {
    document.title = "Adjudicator";
    const labels = { search: t("Player or event", "対戦者・大会"), round: t("Round", "ラウンド"), table: t("Table", "テーブル") };
    const inputs = Object.entries(labels).map(([name, label]) => {
      const oninput = ({ target }) => {
        filters[name] = target.value.trim();
        this.#fetch();
      };
      const list = name === "search" && "events";
      return field(label, el("input", { type: "search", value: filters[name], maxlength: 100, list, oninput }));
    });
    const onclick = () => {
      for (const name of Object.keys(filters)) filters[name] = "";
      this.draw();
      this.#fetch();
    };
    refill(this.search, inputs, el("button", { onclick, "data-key": "clear" }, t("Clear", "クリア")));
    if (this.pages) this.#drawList();
  }

  #drawList() {
    const [calls, allHeld, open, over] = this.pages.map(({ matches = [] }) => matches);
    const held = allHeld.filter(({ calling }) => !calling);
    for (const { match } of [...open, ...over]) if (match.labels?.event) knownEvents.add(match.labels.event);
    refill(this.events, [...knownEvents].map((value) => el("option", { value })));
    const groups = new Map();
    for (const summary of [...open, ...over].filter(({ calling }) => !calling).sort(byPlace)) {
      const title = placeWords({ ...summary.match.labels, table: "" }) || t("Matches", "対戦");
      groups.set(title, [...(groups.get(title) ?? []), summary]);
    }
    const more = this.pages.some((page) => page.nextPageToken);
    const section = (selector, title, summaries) =>
      el(selector, el("h2", title), el("ul", summaries.map((summary) => this.#drawMatch(summary))));
    refill(
      this.list,
      calls.length > 0 && section("section.calls", t("Calling a judge", "ジャッジ呼び出し中"), [...calls].sort(byPlace)),
      held.length > 0 && section("section.holds", t("Held for a judge", "ジャッジの判断待ち"), held.sort(byPlace)),
      [...groups].map(([title, summaries]) => section("section", title, summaries)),
      !groups.size && !calls.length && !held.length && el("p.dim", t("No matches.", "該当する対戦はありません。")),
      more && el("p.dim", t("There are more: narrow the search to see them.", "ほかにも対戦があります。条件を絞ってください。")),
    );
  }

  #drawMatch(summary) {
    const { match, calling, hold } = summary;
    const place = placeWords(calling || hold ? match.labels : { table: match.labels?.table });
    const player = (seat) =>
      el("span", seatBadge(seat), el("bdi", match.players?.[seat]), calling?.includes(seat) && el("span.asked", t("calling", "呼び出し中")));
    return el(
      "li",
      el(
        "a.match",
        { href: `#${new URLSearchParams({ match: match.id })}`, "data-key": match.id },
        el("b.place", place || match.id.slice(0, 8)),
        el("span.players", match.seats.map(player)),
        el("span.dim", local(this.titles.get(match.rulebook)) || match.rulebook),
        el(`span.state.${stateClass(summary)}`, local(summary.state)),
        hold && el("span.remedy", actsThatFree(hold).map(actLabel).join(" / "), " ›"),
      ),
    );
  }
}

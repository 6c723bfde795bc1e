// The matches by event, round and table, with open calls and held matches first. Listing shows no
// cards and is no look, so it can be polled.
import { call } from "../api.js";
import { seatBadge } from "../board.js";
import { keepPolling } from "../connection.js";
import { el, field, refill, stateClass } from "../dom.js";
import { local, placeWords, t } from "../language.js";
import { redraw, redrawRows } from "../redraw.js";
import { betweenTaps } from "../taps.js";
import { actLabel, actsThatFree } from "./acts.js";
import { roundActsButton } from "./round_acts.js";
import { drawTrouble } from "./trouble.js";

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

function drawSection({ style, title, summaries: [{ match }] }) {
  return el(`section${style}`, el("header", el("h2", title), !style && roundActsButton(title, match)), el("ul"));
}

export class MatchesScreen {
  heading = el("h1");
  search = el("div.search", { role: "search" });
  status = el("div.status");
  list = el("div.matches");
  note = el("p.dim");
  events = el("datalist", { id: "events" });
  root = el("div.listing", this.heading, this.search, this.events, this.status, this.list, this.note);
  titles = new Map();
  trouble = null;
  #drawSoon = betweenTaps(() => this.#drawList());

  constructor(_, signal) {
    this.signal = signal;
    keepPolling((ask) => this.#fetch(ask), signal, (error) => this.#setTrouble(error));
  }

  #setTrouble(error) {
    this.trouble = error;
    this.#drawSoon();
  }

  async #fetch(ask) {
    const page = (request) => ask("JudgingService/ListMatches", { pageSize: PAGE, includeWording: true, ...request });
    async function allPages(request) {
      const matches = [];
      let pageToken;
      do {
        const next = await page({ ...request, pageToken });
        matches.push(...(next.matches ?? []));
        pageToken = next.nextPageToken;
      } while (pageToken);
      return { matches };
    }
    const asked = JSON.stringify(filters);
    const { search, ...named } = filters;
    const labels = Object.fromEntries(Object.entries(named).filter(([, value]) => value));
    // Apart, so that neither a filter nor old matches can crowd out one that waits for a judge.
    const [{ games = [] }, ...pages] = await Promise.all([
      this.titles.size ? {} : ask("RulebooksService/ListRulebooks", {}),
      allPages({ openCall: true }),
      allPages({ statuses: ["STATUS_HELD"] }),
      ...[IN_PLAY, ["STATUS_FINISHED"]].map((statuses) => page({ search, labels, looseLabels: true, statuses })),
    ]);
    for (const { id, title } of games) this.titles.set(id, title);
    if (asked === JSON.stringify(filters)) this.pages = pages;
  }

  #searchNow() {
    const ask = (method, request) => call(method, request, this.signal);
    // The next poll reports any failure.
    this.#fetch(ask).then(this.#drawSoon, () => {});
  }

  draw() {
    document.title = "Adjudicator";
    refill(this.heading, t("Matches", "対戦一覧"));
    const labels = { search: t("Player or event", "対戦者・大会"), round: t("Round", "ラウンド"), table: t("Table", "テーブル") };
    const inputs = Object.entries(labels).map(([name, label]) => {
      const oninput = ({ target }) => {
        filters[name] = target.value.trim();
        this.#searchNow();
      };
      const list = name === "search" && "events";
      return field(label, el("input", { type: "search", value: filters[name], maxlength: 100, list, oninput }));
    });
    const onclick = () => {
      for (const name of Object.keys(filters)) filters[name] = "";
      this.draw();
      this.#searchNow();
    };
    refill(this.search, inputs, el("button", { onclick, "data-key": "clear" }, t("Clear", "クリア")));
    this.#drawList();
  }

  #drawList() {
    redraw(this.status, this.trouble?.message, () => drawTrouble(this.trouble));
    this.root.classList.toggle("not-live", Boolean(this.trouble));
    if (!this.pages) return;
    const [calls, allHeld, open, over] = this.pages.map(({ matches = [] }) => matches);
    const held = allHeld.filter(({ calling }) => !calling);
    for (const { match } of [...open, ...over]) if (match.labels?.event) knownEvents.add(match.labels.event);
    redraw(this.events, knownEvents.size, () => [...knownEvents].map((value) => el("option", { value })));
    const groups = new Map();
    for (const summary of [...open, ...over].filter(({ calling }) => !calling).sort(byPlace)) {
      const title = placeWords({ ...summary.match.labels, table: "" }) || t("Other matches", "その他の対戦");
      groups.set(title, [...(groups.get(title) ?? []), summary]);
    }
    const sections = [
      { style: ".calls", title: t("Calling a judge", "ジャッジ呼び出し中"), summaries: [...calls].sort(byPlace) },
      { style: ".holds", title: t("Held for a judge", "ジャッジの判断待ち"), summaries: held.sort(byPlace) },
      ...[...groups].map(([title, summaries]) => ({ style: "", title, summaries })),
    ].filter(({ summaries }) => summaries.length);
    redrawRows(this.list, sections, ({ style, title }) => [style, title], drawSection);
    const rowOf = ({ match, state, calling, hold }) => [match.id, state, calling, hold];
    sections.forEach(({ summaries }, at) => redrawRows(this.list.children[at].lastChild, summaries, rowOf, (each) => this.#drawMatch(each)));
    const more = this.pages.some((page) => page.nextPageToken);
    const narrow = t("There are more: narrow the search to see them.", "ほかにも対戦があります。条件を絞ってください。");
    refill(this.note, !sections.length ? t("No matches.", "該当する対戦はありません。") : more && narrow);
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
        { href: `#${new URLSearchParams({ match: match.id, as: "judge" })}`, "data-key": match.id },
        el("b.place", place || match.id.slice(0, 8)),
        el("span.players", match.seats.map(player)),
        el("span.dim", local(this.titles.get(match.rulebook)) || match.rulebook),
        el(`span.state.${stateClass(summary)}`, local(summary.state)),
        hold && el("span.remedy", actsThatFree(hold).map(actLabel).join(" / "), " ›"),
      ),
    );
  }
}

// The public page: a tournament's pairings, clock and standings, on a phone or a projector.
import { session, stream } from "../api.js";
import { keepFollowing } from "../connection.js";
import { el, refill } from "../dom.js";
import { language, languageButton, setLanguage, t } from "../language.js";
import { largeClock, tickClocks } from "../play/clocks.js";
import { redraw, redrawRows } from "../redraw.js";
import { betweenTaps } from "../taps.js";
import { drawSearch, drawSeries, drawStanding, drawStandingsHead, fits, isClosed, roundName, statusWords } from "./words.js";

// In milliseconds: how long a projector shows one screenful of a long list.
const SCREENFUL = 8000;

const heading = el("div.title");
const clock = el("div.round-clock");
const tools = el("div.controls");
const trouble = el("div", { role: "alert" });
const finder = el("div");
const tables = el("ol.pairings");
const lines = el("tbody");
const pairings = el("section.panel");
const standings = el("section.panel");
let [view, failure, offline, search] = [null, null, null, ""];

const isProjecting = () => document.body.classList.contains("projecting");

function drawTools() {
  const changeLanguage = () => {
    localStorage.setItem("language", language);
    draw();
  };
  const onclick = () => {
    document.body.classList.toggle("projecting");
    search = "";
    draw();
  };
  return [el("button.projector", { onclick, "aria-pressed": String(isProjecting()), "data-key": "projector" }, t("Projector", "プロジェクター")), languageButton(changeLanguage)];
}

function drawTrouble() {
  if (failure) return el("p.error", t("This link doesn't work. Ask the organiser for the tournament's public link.", "このリンクは使えません。主催者に大会の公開リンクを確認してください。"));
  return offline && el("p.error", el("b", t("Not live. ", "更新が止まっています。")), t("Reconnecting…", "再接続しています…"));
}

function drawProgress({ tournament }, round) {
  if (!round || isClosed(tournament)) return el("p", isClosed(tournament) ? t("Final standings", "最終順位") : statusWords(tournament));
  const open = tournament.openTables ?? 0;
  return el("p", roundName(round, tournament), " · ", open ? t(`Tables still playing: ${open}`, `対戦中:${open}テーブル`) : t("All results are in", "全テーブル終了"));
}

/** A list that a keyboard can scroll, as the projector does by itself. */
const scrolling = (title, list) => [el("h2", title), el("div.scrolling", { tabindex: isProjecting() && 0, role: "group", "aria-label": title }, list)];

function drawLists({ tournament, standings: ranking = [] }, round) {
  redraw(finder, isProjecting(), () =>
    drawSearch(t("Find a player or a table", "選手名・テーブル番号で検索"), search, (typed) => {
      search = typed;
      draw();
    }),
  );
  const seated = (round?.tables ?? []).filter(({ names, table }) => fits(search, names, table));
  const ranked = ranking.filter(({ name }) => fits(search, [name]));
  const nothing = round ? t("No table fits the search.", "該当するテーブルはありません。") : t("The pairings appear here when round 1 begins.", "ラウンド1が始まると、ここに組み合わせが表示されます。");
  redraw(pairings, [isProjecting(), !seated.length && nothing], () => scrolling(t("Pairings", "組み合わせ"), seated.length ? tables : el("p.dim", nothing)));
  redraw(standings, [isProjecting(), !round], () => scrolling(round ? t("Standings", "順位") : t("Players", "参加者"), el("table.ranking", { is: { unplayed: !round } }, drawStandingsHead(), lines)));
  redrawRows(tables, seated, ({ table, names, score }) => [table, names, score], (table) => el("li", el("b.number", table.table), drawSeries(table)));
  redrawRows(lines, ranked, (line) => [line, !round], (line) => drawStanding(line, round && tournament.format.top));
}

function draw() {
  const round = view?.rounds?.[0];
  const { name = "Adjudicator", openTables, status } = view?.tournament ?? {};
  document.title = name;
  redraw(tools, isProjecting(), drawTools);
  redraw(trouble, [Boolean(failure), Boolean(offline)], drawTrouble);
  redraw(heading, [name, status, openTables, round?.round], () => [el("h1", el("bdi", name)), view && drawProgress(view, round)]);
  redraw(clock, view?.roundClock, () => largeClock(view?.roundClock));
  document.body.classList.toggle("not-live", Boolean(failure ?? offline));
  if (view) drawLists(view, round);
  tickClocks();
}

/** The row that is cut off at the bottom comes to the top, and after the last comes the first. */
function turnPages() {
  for (const list of document.querySelectorAll(".projecting .scrolling")) {
    const { top, bottom } = list.getBoundingClientRect();
    const next = [...list.querySelectorAll("li, tbody tr")].find((row) => row.getBoundingClientRect().bottom > bottom + 1);
    const head = list.querySelector("thead")?.offsetHeight ?? 0;
    list.scrollTo({ top: next ? list.scrollTop + next.getBoundingClientRect().top - top - head : 0, behavior: "smooth" });
  }
}

const drawSoon = betweenTaps(draw);

async function follow() {
  async function read(signal, heard) {
    for await (const message of stream("TournamentsService/WatchTournament", {}, signal, heard)) {
      view = message.view;
      drawSoon();
    }
  }
  const changed = (error) => {
    offline = error;
    drawSoon();
  };
  failure = await keepFollowing(read, new AbortController().signal, changed).catch((error) => error);
  draw();
}

setLanguage(localStorage.getItem("language") ?? navigator.language);
// A chat program may have added punctuation or spaces to the link.
const written = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
session.useLink(written.match(/[a-z]+\.[\w-]+\.\d+\.[\w-]+/)?.[0] ?? "");
refill(document.body, el("header.banner", heading, clock, tools), el("main", trouble, finder, el("div.lists", pairings, standings)));
addEventListener("hashchange", () => location.reload());
setInterval(tickClocks, 250);
setInterval(turnPages, SCREENFUL);
draw();
follow();

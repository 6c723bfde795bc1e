// A player's page. The token in the link says whether it is for one match or a whole tournament.
import { session } from "../api.js";
import { el, refill } from "../dom.js";
import { language, languageButton, setLanguage, t } from "../language.js";
import { betweenTaps } from "../taps.js";
import { tickClocks } from "./clocks.js";
import { MatchScreen } from "./match.js";
import { errorWords, redraw } from "./parts.js";
import { Saved } from "./saved.js";
import { TournamentScreen } from "./tournament.js";

const heading = el("div.heading");
const tools = el("div.buttons");
const trouble = el("div.trouble", { role: "alert" });
const main = el("main");

// A chat program may have added punctuation or spaces to the link.
const written = new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
const [token, role, id] = written.match(/([a-f]|spectator|player)\.([\w-]+)\.\d+\.[\w-]+/) ?? [];

function draw() {
  const changeLanguage = () => {
    localStorage.setItem("language", language);
    (screen ? changed : draw)();
  };
  const error = screen ? screen.error : { code: "unauthenticated" };
  const offline = !error && screen.offline;
  redraw(main, error?.code, () => (error ? el("p.sheet.panel", { role: "alert" }, errorWords(error)) : screen.root));
  if (!error) screen.draw();
  redraw(heading, [error?.code, screen?.signature, screen?.title], () => (!error && screen.heading()) || el("h1", "Adjudicator"));
  redraw(tools, [error?.code, screen?.signature], () => [languageButton(changeLanguage), !error && screen.tools()]);
  redraw(trouble, [offline, Saved.failed], () => [
    offline && el("p", el("b", t("Not live. ", "接続が切れています。")), t("Reconnecting… The clocks go on.", "再接続しています…時計は進みます。")),
    Saved.failed && el("p", t("This browser is saving nothing, so download your receipts before you leave.", "このブラウザには保存できません。ページを閉じる前にレシートをダウンロードしてください。")),
  ]);
  document.body.classList.toggle("offline", Boolean(offline));
  tickClocks();
}

const drawSoon = betweenTaps(draw);
function changed() {
  // At once, since a hidden tab draws nothing.
  document.title = `${screen.isAsked ? t("● Your move · ", "● あなたの番 · ") : ""}${screen.title || "Adjudicator"}`;
  drawSoon();
}

setLanguage(localStorage.getItem("language") ?? navigator.language);
session.useLink(token);
const screen = token && new (role === "player" ? TournamentScreen : MatchScreen)(id, changed);
refill(document.body, el("header.top", heading, tools), trouble, main);
addEventListener("hashchange", () => location.reload());
setInterval(tickClocks, 250);
draw();

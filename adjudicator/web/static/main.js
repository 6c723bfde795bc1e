// Signing in, and which screen the address asks for.
import { call, session, sleep, whenVisible } from "./api.js";
import { el, field, refill } from "./dom.js";
import { language, languageButton, setLanguage, t } from "./language.js";
import { MatchScreen } from "./match.js";
import { MatchesScreen, POLL } from "./matches.js";
import { addressed } from "./viewer.js";

const bar = el("header.bar");
const main = el("main");
let screen, leaving;
let openCalls = 0;

function drawBar() {
  const changed = () => {
    localStorage.setItem("language", language);
    drawBar();
    if (screen) screen.draw();
    else drawSignIn();
  };
  const inMatch = screen?.matchId;
  refill(
    bar,
    el("a.brand", { href: "#", "data-key": "home" }, inMatch ? t("‹ Matches", "‹ 対戦一覧") : "Adjudicator"),
    inMatch && openCalls > 0 && el("a.asked", { href: "#" }, t(`Other calls: ${openCalls}`, `他の呼び出し:${openCalls}`)),
    el("span.match-id", inMatch),
    languageButton(changed),
    screen && el("button", { onclick: signOut }, t("Sign out", "サインアウト")),
  );
}

async function countCalls(matchId, signal) {
  for (openCalls = 0; !signal.aborted; await sleep(2 * POLL)) {
    await whenVisible();
    const { matches = [] } = await call("JudgingService/ListMatches", { openCall: true }, signal).catch(() => ({}));
    const others = matches.filter(({ match }) => match.id !== matchId).length;
    if (others !== openCalls && !signal.aborted) {
      openCalls = others;
      drawBar();
    }
  }
}

function drawSignIn() {
  // A header can hold only ASCII, and a tablet's keyboard may be set to Japanese.
  const token = el("input", { type: "password", required: true, autocomplete: "off", pattern: "\\s*[ -~]+\\s*" });
  const problem = el("p.error", { role: "alert" });
  async function onsubmit(event) {
    event.preventDefault();
    session.token = token.value.trim();
    try {
      await call("JudgingService/ListMatches", { pageSize: 1 });
      route();
    } catch (error) {
      session.token = null;
      const wrong = t("That is not a judge's or the organiser's token.", "ジャッジまたは主催者のトークンではありません。");
      refill(problem, error.code === "unavailable" ? error.message : wrong);
    }
  }
  refill(
    main,
    el(
      "form.sign-in.panel",
      { onsubmit },
      el("h1", t("Judge's console", "ジャッジコンソール")),
      field(t("Token", "トークン"), token),
      el("p.dim", t("A judge's token, or the organiser's. It is kept only in this tab.", "ジャッジまたは主催者のトークンを入力します。このタブにだけ保存されます。")),
      problem,
      el("button.primary", { type: "submit" }, t("Sign in", "サインイン")),
    ),
  );
  token.focus();
}

function signOut() {
  session.token = null;
  if (screen) route();
}

function route() {
  const matchId = addressed().get("match") || undefined;
  if (session.token && screen && screen.matchId === matchId) return screen.followAddress();
  leaving?.abort();
  leaving = new AbortController();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (session.token) {
    screen = matchId ? new MatchScreen(matchId, leaving.signal) : new MatchesScreen(leaving.signal);
    if (matchId) countCalls(matchId, leaving.signal);
    refill(main, screen.root);
  } else {
    screen = null;
    drawSignIn();
  }
  drawBar();
}

setLanguage(localStorage.getItem("language") ?? navigator.language);
document.body.append(bar, main);
addEventListener("hashchange", route);
addEventListener("signed-out", signOut);
route();

// The console's frame: who is signed in, the top bar, and the screen that the address asks for.
import { call, session } from "../api.js";
import { deliver, keepPolling } from "../connection.js";
import { closeDialogs, el, refill } from "../dom.js";
import { labelled, language, languageButton, setLanguage, t } from "../language.js";
import { betweenTaps } from "../taps.js";
import { addressed } from "../viewer.js";
import { emptyOutbox, outbox } from "./outbox.js";
import { screenAt } from "./screens.js";
import { SignInScreen } from "./sign_in.js";
import { drawTrouble } from "./trouble.js";

const bar = el("header.bar");
const main = el("main", { tabindex: -1 });
let screen, shown, leaving;
let openCalls = 0;

const drawTournamentsLink = ({ tournamentId }) =>
  el("a.to-tournaments", { href: tournamentId ? `#tournament=${tournamentId}` : "#tournaments", "data-key": "tournaments" }, tournamentId ? t("Tournament", "大会") : t("Tournaments", "大会一覧"));

function drawBar() {
  const changed = () => {
    localStorage.setItem("language", language);
    drawBar();
    screen?.draw();
  };
  refill(
    bar,
    el("a.brand", { href: "#", "data-key": "home" }, shown?.name ? t("‹ Matches", "‹ 対戦一覧") : "Adjudicator"),
    session.caller && drawTournamentsLink(session.caller),
    openCalls > 0 && el("a.asked", { href: "#", "data-key": "calls" }, labelled(shown.name === "match" ? t("Other calls", "他の呼び出し") : t("Calls", "呼び出し"), openCalls)),
    el("span.match-id", shown?.name === "match" && shown.value),
    languageButton(changed),
    session.caller && el("button", { onclick: () => signOut(), "data-key": "sign-out" }, t("Sign out", "サインアウト")),
  );
}

const drawBarSoon = betweenTaps(drawBar);

function countCalls(signal) {
  async function count(ask) {
    const { matches = [] } = await ask("JudgingService/ListMatches", { openCall: true });
    const others = matches.filter(({ match }) => match.id !== shown.value).length;
    if (others === openCalls) return;
    openCalls = others;
    drawBarSoon();
  }
  keepPolling(count, signal);
}

/** `place` is as `screenAt` gives it, and `make(signal)` makes the screen. */
function show(place, make) {
  leaving?.abort();
  leaving = new AbortController();
  const isFirst = !screen;
  [shown, openCalls] = [place, 0];
  screen = make(leaving.signal);
  refill(main, screen.root);
  // A keyboard starts from the top of the new screen.
  if (!isFirst) main.focus({ preventScroll: true });
  screen.draw();
  drawBar();
  if (place?.name) countCalls(leaving.signal);
}

function route() {
  if (!session.caller) return;
  // A card that one viewpoint opened must not stay up for the next.
  closeDialogs();
  const place = screenAt(addressed());
  if (shown?.Screen === place.Screen && shown.value === place.value) screen.followAddress?.();
  else show(place, (signal) => new place.Screen(place.value, signal));
}

/** Resolves to the error, if the token isn't taken. */
async function signIn(ask = call) {
  try {
    session.caller = await ask("JudgingService/GetCaller", {});
  } catch (error) {
    session.token = null;
    return error;
  }
  route();
}

function signOut(error) {
  const unsent = [...document.querySelectorAll("dialog textarea")].map(({ value }) => value).filter(Boolean);
  session.token = session.caller = null;
  emptyOutbox();
  closeDialogs();
  show(null, () => new SignInScreen(signIn, error, unsent));
}

async function resume() {
  drawBar();
  const patiently = (method, request) => deliver(method, request, null, (error) => refill(main, drawTrouble(error)));
  const error = session.token ? await signIn(patiently) : null;
  if (!session.caller) signOut(error);
}

setLanguage(localStorage.getItem("language") ?? navigator.language);
document.body.append(bar, el("aside", outbox), main);
addEventListener("hashchange", route);
addEventListener("signed-out", ({ detail }) => session.caller && signOut(detail));
resume();

// Clocks that run by the server's time.
import { serverNow } from "../api.js";
import { el } from "../dom.js";
import { micros, minutes, t } from "../language.js";

const SECOND = 1e6;
const LOW = 10 * SECOND;
const readers = new WeakMap();

/** `left(now)` gives the microseconds to show. */
export function drawClock(label, left) {
  const digits = el("b");
  readers.set(digits, left);
  return el("span.clock", { role: "timer" }, label && `${label} `, digits);
}

export const countdown = (label, end) => drawClock(label, (now) => end - now);

export function tickClocks() {
  const now = serverNow();
  for (const digits of document.querySelectorAll(".clock b")) {
    const left = readers.get(digits)(now);
    // Rounded up, so that 0:00 means that the time is gone.
    const text = minutes(left + SECOND - 1);
    if (digits.textContent !== text) digits.textContent = text;
    digits.parentNode.classList.toggle("low", left < LOW);
  }
}

/** The pending decision's time and the seat's bank, as far as the match has them. */
export function seatClocks({ clock = {}, deadline, decision }, seat) {
  const asked = decision?.seat === seat;
  const bank = Number(clock.banks?.[seat] ?? 0);
  const all = (now) => (deadline ? micros(deadline) - now : Number(clock.decisionLeft ?? 0) + bank);
  return [
    asked && "decisionLeft" in clock && drawClock("", (now) => all(now) - bank),
    bank > 0 && drawClock(t("bank", "持ち時間"), (now) => (asked ? Math.min(bank, all(now)) : bank)),
  ];
}

export function roundClock({ clock = {} }, label = t("round", "ラウンド")) {
  const used = (now) => (clock.running ? Math.max(0, now - clock.since) : 0);
  return "roundLeft" in clock && drawClock(label, (now) => clock.roundLeft - used(now));
}

/** Of a TournamentView's `roundClock`. */
export const largeClock = (clock) => clock && roundClock({ clock }, clock.running ? t("Time left", "残り時間") : t("Clock stopped", "時計は停止中"));

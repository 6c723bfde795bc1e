// Both languages stand side by side where they are used: t("Pass", "パス").
import { el } from "./dom.js";

export let language = "en";

export function setLanguage(wanted) {
  language = document.documentElement.lang = wanted.startsWith("ja") ? "ja" : "en";
}

export const t = (en, ja) => (language === "ja" ? ja : en);

/** A Text from the API, or a Rule. */
export const local = (text) => text?.[language] || text?.en || text?.ja || "";

export const labelled = (label, words) => t(`${label}: ${words}`, `${label}:${words}`);

export function placeWords({ event, round, table } = {}) {
  const parts = [event, round && t(`Round\u00a0${round}`, `ラウンド${round}`), table && t(`Table\u00a0${table}`, `テーブル${table}`)];
  return parts.filter(Boolean).join(" · ");
}

export const closeLabel = () => t("Close", "閉じる");

export function languageButton(changed) {
  const other = t("ja", "en");
  const onclick = () => {
    setLanguage(other);
    changed();
  };
  return el("button", { onclick, lang: other, "data-key": "language" }, t("日本語", "English"));
}

/** A Timestamp in microseconds, which a Date can't hold. */
export function micros(timestamp) {
  const [, whole, fraction = ""] = timestamp.match(/^(.*?)(?:\.(\d+))?Z$/);
  return Date.parse(`${whole}Z`) * 1000 + Number(fraction.padEnd(6, "0").slice(0, 6));
}

export const timeOfDay = (time) => new Date(time / 1000).toLocaleTimeString("en-GB");

/** In the reader's time zone, which it states. */
export const moment = (time) =>
  new Date(time / 1000).toLocaleString(t("en-GB", "ja"), {
    ...{ year: "numeric", month: "short", day: "numeric", timeZoneName: "short" },
    ...{ hour: "2-digit", minute: "2-digit", second: "2-digit", fractionalSecondDigits: 3 },
  });

// A move that is late by under a millisecond must not read as 0.000 s late.
export const seconds = (span) => (span / 1e6).toFixed(span > 0 && span < 1000 ? 6 : 3);

export function minutes(span) {
  const whole = Math.max(0, Math.floor(span / 1e6));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

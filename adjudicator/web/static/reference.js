// The rule or the card behind something, in a dialog.
import { el, openDialog } from "./dom.js";
import { closeLabel, local, t } from "./language.js";
import { markWords, shownMarks } from "./words.js";

export const ruleButton = (book, id) =>
  id && el("button.cite", { onclick: () => showRule(book, id) }, id);

export const cardButton = (log, kind) =>
  kind && el("button.cite.of-card", { onclick: () => showCard(log, { kind }) }, log.book.cardName(kind));

function showRule(book, id) {
  const rule = book.rules.get(id);
  const source =
    rule?.source === "text"
      ? t("From the published rules", "公式ルールに基づく")
      : t("Our ruling, where the published rules are silent", "公式ルールに定めのない点についての裁定");
  openDialog(id, closeLabel(), rule && [el("p", local(rule)), el("p.dim", source, rule.clause && ` (${rule.clause})`)]);
}

export function showCard(log, card) {
  const { book } = log;
  const { text, numbers = [], attributes = {} } = book.cards.get(card.kind) ?? {};
  const plain = (value) => [value].flat().every((item) => typeof item !== "object");
  const printed = Object.entries(attributes).filter(([, value]) => plain(value)).sort();
  const words = (value) => [value].flat().map((item) => book.word(String(item))).join(", ");
  const label = (key) => local(book.marks.get(key)?.label) || book.word(key);
  openDialog(
    card.kind ? book.cardName(card.kind) : t("A face-down card", "裏向きのカード"),
    closeLabel(),
    local(text) && el("p", local(text)),
    el("dl", printed.map(([key, value]) => [el("dt", label(key)), el("dd", words(value))])),
    el("ul", shownMarks(book, card).map(({ id }) => el("li", markWords(log, id, card.marks[id])))),
    el("p.dim", [...numbers, card.handle].filter(Boolean).join(" · ")),
  );
}

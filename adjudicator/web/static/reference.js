// The rule or the card behind something, in a dialog.
import { el, openDialog } from "./dom.js";
import { closeLabel, local, t } from "./language.js";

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

/** `marks` are the server's words for those of a card on the table. */
export function showCard({ book }, card, marks = []) {
  const { text, numbers = [] } = book.cards.get(card.kind) ?? {};
  const { printed = [], reminders = [] } = book.cardWording.get(card.kind) ?? {};
  return openDialog(
    card.kind ? book.cardName(card.kind) : t("A face-down card", "裏向きのカード"),
    closeLabel(),
    el("p", printed.map(local).join(" · ")),
    local(text) && el("p", local(text)),
    reminders.map((reminder) => el("p.dim", local(reminder))),
    el("ul", marks.map((mark) => el("li", local(mark.text)))),
    el("p.dim", [...numbers, book.viewpoint === "judge" && card.handle].filter(Boolean).join(" · ")),
  );
}

// The small parts that the player's screens have in common.
import { closeDialogs, el, openDialog, refill } from "../dom.js";
import { closeLabel, local, t } from "../language.js";
import { settle } from "../taps.js";

export { closeDialogs };
export { redraw } from "../redraw.js";

export const button = (style, label, onclick, more) => el(`button${style}`, { onclick, "data-key": label, ...more }, label);

/** Makes a dialog close on a tap beside it, and ignore the second half of the tap that opened it. */
export function asSheet(dialog) {
  dialog.addEventListener("click", ({ target, clientX, clientY }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  });
  return settle(dialog);
}

export const openSheet = (title, ...content) => asSheet(openDialog(title, closeLabel(), ...content));

export function askFirst(title, question, label, act) {
  const done = () => {
    closeDialogs();
    act();
  };
  const cancel = button("", t("Cancel", "やめる"), () => dialog.close());
  const dialog = openSheet(title, el("p", question), el("div.answers", cancel, button(".danger", label, done)));
}

export function drawRule(book, id) {
  const rule = book.rules.get(id);
  if (!rule) return null;
  const name = rule.source === "text" ? t("Rule", "ルール") : t("Ruling", "裁定");
  return el("p.rule", el("b", name, rule.clause && ` ${rule.clause}`), " ", local(rule));
}

export const ruleLink = (book, id) =>
  book.rules.has(id) &&
  el("button.why", { onclick: () => openSheet(t("Why", "理由"), drawRule(book, id)), "aria-label": t("Show the rule", "ルールを表示") }, "?");

/** The server's own words, if it has any for people, and otherwise what the code means here. */
export const errorWords = ({ code, reason, message }) =>
  (reason && code !== "unauthenticated" && message) || wordsOfCode(code);

const wordsOfCode = (code) =>
  ({
    unauthenticated: t(
      "This link doesn't work. It may be cut short, or have been replaced. Ask the organiser for your link.",
      "このリンクは使えません。途中で切れているか、再発行された可能性があります。主催者にリンクを確認してください。",
    ),
    not_found: t("This server doesn't have that. Ask the organiser.", "このサーバーには見つかりません。主催者に確認してください。"),
    permission_denied: t("Your link doesn't allow that now.", "このリンクでは今はその操作はできません。"),
    failed_precondition: t("That can't be done now. Things may have moved on.", "今はその操作はできません。状況が変わった可能性があります。"),
    invalid_argument: t("The server couldn't accept that.", "サーバーはその内容を受け付けられませんでした。"),
    resource_exhausted: t("That is over the server's limit.", "サーバーの上限を超えています。"),
    unavailable: t("The server can't be reached. Try again.", "サーバーに接続できません。もう一度お試しください。"),
  })[code] ?? t("Something went wrong. Reload the page, or ask a judge.", "問題が起きました。ページを再読み込みするか、ジャッジに相談してください。");

/** A button for slow work, which says so while it runs, and why if it fails. */
export function workButton(label, work, attributes) {
  async function onclick() {
    if (node.ariaBusy) return;
    node.ariaBusy = "true";
    try {
      await work((progress) => refill(node, `${label} ${progress}`));
    } catch (error) {
      openSheet(label, el("p.error", errorWords(error)));
    }
    node.ariaBusy = null;
    refill(node, label);
  }
  const node = button("", label, onclick, attributes);
  return node;
}

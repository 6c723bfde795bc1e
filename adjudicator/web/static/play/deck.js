// Bringing a deck, with its problems by line, and reading one.
import { deliver } from "../connection.js";
import { el, field } from "../dom.js";
import { language, local, t } from "../language.js";
import { showCard } from "../reference.js";
import { asSheet, button, errorWords, redraw } from "./parts.js";

const MAX_BYTES = 128 * 1024;
const MAX_PROBLEMS = 50;
// In milliseconds.
const TYPING_PAUSE = 400;

const sizeOf = (deck) => deck?.sections?.reduce((sum, { cards = [] }) => sum + cards.length, 0) ?? 0;

export function drawDeck({ deckSections }, book, { sections = [] }) {
  const drawCard = (kind, cards) => {
    const { name, english } = book.cards.get(kind);
    const onclick = () => asSheet(showCard({ book }, { kind }));
    return el("li", el("button", { onclick }, el("b", cards.filter((each) => each === kind).length), (language === "en" && english) || name));
  };
  return sections.map(
    ({ id, cards }) =>
      cards && [
        el("p.dim", `${local(deckSections.find((each) => each.id === id).label)} (${cards.length})`),
        el("ul.deck", [...new Set(cards)].map((kind) => drawCard(kind, cards))),
      ],
  );
}

export class DeckForm {
  root = el("div.deck-form");
  shipped = [];
  /** What the server said of the list, as CheckDeck's reply or as `{error}`. */
  verdict = null;

  /** `format` has the rulebook's name and the card limits. `bring(deck)` gives any problems. */
  constructor(format, label, bring) {
    Object.assign(this, { format, label, bring });
    this.storageKey = `deck ${format.rulebook.split("@")[0]}`;
    const attributes = { rows: 8, wrap: "off", spellcheck: "false", autocapitalize: "off", "data-key": "list" };
    this.list = el("textarea", { ...attributes, oninput: () => this.#edited(TYPING_PAUSE) });
    this.list.value = localStorage.getItem(this.storageKey) ?? "";
    this.decks = el("div.shipped");
    this.findings = el("div.findings", { role: "status" });
    this.submit = el("div.answers");
    deliver("RulebooksService/ListShippedDecks", { rulebook: format.rulebook }).then(({ decks = [] }) => {
      this.shipped = decks;
      this.draw();
    });
    this.#edited(0);
  }

  draw() {
    const { list, verdict, busy } = this;
    const chosen = this.shipped.find(({ text }) => text.replace(/\r\n?/g, "\n") === list.value)?.name;
    // The verdict comes last, or its arrival would move the button from under a finger.
    redraw(this.root, 0, () => [this.decks, field(t("Your deck list: paste or type it here", "デッキリスト(貼り付けるか入力してください)"), list), this.submit, this.findings]);
    redraw(this.decks, [this.shipped.length, chosen], () => this.shipped.length > 0 && this.#drawShipped(chosen));
    redraw(this.findings, verdict, () => verdict && this.#drawVerdict(verdict));
    const disabled = busy || !list.value.trim();
    redraw(this.submit, disabled, () => button(".primary", this.label(), () => this.#bring(), { disabled }));
    return this.root;
  }

  #drawShipped(chosen) {
    const pick = ({ text }) => {
      this.list.value = text;
      this.#edited(0);
    };
    return [
      el("p.dim", t("Pick a ready-made deck", "用意されたデッキから選ぶ")),
      el("div.chips", this.shipped.map((deck) => button(".chip", deck.name, () => pick(deck), { "aria-pressed": String(deck.name === chosen) }))),
    ];
  }

  #edited(pause) {
    clearTimeout(this.waiting);
    this.checking?.abort();
    const { signal } = (this.checking = new AbortController());
    const text = this.list.value.toWellFormed();
    this.verdict = new Blob([text]).size > MAX_BYTES ? { tooLong: true } : null;
    if (!this.verdict) localStorage.setItem(this.storageKey, text);
    const check = async () => {
      const verdict = await deliver("RulebooksService/CheckDeck", { ...this.format, deck: { text } }, signal).catch((error) => ({ error }));
      if (signal.aborted) return;
      this.verdict = verdict;
      this.draw();
    };
    if (text.trim() && !this.verdict) this.waiting = setTimeout(check, pause);
    this.draw();
  }

  async #bring() {
    if (this.busy || this.verdict?.tooLong) return;
    this.busy = true;
    this.draw();
    try {
      const problems = await this.bring({ text: this.list.value.toWellFormed() });
      if (problems) this.verdict = { ...this.verdict, legal: false, problems };
    } catch (error) {
      this.verdict = { error };
    }
    this.busy = false;
    this.draw();
    if (!this.verdict?.legal) this.findings.querySelector("li, .error")?.scrollIntoView({ block: "nearest" });
  }

  #drawVerdict({ legal, deck, problems = [], ignored = [], error, tooLong }) {
    if (tooLong) return el("p.error", t("That is too long for a deck list. The limit is 128 KiB.", "デッキリストが長すぎます。上限は128 KiBです。"));
    if (error) return el("p.error", errorWords(error));
    const size = sizeOf(deck);
    const more = problems.length - MAX_PROBLEMS;
    return [
      legal && el("p.good", t(`✓ A legal deck of ${size} cards`, `✓ 使用できるデッキです(${size}枚)`)),
      el("ul.problems", problems.slice(0, MAX_PROBLEMS).map(({ lines = [], message }) => el("li", lines.slice(0, 5).map((line) => this.#drawLine(line)), local(message)))),
      more > 0 && el("p.dim", t(`And ${more} more.`, `ほか${more}件。`)),
      ignored.length > 0 &&
        el(
          "details.dim",
          el("summary", t(`Lines that are not cards: ${ignored.length}`, `カードとして読まなかった行:${ignored.length}`)),
          ignored.slice(0, MAX_PROBLEMS).map(({ line, text }) => el("p", this.#drawLine(line), text)),
        ),
    ];
  }

  /** A button that selects the line in the list. */
  #drawLine(number) {
    const { list } = this;
    const select = () => {
      const lines = list.value.split("\n");
      const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
      list.focus();
      list.setSelectionRange(start, start + lines[number - 1].length);
      list.scrollTop = (list.scrollHeight * (number - 0.5)) / lines.length - list.clientHeight / 2;
    };
    return el("button.line-number", { onclick: select }, t(`Line ${number}`, `${number}行目`));
  }
}

// Turns a view and its options into elements, with every name taken from the rulebook.

import { defaultFilling, fill, isMet } from "./moves.mjs";
import { findCard } from "./view.mjs";

export const LANGUAGE = navigator.language.startsWith("ja") ? "ja" : "en";
export const say = (text) => text?.[LANGUAGE];

const STATUSES = {
  STATUS_WAITING: { en: "Waiting for the other seat", ja: "相手の参加を待っています" },
  STATUS_PAUSED: { en: "Paused by a judge", ja: "ジャッジが中断しています" },
  STATUS_HELD: { en: "Held for a judge", ja: "ジャッジの判断を待っています" },
};
const WINNER = { en: "Winner", ja: "勝者" };
const BACK = { en: "face down", ja: "裏向き" };
const PICKED = { en: "Picked", ja: "選択済み" };

/** Strings become text nodes, so nothing from the server is ever read as markup. */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const byId = (definitions = []) => new Map(definitions.map((each) => [each.id, each]));

export class Drawing {
  constructor(rulebook, view) {
    this.view = view;
    this.terms = rulebook.terms ?? {};
    for (const part of ["cards", "zones", "values", "marks"]) this[part] = byId(rulebook[part]);
  }

  status() {
    const { status, decision, result } = this.view;
    if (status === "STATUS_FINISHED") return `${say(WINNER)}: ${result.winner ?? "-"}`;
    return say(STATUSES[status]) ?? `${decision.seat}: ${say(decision.prompt)}`;
  }

  /** A table row for each value, and for each zone that holds a card. */
  rows() {
    const { values = {}, zones } = this.view.table;
    const rows = [];
    const add = (id, definitions, text) => {
      const [, seat = "", kind] = id.match(/^(?:([ab])\.)?(.*)/);
      const { label, quiet } = definitions.get(kind);
      if (quiet) return;
      const heading = element("th", {}, `${seat} ${say(label)}`);
      rows.push(element("tr", {}, heading, element("td", {}, text)));
    };
    for (const id of Object.keys(values).sort()) add(id, this.values, this.#value(values[id]));
    for (const id of Object.keys(zones).sort()) {
      const { size, cards = [] } = zones[id];
      if (size) add(id, this.zones, `(${size}) ${cards.map((card) => this.#marked(card)).join(", ")}`);
    }
    return rows;
  }

  /** The option's button, and its slots, which start with the default filling. */
  option(option, answer) {
    const slots = option.slots ?? [];
    const fillings = Object.fromEntries(slots.map((s) => [s.name, defaultFilling(option, s)]));
    const button = element("button", { onclick: () => answer(fill(option, fillings)) }, say(option.label));
    const fieldsets = slots.map((slot) => this.#slot(slot, fillings[slot.name]));
    return element("div", { className: "option" }, button, ...fieldsets);
  }

  /** Changes `ids` in place. Picks keep the order in which they were made. */
  #slot({ name, candidates = [], labels = {}, minimum = 0, maximum, repeats, needs = [] }, ids) {
    const label = (id) => say(labels[id]) ?? this.#word(id);
    const picked = element("p", { className: "picked" });
    const adders = candidates.map((id) => element("button", { onclick: () => add(id) }, `+ ${label(id)}`));

    function add(id) {
      // A full slot drops its oldest pick, so that one click changes a single target.
      if (ids.push(id) > maximum) ids.shift();
      redraw();
    }
    function remove(index) {
      ids.splice(index, 1);
      redraw();
    }
    function redraw() {
      picked.replaceChildren(
        `${say(PICKED)}:`,
        ...ids.map((id, i) => element("button", { onclick: () => remove(i) }, `${label(id)} ×`)),
        ...needs.filter((need) => !isMet(need, ids)).map((need) => ` ⚠ ${say(need.label)}`),
      );
      adders.forEach((adder, i) => (adder.disabled = !repeats && ids.includes(candidates[i])));
    }

    redraw();
    const count = minimum === maximum ? minimum : `${minimum}–${maximum}`;
    const legend = element("legend", {}, `${this.#word(name)} (${count})`);
    return element("fieldset", {}, legend, picked, ...adders);
  }

  #name({ kind, handle }) {
    const card = this.cards.get(kind);
    const name = card ? (LANGUAGE === "en" && card.english) || card.name : say(BACK);
    // The handle tells two copies apart.
    return `${name} #${handle}`;
  }

  #marked(card) {
    const marks = Object.entries(card.marks ?? {}).flatMap(([id, value]) => {
      const { label, quiet } = this.marks.get(id);
      return quiet ? [] : [`${say(label)} ${this.#value(value)}`];
    });
    return this.#name(card) + (marks.length ? ` [${marks.join(", ")}]` : "");
  }

  #value({ number, word, flag, list }) {
    if (list) return (list.items ?? []).map((item) => this.#value(item)).join(", ");
    return word ? this.#word(word) : String(number ?? (flag ? "✓" : "-"));
  }

  #word(word) {
    const card = findCard(this.view.table, word);
    return card ? this.#name(card) : (say(this.terms[word]) ?? word);
  }
}

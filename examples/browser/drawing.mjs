// Turns a view and its options into elements, with every sentence taken from the server.

import { defaultFilling, fill, isMet } from "./moves.mjs";

export const LANGUAGE = navigator.language.startsWith("ja") ? "ja" : "en";
export const say = (text) => text?.[LANGUAGE];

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
  #cards = {};
  #values = {};

  constructor({ rulebook, cardWording }, view) {
    Object.assign(this, { view, cardWording });
    for (const part of ["zones", "values"]) this[part] = byId(rulebook[part]);
  }

  /** An update without the whole table has words only for the cards and values that changed. */
  learn({ wording, table }) {
    this.wording = wording;
    this.#cards = { ...(!table && this.#cards), ...wording.cards };
    this.#values = { ...(!table && this.#values), ...wording.values };
  }

  status() {
    return say(this.view.status === "STATUS_RUNNING" ? this.wording.waiting : this.wording.state);
  }

  /** What the latest step did. */
  account() {
    const { heading, lines = [] } = this.wording;
    return [heading, ...lines.map(({ text }) => text)].filter(Boolean).map((text) => element("li", {}, say(text)));
  }

  /** A table row for each value, and for each zone that holds a card. */
  rows() {
    const { values = {}, zones } = this.view.table;
    const rows = [];
    const add = (id, definitions, text) => {
      const [, seat = "", kind] = id.match(/^(?:([a-f])\.)?(.*)/);
      const { label, quiet } = definitions.get(kind);
      if (quiet) return;
      const heading = element("th", {}, `${seat} ${say(label)}`);
      rows.push(element("tr", {}, heading, element("td", {}, text)));
    };
    for (const id of Object.keys(values).sort()) add(id, this.values, say(this.#values[id]));
    for (const id of Object.keys(zones).sort()) {
      const { size, cards = [] } = zones[id];
      if (size) add(id, this.zones, `(${size}) ${cards.map((card) => this.#marked(card)).join(", ")}`);
    }
    return rows;
  }

  /** The option's button, and its slots, which start with the default filling. */
  option(option, place, answer) {
    const words = this.wording.options[place];
    const slots = option.slots ?? [];
    const fillings = Object.fromEntries(slots.map((s) => [s.name, defaultFilling(option, s)]));
    const button = element("button", { onclick: () => answer(fill(option, fillings)) }, say(words.label));
    const fieldsets = slots.map((slot, i) => this.#slot(slot, words.slots[i], fillings[slot.name]));
    return element("div", { className: "option" }, button, ...fieldsets);
  }

  /** Changes `ids` in place. Picks keep the order in which they were made. */
  #slot({ candidates = [], maximum, repeats, needs = [] }, words, ids) {
    const label = (id) => say(words.candidates[candidates.indexOf(id)]);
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
    const legend = element("legend", {}, `${say(words.name)} (${say(words.conditions)})`);
    return element("fieldset", {}, legend, picked, ...adders);
  }

  #marked({ kind, handle }) {
    const marks = this.#cards[handle]?.marks?.map(({ text }) => say(text)) ?? [];
    return say(this.cardWording[kind]?.name ?? BACK) + (marks.length ? ` (${marks.join(", ")})` : "");
  }
}

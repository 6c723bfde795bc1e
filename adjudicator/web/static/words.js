// Moves, marks and changes in words, as cli/words/table.py has them.
import { outWords, resultWords } from "./happenings.js";
import { fillHoles, local, t } from "./language.js";

export const labelled = (label, words) => t(`${label}: ${words}`, `${label}:${words}`);

function pickWords(log, pick = "") {
  const { book, kinds } = log;
  if (/^c\d+\s*>\s*c\d+$/.test(pick)) {
    return pick.split(">").map((half) => pickWords(log, half.trim())).join(" → ");
  }
  if (kinds.has(pick)) return book.cardName(kinds.get(pick));
  return book.cards.has(pick) && !book.terms.has(pick) ? book.cardName(pick) : book.word(pick);
}

/** `brief` is for the face of a card: it leaves out English names, and where an effect came from. */
export function valueWords(log, spec, value = {}, brief = false) {
  const { book, kinds } = log;
  if (value.list) {
    const isCard = ({ word }) => book.cards.has(word) && !book.terms.has(word);
    const words = (value.list.items ?? []).map((item) => {
      const parts = item.list?.items?.filter((part) => !(brief && isCard(part))) ?? [item];
      return parts.map((part) => valueWords(log, spec, part, brief)).join(" ");
    });
    return words.join(", ") || t("none", "なし");
  }
  if ("flag" in value) return value.flag ? t("yes", "はい") : t("no", "いいえ");
  if ("number" in value) return String(value.number);
  if (!value.word) return t("none", "なし");
  if (spec.type === "seat") return value.word;
  // With the handle, since two cards on the table may have one name.
  if (!kinds.has(value.word)) return pickWords(log, value.word);
  const kind = kinds.get(value.word);
  return `${brief ? book.cards.get(kind).name : book.cardName(kind)} ${value.word}`;
}

export function markWords(log, key, value) {
  const spec = log.book.marks.get(key);
  return value?.flag ? local(spec.label) : labelled(local(spec.label), valueWords(log, spec, value));
}

export const shownMarks = (book, { marks = {} }) =>
  [...book.marks.values()].filter(({ id, quiet }) => !quiet && marks[id]);

export function moveWords(log, { move, facts = [] }) {
  const spec = log.book.moves.get(move.kind);
  const label = spec ? local(spec.label) : move.kind === "concede" ? t("Concede", "投了") : (move.kind ?? "");
  const slots = new Map();
  for (const { slot = "", id } of move.picks ?? []) {
    slots.set(slot, [...(slots.get(slot) ?? []), pickWords(log, id)]);
  }
  // Other seats get no picks, but usually see the card arrive.
  const parts = { card: log.book.cardName(facts.find((fact) => fact.moved)?.moved.kind) };
  const details = [];
  for (const [slot, names] of slots) {
    if (label.includes(`{${slot}}`)) parts[slot] = names.join(", ");
    else details.push(labelled(log.book.term(slot), names.join(", ")));
  }
  return [fillHoles(label, parts), ...details].join("; ");
}

/** A line for each change, with its cause. Cards that go one way for one reason share a line. */
export function changeLines(log, facts = []) {
  const groups = [];
  let last;
  for (const fact of facts) {
    const { rule, source, moved, created } = fact;
    const way = (moved || created) && `${[rule, source, moved?.origin, moved?.zone, created?.zone]}`;
    if (way && way === last) groups.at(-1).push(fact);
    else groups.push([fact]);
    last = way;
  }
  return groups
    .map((group) => ({ words: changeWords(log, group), rule: group[0].rule, source: group[0].source }))
    .filter(({ words, rule }) => words && rule !== "match.position");
}

function cardsWords(book, kinds) {
  if (kinds.length > 12 || (kinds.length > 1 && !kinds.some(Boolean))) {
    return t(`${kinds.length} cards`, `カード${kinds.length}枚`);
  }
  return kinds.map((kind) => book.cardName(kind)).join(", ");
}

function changeWords(log, facts) {
  const { book } = log;
  const { created, moved, revealed, set, shuffled, lotDrawn, announced, wentOut, ended } = facts[0];
  if (created) {
    const cards = cardsWords(book, facts.map((fact) => fact.created.card?.kind));
    return `${cards} → ${book.zoneName(created.zone)}`;
  }
  if (moved) {
    const cards = cardsWords(book, facts.map((fact) => fact.moved.kind));
    return labelled(cards, `${book.zoneName(moved.origin)} → ${book.zoneName(moved.zone)}`);
  }
  if (revealed) {
    const shown = revealed.card?.kind;
    const card = book.cardName(shown ?? log.kinds.get(revealed.handle));
    const zone = book.zoneName(revealed.zone);
    if (shown) return t(`${card} is shown in ${zone}`, `${zone}の${card}を見せる`);
    return t(`${card} is hidden again`, `${card}を伏せる`);
  }
  if (set) return setWords(log, set);
  if (shuffled) {
    const zone = book.zoneName(shuffled.zone);
    return t(`${zone} is shuffled`, `${zone}をシャッフル`);
  }
  if (lotDrawn) {
    const result = (lotDrawn.result ?? 0) + 1;
    return t(`lot: ${result} of ${lotDrawn.sides}`, `抽選:${lotDrawn.sides}本中の${result}`);
  }
  if (announced) {
    const { topic, seat = "", kind, number = 0 } = announced;
    const words = book.term(topic);
    const filled = fillHoles(words, { seat, card: book.cardName(kind), number });
    return kind && !words.includes("{") ? labelled(book.cardName(kind), filled) : filled;
  }
  if (wentOut) return outWords(wentOut);
  return ended ? resultWords(ended) : "";
}

function setWords(log, { handle, key, value }) {
  const { book } = log;
  const spec = handle ? book.marks.get(key) : book.value(key);
  if (spec.quiet) return "";
  const shown = value ?? (spec.type === "flag" ? { flag: false } : {});
  if (handle) return `${book.cardName(log.kinds.get(handle))} — ${markWords(log, key, shown)}`;
  return labelled(book.valueName(key), valueWords(log, spec, shown));
}

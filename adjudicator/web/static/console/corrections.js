// The form for a correction: any number of changes, each built from the rulebook's own names.
import { choice, el, field, refill } from "../dom.js";
import { local, t } from "../language.js";

export function correctionForm({ log }) {
  const changes = new Map();
  const list = el("div");
  const edited = () => list.dispatchEvent(new Event("input", { bubbles: true }));
  const add = () => {
    const change = changeForm(log);
    const remove = () => {
      changes.delete(row);
      row.remove();
      edited();
    };
    const row = el("div.change", change.fields, changes.size > 0 && el("button", { onclick: remove }, t("Remove", "削除")));
    changes.set(row, change);
    list.append(row);
    edited();
  };
  add();
  return {
    fields: [list, el("button", { onclick: add }, t("Add a change", "変更を追加"))],
    read: () => ({ changes: [...changes.values()].map((change) => change.read()) }),
  };
}

/** A select, followed by the form that `formFor` gives for its value. */
function branch(label, options, formFor) {
  const rest = el("span.rest");
  let form;
  const onchange = () => refill(rest, (form = formFor(select.value)).fields);
  const select = choice(options, { onchange });
  onchange();
  return { fields: [field(label, select), rest], read: () => form.read() };
}

function changeForm(log) {
  const { book } = log;
  const marks = [...book.marks.values()].map(({ id, label }) => [id, local(label)]);
  const values = book.valueKeys.map((key) => [key, book.valueName(key)]);
  const forms = {
    move: () => withCard(log, moveForm(book)),
    mark: () => withCard(log, branch(t("Mark", "状態"), marks, (key) => valueForm(log, key, book.marks.get(key), true))),
    value: () => branch(t("Value", "値"), values, (key) => valueForm(log, key, book.value(key))),
  };
  const kinds = [
    ["move", t("Move a card", "カードを移動")],
    ["value", t("Set a value", "値を変更")],
    marks.length > 0 && ["mark", t("Mark a card", "カードの状態を変更")],
  ];
  return branch(t("Change", "変更"), kinds.filter(Boolean), (kind) => forms[kind]());
}

function cardChoice({ book, latest }, attributes) {
  const groups = book.zoneKeys.map((key) => {
    const { cards } = latest.table.zones[key];
    const options = cards.map(({ handle, kind }) => el("option", { value: handle }, `${book.cardName(kind)} ${handle}`));
    return cards.length > 0 && el("optgroup", { label: book.zoneName(key) }, options);
  });
  return el("select", attributes, el("option"), groups);
}

function withCard(log, form) {
  const card = cardChoice(log, { required: true });
  return { fields: [field(t("Card", "カード"), card), form.fields], read: () => ({ card: card.value, ...form.read() }) };
}

function moveForm(book) {
  const zone = choice(book.zoneKeys.map((key) => [key, book.zoneName(key)]));
  const place = el("input", { type: "number", min: 1, placeholder: t("last", "最後") });
  return {
    fields: [field(t("To", "移動先"), zone), field(t("Place (1 is the top)", "位置(1が一番上)"), place)],
    read: () => ({ zone: zone.value, index: place.value ? place.valueAsNumber - 1 : undefined }),
  };
}

/** A mark is removed by leaving it empty. A value of the table can't be. */
function valueForm(log, key, { type, choices, minimum }, isMark) {
  const words = (options) => [choice(isMark ? [...options, ["", t("none", "なし")]] : options), (word) => ({ word })];
  const item = (word) => (/^-?\d+$/.test(word) ? { number: Number(word) } : { word });
  const controls = {
    number: () => [el("input", { type: "number", min: minimum }), (text) => ({ number: Number(text) })],
    flag: () => [choice([["yes", t("yes", "はい")], [isMark ? "" : "no", t("no", "いいえ")]]), (word) => ({ flag: word === "yes" })],
    seat: () => words(log.book.seats.map((seat) => [seat, seat])),
    card: () => [cardChoice(log, {}), (word) => ({ word })],
    word: () => (choices ? words(choices.map((id) => [id, log.book.term(id)])) : [el("input"), (word) => ({ word })]),
    list: () => [el("input", { placeholder: "c1, c2" }), (text) => ({ list: { items: text.normalize("NFKC").split(/[,、]/).map((word) => word.trim()).filter(Boolean).map(item) } })],
  };
  const [control, parse] = controls[type]();
  const isEmptiable = !isMark && type === "list";
  control.required = !isMark && !isEmptiable;
  return {
    fields: field(t("New value", "新しい値"), control),
    read: () => ({ key, value: control.value || isEmptiable ? parse(control.value) : undefined }),
  };
}

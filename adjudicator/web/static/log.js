// Folds updates into the table at every step, as client/_view.py does. Steps share the zones
// that they don't change. JSON leaves out zeros and empty lists, hence the defaults.

export class Log {
  /** steps[n - 1] is step n: its update, table and words, and the refusals and looks that followed. */
  steps = [];

  constructor(book) {
    this.book = book;
  }

  get latest() {
    return this.steps.at(-1);
  }

  add(update) {
    const previous = this.latest;
    if (update.step <= this.steps.length) {
      previous.asides.push(update);
      return;
    }
    const before = previous?.table ?? this.book.emptyTable();
    const table = update.table ? wholeTable(update.table) : fold(before, update.facts ?? []);
    const words = wordsAfter(update, table, previous?.words);
    this.steps.push({ number: update.step, update, table, words, previous, asides: [] });
  }
}

/** The server's words for each card's marks, by handle, and for each value, by id. */
export function wordsAfter({ table: anew, wording: { cards, values } }, table, before) {
  if (anew || !before) return { cards: cards ?? {}, values: values ?? {} };
  const known = { ...before.cards, ...cards };
  const handles = Object.values(table.zones).flatMap((zone) => zone.cards.map(({ handle }) => handle));
  return {
    cards: cards ? Object.fromEntries(handles.filter((handle) => known[handle]).map((handle) => [handle, known[handle]])) : before.cards,
    values: values ? { ...before.values, ...values } : before.values,
  };
}

export function wholeTable({ zones = {}, values = {} }) {
  const filled = Object.entries(zones).map(([id, zone]) => [id, { size: 0, cards: [], ...zone }]);
  return { zones: Object.fromEntries(filled), values };
}

function fold(before, facts) {
  const table = { zones: { ...before.zones }, values: { ...before.values } };
  const own = (id) => (table.zones[id] = { ...table.zones[id], cards: [...table.zones[id].cards] });
  for (const { set, moved, created, revealed, shuffled } of facts) {
    if (set) {
      let values = table.values;
      if (set.handle) {
        const marked = (card) => card.handle === set.handle;
        const { cards } = own(Object.keys(table.zones).find((id) => table.zones[id].cards.some(marked)));
        const place = cards.findIndex(marked);
        values = { ...cards[place].marks };
        cards[place] = { ...cards[place], marks: values };
      }
      if (set.value) values[set.key] = set.value;
      else delete values[set.key];
    } else if (moved) {
      takeCard(own(moved.origin), moved.handle);
      if (moved.zone) putCard(own(moved.zone), moved.index, moved.card);
    } else if (created) {
      putCard(own(created.zone), created.index, created.card);
    } else if (revealed) {
      const zone = own(revealed.zone);
      putCard(zone, takeCard(zone, revealed.handle), revealed.card);
    } else if (shuffled) {
      const zone = own(shuffled.zone);
      zone.cards = (shuffled.handles ?? []).map((handle, place) => {
        const { kind, owner } = zone.cards[shuffled.order?.[place]] ?? {};
        return { handle, kind, owner };
      });
    }
  }
  return table;
}

function takeCard(zone, handle) {
  zone.size -= 1;
  const place = zone.cards.findIndex((card) => card.handle === handle);
  if (place >= 0) zone.cards.splice(place, 1);
  return Math.max(place, 0);
}

function putCard(zone, place, card) {
  zone.size += 1;
  if (card?.handle) zone.cards.splice(zone.complete ? (place ?? 0) : zone.cards.length, 0, card);
}

export const laysTableAnew = ({ act, proposal, proposalAnswer: answer, table }) => {
  const takenBack = answer?.accept && answer.kind === "PROPOSAL_KIND_TAKE_BACK" && !proposal;
  return Boolean(table && (act?.rewind || act?.correct || act?.releaseHold || takenBack));
};

/** The zones, cards and values of `after` to highlight. */
export function differences(book, before, after, anew) {
  // Laying the table anew gives every card a new handle, so cards go by their looks then.
  const steady = (values, specOf) =>
    Object.entries(values ?? {})
      .filter(([key]) => !specOf(key).quiet)
      .map((entry) => JSON.stringify(entry).replace(/"c\d+"/g, (handle) => (anew ? "" : handle)))
      .sort();
  const looks = (card) => `${anew ? "" : card.handle} ${card.kind} ${steady(card.marks, (key) => book.marks.get(key))}`;
  const changed = { zones: new Set(), cards: new Set(), values: new Set() };
  for (const [id, zone] of Object.entries(after.zones)) {
    const was = before.zones[id];
    const left = was.cards.map(looks);
    if (was.size !== zone.size || `${left}` !== `${zone.cards.map(looks)}`) changed.zones.add(id);
    for (const card of zone.cards) {
      const place = left.indexOf(looks(card));
      if (place < 0) changed.cards.add(card.handle);
      else left.splice(place, 1);
    }
  }
  for (const [key, value] of Object.entries(after.values)) {
    if (JSON.stringify(value) !== JSON.stringify(before.values[key])) changed.values.add(key);
  }
  return changed;
}

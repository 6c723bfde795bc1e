// Keeps a view up to date from updates. The Node client uses this too.
// As in protobuf's JSON, a field that has its default (0, "", false, []) may be absent.

export function applyUpdate(view, update) {
  for (const field of ["step", "status", "decision", "result", "clock", "deadline", "calling", "hold", "out", "proposal"]) {
    view[field] = update[field];
  }
  if (update.table) view.table = update.table;
  else for (const fact of update.facts ?? []) applyFact(view.table, fact);
}

/** The decision that this seat can answer now, if there is one. */
export function askedOf(seat, { status, decision }) {
  // One without options was already past when the server told of it.
  const open = status === "STATUS_RUNNING" && decision?.seat === seat && decision.options?.length;
  return open ? decision : undefined;
}

function findCard(table, handle) {
  const cards = Object.values(table.zones).flatMap((zone) => zone.cards ?? []);
  return cards.find((card) => card.handle === handle);
}

function applyFact(table, { created, moved, revealed, shuffled, set }) {
  const { zones } = table;
  if (created) {
    put(zones[created.zone], created.index, created.card);
  } else if (moved) {
    take(zones[moved.origin], moved.handle);
    if (moved.zone) put(zones[moved.zone], moved.index, moved.card);
  } else if (revealed) {
    put(zones[revealed.zone], take(zones[revealed.zone], revealed.handle), revealed.card);
  } else if (shuffled) {
    const before = zones[shuffled.zone].cards;
    zones[shuffled.zone].cards = (shuffled.handles ?? []).map((handle, place) => {
      const { kind, owner } = shuffled.order?.length ? before[shuffled.order[place]] : {};
      return { handle, kind, owner };
    });
  } else if (set) {
    const values = set.handle ? (findCard(table, set.handle).marks ??= {}) : (table.values ??= {});
    if (set.value) values[set.key] = set.value;
    else delete values[set.key];
  }
}

function take(zone, handle) {
  zone.size -= 1;
  const index = (zone.cards ?? []).findIndex((card) => card.handle === handle);
  if (index >= 0) zone.cards.splice(index, 1);
  return Math.max(index, 0);
}

function put(zone, index, card) {
  zone.size = (zone.size ?? 0) + 1;
  if (!card?.handle) return;
  zone.cards ??= [];
  zone.cards.splice(zone.complete ? (index ?? 0) : zone.cards.length, 0, card);
}

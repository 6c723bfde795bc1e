// Makes moves from what an option states, with no rules code. The Node client uses this too.

const TRIES = 8;
const below = (bound) => Math.floor(Math.random() * bound);

/** An option's default move, with some slots filled otherwise: fill(option, {target: ["c7"]}). */
export function fill({ defaultMove }, fillings) {
  const kept = (defaultMove.picks ?? []).filter((pick) => !Object.hasOwn(fillings, pick.slot));
  const chosen = Object.entries(fillings).flatMap(([slot, ids]) => ids.map((id) => ({ slot, id })));
  return { kind: defaultMove.kind, picks: [...kept, ...chosen] };
}

export function defaultFilling({ defaultMove }, slot) {
  return (defaultMove.picks ?? []).filter((pick) => pick.slot === slot.name).map((pick) => pick.id);
}

export function isMet(need, ids) {
  return ids.reduce((total, id) => total + (need.weights?.[id] ?? 0), 0) >= (need.atLeast ?? 0);
}

/** A random legal answer to a decision. It never concedes. */
export function randomMove({ options }) {
  const option = options[below(options.length)];
  const fillings = {};
  for (const slot of option.slots ?? []) {
    fillings[slot.name] = randomFilling(slot) ?? defaultFilling(option, slot);
  }
  return fill(option, fillings);
}

function randomFilling({ candidates = [], minimum = 0, maximum, repeats, needs = [] }) {
  for (let tries = 0; tries < TRIES; tries++) {
    const left = [...candidates];
    const ids = [];
    for (let count = minimum + below(maximum - minimum + 1); count && left.length; count--) {
      const index = below(left.length);
      ids.push(repeats ? left[index] : left.splice(index, 1)[0]);
    }
    if (needs.every((need) => isMet(need, ids))) return ids;
  }
  return undefined;
}

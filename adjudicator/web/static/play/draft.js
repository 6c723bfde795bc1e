// Turns a decision's options into choices, and a choice into a move, pick by pick. It draws nothing.

/** Joins two handles into one candidate, such as a blocker and what it blocks. */
export const PAIR = ">";

/**
 * Each choice has a `label`, the `card` on the table that it is about, if any, and `slots`. Its
 * `brief` label is enough once that card is known.
 * Options that differ only in a second card become one choice, whose first slot picks that card.
 */
export function choicesOf({ decision, wording }, book, isCard) {
  const groups = new Map();
  decision.options.forEach(({ label, defaultMove: { kind, picks = [] }, slots = [] }, at) => {
    const words = wording.options[at];
    const fixed = picks.filter((pick) => !slots.some(({ name }) => name === pick.slot));
    const [card, second] = fixed.filter(({ id }) => isCard(id));
    const filled = slots.map((slot, place) => ({
      ...{ minimum: 0, needs: [], candidates: [], ...slot },
      words: words.slots[place],
      usual: picks.filter((pick) => pick.slot === slot.name).map(({ id }) => id),
    }));
    const key = JSON.stringify(second ? [kind, second.slot, fixed.filter((pick) => pick !== second)] : at);
    const choice = { kind, fixed, card: card?.id, label: words.label, brief: label, slots: filled };
    groups.set(key, [...(groups.get(key) ?? []), { choice, second }]);
  });
  const choices = [...groups.values()].map((group) => {
    const [{ choice, second }] = group;
    if (group.length === 1) return choice;
    const slot = {
      ...{ minimum: 1, maximum: 1, needs: [], candidates: group.map((each) => each.second.id) },
      words: { name: book.terms.get(second.slot), candidates: group.map((each) => each.choice.label) },
      leadsTo: new Map(group.map((each) => [each.second.id, each.choice])),
    };
    return { ...choice, label: choice.brief, slots: [slot] };
  });
  const isClear = (choice) => choices.every((other) => other === choice || other.card !== choice.card || other.brief.en !== choice.brief.en);
  return choices.map((choice) => (choice.card && isClear(choice) ? choice : { ...choice, brief: choice.label }));
}

/** One slot, and what has been picked for it. */
class Part {
  constructor(slot) {
    const { candidates, minimum, maximum, repeats, ordered, automatic, usual } = slot;
    const count = candidates.length;
    this.slot = slot;
    this.isFixed = !count || (minimum === maximum && (count === 1 || (minimum === count && !repeats && !ordered)));
    this.picks = this.isFixed || automatic ? [...usual] : [];
  }

  total({ weights = {} }) {
    return this.picks.reduce((sum, id) => sum + (weights[id] ?? 0), 0);
  }

  get isDone() {
    const { minimum, needs } = this.slot;
    return this.picks.length >= minimum && needs.every((need) => this.total(need) >= (need.atLeast ?? 0));
  }

  /** A second tap takes a pick back. One too many takes the place of the oldest other pick. */
  toggle(id) {
    const { maximum, repeats, minimum } = this.slot;
    if (this.picks.includes(id) && !repeats) {
      if (maximum > 1 || !minimum) this.picks = this.picks.filter((each) => each !== id);
      return;
    }
    this.picks.push(id);
    if (this.picks.length > maximum) this.picks.splice(Math.max(this.picks.findIndex((each) => each !== id), 0), 1);
  }
}

export class Draft {
  /** The first card of a pair, while the second is being picked. */
  half = null;

  constructor(choice) {
    this.choice = choice;
    this.parts = choice.slots.map((slot) => new Part(slot));
    /** The part that is being filled. With none, there is nothing to decide. */
    this.part = this.open.find((part) => !part.isDone) ?? this.open[0];
  }

  /** The parts that can be filled in more than one way. */
  get open() {
    return this.parts.filter((part) => !part.isFixed);
  }

  get isDone() {
    return this.parts.every((part) => part.isDone);
  }

  get move() {
    return this.moveWith(this.part?.picks);
  }

  /** The move with these picks in the part that is being filled. */
  moveWith(picks, unfilled = () => []) {
    const [first] = this.parts;
    const { kind, fixed } = first?.slot.leadsTo?.get(first.picks[0]) ?? this.choice;
    const filled = (part) => (part === this.part ? picks : part.isDone ? part.picks : unfilled(part));
    const named = this.parts.filter(({ slot }) => slot.name);
    return { kind, picks: [...fixed, ...named.flatMap((part) => filled(part).map((id) => ({ slot: part.slot.name, id })))] };
  }

  /** The ids that a tap may pick now. A pair is picked a card at a time. */
  get pickable() {
    const halves = this.part.slot.candidates.map((id) => id.split(PAIR));
    if (!this.half) return new Set(halves.map(([first]) => first));
    return new Set([this.half, ...halves.filter(([first]) => first === this.half).map(([, second]) => second)]);
  }

  show(part) {
    [this.part, this.half] = [part, null];
  }

  pick(id) {
    const { part, half } = this;
    const { candidates, leadsTo, maximum } = part.slot;
    const whole = [`${half}${PAIR}${id}`, id].find((each) => candidates.includes(each));
    const pairs = candidates.filter((each) => each.startsWith(id + PAIR));
    const picked = whole ?? (pairs.length === 1 ? pairs[0] : null);
    this.half = picked || id === half ? null : id;
    if (!picked) return;
    part.toggle(picked);
    if (leadsTo) this.parts = [part, ...leadsTo.get(picked).slots.map((slot) => new Part(slot))];
    if (maximum === 1 && part.picks.length) this.part = this.open[this.open.indexOf(part) + 1] ?? part;
  }
}

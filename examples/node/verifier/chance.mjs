// A match's shuffles, lots and reshuffles.

import { H, byBytes } from "./hashes.mjs";
import { at, check, same } from "./messages.mjs";

const SEATS = ["a", "b"];

/** The function `below` for a key and a number. */
function randomNumbers(key, number) {
  let used = 0;
  return (n) => {
    check(n > 0, "shuffle_differs", "a lot has no sides");
    for (;;) {
      const word = H(key, number, Math.floor(used / 8)).readUInt32BE(4 * (used++ % 8));
      if (word < 2 ** 32 - (2 ** 32 % n)) return word % n;
    }
  };
}

export function shuffle(key, number, size) {
  const below = randomNumbers(key, number);
  const order = [...Array(size).keys()];
  for (let i = size - 1; i > 0; i--) {
    const j = below(i + 1);
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

const redrawKey = (key, { step }) => H("adjudicator.redraw.1", key, step);

function keyInForce(key, redraws, number) {
  const redraw = redraws.findLast((each) => !each.places.length && each.number <= number);
  return redraw ? redrawKey(key, redraw) : key;
}

export function redrawnShuffle(key, redraws, number, size) {
  const order = shuffle(keyInForce(key, redraws, number), number, size);
  for (const redraw of redraws.filter((each) => each.number === number)) {
    const places = redraw.places.filter((place) => place < size);
    const mixed = shuffle(redrawKey(key, redraw), number, places.length).map((i) => order[places[i]]);
    places.forEach((place, i) => (order[place] = mixed[i]));
  }
  return order;
}

/** Follows the counter and the zones' sizes through a log. */
class Chance {
  joins = new Map();
  sizes = new Map();
  counter = 0;
  counterAfterStep = [];
  redraws = [];
  boundaries = [];

  constructor(opening) {
    this.opening = opening;
  }

  follow(entry) {
    const facts = (entry.outcome?.facts ?? []).map((stored) => stored.fact);
    if (entry.join) {
      check(!this.joins.has(entry.seat), "late_join", "the seat joins again");
      this.joins.set(entry.seat, entry.join);
    }
    if (!this.key && this.joins.size === SEATS.length) {
      this.key = H("adjudicator.shuffle.1", this.opening.seed, ...SEATS.map((seat) => this.joins.get(seat).random));
    }
    if (this.key && !this.laidOut && facts.some((fact) => fact.created)) this.checkDecks(facts);
    this.reshuffles = 0;
    for (const fact of facts) this[fact.kind]?.(fact[fact.kind], entry);
    this.counterAfterStep[entry.step] = this.counter;
  }

  checkDecks(facts) {
    this.laidOut = true;
    for (const seat of SEATS) {
      const main = this.opening.decks[seat]?.deck?.sections.find((section) => section.id === "main");
      const pile = [];
      for (const { created } of facts) {
        if (created?.zone === `${seat}.deck`) pile.splice(created.index, 0, created.card.kind);
      }
      if (main && pile.length) check(same(pile, main.cards.toSorted(byBytes)), "outcome_differs", "a deck is laid out wrongly");
    }
  }

  resize(zone, change) {
    this.sizes.set(zone, (this.sizes.get(zone) ?? 0) + change);
  }

  count(number) {
    check(this.key, "shuffled_before_joins", "chance is used before both seats have joined");
    check(number === this.counter++, "shuffle_differs", "a shuffle or lot is out of turn");
  }

  // Each method below takes the kind of fact that it is named after.

  created({ zone }) {
    this.resize(zone, 1);
  }

  moved({ origin, zone }) {
    this.resize(origin, -1);
    this.resize(zone, 1);
  }

  boundary(_, { step }) {
    this.boundaries.push({ step, counter: this.counter, redraws: this.redraws });
  }

  shuffled({ zone, number, order }) {
    this.count(number);
    const expected = redrawnShuffle(this.key, this.redraws, number, this.sizes.get(zone) ?? 0);
    check(same(order, expected), "shuffle_differs", `shuffle ${number} is not the one that the key gives`);
  }

  lotDrawn({ number, sides, result }) {
    this.count(number);
    const expected = randomNumbers(keyInForce(this.key, this.redraws, number), number)(sides);
    check(result === expected, "shuffle_differs", `lot ${number} is not the one that the key gives`);
  }

  reshuffled({ number, handles, order }, { act, step }) {
    const expected = shuffle(H("adjudicator.reshuffle.1", this.key, step), this.reshuffles, handles.length);
    const right = act?.rewind?.reshuffle && number === this.reshuffles++ && same(order, expected);
    check(right, "reshuffle_differs", "the reshuffle is not the one that the key gives");
  }

  rewound({ shuffles, redraws }, { act, step }) {
    check(act?.rewind || act?.correct || act?.releaseHold, "rewind_without_act", "no act takes play back");
    const target = act.rewind?.step ?? step;
    const boundary = this.boundaries.findLast((each) => each.step <= target) ?? { counter: 0, redraws: [] };
    const expected = [...boundary.redraws];
    if (act.rewind?.reshuffle) {
      const end = this.counterAfterStep[target];
      // Which places nobody had seen is taken as the log states it.
      const partial = redraws.slice(expected.length, -1);
      const inRange = ({ number, places }) => places.length && boundary.counter <= number && number < end;
      expected.push(...partial.filter(inRange).map((each) => ({ ...each, step })), { step, number: end, places: [] });
    }
    check(shuffles === boundary.counter && same(redraws, expected), "wrong_shuffle_count", "the count or redraws are wrong");
    Object.assign(this, { counter: shuffles, redraws, sizes: new Map() });
  }
}

export function checkChance(opening, entries) {
  const chance = new Chance(opening);
  for (const entry of entries) at({ step: entry.step }, () => chance.follow(entry));
}

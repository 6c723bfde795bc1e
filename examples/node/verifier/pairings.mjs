// Swiss pairings and the cut's bracket.

import { H, byBytes } from "./hashes.mjs";
import { check, same } from "./messages.mjs";
import { history } from "./standings.mjs";

/** Up to this many players, every matching is tried. Above it, only exchanges between two tables. */
export const MOST_PLAYERS_SEARCHED = 20;

export function roundsFor(players) {
  let rounds = 0;
  while (2 ** rounds < players) rounds++;
  return rounds;
}

/** The weight of two ranks, the higher first, or undefined if they have no edge. The last rank + 1 is the bye. */
function weights(key, ranked) {
  const lowest = ranked.at(-1).points;
  const tables = BigInt(Math.ceil(ranked.length / 2));
  const spread = BigInt(ranked[0].points - lowest);
  const gap = tables * 2n ** 32n;
  const bye = (tables * spread ** 2n + 1n) * gap;
  const repeat = (spread + 1n) * bye;
  const reach = 4 * Math.max(...ranked.map(({ opponents }) => new Set(opponents).size)) + 2;
  return (high, low) => {
    const [player, other] = [ranked[high], ranked[low]];
    if (other && low - high > reach) return undefined;
    const repeated = other ? player.opponents.includes(other.id) : player.hadBye;
    const distance = other ? gap * BigInt(player.points - other.points) ** 2n : bye * BigInt(player.points - lowest);
    const lot = BigInt(H("adjudicator.pairing.1", key, player.id, other?.id ?? "").readUInt32BE());
    return 2n * tables * repeat - (BigInt(repeated) * repeat + distance + lot);
  };
}

/** The greatest weight of a matching that seats all these ranks, or undefined if none does. */
function greatestWeight(ranks, weight, known = new Map()) {
  if (!ranks.length) return 0n;
  const name = ranks.join();
  if (known.has(name)) return known.get(name);
  const [first, ...rest] = ranks;
  let best;
  for (const other of rest) {
    const edge = weight(first, other);
    const others = edge && greatestWeight(rest.filter((rank) => rank !== other), weight, known);
    if (others !== undefined && (best === undefined || edge + others > best)) best = edge + others;
  }
  known.set(name, best);
  return best;
}

export function checkSwiss(tables, active, earlierRounds, key) {
  const ranked = active
    .map((id) => ({ id, draw: H("adjudicator.pairing.1", key, id), ...history(id, earlierRounds) }))
    .sort((a, b) => b.points - a.points || byBytes(a.draw, b.draw));
  const rankOf = new Map(ranked.map(({ id }, rank) => [id, rank]));
  const bye = ranked.length;
  const pairs = tables.map(([one, other]) => [rankOf.get(one), rankOf.get(other) ?? bye]);
  const differs = (condition, message) => check(condition, "pairing_differs", message);
  differs(pairs.length === Math.ceil(ranked.length / 2), "there are too many byes");
  const ordered = pairs.toSorted((a, b) => (a[1] === bye) - (b[1] === bye) || a[0] - b[0]);
  differs(same(pairs, ordered) && pairs.every(([high, low]) => high < low), "the tables or seats are out of order");
  const weight = weights(key, ranked);
  differs(pairs.every((pair) => weight(...pair)), "two players at a table are too far apart");

  const checkHeaviest = (some) => {
    const total = some.reduce((sum, pair) => sum + weight(...pair), 0n);
    differs(total === greatestWeight(some.flat().sort((a, b) => a - b), weight), "another pairing weighs more");
  };
  if (ranked.length <= MOST_PLAYERS_SEARCHED) checkHeaviest(pairs);
  else pairs.forEach((pair, i) => pairs.slice(0, i).forEach((other) => checkHeaviest([other, pair])));
}

/** The tables of the cut's round `k`. */
export function bracket(seeded, k, isStillIn) {
  let list = [0];
  for (let pass = roundsFor(seeded.length); pass > 0; pass--) list = list.flatMap((s) => [s, 2 * list.length - 1 - s]);
  const tables = [];
  while (list.length) {
    const part = list.splice(0, 2 ** k).sort((a, b) => a - b);
    tables.push(part.map((s) => seeded[s]).filter(isStillIn));
  }
  return tables.filter((players) => players.length);
}

// Holds the second verifier to the test vectors of docs/record.md, and to faults that no sample has.

import assert from "node:assert/strict";
import { checkChance, redrawnShuffle } from "../../examples/node/verifier/chance.mjs";
import { H } from "../../examples/node/verifier/hashes.mjs";
import { checkSwiss } from "../../examples/node/verifier/pairings.mjs";

const redraws = [{ step: 9, number: 0, places: [2, 3, 5, 8] }];
assert.deepEqual(redrawnShuffle(H("adjudicator.shuffle.1", "seed", "a", "b"), redraws, 0, 10), [0, 2, 4, 8, 5, 3, 1, 9, 7, 6]);

function play(order, result) {
  const fact = (kind, content) => ({ fact: { kind, [kind]: content } });
  const cards = order.map(() => fact("created", { zone: "deck" }));
  const facts = [...cards, fact("shuffled", { zone: "deck", number: 0, order }), fact("lotDrawn", { number: 1, sides: 6, result })];
  checkChance({ seed: "seed", decks: {} }, [
    { step: 2, seat: "a", join: { random: "a" } },
    { step: 3, seat: "b", join: { random: "b" }, outcome: { facts } },
  ]);
}
const order = [0, 2, 7, 4, 5, 3, 1, 9, 8, 6];
play(order, 1);
assert.throws(() => play(order, 2), { reason: "shuffle_differs" });
assert.throws(() => play(order.toReversed(), 1), { reason: "shuffle_differs" });

const key = H("adjudicator.round.1", "t", 1, "seed", "p2", "x");
const pair = (tables) => checkSwiss(tables.split(", ").map((table) => table.split(" ")), ["p1", "p2", "p3", "p4", "p5"], [], key);
pair("p5 p3, p1 p2, p4");
assert.throws(() => pair("p5 p4, p1 p2, p3"), { message: "another pairing weighs more" });

// Plays like the Node bot, but holds its folded view against the server's as it goes.
// With --swap, the server is sent a move other than the one that the seat chose.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { randomMove } from "../../examples/browser/moves.mjs";
import { Connection } from "../../examples/node/connection.mjs";
import { Seat } from "../../examples/node/seat.mjs";

const [address, matchId, token, last] = process.argv.slice(2);
const swap = last === "--swap";

class Wire extends Connection {
  call(method, request) {
    return super.call(method, swap && request.move ? { ...request, move: { kind: "concede" } } : request);
  }
}

// Whether a default is written out makes no difference.
const isDefault = (value) => !value || (typeof value === "object" && !Object.keys(value).length);
const plain = (view) => JSON.parse(JSON.stringify(view), (_, value) => (isDefault(value) ? undefined : value));

const connection = new Wire(address, token);
const seat = await Seat.join(connection, matchId, { deck: last && !swap ? readFileSync(last) : undefined });
async function compare() {
  assert.deepEqual(plain(seat.view), plain((await connection.call("GetMatch", { matchId })).view));
}
for await (const decision of seat.decisions()) {
  if (decision.id % 4 === 0) await compare();
  await seat.submit(decision, randomMove(decision));
}
await compare();
connection.close();

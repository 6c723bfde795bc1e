// Plays a whole match of any game at random. Start your own player from this file.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { randomMove } from "../browser/moves.mjs";
import { Connection } from "./connection.mjs";
import { Seat } from "./seat.mjs";

const USAGE = "usage: node bot.mjs ADDRESS MATCH SEAT_TOKEN [DECK_FILE] [--key PEM] [--receipts FILE]";

let connection;
try {
  const options = { key: { type: "string" }, receipts: { type: "string" } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [address, matchId, token, deckFile] = positionals;
  if (!token) throw new Error(USAGE);

  connection = new Connection(address, token);
  const seat = await Seat.join(connection, matchId, {
    deck: deckFile && readFileSync(deckFile),
    publicKey: values.key && readFileSync(values.key),
    receipts: values.receipts,
  });
  for await (const decision of seat.decisions()) {
    // Choose here, from decision.options and seat.view.table.
    const refusal = await seat.submit(decision, randomMove(decision));
    // Even a legal move is refused when a judge or a clock came first.
    if (refusal) console.error(`Refused: ${refusal.message.en} [${refusal.rule}]`);
  }
  console.log("Winner:", seat.view.result.winner ?? "");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  connection?.close();
}

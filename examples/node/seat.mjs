// One seat in one match of any game.

import { randomBytes, randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { applyUpdate, askedOf } from "../browser/view.mjs";
import { checkReceipt, joinDigest, moveDigest, readPublicKeys, receiptLine } from "./receipts.mjs";

export class Seat {
  #connection;
  #updates;
  #keys;
  #keysPinned;
  #receipts;

  /**
   * Takes the token's seat, or takes it up again. `deck` is the bytes of a deck list, `publicKey`
   * those of the server's public-key.pem, and `receipts` a file to append receipts to.
   */
  static async join(connection, matchId, { deck, publicKey, receipts } = {}) {
    // The seed commitment must be in hand before the server sees this seat's random bytes.
    const found = await connection.call("GetMatch", { matchId });
    const seat = new Seat(connection, found, publicKey, receipts);
    if (!found.joined?.includes(found.seat)) await seat.#join(deck);
    return seat;
  }

  constructor(connection, { seat, match, view, publicKeys }, publicKey, receipts) {
    this.name = seat;
    this.match = match;
    this.view = view;
    this.#connection = connection;
    this.#updates = connection.watch(match.id, view.step);
    this.#keys = publicKey ? readPublicKeys(publicKey) : publicKeys;
    this.#keysPinned = Boolean(publicKey);
    this.#receipts = receipts;
    // Fail now, not after a move has been made.
    if (receipts) appendFileSync(receipts, "");
  }

  /** Each decision put to this seat, until the match ends. It waits through pauses and holds. */
  async *decisions() {
    while (this.view.status !== "STATUS_FINISHED") {
      const decision = askedOf(this.name, this.view);
      if (decision) yield decision;
      else await this.#readTo(this.view.step + 1);
    }
  }

  /** Answers a decision. Gives the refusal, or nothing if the move was accepted. */
  async submit(decision, move) {
    const request = this.#request({ decisionId: decision.id, move });
    const { receipt, refusal } = await this.#connection.call("SubmitMove", request);
    await this.#acknowledged(receipt, moveDigest(this.name, request));
    return refusal;
  }

  async #join(deck) {
    const request = this.#request({ random: randomBytes(32), deck: deck && { data: deck } });
    const { receipt, problems } = await this.#connection.call("JoinMatch", request);
    if (!receipt) throw new Error(problems.map((p) => `${p.message.en} [${p.rule}]`).join("\n"));
    await this.#acknowledged(receipt, joinDigest(this.name, request));
  }

  #request(fields) {
    return { matchId: this.match.id, idempotencyKey: randomUUID(), ...fields };
  }

  async #acknowledged(receipt, requestDigest) {
    // Before the check, since a bad receipt is evidence too.
    if (this.#receipts) appendFileSync(this.#receipts, receiptLine(receipt));
    if (!this.#keysPinned && !Object.hasOwn(this.#keys, receipt.keyId)) {
      // The server's key may have been rotated since the seat joined.
      this.#keys = (await this.#connection.call("GetMatch", { matchId: this.match.id })).publicKeys;
    }
    checkReceipt(receipt, this.match, requestDigest, this.#keys);
    // So that a decision that was answered, or had lapsed, is not yielded again.
    await this.#readTo(receipt.step);
  }

  async #readTo(step) {
    while (this.view.step < step) applyUpdate(this.view, (await this.#updates.next()).value);
  }
}

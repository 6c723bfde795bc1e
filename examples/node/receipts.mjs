// Checks receipts, as docs/record.md specifies them.

import { createHash, createPublicKey, verify } from "node:crypto";

/** Each part as a 4-byte length and its bytes. A number is its decimal digits. */
function frame(...parts) {
  return Buffer.concat(
    parts.flatMap((part) => {
      const bytes = Buffer.isBuffer(part) ? part : Buffer.from(String(part));
      const length = Buffer.alloc(4);
      length.writeUInt32BE(bytes.length);
      return [length, bytes];
    }),
  );
}

const sha256 = (bytes) => createHash("sha256").update(bytes).digest();

export function joinDigest(seat, { matchId, idempotencyKey, random, deck }) {
  const list = deck?.data.length ? [deck.data] : [];
  return sha256(frame("adjudicator.join.1", matchId, seat, idempotencyKey, random, ...list));
}

export function moveDigest(seat, { matchId, idempotencyKey, decisionId, move }) {
  const picks = (move.picks ?? []).flatMap((pick) => [pick.slot, pick.id]);
  const sender = [matchId, seat, idempotencyKey];
  return sha256(frame("adjudicator.move.1", ...sender, decisionId, move.kind, ...picks));
}

/** The raw keys in a public-key.pem, by key id, as GetMatch states them. */
export function readPublicKeys(pem) {
  const blocks = String(pem).match(/-----BEGIN PUBLIC KEY-----.*?-----END PUBLIC KEY-----/gs);
  if (!blocks) throw new Error("expected a public key in PEM, such as public-key.pem");
  const raw = blocks.map((b) => Buffer.from(createPublicKey(b).export({ format: "jwk" }).x, "base64url"));
  return Object.fromEntries(raw.map((key) => [sha256(key).toString("hex").slice(0, 16), key]));
}

function isSigned(receipt, rawKey) {
  const jwk = { kty: "OKP", crv: "Ed25519", x: rawKey.toString("base64url") };
  const signed = frame(
    "adjudicator.receipt",
    receipt.formatVersion,
    receipt.keyId,
    receipt.matchId,
    receipt.step,
    receipt.entryHash,
    receipt.seedCommitment,
    receipt.requestDigest,
  );
  return verify(null, signed, createPublicKey({ key: jwk, format: "jwk" }), receipt.signature);
}

export function checkReceipt(receipt, match, requestDigest, keys) {
  const bad = (why) => new Error(`the receipt for step ${receipt.step} ${why}`);
  if (!Object.hasOwn(keys, receipt.keyId) || !isSigned(receipt, keys[receipt.keyId])) {
    throw bad("is not signed with the server's key");
  }
  if (receipt.matchId !== match.id || !receipt.seedCommitment.equals(match.seedCommitment)) {
    throw bad("is for another match or another seed");
  }
  if (!receipt.requestDigest.equals(requestDigest)) {
    throw bad("is for a request other than the one sent");
  }
}

/** A line for `adjudicator verify --receipt`: protobuf's JSON, in which bytes are base64. */
export function receiptLine(receipt) {
  const fields = Object.entries(receipt).map(([name, value]) => [
    name,
    Buffer.isBuffer(value) ? value.toString("base64") : value,
  ]);
  return JSON.stringify(Object.fromEntries(fields)) + "\n";
}

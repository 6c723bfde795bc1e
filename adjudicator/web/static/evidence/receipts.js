// Checks a receipt as client/_receipts.py does. docs/record.md has the formulas.
import { fromBase64 } from "../files.js";
import { joined, same, sha256 } from "./merkle.js";
import { ability, utf8, verify } from "./signatures.js";

// A digest has an enum's number, where JSON has its name.
const NUMBERS = { PASS_UNTIL_STACK_EMPTY: 1, PASS_UNTIL_TURN_ENDS: 2, PROPOSAL_KIND_DRAW: 1, PROPOSAL_KIND_TAKE_BACK: 2 };
const flag = (value) => (value ? 1 : 0);

// By method: the name in its digest, and the parts that follow the idempotency key.
const DIGESTED = {
  JoinMatch: ({ random, deck: { text = "" } = {}, first }) => ["join", fromBase64(random), ...(first ? [text, first] : text ? [text] : [])],
  SubmitMove: ({ decisionId, move: { kind, picks = [] } }) => ["move", decisionId, kind, ...picks.flatMap(({ slot, id }) => [slot, id])],
  CallJudge: ({ message }) => ["call", message],
  SetOrders: ({ orders: { forced, passUntil, stops } }) => ["orders", flag(forced), NUMBERS[passUntil] ?? 0, ...(stops ? [flag(stops.defaults), ...(stops.ids ?? [])] : [])],
  Propose: ({ kind, step = 0 }) => ["proposal", NUMBERS[kind], step],
  AnswerProposal: ({ proposalId, accept }) => ["answer", proposalId, flag(accept)],
};

function framed(...parts) {
  const withLength = (bytes) => [[24, 16, 8, 0].map((shift) => (bytes.length >>> shift) & 255), bytes];
  return joined(...parts.flatMap((part) => withLength(part instanceof Uint8Array ? part : utf8(part))));
}

/**
 * Whether a receipt fails to prove that `seat` sent `{method, request}` in `match`, as far as this
 * browser can tell. `publicKey` is the one that the receipt names, if the server has it.
 */
export async function isBadReceipt(receipt, { method, request }, match, seat, publicKey) {
  if (receipt.matchId !== match.id || receipt.seedCommitment !== match.seedCommitment) return true;
  const can = await ability();
  if (can === "nothing") return false;
  const [name, ...parts] = DIGESTED[method](request);
  const digest = await sha256(framed(`adjudicator.${name}.1`, match.id, seat, request.idempotencyKey, ...parts));
  if (!same(digest, fromBase64(receipt.requestDigest))) return true;
  if (can !== "all") return false;
  const { formatVersion, keyId, matchId, step, entryHash, seedCommitment, signature } = receipt;
  const signed = framed("adjudicator.receipt", formatVersion, keyId, matchId, step, fromBase64(entryHash), fromBase64(seedCommitment), digest);
  return !(publicKey && (await verify(fromBase64(publicKey), fromBase64(signature), signed)));
}

// One match's bundle: checks 1 to 5 of the audit, which need no game.

import { checkChance } from "./chance.mjs";
import { H, checkSignature, frame, sha256 } from "./hashes.mjs";
import { at, check, decode } from "./messages.mjs";

const MAGIC = "adjudicator.bundle\n";
const FROM_A_SEAT = ["join", "submission", "call", "orders", "proposing", "proposalAnswer"];
const FROM_A_JUDGE = ["act", "look"];

/** The match's id, opening, rulebook and entries, each with its `hash`. */
export function readBundle(file, keys) {
  check(file.toString("utf8", 0, MAGIC.length) === MAGIC, "file_damaged", "this is no bundle");
  const bundle = decode("Bundle", file.subarray(MAGIC.length, -64));
  const signature = file.subarray(-64);
  checkSignature(keys, { keyId: bundle.keyId, signature }, file.subarray(0, -64), "file_signature_wrong");
  const id = bundle.matchId;
  const seals = bundle.entries.map((bytes) => decode("SealedEntry", bytes));
  const entries = seals.map((sealed) => ({ ...decode("Entry", sealed.entry), hash: sealed.hash }));
  const opening = entries[0]?.opening;
  check(opening?.matchId === id, "no_opening", "the log does not begin by creating this match");
  const rulebook = decode("Rulebook", bundle.definitions);
  const named = rulebook.id === opening.rulebook && rulebook.edition === opening.edition;
  check(named && sha256(bundle.definitions).equals(opening.definitionsHash), "definitions_changed", "the definitions are others");

  const commitment = H("adjudicator.seed.1", id, opening.seed);
  const withOrders = new Set();
  for (const [index, entry] of entries.entries()) {
    at({ step: entry.step }, () => {
      const [sealed, before] = [seals[index], entries[index - 1]];
      check(!before || !entry.opening, "created_twice", "the match is created again");
      check(sealed.formatVersion === 2 && bundle.formatVersion === 2, "wrong_format", "the format is not 2");
      const hash = H("adjudicator.entry.1", opening.salt, before?.hash ?? "", sealed.entry);
      check(hash.equals(sealed.hash), "chain_broken", "the hash is wrong");
      check(entry.step === (before?.step ?? 0) + (entry.outcome?.standing ? 1 : 0), "wrong_step", "the step is wrong");
      checkSender(entry);
      if (entry.orders) withOrders.add(entry.seat);
      const isPrivate = Boolean(entry.call || entry.orders || (entry.submission && withOrders.has(entry.seat)));
      check(isPrivate === entry.commitment.length > 0, "private_part_changed", "a commitment is missing or out of place");
      if (isPrivate && !sealed.privatePart.length && !sealed.signature.length) return;
      if (isPrivate || sealed.privatePart.length) restorePrivatePart(entry, sealed.privatePart);
      const receipt = [2, sealed.keyId, id, entry.step, hash, commitment, entry.requestDigest];
      checkSignature(keys, sealed, frame("adjudicator.receipt", ...receipt));
      if (entry.seat) check(requestDigest(id, entry).equals(entry.requestDigest), "request_changed", "the digest is wrong");
    });
  }
  checkChance(opening, entries);
  return { id, opening, rulebook, entries };
}

function checkSender({ input, seat, judge, act, downtime }) {
  const seated = FROM_A_SEAT.includes(input) ? ["a", "b"].includes(seat) : !seat;
  check(seated && FROM_A_JUDGE.includes(input) === Boolean(judge), "wrong_sender", "the sender is wrong");
  if (input === "act") check(act.reason, "act_without_reason", "the act has no reason");
  if (input === "downtime") check(downtime > 0, "bad_downtime", "the down time is not positive");
}

function restorePrivatePart(entry, bytes) {
  const fits = H("adjudicator.private.1", bytes).equals(entry.commitment);
  check(fits, "private_part_changed", "the private part does not fit its commitment");
  const { key, requestDigest, message, orders } = decode("PrivatePart", bytes);
  Object.assign(entry, { key, requestDigest });
  if (entry.call) entry.call = { message };
  if (entry.orders) entry.orders = orders ?? decode("Orders");
}

function requestDigest(id, { seat, key, join, submission, call, orders, proposing, proposalAnswer }) {
  const digest = (name, ...parts) => H(`adjudicator.${name}.1`, id, seat, key, ...parts);
  if (join?.first) return digest("join", join.random, join.deckList, join.first);
  if (join) return digest("join", join.random, ...(join.deckList.length ? [join.deckList] : []));
  if (call) return digest("call", call.message);
  if (proposing) return digest("proposal", proposing.kind, proposing.stepOmitted ? 0 : proposing.step);
  if (proposalAnswer) return digest("answer", proposalAnswer.proposalId, Number(proposalAnswer.accept));
  if (orders) {
    const stops = orders.stops ? [Number(orders.stops.defaults), ...orders.stops.ids] : [];
    return digest("orders", Number(orders.forced), orders.passUntil, ...stops);
  }
  const { kind, picks } = submission.move ?? decode("Move");
  return digest("move", submission.decisionId, kind, ...picks.flatMap((pick) => [pick.slot, pick.id]));
}

// A tournament's log as it is sealed: its chain, signatures, secrets, tree and checkpoints.

import { H, checkSignature, frame, sha256, unframe } from "./hashes.mjs";
import { at, check, decode, placeOf, same } from "./messages.mjs";

/** The tournament's id, and its entries, each with its `secret` and its `leaf` hash. */
export function readLog(file, keys) {
  const [body, signature] = [file.subarray(0, -64), file.subarray(-64)];
  const signed = [...keys.values()].some((key) => key.signed(body, signature));
  check(signed, "file_signature_wrong", "none of the keys signed the log");
  const [tag, idBytes, ...parts] = unframe(body);
  check(String(tag) === "adjudicator.tournament.log", "file_damaged", "this is no tournament's log");
  const id = String(idBytes);
  let previous = "";
  const entries = parts.map((part, index) => {
    const sealed = decode("SealedTournamentEntry", part);
    const entry = decode("TournamentEntry", sealed.entry);
    return at(placeOf(entry), () => {
      check(sealed.formatVersion === 2, "wrong_format", "the format is not 2");
      const hash = H("adjudicator.tournament.entry.1", previous, sealed.entry);
      check(hash.equals(sealed.hash) && entry.number === index + 1, "chain_broken", "the hash or number is wrong");
      checkSignature(keys, sealed, frame("adjudicator.tournament", 2, sealed.keyId, id, entry.number, hash));
      previous = hash;
      const commitment = sealed.secret.length ? H("adjudicator.tournament.secret.1", sealed.secret) : Buffer.alloc(0);
      check(commitment.equals(entry.commitment), "secret_changed", "the secret does not fit its commitment");
      const secret = decode("TournamentSecret", sealed.secret);
      const fits = !sealed.privatePart.length || H("adjudicator.tournament.private.1", sealed.privatePart).equals(secret.privateCommitment);
      check(fits, "private_part_changed", "the private part does not fit its commitment");
      checkSeed(id, entry, secret.seed);
      return { ...entry, secret, leaf: sha256([0], sealed.entry) };
    });
  });
  return { id, entries };
}

function checkSeed(id, { opening, pairing, match, round, matchId }, seed) {
  const fits = (commitment, ...parts) =>
    check(H(...parts, seed).equals(commitment), "seed_changed", "the seed does not fit its commitment");
  if (opening) fits(opening.seedCommitment, "adjudicator.round.seed.1", id, 1);
  if (pairing && !pairing.again) fits(pairing.nextSeedCommitment, "adjudicator.round.seed.1", id, round + 1);
  if (match) fits(match.seedCommitment, "adjudicator.seed.1", matchId);
}

function treeRoot(entries) {
  if (entries.length < 2) return entries[0]?.leaf ?? sha256();
  let split = 1;
  while (split * 2 < entries.length) split *= 2;
  return sha256([1], treeRoot(entries.slice(0, split)), treeRoot(entries.slice(split)));
}

const NOTE = /^(adjudicator\/tournament\/.+)\n(\d+)\n(.+)\n\n((?:— .+\n)+)/gm;

/** The size and root of each checkpoint of this tournament in a file. Each must be well signed. */
function readCheckpoints(file, id, keys) {
  const text = `${String(file).replaceAll("\r\n", "\n").trim()}\n`;
  const notes = [...text.matchAll(NOTE)].filter(([, origin]) => origin === `adjudicator/tournament/${id}`);
  check(notes.length, "no_checkpoints", "the file has no checkpoint of this tournament");
  return notes.map(([, origin, size, root, lines]) => {
    const body = Buffer.from(`${origin}\n${size}\n${root}\n`);
    const signed = lines.split("\n").some((line) => {
      const [, name, base64 = ""] = line.split(" ");
      const bytes = Buffer.from(base64, "base64");
      const hinted = (key) => sha256(`${origin}\n`, [1], key.raw).subarray(0, 4).equals(bytes.subarray(0, 4));
      return name === origin && [...keys.values()].some((key) => hinted(key) && key.signed(body, bytes.subarray(4)));
    });
    check(signed, "checkpoint_unsigned", "none of the keys signed the checkpoint");
    return { size: Number(size), root };
  });
}

export function checkOwnCheckpoint(file, { id, entries }, keys) {
  const whole = { size: entries.length, root: treeRoot(entries).toString("base64") };
  check(same(readCheckpoints(file, id, keys), [whole]), "checkpoint_wrong", "the checkpoint is not that of the log");
}

export function checkKeptCheckpoints(file, { id, entries }, keys) {
  for (const { size, root } of readCheckpoints(file, id, keys)) {
    check(size <= entries.length, "log_cut_short", `a checkpoint covers ${size} entries, and the log has fewer`);
    const found = treeRoot(entries.slice(0, size)).toString("base64");
    check(found === root, "log_resigned", `the first ${size} entries are not those of the checkpoint`);
  }
}

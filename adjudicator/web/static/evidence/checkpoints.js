// Checks a tournament's checkpoints and proofs, as client/_checkpoints.py does, and keeps them all.
import { fromBase64 } from "../files.js";
import { Saved } from "../play/saved.js";
import { isConsistent, isIncluded, same, sha256 } from "./merkle.js";
import { ability, utf8, verify } from "./signatures.js";

const NOTE = /^((.+)\n([1-9]\d{0,8})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*)\n((?:— \S+ [A-Za-z0-9+/]+=*\n)+)$/;
const idOf = ({ size, fault, note }) => `${String(size).padStart(9)} ${fault} ${note}`;

function readNote(note) {
  const [, text, origin, size, root, signatures] = note.match(NOTE) ?? [];
  return text && { text, origin, size: Number(size), root: fromBase64(root), signatures: signatures.trimEnd().split("\n") };
}

/** A serialised entry begins with its number, as field 1. */
function numberOf([tag, ...rest]) {
  const digits = rest.slice(0, rest.findIndex((byte) => byte < 128) + 1);
  return tag === 8 ? digits.reduceRight((sum, byte) => sum * 128 + (byte & 127), 0) : 0;
}

export class Checkpoints {
  /** Each has its `size` and `note`, the `proof` that came with it, and any `fault`. */
  kept = [];

  constructor(tournamentId) {
    this.origin = `adjudicator/tournament/${tournamentId}`;
    this.saved = new Saved(`checkpoints ${tournamentId}`);
  }

  async load() {
    [this.kept, this.ability] = await Promise.all([this.saved.all(), ability()]);
  }

  /** The latest that passed, from which the next proof must start. */
  get latest() {
    return this.kept.filter(({ fault, apart }) => !fault && !apart).reduce((best, each) => (best?.size > each.size ? best : each), null);
  }

  get faults() {
    return this.kept.filter(({ fault }) => fault);
  }

  /**
   * `earlier` is the checkpoint from which the proof was asked for, if any. One that comes `apart`
   * from the others continues none of them, so no later proof starts from it. Gives this one.
   */
  async add(proof, publicKeys, earlier, apart = false) {
    const note = proof.checkpoint ?? "";
    const head = readNote(note);
    const fault = head?.origin === this.origin ? await this.#faultOf(head, proof, publicKeys, earlier) : "unsigned";
    const checkpoint = { size: head?.size ?? 0, note, proof, fault, apart };
    // One that fails is evidence too.
    const twin = this.kept.find((each) => each.note === note && each.fault === fault);
    if (twin && (apart || !twin.apart)) return twin;
    this.kept = [...this.kept.filter((each) => each !== twin), checkpoint];
    await this.saved.set(idOf(checkpoint), checkpoint);
    return checkpoint;
  }

  /** For a server that says that its log is shorter than a checkpoint that it signed. */
  async markLost(checkpoint) {
    const id = idOf(checkpoint);
    checkpoint.fault = "rewritten";
    await this.saved.set(id, checkpoint);
  }

  async #faultOf(head, { consistency = [], inclusions = [] }, publicKeys, earlier) {
    if (this.ability === "all" && !(await isSigned(head, publicKeys))) return "unsigned";
    const rivals = this.kept.filter(({ size, fault }) => size === head.size && fault !== "unsigned");
    if (rivals.some(({ note }) => !same(readNote(note).root, head.root))) return "rewritten";
    if (this.ability === "nothing") return "";
    if (earlier && !(await isConsistent(readNote(earlier.note), head, consistency.map(fromBase64)))) return "rewritten";
    for (const { entry, hashes = [] } of inclusions) {
      const bytes = fromBase64(entry);
      if (!(await isIncluded(bytes, numberOf(bytes) - 1, head, hashes.map(fromBase64)))) return "left out";
    }
    return "";
  }
}

/** Other signatures, such as a witness's, are ignored. */
async function isSigned({ text, origin, signatures }, publicKeys = {}) {
  const verdicts = [];
  for (const raw of Object.values(publicKeys).map(fromBase64)) {
    const keyId = (await sha256(utf8(`${origin}\n`), [1], raw)).slice(0, 4);
    for (const [, name, encoded] of signatures.map((line) => line.split(" "))) {
      const signature = name === origin && encoded.length === 92 ? fromBase64(encoded) : [];
      if (!same(signature.slice(0, 4), keyId)) continue;
      verdicts.push(await verify(raw, signature.slice(4), utf8(text)));
    }
  }
  return verdicts.length > 0 && verdicts.every(Boolean);
}

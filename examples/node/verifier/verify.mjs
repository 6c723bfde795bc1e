// A second verifier of a tournament's archive, written from docs/record.md and proto/ alone.
// It prints a verdict as JSON, and exits with 0 if the archive passes and 1 if not.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { verifyArchive } from "./archive.mjs";
import { readKeys } from "./hashes.mjs";

const USAGE = "usage: node verify.mjs ARCHIVE --key PEM [--checkpoint FILE]...";
const options = { key: { type: "string" }, checkpoint: { type: "string", multiple: true, default: [] } };

try {
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length !== 1 || !values.key) throw new Error(USAGE);
  const [archive, pem, ...checkpoints] = [positionals[0], values.key, ...values.checkpoint].map((path) => readFileSync(path));
  const verdict = verifyArchive(archive, readKeys(pem), checkpoints);
  console.log(JSON.stringify(verdict, null, 2));
  process.exitCode = verdict.ok ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}

// Prints the second verifier's verdict on each archive in a folder's cases.json, by name.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { verifyArchive } from "../../examples/node/verifier/archive.mjs";
import { readKeys } from "../../examples/node/verifier/hashes.mjs";

const read = (name) => readFileSync(join(process.argv[2], name));
const keys = readKeys(read("public-key.pem"));
const verdicts = JSON.parse(read("cases.json")).map(({ archive, checkpoint }) => [
  archive,
  verifyArchive(read(archive), keys, checkpoint ? [read(checkpoint)] : []),
]);
console.log(JSON.stringify(Object.fromEntries(verdicts)));

// The members of a ZIP file that are stored or deflated. It does not read ZIP64.

import { inflateRawSync } from "node:zlib";
import { check } from "./messages.mjs";

const NAME = /^(log|checkpoint|matches\/([\w-]{1,64}\.bundle)?)$/;
const LARGEST_MEMBER = 256 * 2 ** 20;
const [STORED, DEFLATED] = [0, 8];

/** For each member's name, a function that unpacks it. */
export function readZip(file) {
  const end = file.lastIndexOf("PK\x05\x06");
  check(end >= 0, "file_damaged", "the archive is not a ZIP file, or is cut short");
  const members = new Map();
  let listed = file.readUInt32LE(end + 16);
  for (let left = file.readUInt16LE(end + 10); left > 0; left--) {
    const [method, nameSize, extraSize, commentSize] = [10, 28, 30, 32].map((i) => file.readUInt16LE(listed + i));
    const [packedSize, header] = [20, 42].map((i) => file.readUInt32LE(listed + i));
    const name = file.toString("utf8", listed + 46, listed + 46 + nameSize);
    check(NAME.test(name) && !members.has(name), "file_damaged", `the member ${name} is unknown or repeated`);
    check([STORED, DEFLATED].includes(method), "file_damaged", `${name} is neither stored nor deflated`);
    const start = header + 30 + file.readUInt16LE(header + 26) + file.readUInt16LE(header + 28);
    const packed = file.subarray(start, start + packedSize);
    members.set(name, () => (method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: LARGEST_MEMBER })));
    listed += 46 + nameSize + extraSize + commentSize;
  }
  members.delete("matches/");
  return members;
}

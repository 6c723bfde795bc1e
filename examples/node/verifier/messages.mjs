// Reads the record's protobuf messages, and says when something in them is wrong.

import { fileURLToPath } from "node:url";
import protobuf from "protobufjs";

export { isDeepStrictEqual as same } from "node:util";

const root = new protobuf.Root();
root.resolvePath = (_, name) => fileURLToPath(new URL(`../../../proto/${name}`, import.meta.url));
root.loadSync(["record", "tournament_record", "rulebook"].map((name) => `adjudicator/v1/${name}.proto`));

const OPTIONS = { defaults: true, oneofs: true, longs: Number };

/** protobufjs gives each `optional` field a oneof of its own, whose name would spoil comparisons. */
function withoutOptionalNames(value) {
  if (!value || typeof value !== "object" || Buffer.isBuffer(value)) return value;
  for (const name in value) {
    if (name.startsWith("_") && value[name] === name.slice(1)) delete value[name];
    else withoutOptionalNames(value[name]);
  }
  return value;
}

/** A plain object. An absent message is null, and a oneof's name gives the field that is set. */
export function decode(name, bytes = Buffer.alloc(0)) {
  const type = root.lookupType(`adjudicator.v1.${name}`);
  return withoutOptionalNames(type.toObject(type.decode(bytes), OPTIONS));
}

export const enumeration = (name) => root.lookupEnum(`adjudicator.v1.${name}`).values;

/** Fails with one of the reasons that docs/record.md lists. */
export function check(condition, reason, message) {
  if (!condition) throw Object.assign(new Error(message), { reason });
}

/** Does some work, and adds `place` to any failure. Bytes that can't be read fail too. */
export function at(place, work) {
  try {
    return work();
  } catch (error) {
    error.reason ??= "file_damaged";
    error.place = { ...place, ...error.place };
    throw error;
  }
}

export const placeOf = ({ number, round, table, matchId }) => ({
  entry: number,
  round: round || undefined,
  table: table || undefined,
  match: matchId || undefined,
});

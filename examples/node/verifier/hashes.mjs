// Frames, hashes and signatures.

import { createHash, createPublicKey, verify } from "node:crypto";
import { check } from "./messages.mjs";

export const sha256 = (...parts) => createHash("sha256").update(Buffer.concat(parts.map((p) => Buffer.from(p)))).digest();

export function frame(...parts) {
  return Buffer.concat(
    parts.flatMap((part) => {
      const bytes = Buffer.isBuffer(part) ? part : Buffer.from(String(part));
      const length = Buffer.alloc(4);
      length.writeUInt32BE(bytes.length);
      return [length, bytes];
    }),
  );
}

export function unframe(bytes) {
  const parts = [];
  for (let start = 0; start < bytes.length; ) {
    const end = start + 4 + bytes.readUInt32BE(start);
    check(end <= bytes.length, "file_damaged", "a frame is cut short");
    parts.push(bytes.subarray(start + 4, end));
    start = end;
  }
  return parts;
}

export const H = (...parts) => sha256(frame(...parts));

export const byBytes = (one, other) => Buffer.compare(Buffer.from(one), Buffer.from(other));

/** The keys in a public-key.pem, by key id. */
export function readKeys(pem) {
  const blocks = String(pem).match(/-----BEGIN PUBLIC KEY-----.*?-----END PUBLIC KEY-----/gs);
  if (!blocks) throw new Error("expected a public key in PEM, such as public-key.pem");
  return new Map(
    blocks.map((block) => {
      const key = createPublicKey(block);
      const raw = Buffer.from(key.export({ format: "jwk" }).x, "base64url");
      const signed = (bytes, signature) => verify(null, bytes, key, signature);
      return [sha256(raw).toString("hex").slice(0, 16), { raw, signed }];
    }),
  );
}

export function checkSignature(keys, { keyId, signature }, bytes, reason = "bad_signature") {
  check(keys.has(keyId), "unknown_key", `the key ${keyId} is not among those given`);
  check(keys.get(keyId).signed(bytes, signature), reason, "the signature is wrong");
}

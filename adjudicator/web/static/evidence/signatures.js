// Ed25519 signatures, as far as this browser can check them.

export const utf8 = (text) => new TextEncoder().encode(text);

/** What this browser can check here: "all", "proofs" but no signature, or "nothing". */
export async function ability() {
  if (!crypto.subtle) return "nothing";
  return crypto.subtle.generateKey("Ed25519", false, ["sign"]).then(() => "all", () => "proofs");
}

export async function verify(publicKey, signature, data) {
  const key = await crypto.subtle.importKey("raw", publicKey, "Ed25519", false, ["verify"]);
  return crypto.subtle.verify("Ed25519", key, signature, data);
}

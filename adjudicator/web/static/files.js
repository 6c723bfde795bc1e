// Bytes as the API's JSON has them, and files that a page hands to its reader.
import { stream } from "./api.js";
import { el } from "./dom.js";

export const fromBase64 = (text = "") => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export function saveFile(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** Saves what a stream sends in its messages' `field`, and only once it is whole. */
export async function saveStream(name, method, request, progress) {
  const parts = [];
  for await (const message of stream(method, request)) {
    parts.push(fromBase64(message.chunk));
    progress?.(message);
  }
  saveFile(name, parts);
}

// The Connect protocol, in JSON. The token lives in this tab's storage, and never in a URL.
import { t } from "./language.js";

export const session = {
  get token() {
    return sessionStorage.getItem("token");
  },
  set token(token) {
    if (token) sessionStorage.setItem("token", token);
    else sessionStorage.removeItem("token");
  },
};

export class ApiError extends Error {
  constructor({ code = "unknown", message }) {
    super(message || code);
    this.code = code;
  }
}

const unreachable = () =>
  new ApiError({ code: "unavailable", message: t("The server can't be reached.", "サーバーに接続できません。") });

function failure(error) {
  if (error.code === "unauthenticated") dispatchEvent(new Event("signed-out"));
  return new ApiError(error);
}

async function post(method, type, body, signal) {
  const headers = {
    Authorization: `Bearer ${session.token}`,
    "Connect-Protocol-Version": "1",
    "Content-Type": type,
  };
  let response;
  try {
    response = await fetch(`adjudicator.v1.${method}`, { method: "POST", headers, body, signal });
  } catch {
    throw unreachable();
  }
  if (!response.ok) throw failure(await response.json().catch(() => ({ code: "unavailable" })));
  return response;
}

export async function call(method, request, signal) {
  return (await post(method, "application/json", JSON.stringify(request), signal)).json();
}

/** Each message is a flag byte, a 32-bit length and JSON. The last is flagged, and has any error. */
export async function* stream(method, request, signal) {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const body = new Uint8Array(5 + json.length);
  new DataView(body.buffer).setUint32(1, json.length);
  body.set(json, 5);
  const reader = (await post(method, "application/connect+json", body, signal)).body.getReader();
  let rest = new Uint8Array();
  for (;;) {
    const { value } = await reader.read().catch(() => ({}));
    if (!value) throw unreachable();
    const joined = new Uint8Array(rest.length + value.length);
    joined.set(rest);
    joined.set(value, rest.length);
    rest = joined;
    while (rest.length >= 5) {
      const end = 5 + new DataView(rest.buffer, rest.byteOffset).getUint32(1);
      if (rest.length < end) break;
      const message = JSON.parse(new TextDecoder().decode(rest.subarray(5, end)));
      if (rest[0] & 2) {
        if (message.error) throw failure(message.error);
        return;
      }
      yield message;
      rest = rest.subarray(end);
    }
  }
}

// Not randomUUID, which a page on plain HTTP doesn't have.
export const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

export async function whenVisible() {
  while (document.hidden) {
    await new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
  }
}

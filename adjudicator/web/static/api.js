// The Connect protocol, in JSON. Every wait has an end, so a dead connection never looks live.
import { local } from "./language.js";

// In milliseconds. The server sends a heartbeat on a stream every two seconds.
const STREAM_SILENCE = 6000;
const CALL_SILENCE = 30000;

let linkToken;

/** A token from a sign-in lives in this tab's storage. One from the page's link takes its place. */
export const session = {
  /** In the console, who is signed in, as GetCaller gives it. */
  caller: null,
  get token() {
    return linkToken ?? sessionStorage.getItem("token");
  },
  set token(token) {
    if (token) sessionStorage.setItem("token", token);
    else sessionStorage.removeItem("token");
  },
  useLink(token) {
    linkToken = token;
  },
};

/** `reason` is the server's stable code for it, and `message` is in the page's language. */
export class ApiError extends Error {
  #words;

  constructor({ code = "unknown", message, details = [] }) {
    super();
    const detail = details.find(({ type }) => type === "adjudicator.v1.ErrorDetail")?.debug;
    Object.assign(this, { code, reason: detail?.reason });
    this.#words = detail?.message ?? { en: message || code };
  }

  get message() {
    return local(this.#words);
  }
}

const UNREACHABLE = { reason: "unreachable", message: { en: "The server can't be reached.", ja: "サーバーに接続できません。" } };
const unreachable = () => new ApiError({ code: "unavailable", details: [{ type: "adjudicator.v1.ErrorDetail", debug: UNREACHABLE }] });

function failure(sent) {
  const error = new ApiError(sent);
  if (error.code === "unauthenticated") dispatchEvent(new CustomEvent("signed-out", { detail: error }));
  return error;
}

let skew = 0;

/** The server's time in microseconds, though this device's clock be wrong. */
export const serverNow = () => (Date.now() + skew) * 1000;

function learnTime(response) {
  // The header is in whole seconds and up to a second old, so a small difference means nothing.
  const difference = Date.parse(response.headers.get("Date")) + 1000 - Date.now();
  skew = Math.abs(difference) > 2000 ? difference : 0;
}

/** One request. `wait` gives it up if the next part of the answer takes over `silence`. */
function exchange(method, headers, body, signal, silence) {
  const own = new AbortController();
  const close = () => {
    own.abort();
    removeEventListener("offline", close);
  };
  addEventListener("offline", close);
  const either = signal ? AbortSignal.any([signal, own.signal]) : own.signal;
  async function wait(promise) {
    const timer = setTimeout(close, silence);
    try {
      // WebKit may leave a read of the body waiting after its request is aborted.
      return await new Promise((resolve, reject) => {
        either.onabort = reject;
        promise.then(resolve, reject);
        either.throwIfAborted();
      });
    } catch {
      throw unreachable();
    } finally {
      clearTimeout(timer);
    }
  }
  async function open() {
    const response = await wait(
      fetch(`adjudicator.v1.${method}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${session.token}`, "Connect-Protocol-Version": "1", ...headers },
        body,
        signal: either,
      }),
    );
    // An answer that isn't ours, such as a proxy's, says nothing of what the server did.
    if (!response.ok) throw await wait(response.json()).then((error) => (error.code ? failure(error) : unreachable()));
    learnTime(response);
    return response;
  }
  return { open, wait, close };
}

export async function call(method, request, signal, silence = CALL_SILENCE) {
  const { open, wait, close } = exchange(method, { "Content-Type": "application/json" }, JSON.stringify(request), signal, silence);
  try {
    return await wait((await open()).json());
  } finally {
    close();
  }
}

/**
 * Each message is a flag byte, a 32-bit length and JSON. The last is flagged, and has any error.
 * `heard` is called on each heartbeat, the first of which says that the stream is open.
 */
export async function* stream(method, request, signal, heard) {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const body = new Uint8Array(5 + json.length);
  new DataView(body.buffer).setUint32(1, json.length);
  body.set(json, 5);
  const headers = { "Content-Type": "application/connect+json", "Adjudicator-Heartbeat": "1" };
  const { open, wait, close } = exchange(method, headers, body, signal, STREAM_SILENCE);
  try {
    for await (const { last, bytes } of frames((await open()).body.getReader(), wait)) {
      const message = bytes.length && JSON.parse(new TextDecoder().decode(bytes));
      if (last && message.error) throw failure(message.error);
      if (last) return;
      if (message) yield message;
      else heard?.();
    }
  } finally {
    close();
  }
}

async function* frames(reader, wait) {
  let rest = new Uint8Array();
  for (;;) {
    const { value } = await wait(reader.read());
    if (!value) throw unreachable();
    const joined = new Uint8Array(rest.length + value.length);
    joined.set(rest);
    joined.set(value, rest.length);
    rest = joined;
    while (rest.length >= 5) {
      const end = 5 + new DataView(rest.buffer, rest.byteOffset).getUint32(1);
      if (rest.length < end) break;
      yield { last: Boolean(rest[0] & 2), bytes: rest.subarray(5, end) };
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

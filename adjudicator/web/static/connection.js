// Carries requests and streams over a network that drops and stalls.
import { call, sleep, whenVisible } from "./api.js";

// In milliseconds.
const REPLY_SILENCE = 5000;
const POLL = 2000;
const PROBE = 1000;
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 4000;

/** Whether the server may never have got the request, or may take it a moment later. */
export const isPassing = ({ code }) => ["unavailable", "deadline_exceeded", "canceled"].includes(code);

/** Longer after each failure in a row, and over at once when the network comes back. */
function backOff(failures) {
  return new Promise((wake) => {
    const signal = AbortSignal.timeout(Math.min(FIRST_PAUSE * 2 ** failures, LONGEST_PAUSE));
    signal.addEventListener("abort", wake);
    addEventListener("online", wake, { signal });
  });
}

/**
 * Sends a request until the server answers, so that a lost reply leaves no doubt. The request
 * must have an idempotency key, or be harmless to repeat. `delayed` is told of each failure.
 */
export async function deliver(method, request, signal, delayed) {
  for (let failures = 0; ; failures++) {
    try {
      // A slow answer gets longer each time, so that it arrives in the end.
      return await call(method, request, signal, REPLY_SILENCE * Math.min(failures + 1, 4));
    } catch (error) {
      if (signal?.aborted || !isPassing(error)) throw error;
      delayed?.(error);
    }
    await backOff(failures);
  }
}

/**
 * Runs `read(ask)` every two seconds while the page is looked at, until `signal` aborts. `ask` is a
 * `call` that soon gives up. After each run, `ended` gets its error, or null.
 */
export async function keepPolling(read, signal, ended) {
  for (let failures = 0; !signal.aborted; await whenVisible()) {
    const ask = (method, request) => call(method, request, signal, REPLY_SILENCE * Math.min(failures + 1, 2));
    const error = await read(ask).then(() => null, (thrown) => thrown);
    if (signal.aborted) return;
    ended?.(error);
    failures = error ? failures + 1 : 0;
    await (error ? backOff(failures) : sleep(POLL));
  }
}

// A browser has six connections to a server for all its tabs. So a tab that is in use says so, and
// the hidden ones give up their streams until they are looked at again.
const tabs = new BroadcastChannel("tabs");

/** What killed a stream has often killed the browser's idle connections too, and each would cost a wait. */
function dropDeadConnections() {
  const probe = () => fetch("healthz", { cache: "no-store", signal: AbortSignal.timeout(PROBE) });
  return Promise.allSettled(Array.from({ length: 6 }, probe));
}

/**
 * Runs `read(signal, heard)` again whenever its stream breaks, until `signal` aborts. `read` passes
 * both on to `stream`. `changed` gets the error when the stream is lost, and null when it is live.
 * An error that trying again can't mend is thrown.
 */
export async function keepFollowing(read, signal, changed) {
  let failures = 0;
  let live = false;
  const heard = () => {
    if (!live) changed(null);
    [live, failures] = [true, 0];
  };
  while (!signal.aborted) {
    const attempt = new AbortController();
    const either = AbortSignal.any([signal, attempt.signal]);
    tabs.addEventListener("message", () => document.hidden && attempt.abort(), { signal: either });
    if (!document.hidden) tabs.postMessage("in use");
    try {
      await read(either, heard);
    } catch (error) {
      if (signal.aborted) return;
      if (!isPassing(error) && error.code !== "resource_exhausted") throw error;
      if (!attempt.signal.aborted) changed(error);
      if (live && !attempt.signal.aborted) await dropDeadConnections();
      live = false;
    }
    if (attempt.signal.aborted) await whenVisible();
    else await backOff(failures++);
    attempt.abort();
  }
}

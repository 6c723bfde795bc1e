// The Matches service over the Connect protocol, in JSON, with nothing but fetch.

const TRANSIENT = ["unavailable", "deadline_exceeded", "canceled"];
const PATIENCE_MS = 60_000;
const ATTEMPT_MS = 10_000;
const END_OF_STREAM = 2;
const pause = () => new Promise((resolve) => setTimeout(resolve, 250));

function failure({ code, message }) {
  return Object.assign(new Error(`${code}: ${message}`), { code });
}

// An error without a status code came from the network.
const isTransient = (error) => typeof error.code !== "string" || TRANSIENT.includes(error.code);

export class Connection {
  #url;
  #token;
  // Until the server has answered once, the address or the allowed origins are probably wrong.
  #patience = 0;

  constructor(server, token) {
    this.#url = `${server.replace(/\/+$/, "")}/adjudicator.v1.MatchesService/`;
    this.#token = token;
  }

  /** Every attempt sends the same request, so its idempotency key makes it count once. */
  async call(method, request) {
    const since = Date.now();
    for (;;) {
      try {
        const signal = AbortSignal.timeout(ATTEMPT_MS);
        const response = await this.#post(method, "application/json", JSON.stringify(request), signal);
        this.#patience = PATIENCE_MS;
        return await response.json();
      } catch (error) {
        if (!isTransient(error) || Date.now() - since >= this.#patience) throw error;
        await pause();
      }
    }
  }

  /** Each update after a step, once and in order, however often the stream breaks. */
  async *watch(matchId, afterStep, includeWording = false) {
    for (;;) {
      try {
        for await (const { update } of this.#stream("Watch", { matchId, afterStep, includeWording })) {
          afterStep = update.step;
          yield update;
        }
      } catch (error) {
        if (!isTransient(error)) throw error;
      }
      await pause();
      // This waits for the server to be back, or gives up.
      await this.call("GetMatch", { matchId });
    }
  }

  async #post(method, type, body, signal) {
    const headers = { "Content-Type": type, Authorization: `Bearer ${this.#token}` };
    const response = await fetch(this.#url + method, { method: "POST", headers, body, signal });
    if (!response.ok) throw failure(await response.json());
    return response;
  }

  /** Both ways, a message is a flag byte, a 4-byte big-endian length, and its JSON. */
  async *#stream(method, request) {
    const json = new TextEncoder().encode(JSON.stringify(request));
    const body = join(new Uint8Array(5), json);
    new DataView(body.buffer).setUint32(1, json.length);
    const reader = (await this.#post(method, "application/connect+json", body)).body.getReader();

    let buffer = new Uint8Array();
    async function read(count) {
      while (buffer.length < count) {
        const { done, value } = await reader.read();
        if (done) throw new Error("the stream was cut off");
        buffer = join(buffer, value);
      }
      const bytes = buffer.slice(0, count);
      buffer = buffer.subarray(count);
      return bytes;
    }

    for (;;) {
      const header = new DataView((await read(5)).buffer);
      const message = JSON.parse(new TextDecoder().decode(await read(header.getUint32(1))));
      if (!(header.getUint8(0) & END_OF_STREAM)) yield message;
      else if (message.error) throw failure(message.error);
      else return;
    }
  }
}

function join(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}

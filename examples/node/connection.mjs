// The Matches service over gRPC, with calls that outlast a restart of the server.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const protos = loadSync("adjudicator/v1/matches_service.proto", {
  includeDirs: [fileURLToPath(new URL("../../proto", import.meta.url))],
  enums: String,
  longs: String,
});
const { MatchesService } = grpc.loadPackageDefinition(protos).adjudicator.v1;

const TRANSIENT = [grpc.status.UNAVAILABLE, grpc.status.DEADLINE_EXCEEDED, grpc.status.CANCELLED];
const PATIENCE_MS = 60_000;
const ATTEMPT_MS = 10_000;
const PAUSE_MS = 250;

export class Connection {
  #stub;
  #stream;
  #metadata = new grpc.Metadata();
  // A server that has never answered is more likely a wrong address than a restart.
  #patience = 3_000;

  constructor(address, token) {
    const options = {
      "grpc.max_reconnect_backoff_ms": 1_000,
      // A proxy would take a loopback address to mean itself.
      "grpc.enable_http_proxy": /^(localhost|127\.[\d.]+|\[::1\]):/i.test(address) ? 0 : 1,
    };
    this.#stub = new MatchesService(address, grpc.credentials.createInsecure(), options);
    this.#metadata.set("authorization", `Bearer ${token}`);
  }

  /** Every attempt sends the same request, so its idempotency key makes it count once. */
  async call(method, request) {
    const since = Date.now();
    for (;;) {
      try {
        const response = await new Promise((resolve, reject) => {
          const answer = (error, reply) => (error ? reject(error) : resolve(reply));
          this.#stub[method](request, this.#metadata, { deadline: Date.now() + ATTEMPT_MS }, answer);
        });
        this.#patience = PATIENCE_MS;
        return response;
      } catch (error) {
        if (!TRANSIENT.includes(error.code) || Date.now() - since > this.#patience) throw error;
        await sleep(PAUSE_MS);
      }
    }
  }

  /** Each update after a step, once and in order, however often the stream breaks. */
  async *watch(matchId, afterStep) {
    for (;;) {
      this.#stream = this.#stub.Watch({ matchId, afterStep }, this.#metadata);
      // Hanging up is an error too, and comes when nobody is reading.
      this.#stream.on("error", () => {});
      try {
        for await (const { update } of this.#stream) {
          afterStep = update.step;
          yield update;
        }
      } catch (error) {
        if (!TRANSIENT.includes(error.code)) throw error;
      }
      await sleep(PAUSE_MS);
      // This waits for the server to be back, or gives up.
      await this.call("GetMatch", { matchId });
    }
  }

  close() {
    this.#stream?.cancel();
    this.#stub.close();
  }
}

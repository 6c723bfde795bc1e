// One player's side of a tournament: what they have been told, and what they send. It draws nothing.
import { freshKey, stream } from "../api.js";
import { deliver, keepFollowing } from "../connection.js";
import { Checkpoints } from "../evidence/checkpoints.js";
import { randomBytes } from "./seat.js";

export class Player {
  /** The names of the streams that are not live. */
  lost = new Set();
  /** The seed commitments to which this page has added random bytes. */
  #answeredSeeds = new Set();

  constructor(tournamentId, changed) {
    this.changed = changed;
    this.checkpoints = new Checkpoints(tournamentId);
    this.checkpoints.load().then(() => this.#keep("player", (signal, heard) => this.#follow(signal, heard), new AbortController().signal));
  }

  get offline() {
    return this.lost.size > 0;
  }

  /** The standings and the round's clock, which are followed only while they are on screen. */
  followStandings(wanted) {
    if (wanted === Boolean(this.watching)) return;
    this.watching?.abort();
    this.lost.delete("standings");
    this.watching = wanted ? new AbortController() : null;
    const read = async (signal, heard) => {
      for await (const { view } of stream("TournamentsService/WatchTournament", {}, signal, heard)) {
        this.overview = view;
        this.changed();
      }
    };
    if (wanted) this.#keep("standings", read, this.watching.signal);
  }

  async setDeck(deck) {
    return (await deliver("TournamentsService/SetDeck", { idempotencyKey: freshKey(), deck })).problems;
  }

  async deck() {
    return (await deliver("TournamentsService/GetPlayer", { includeDeck: true, knownSize: this.view.proof.size })).deck;
  }

  drop() {
    return deliver("TournamentsService/DropPlayer", {});
  }

  #keep(name, read, signal) {
    const connectionChanged = (error) => {
      if (error) this.lost.add(name);
      else this.lost.delete(name);
      this.changed();
    };
    keepFollowing(read, signal, connectionChanged).catch((error) => {
      this.error = error;
      this.changed();
    });
  }

  async #follow(signal, heard) {
    const { checkpoints } = this;
    let earlier = checkpoints.latest;
    try {
      for await (const { view, publicKeys } of stream("TournamentsService/WatchPlayer", { knownSize: earlier?.size }, signal, heard)) {
        this.publicKeys = publicKeys;
        const checkpoint = await checkpoints.add(view.proof, publicKeys, earlier);
        earlier = checkpoint.fault === "unsigned" ? null : checkpoint;
        this.view = view;
        if (view.randomRound) this.#addRandom(view.randomRound, view.tournament.seedCommitment);
        this.changed();
      }
    } catch (error) {
      if (error.code !== "invalid_argument" || !earlier) throw error;
      await checkpoints.markLost(earlier);
    }
  }

  /** The server has committed to the round's seed by now, so these bytes take the draw out of its hands. */
  async #addRandom(round, commitment) {
    if (this.#answeredSeeds.has(commitment)) return;
    this.#answeredSeeds.add(commitment);
    try {
      const { proof } = await deliver("TournamentsService/AddRandom", { round, random: randomBytes() });
      await this.checkpoints.add(proof, this.publicKeys, null, true);
    } catch (error) {
      // Otherwise the round was paired meanwhile, or the player's other device came first.
      if (error.code !== "failed_precondition") this.#answeredSeeds.delete(commitment);
    }
    this.changed();
  }
}

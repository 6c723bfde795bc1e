// One seat's side of a match: what it has been told, and what it sends. It draws nothing.
import { call, freshKey, stream } from "../api.js";
import { Book } from "../book.js";
import { deliver, keepFollowing } from "../connection.js";
import { isBadReceipt } from "../evidence/receipts.js";
import { toBase64 } from "../files.js";
import { language, local } from "../language.js";
import { Log } from "../log.js";
import { Saved } from "./saved.js";

export const randomBytes = () => toBase64(crypto.getRandomValues(new Uint8Array(32)));

export class Seat {
  /** The requests that the server has yet to answer. */
  unanswered = new Set();
  /** The latest request that was refused or failed, as `{refusal}` or `{error}`. */
  problem = null;
  /** The steps whose receipts failed their check. */
  badReceipts = [];
  #leaving = new AbortController();
  #answered = 0;

  constructor(matchId, changed) {
    Object.assign(this, { matchId, changed });
    const connectionChanged = (error) => {
      this.offline = Boolean(error);
      changed();
    };
    keepFollowing((signal, heard) => this.#follow(signal, heard), this.#leaving.signal, connectionChanged).catch((error) => {
      this.error = error;
      changed();
    });
  }

  leave() {
    this.#leaving.abort();
  }

  get book() {
    return this.log.book;
  }

  get update() {
    return this.log.latest.update;
  }

  /** Changes with each step. Several may share a time, and a restore from backup uses numbers again. */
  get moment() {
    return [this.update.step, this.update.time];
  }

  get isOver() {
    return this.update.status === "STATUS_FINISHED";
  }

  /** Whether it is a seat that has neither finished nor gone out. */
  get isPlaying() {
    return Boolean(this.name) && !this.isOver && !this.update.out?.some(({ seat }) => seat === this.name);
  }

  /** The decision that this seat must answer now, if any. One without options is already past. */
  get decision() {
    const { decision, status } = this.log?.latest.update ?? {};
    const open = status === "STATUS_RUNNING" && decision?.seat === this.name && decision.options;
    const sent = open && (decision.id === this.#answered || [...this.unanswered].some(({ request }) => request.decisionId === decision.id));
    return open && !sent ? decision : null;
  }

  hasJoined(seat) {
    return this.log.steps.some(({ update }) => update.joined && update.seat === seat);
  }

  isSending(method) {
    return [...this.unanswered].some((each) => each.method === method);
  }

  /** The server's words, with each card under the one name that it has on the board. */
  say(text) {
    let words = local(text);
    if (language !== "en") return words;
    for (const [both, english] of this.names) if (words.includes(both)) words = words.replaceAll(both, () => english);
    return words;
  }

  async join(fields) {
    const { standingOrders, rulebook } = this.match;
    if (standingOrders && !this.orders) {
      const { forced, stops } = JSON.parse(localStorage.getItem(`orders ${rulebook}`)) ?? { stops: { defaults: true } };
      // Another edition may not have the same stops.
      const ids = stops?.ids?.filter((id) => this.rulebook.priority?.stops?.some((stop) => stop.id === id));
      const orders = { forced, stops: this.rulebook.priority && stops && { ...stops, ids } };
      if (orders.forced || orders.stops) await this.send("SetOrders", { orders });
    }
    return this.send("JoinMatch", { random: randomBytes(), ...fields });
  }

  submit(decisionId, move) {
    return this.send("SubmitMove", { decisionId, move });
  }

  /** They also become this player's usual orders in later matches of the game. */
  setOrders(orders) {
    localStorage.setItem(`orders ${this.match.rulebook}`, JSON.stringify(orders));
    return this.send("SetOrders", { orders });
  }

  passUntil(passUntil, decisionId) {
    return this.send("SetOrders", { orders: { ...this.orders, passUntil }, decisionId });
  }

  async check(move) {
    return (await call("MatchesService/CheckMove", { matchId: this.matchId, move })).refusal;
  }

  get(parts) {
    return deliver("MatchesService/GetMatch", { matchId: this.matchId, ...parts }, this.#leaving.signal);
  }

  /** Gives the reply, or nothing if the request failed. It is saved first, so a reload sends it on. */
  send(method, fields) {
    return this.#deliver({ method, request: { matchId: this.matchId, idempotencyKey: freshKey(), ...fields } });
  }

  async #deliver(sending) {
    const { method, request } = sending;
    this.unanswered.add(sending);
    this.problem = null;
    this.changed();
    await this.outbox.set(request.idempotencyKey, sending);
    const delayed = () => {
      sending.delayed = true;
      this.changed();
    };
    let reply;
    try {
      reply = await deliver(`MatchesService/${method}`, request, null, delayed);
      const { receipt, refusal } = reply;
      if (receipt) await this.receipts.set(`${String(receipt.step).padStart(9)} ${request.idempotencyKey}`, receipt);
      if (receipt) this.#checkReceipt(receipt, sending);
      if (refusal) this.problem = { refusal };
      // The stream may not have brought the next step yet.
      else if (request.decisionId && (request.move || reply.step > receipt.step)) this.#answered = request.decisionId;
      if (request.orders) this.orders = request.orders;
      if (request.orders?.passUntil) this.#readOrders();
    } catch (error) {
      this.problem = { error };
    }
    this.outbox.delete(request.idempotencyKey);
    this.unanswered.delete(sending);
    this.changed();
    return reply;
  }

  /** One that fails is kept all the same, since it is evidence too. */
  async #checkReceipt(receipt, sending) {
    // The server may have rotated its key since the page was loaded.
    const found = this.publicKeys?.[receipt.keyId] ? this : await this.get().catch(() => null);
    if (!found) return;
    this.publicKeys = found.publicKeys;
    if (!(await isBadReceipt(receipt, sending, this.match, this.name, this.publicKeys?.[receipt.keyId]).catch(() => true))) return;
    this.badReceipts.push(receipt.step);
    this.changed();
  }

  /** Only the server knows when passing has come to its end. */
  async #readOrders() {
    const asked = (this.ordersAsked = Symbol());
    const found = await this.get().catch(() => null);
    if (found && asked === this.ordersAsked) this.orders = found.orders?.[this.name];
    this.changed();
  }

  async #follow(signal, heard) {
    const fresh = !this.log || this.outdated;
    if (fresh) await this.#load(signal);
    const { latest } = this.log;
    // A replay has no options, so the stream starts a step early and brings them.
    const { decision } = latest.update;
    const { number, update } = decision?.seat === this.name && !decision.options ? latest.previous : latest;
    const request = { matchId: this.matchId, afterStep: number, afterStepTime: update.time, includeWording: true, includePresence: true };
    try {
      for await (const { update, presence } of stream("MatchesService/Watch", request, signal, heard)) {
        if (presence) this.connected = presence.connected ?? [];
        if (update?.step === latest.number) latest.update = update;
        else if (update) this.log.add(update);
        if (update && this.orders?.passUntil) this.#readOrders();
        this.changed();
      }
    } catch (error) {
      // After a restore from backup, the server no longer has the steps that this page has.
      this.outdated = !fresh && error.code === "invalid_argument";
      if (!this.outdated) throw error;
    }
  }

  async #load(signal) {
    const request = { matchId: this.matchId, includeWording: true };
    const found = await call("MatchesService/GetMatch", { ...request, includeRulebook: true }, signal, 10000);
    const { match, rulebook, publicKeys, seat = "", cardWording = {} } = found;
    const log = new Log(new Book(rulebook, seat || "spectator", cardWording));
    for await (const { update } of stream("MatchesService/Replay", request, signal)) log.add(update);
    const names = (rulebook.cards ?? []).filter(({ english }) => english).map(({ id, english }) => [cardWording[id].name.en, english]);
    const outbox = this.outbox ?? new Saved(`outbox ${this.matchId} ${seat}`);
    const unsent = this.outbox ? [] : await outbox.all();
    this.receipts ??= new Saved(`receipts ${this.matchId} ${seat}`);
    this.#answered = 0;
    Object.assign(this, { match, rulebook, publicKeys, log, names, outbox, name: seat, orders: found.orders?.[seat], outdated: false });
    for (const sending of unsent) this.#deliver(sending);
    this.changed();
  }
}

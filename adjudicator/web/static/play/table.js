// The console's board, with what a player can tap marked on it.
import { drawBoard, seatBadge } from "../board.js";
import { el } from "../dom.js";
import { local, t } from "../language.js";
import { differences } from "../log.js";
import { seatClocks } from "./clocks.js";
import { PAIR } from "./draft.js";
import { button, redraw } from "./parts.js";

// With no more than these, even a phone has room for the text of the cards in a hand.
const FEW_ZONES = 8;
const LONG_PILE = 12;

export class Table {
  root = el("section.table");
  unfolded = new Set();

  /** `screen` has the seat, its choices and draft, and takes the taps. */
  constructor(screen) {
    this.screen = screen;
  }

  /** Each card that the seat can see, with its zone, by handle. */
  get cards() {
    const step = this.screen.seat.log.latest;
    if (this.indexed !== step) {
      const zones = Object.entries(step.table.zones);
      this.index = new Map(zones.flatMap(([zone, { cards }]) => cards.map((card) => [card.handle, { card, zone }])));
      this.indexed = step;
    }
    return this.index;
  }

  get scene() {
    const { seat } = this.screen;
    const { log, match, book } = seat;
    const { table, words, update } = log.latest;
    // What has changed since the player last did something, which may be many steps ago.
    const own = log.steps.findLast((step) => step.update.move && step.update.seat === seat.name && !step.update.byOrder);
    const changed = { ...differences(book, (own ?? log.latest).table, table, true), zones: new Set() };
    const taps = { onCard: (card) => this.screen.tapCard(card), decorate: (node, id) => this.#markCard(node, id) };
    return { log, table, words, update, changed, players: match.players, ...taps };
  }

  draw() {
    const { seat, draft } = this.screen;
    this.root.ariaLabel = t("Table", "盤面");
    const anew = redraw(this.root, [seat.moment, seat.connected, this.unfolded.size], () => this.#drawBoard());
    for (const node of document.querySelectorAll("button.card")) this.#markCard(node, node.dataset.key);
    for (const pile of this.root.querySelectorAll("button.as-count")) {
      const { cards } = seat.log.latest.table.zones[pile.dataset.zone];
      pile.classList.toggle("usable", cards.some(({ handle }) => this.#isUsable(handle)));
    }
    // A player's figures stay in view, unless they would take much of it.
    for (const bar of this.root.querySelectorAll(".player:has(.value, .away)")) bar.classList.toggle("pinned", bar.offsetHeight * 11 < innerHeight);
    const places = JSON.stringify([draft?.part.slot, draft?.part.picks]);
    if (anew || places !== this.places) this.#markPlaces();
    this.places = places;
  }

  /** Scrolls to the candidates, once for each slot. */
  showCandidates() {
    const part = this.screen.draft?.part;
    const nodes = part && part !== this.shownPart ? [...this.root.querySelectorAll(".usable")] : [];
    for (const node of [nodes.at(-1), nodes[0]]) node?.scrollIntoView({ block: "nearest" });
    this.shownPart = part;
  }

  /** Whether a candidate can be tapped on the board as it lies, with no pile to open. */
  shows(id, slot) {
    const zone = this.cards.get(id)?.zone;
    return zone ? this.screen.seat.book.drawing(zone) !== "count" : Boolean(this.#placeOf(id, slot));
  }

  #drawBoard() {
    const { seat } = this.screen;
    const board = drawBoard(this.scene);
    for (const bar of board.querySelectorAll(".player")) {
      const name = bar.dataset.seat;
      const away = seat.connected?.includes(name) === false && name !== seat.name && !seat.isOver;
      const notes = el(
        "span.notes",
        name === seat.name && el("span.you", t("you", "あなた")),
        away && el("span.state.away", t("not connected", "未接続")),
        // The dock has the clocks of the seat that is asked.
        !seat.isOver && name !== seat.update.decision?.seat && seatClocks(seat.update, name),
      );
      bar.querySelector(".values").before(notes);
    }
    for (const zone of board.querySelectorAll("div.zone")) this.#fitZone(zone);
    board.classList.toggle("roomy", seat.book.zoneKeys.length <= FEW_ZONES);
    return board;
  }

  /** A hand is sorted and has its cards' text, a long pile is folded, and an empty one may be left out. */
  #fitZone(node) {
    const { book, log } = this.screen.seat;
    const key = node.dataset.zone;
    const { faces, ordered } = book.zone(key);
    const { cards } = log.latest.table.zones[key];
    const nodes = new Map([...node.querySelectorAll("button.card")].map((each) => [each.dataset.key, each]));
    node.classList.toggle("spare", faces === "everyone" && node.matches(":not(.columns) > .empty"));
    if (book.drawing(key) !== "row") return;
    if (faces === "owner") {
      const kinds = [...book.cards.keys()];
      for (const { handle, kind } of ordered ? cards : cards.toSorted((one, other) => kinds.indexOf(one.kind) - kinds.indexOf(other.kind))) {
        const text = local(book.cards.get(kind)?.text);
        if (text) nodes.get(handle).append(el("span.text", text));
        node.querySelector(".cards").append(nodes.get(handle));
      }
    } else if (cards.length > LONG_PILE && !node.querySelector(".mark") && !this.unfolded.has(key)) {
      const unfold = () => this.screen.change(() => this.unfolded.add(key));
      for (const each of [...nodes.values()].slice(LONG_PILE - 1)) each.classList.add("folded");
      node.querySelector(".cards").append(button(".more", `+${cards.length - LONG_PILE + 1}`, unfold, { "data-key": `more ${key}` }));
    }
  }

  #isUsable(handle) {
    const { draft, choices } = this.screen;
    return draft ? draft.pickable.has(handle) : choices.some(({ card }) => card === handle);
  }

  #markCard(node, handle) {
    const { draft } = this.screen;
    const usable = this.#isUsable(handle);
    const { picks = [], slot } = draft?.part ?? {};
    const count = picks.filter((id) => id.split(PAIR).includes(handle)).length;
    const elsewhere = draft && (draft.choice.card === handle || draft.parts.some((part) => part !== draft.part && part.picks.includes(handle)));
    const picked = count > 0 || draft?.half === handle;
    const badge = slot?.ordered ? picks.indexOf(handle) + 1 : slot?.repeats ? `×${count}` : "✓";
    node.classList.toggle("usable", usable);
    node.classList.toggle("involved", Boolean(elsewhere));
    node.dataset.picked = picked ? (count ? badge : "…") : "";
    node.ariaPressed = draft && usable ? String(picked) : null;
    node.ariaDescription = !draft && usable ? t("has a move", "行動できます") : null;
    // While picking, Tab goes from candidate to candidate.
    node.tabIndex = draft && !usable ? -1 : 0;
  }

  /** The zone or seat on the board that a candidate names, if any. */
  #placeOf(id, { zoneSeat }) {
    const { book, name } = this.screen.seat;
    if (book.seats.includes(id)) return this.root.querySelector(`.player[data-seat=${id}]`);
    const key = [id, `${zoneSeat ?? name}.${id}`].find((each) => book.zoneKeys.includes(each));
    return key && book.drawing(key) === "stack" ? this.root.querySelector(`[data-zone="${CSS.escape(key)}"]`) : null;
  }

  /** Lays a button over each zone or seat that can be picked. */
  #markPlaces() {
    const { draft, seat } = this.screen;
    const focused = document.activeElement?.dataset.key;
    for (const old of this.root.querySelectorAll(".place-pick")) old.remove();
    const { slot, picks } = draft?.part ?? {};
    slot?.candidates.forEach((id, at) => {
      const picked = picks.includes(id);
      const node = el("button.place-pick.usable", {
        onclick: () => this.screen.pick(id),
        "aria-label": seat.say(slot.words.candidates[at]),
        "aria-pressed": String(picked),
        "data-picked": picked ? "✓" : "",
        "data-key": `place ${id}`,
      });
      this.#placeOf(id, slot)?.append(node);
      if (node.dataset.key === focused) node.focus({ preventScroll: true });
    });
  }
}

export const playerName = ({ match }, seat) => [seatBadge(seat), el("bdi", match.players?.[seat])];

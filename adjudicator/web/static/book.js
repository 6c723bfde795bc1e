// The rulebook that a match is pinned to: names for things, and where they lie.
import { local, t } from "./language.js";

/** A rulebook that release 1.0.0 pinned has no count. */
export const seatsOf = ({ seatCount = 2 }) => [..."abcdef"].slice(0, seatCount);

/** "a.hand" as ["a", "hand"], and "deck" as ["", "deck"]. */
export const splitKey = (key) => (key.includes(".") ? key.split(".") : ["", key]);

const instances = (specs, seats) =>
  [...specs.values()].flatMap(({ id, perSeat }) => (perSeat ? seats.map((seat) => `${seat}.${id}`) : [id]));

export class Book {
  /** `cardWording` is as GetMatch gives it. */
  constructor(rulebook, viewpoint, cardWording = {}) {
    for (const part of ["zones", "values", "marks", "moves", "rules", "cards"]) {
      this[part] = new Map((rulebook[part] ?? []).map((spec) => [spec.id, spec]));
    }
    this.terms = new Map(Object.entries(rulebook.terms ?? {}));
    this.cardWording = new Map(Object.entries(cardWording));
    this.title = rulebook.title;
    this.credit = rulebook.credit;
    this.board = rulebook.board ?? {};
    this.viewpoint = viewpoint;
    this.seats = seatsOf(rulebook);
    /** The seat at the bottom of the board. The others face it. */
    this.nearSeat = this.seats.includes(viewpoint) ? viewpoint : "a";
    this.zoneKeys = instances(this.zones, this.seats);
    this.valueKeys = instances(this.values, this.seats);
  }

  zone(key) {
    return this.zones.get(splitKey(key)[1]);
  }

  value(key) {
    return this.values.get(splitKey(key)[1]);
  }

  term(key) {
    return local(this.terms.get(key)) || key;
  }

  cardName(kind) {
    return local(this.cardWording.get(kind)?.name) || t("a card", "カード");
  }

  zoneName(key) {
    return key ? this.#owned(key, this.zone(key)) : t("nowhere", "消滅");
  }

  valueName(key) {
    return this.#owned(key, this.value(key));
  }

  #owned(key, { label }) {
    const [seat] = splitKey(key);
    return seat ? t(`${seat}'s ${local(label)}`, `${seat}の${local(label)}`) : local(label);
  }

  /** The table before the first fact, which no update brings. */
  emptyTable() {
    const zones = this.zoneKeys.map((key) => {
      const { faces, backs } = this.zone(key);
      const own = faces === "owner" && splitKey(key)[0] === this.viewpoint;
      const complete = this.viewpoint === "judge" || faces === "everyone" || backs || own;
      return [key, { size: 0, complete, cards: [] }];
    });
    return { zones: Object.fromEntries(zones), values: {} };
  }

  /** Rows of zone keys for a seat, or for the middle. Zones that the board leaves out come last. */
  rows(seat) {
    const rows = (this.board[seat ? "side" : "middle"] ?? []).map((row) => row.zones ?? []);
    const rest = [...this.zones.values()]
      .filter(({ id, perSeat }) => !perSeat === !seat && !rows.flat().includes(id))
      .map(({ id }) => id);
    const keys = [...rows, rest]
      .filter((row) => row.length)
      .map((row) => row.map((id) => (seat ? `${seat}.${id}` : id)));
    if (!seat || seat === this.nearSeat) return keys;
    return keys.reverse().map((row) => (this.board.turned ? row.reverse() : row));
  }

  drawing(key) {
    const { id, faces, backs } = this.zone(key);
    return this.board.draw?.[id] ?? (faces === "nobody" && !backs ? "count" : "row");
  }
}

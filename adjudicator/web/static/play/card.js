// A card's sheet: what it says, what it can do now, and the rule against what it can't.
import { splitKey } from "../book.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { showCard } from "../reference.js";
import { settle } from "../taps.js";
import { asSheet, button, drawRule, redraw } from "./parts.js";

export class CardSheet {
  moves = el("div.moves", { role: "group" });
  reasons = el("div.reasons", { role: "status" });

  constructor(screen, card) {
    Object.assign(this, { screen, card });
    const { log } = screen.seat;
    this.dialog = asSheet(showCard(log, card, log.latest.words.cards[card.handle]?.marks));
    this.dialog.append(this.reasons, this.moves);
    this.draw();
  }

  /** The sheet stays open while play goes on, and only its moves change. */
  draw() {
    const { screen, card } = this;
    const { seat, draft } = screen;
    const choices = screen.choices.filter((choice) => choice.card && choice.card === card.handle);
    const buttons = () => choices.map((choice) => button(".primary", seat.say(choice.brief), () => screen.choose(choice)));
    if (!redraw(this.moves, seat.decision?.id ?? 0, buttons)) return;
    settle(this.moves);
    const asked = (this.asked = Symbol());
    const refusals = draft && !choices.length ? this.#whyNotPicked(draft) : this.#whyNotPlayed(choices);
    const show = (found) => {
      if (asked !== this.asked) return;
      const distinct = [...new Map(found.map((each) => [each.message.en, each])).values()];
      redraw(this.reasons, distinct, () => distinct.map((refusal) => drawRefusal(seat, refusal)));
    };
    // Without a connection there is no reason to give, and the page says so already.
    refusals.then(show, () => show([]));
  }

  async #whyNotPicked(draft) {
    const { seat, table } = this.screen;
    const { slot, picks } = draft.part;
    const { handle } = this.card;
    if (!handle || !slot.name || draft.pickable.has(handle) || !slot.candidates.some((id) => table.cards.has(id))) return [];
    const tried = [handle, ...(draft.part.isDone && picks.length ? picks : slot.usual).slice(1)];
    return [await seat.check(draft.moveWith(tried, (part) => part.slot.usual))].filter(Boolean);
  }

  async #whyNotPlayed(choices) {
    const { seat, table } = this.screen;
    const { handle, owner, kind } = this.card;
    const zone = table.cards.get(handle)?.zone;
    if (!seat.isPlaying || !zone || !kind || (splitKey(zone)[0] || owner) !== seat.name) return [];
    const { book, update } = seat;
    const moves = [...book.moves.values()].filter(({ slots }) => slots?.[0] === "card");
    const playing = moves.filter(({ plays }) => plays);
    if (choices.some((choice) => book.moves.get(choice.kind).plays)) return [];
    // A card in a hand is there to be played. One on the table may have other moves.
    const inHand = book.zone(zone).faces === "owner";
    const wanted = choices.length || (inHand && playing.length) ? playing : [...playing, ...moves.filter(({ plays }) => !plays)];
    async function probe({ id, plays }) {
      const [refusal, withoutCard] = await Promise.all([[{ slot: "card", id: handle }], []].map((picks) => seat.check({ kind: id, picks })));
      return { refusal, plays, aboutCard: refusal?.message.en !== withoutCard?.message.en };
    }
    const found = (await Promise.all(wanted.map(probe))).filter(({ refusal }) => refusal);
    // Any move that the decision has no word on is refused by repeating the question.
    const isBlanket = ({ refusal }) => refusal.message.en.includes(update.decision?.prompt.en);
    const ranked = [
      found.filter((each) => each.plays && each.aboutCard).slice(0, 2),
      found.filter((each) => each.aboutCard),
      inHand ? found.filter((each) => !isBlanket(each)).slice(0, 1) : [],
      inHand && !choices.length ? found.slice(0, 1) : [],
    ];
    return ranked.find((each) => each.length)?.map(({ refusal }) => refusal) ?? [];
  }
}

export function drawRefusal(seat, { rule, message }) {
  // The server's own words for this one are about the ids of decisions.
  const stale = rule === "match.stale_decision";
  const words = stale ? t("Play had moved on, so your move was not made.", "状況が進んでいたため、その手は行われませんでした。") : seat.say(message);
  return el("div.refusal", el("p", el("b", words)), !stale && drawRule(seat.book, rule));
}

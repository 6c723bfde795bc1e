// Before play: taking the seat, with a deck or a choice of who goes first, and waiting for the others.
import { el } from "../dom.js";
import { micros, t } from "../language.js";
import { settle } from "../taps.js";
import { countdown } from "./clocks.js";
import { DeckForm } from "./deck.js";
import { button, redraw } from "./parts.js";
import { playerName } from "./table.js";

// In microseconds. A deadline that is further off would only alarm.
const NEAR = 3600e6;

export class Lobby {
  seats = el("section.panel");
  joining = el("section.panel", { role: "group" });
  root = el("div.sheet", this.seats, this.joining);

  constructor(seat) {
    this.seat = seat;
  }

  draw() {
    const { seat } = this;
    const { name, match } = seat;
    const mayJoin = Boolean(name) && !seat.hasJoined(name);
    const needsDeck = Boolean(seat.rulebook.deckSections) && !match.registered?.includes(name);
    const chooses = match.tournament?.chooser === name;
    // A tournament's match begins by itself, though not behind the player's back.
    if (mayJoin && match.tournament && !needsDeck && !chooses && !this.tried && !document.hidden) this.#join({});
    const busy = this.busy || seat.isSending("JoinMatch");
    redraw(this.seats, [seat.moment, seat.connected], () => this.#drawSeats());
    const drawn = redraw(this.joining, [mayJoin, !needsDeck && busy], () => {
      if (!mayJoin || (busy && !needsDeck)) return el("p.waiting", { role: "status" }, t("Play begins when everyone has joined.", "全員が着席すると対戦が始まります。"));
      if (needsDeck) return [el("h2", t("Choose your deck", "デッキを選ぶ")), this.#deckForm()];
      return chooses ? this.#drawChoice() : el("div.answers", button(".primary", t("Take my seat", "着席する"), () => this.#join({})));
    });
    if (drawn) settle(this.joining);
  }

  async #join(fields) {
    if (this.busy || this.seat.isSending("JoinMatch")) return;
    this.busy = this.tried = true;
    let reply = await this.seat.join(fields);
    // The time to choose is over.
    if (fields.first && this.seat.problem?.error?.code === "failed_precondition") reply = await this.seat.join({});
    // With a receipt, the step that says so is on its way.
    this.busy = Boolean(reply?.receipt);
    this.seat.changed();
    return reply?.problems;
  }

  #deckForm() {
    const { rulebook, edition, cardLimits } = this.seat.match;
    const label = () => t("Play with this deck", "このデッキで対戦する");
    this.form ??= new DeckForm({ rulebook: `${rulebook}@${edition}`, cardLimits }, label, (deck) => this.#join({ deck }));
    return this.form.draw();
  }

  #drawSeats() {
    const { seat } = this;
    const { since, idleLeft } = seat.update.clock ?? {};
    const stateOf = (name) => {
      if (seat.hasJoined(name)) return el("span.state.running", t("ready", "準備完了"));
      return el("span.state", name === seat.name || seat.connected?.includes(name) ? t("getting ready", "準備中") : t("not here yet", "未接続"));
    };
    const row = (name) => el("li", el("span", playerName(seat, name), " ", name === seat.name && el("span.you", t("you", "あなた"))), stateOf(name));
    return [
      el("ul.seats", seat.book.seats.map(row)),
      idleLeft < NEAR && el("p", countdown(t("Time to join", "着席の期限まで"), Number(since) + Number(idleLeft))),
    ];
  }

  #drawChoice() {
    const { name, book, match } = this.seat;
    const end = micros(match.createTime) + match.tournament.choiceSeconds * 1e6;
    const other = book.seats.find((each) => each !== name);
    return [
      el("h2", t("Who goes first?", "先攻を選んでください")),
      el("p", countdown(t("You go first unless you choose in", "選ばなければ先攻になります。残り"), end)),
      el(
        "div.answers",
        button(".primary", t("I go first", "自分が先攻"), () => this.#join({ first: name })),
        button(".primary", t("They go first", "相手が先攻"), () => this.#join({ first: other })),
      ),
    ];
  }
}

// What a player must not miss: a refusal, a judge's ruling, an open call, another's proposal.
import { el } from "../dom.js";
import { t } from "../language.js";
import { settle } from "../taps.js";
import { drawRefusal } from "./card.js";
import { button, errorWords, redraw } from "./parts.js";

export class Notices {
  proposal = el("div", { role: "group" });
  others = el("div");
  root = el("div.alerts", { role: "alert" }, this.others, this.proposal);
  /** The last step whose ruling or answer the player has put away. */
  read = 0;

  constructor(seat) {
    this.seat = seat;
  }

  draw() {
    const { seat } = this;
    const { proposal, calling = [] } = seat.update;
    const news = this.#news();
    redraw(this.others, [seat.problem, seat.badReceipts, calling, news.map(({ step }) => step), seat.isSending("CallJudge")], () => [
      seat.badReceipts.length > 0 && this.#drawBadReceipts(),
      seat.problem && this.#drawProblem(),
      news.length > 0 && this.#drawNews(news),
      this.#drawCalls(calling),
    ]);
    const sending = seat.isSending("AnswerProposal");
    if (redraw(this.proposal, [proposal, sending], () => proposal && this.#drawProposal(proposal, sending))) settle(this.proposal);
  }

  /** What judges did, and others answered, since the player's last move. */
  #news() {
    const { log, name } = this.seat;
    const moved = log.steps.findLastIndex(({ update }) => update.move && update.seat === name && !update.byOrder);
    const isNews = ({ act, proposalAnswer, seat }) => (act && !act.release) || (proposalAnswer && seat !== name);
    return log.steps.slice(Math.max(moved + 1, this.read)).map(({ update }) => update).filter(isNews);
  }

  #notice(style, content, putAway) {
    const close = () => {
      putAway();
      this.seat.changed();
    };
    return el(`div.notice${style}`, el("div", content), putAway && button("", "OK", close));
  }

  #drawProblem() {
    const { seat } = this;
    const { refusal, error } = seat.problem;
    return this.#notice(".bad", refusal ? drawRefusal(seat, refusal) : errorWords(error), () => (seat.problem = null));
  }

  #drawBadReceipts() {
    const { seat } = this;
    const steps = seat.badReceipts.join(", ");
    const words = t(
      `The server's receipt doesn't prove what you sent (step ${steps}). Save your receipts from the menu, and call a judge.`,
      `サーバーのレシートが、送った内容の証明になっていません(ステップ${steps})。メニューからレシートを保存し、ジャッジを呼んでください。`,
    );
    return this.#notice(".bad.bad-receipt", words, () => (seat.badReceipts = []));
  }

  #drawNews(news) {
    const lines = news.map(({ wording, act }) => [el("b", this.seat.say(wording.heading)), act && el("q", act.reason)]);
    return this.#notice("", lines.map((line) => el("div", line)), () => (this.read = news.at(-1).step));
  }

  #drawCalls(calling) {
    const { seat } = this;
    if (seat.isSending("CallJudge")) return this.#notice("", t("Calling a judge…", "ジャッジを呼んでいます…"));
    if (calling.includes(seat.name)) return this.#notice("", t("You have called a judge.", "ジャッジを呼びました。"));
    const seats = calling.join(", ");
    return seats && this.#notice("", t(`${seats} has called a judge.`, `${seats}がジャッジを呼んでいます。`));
  }

  #drawProposal({ id, seat: proposer, awaited = [] }, sending) {
    const { seat } = this;
    const answer = (style, label, accept) => button(style, label, () => seat.send("AnswerProposal", { proposalId: id, accept }), { disabled: sending });
    const asked = awaited.includes(seat.name);
    return el(
      "div.notice.proposal",
      el("div", el("b", seat.say(seat.update.wording.proposal))),
      asked && el("div.answers", answer("", t("Decline", "断る"), false), answer(".primary", t("Accept", "同意する"), true)),
      proposer === seat.name && answer("", t("Withdraw", "取り下げる"), false),
    );
  }
}

// All that a seat can do besides answering its decision.
import { el, field, refill } from "../dom.js";
import { local, t } from "../language.js";
import { drawDeck } from "./deck.js";
import { evidenceButtons } from "./ending.js";
import { askFirst, button, closeDialogs, openSheet } from "./parts.js";
import { playerName } from "./table.js";

const MAX_MESSAGE = 2000;

export function openMenu(screen) {
  const { seat } = screen;
  const { match, book, isPlaying, name } = seat;
  const running = isPlaying && seat.update.status === "STATUS_RUNNING";
  const mayPropose = (kind) => running && match.proposals?.includes(kind) && !seat.update.proposal && !seat.isSending("Propose");
  const hasMoved = seat.log.steps.some(({ update }) => update.move && update.seat === name && !update.byOrder);
  const item = (label, open, style = "") =>
    button(style, label, () => {
      closeDialogs();
      open(label, screen);
    });
  openSheet(
    t("Menu", "メニュー"),
    el(
      "div.moves",
      isPlaying && match.standingOrders && item(t("Stops and automatic moves", "ストップと自動の手"), openOrders),
      seat.rulebook.deckSections && (name || match.openDeckLists) && item(t("Deck lists", "デッキリスト"), openDecks),
      name && !seat.isSending("CallJudge") && item(t("Call a judge", "ジャッジを呼ぶ"), openCall),
      hasMoved && mayPropose("PROPOSAL_KIND_TAKE_BACK") && item(t("Ask to take my move back", "待ったを申し込む"), askTakeBack),
      mayPropose("PROPOSAL_KIND_DRAW") && item(t("Offer a draw", "引き分けを提案する"), offerDraw),
      isPlaying && item(t("Concede", "投了する"), concede, ".warning"),
    ),
    name && el("div.answers", evidenceButtons(seat, screen.isReleased)),
    el("p.dim", `${local(book.title)} · ${book.credit ?? ""}`),
  );
}

function concede(title, { seat }) {
  const question = t("You lose this match at once. That can't be taken back.", "この対戦はただちに負けになります。取り消すことはできません。");
  askFirst(title, question, t("Yes, concede", "はい、投了します"), () => seat.submit(0, { kind: "concede" }));
}

function offerDraw(title, { seat }) {
  const question = t("If all the others accept before the next move, the match ends in a draw.", "次の手までに他の全員が同意すると、引き分けで終了します。");
  askFirst(title, question, t("Offer it", "提案する"), () => seat.send("Propose", { kind: "PROPOSAL_KIND_DRAW" }));
}

function askTakeBack(title, { seat }) {
  const question = t(
    "If all the others accept, play goes back to before your last move, and unseen cards are shuffled again.",
    "他の全員が同意すると、あなたの直前の手の前まで戻り、誰も見ていないカードは切り直されます。",
  );
  askFirst(title, question, t("Ask", "申し込む"), () => seat.send("Propose", { kind: "PROPOSAL_KIND_TAKE_BACK" }));
}

function openCall(title, screen) {
  // Kept until the server has it, so that closing the sheet loses nothing.
  const message = el("textarea", { rows: 3, maxlength: MAX_MESSAGE, oninput: () => (screen.callMessage = message.value) }, screen.callMessage);
  async function send() {
    closeDialogs();
    if (await screen.seat.send("CallJudge", { message: message.value.toWellFormed() })) screen.callMessage = "";
  }
  const label = t("What is it about? Only judges read this.", "用件(ジャッジだけが読みます)");
  openSheet(title, field(label, message), el("div.answers", button(".primary", t("Call", "呼ぶ"), send)));
}

function openOrders(title, { seat }) {
  const { stops, forced } = seat.orders ?? {};
  const known = seat.rulebook.priority?.stops ?? [];
  const box = (checked) => el("input", { type: "checkbox", checked: Boolean(checked) });
  const boxes = known.map(({ id, isDefault }) => box(stops ? stops.ids?.includes(id) || (stops.defaults && isDefault) : isDefault));
  const [passing, forcing] = [box(stops), box(forced)];
  const list = el(
    "fieldset",
    { disabled: !stops },
    el("legend", t("Stop and ask me", "止まって確認する場面")),
    known.map(({ label }, at) => el("label.check", boxes[at], local(label))),
    button("", t("The usual stops", "標準のストップに戻す"), () => known.forEach(({ isDefault }, at) => (boxes[at].checked = Boolean(isDefault)))),
  );
  passing.addEventListener("change", () => (list.disabled = !passing.checked));
  function save() {
    closeDialogs();
    const ids = known.filter((_, at) => boxes[at].checked).map(({ id }) => id);
    seat.setOrders({ forced: forcing.checked, stops: passing.checked ? { ids } : undefined });
  }
  openSheet(
    title,
    known.length > 0 && [el("label.check", passing, el("b", t("Pass for me, except at my stops", "ストップ以外では自動でパスする"))), list],
    el("label.check", forcing, el("b", t("Make my only legal move for me", "合法手が1つだけなら自動で行う"))),
    el("p.dim", t("Such a move comes at once, so the others can tell that you had no choice.", "その手は即座に行われるため、他に手がなかったことが相手に伝わります。")),
    el("footer", button(".primary", t("Save", "保存"), save)),
  );
}

async function openDecks(title, { seat }) {
  const lists = el("div.deck-lists", t("Loading…", "読み込み中…"));
  openSheet(title, lists);
  const { decks = {} } = await seat.get({ includeDecks: true });
  const seats = Object.keys(decks).sort((one, other) => (other === seat.name) - (one === seat.name) || one.localeCompare(other));
  const drawn = seats.map((name) => [el("h3", playerName(seat, name)), drawDeck(seat.rulebook, seat.log.book, decks[name])]);
  refill(lists, seats.length ? drawn : t("There is no deck list to show yet.", "表示できるデッキリストはまだありません。"));
}

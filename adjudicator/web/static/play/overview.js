// A player's view of their tournament: the table, the results, the deck, the standings, the evidence.
import { Book } from "../book.js";
import { deliver } from "../connection.js";
import { el } from "../dom.js";
import { saveFile, saveStream } from "../files.js";
import { t } from "../language.js";
import { drawShares, drawStandingsHead, isClosed, penaltyName } from "../tournament/words.js";
import { roundClock } from "./clocks.js";
import { DeckForm, drawDeck } from "./deck.js";
import { saveReceipts } from "./ending.js";
import { askFirst, button, errorWords, openSheet, redraw, workButton } from "./parts.js";
import { Saved } from "./saved.js";

export const tableName = ({ round, table }) => t(`Round ${round}, table ${table}`, `${round}回戦 ${table}番卓`);

export class Overview {
  parts = Object.fromEntries(["now", "deck", "results", "standings", "evidence", "leaving"].map((name) => [name, el(`section.panel.${name}`)]));
  root = el("div.sheet.overview", Object.values(this.parts));

  constructor(screen) {
    Object.assign(this, { screen, player: screen.player });
  }

  draw() {
    const { view, overview, checkpoints } = this.player;
    const { now, deck, results, standings, evidence, leaving } = this.parts;
    if (!view) return redraw(now, 0, () => el("p.waiting", t("Loading…", "読み込み中…")));
    const { tournament, player, tables, matchId, maySetDeck } = view;
    const { match } = this.screen;
    // The table's own clock has its own pauses and extensions too.
    const own = match?.stage === "playing" && match.seat.matchId === matchId && match.seat.update.clock;
    const clock = own || overview?.roundClock;
    redraw(now, [tournament.status, tournament.round, tournament.nextStage, player, tables, matchId, clock, match?.isAsked, checkpoints.faults.length], () => this.#drawNow(view, clock));
    redraw(deck, [player.hasDeck, maySetDeck, this.changingDeck], () => tournament.hasDecks && this.#drawDeck(view));
    redraw(results, tables, () => tables && this.#drawResults(view));
    redraw(standings, [overview?.standings, tournament.round > 0], () => tournament.round > 0 && overview && this.#drawStandings(overview, player.id));
    redraw(evidence, [checkpoints.kept.length, checkpoints.faults.length, tournament.status], () => this.#drawEvidence(view));
    const mayDrop = !player.dropped && !isClosed(tournament);
    redraw(leaving, mayDrop, () => mayDrop && button(".warning", t("Drop from the tournament", "大会を棄権する"), () => this.#drop()));
  }

  #drawNow({ tournament, player, tables = [], matchId }, clock) {
    const table = tables.find((each) => each.round === tournament.round);
    const opponent = table?.names[1 - table.players.indexOf(player.id)];
    const { match } = this.screen;
    const time = roundClock({ clock });
    const label = match?.isAsked ? t("Your move: back to the match", "あなたの番です:対戦に戻る") : t("Back to the match", "対戦に戻る");
    return [
      this.player.checkpoints.faults.length > 0 && el("p.error", t("A checkpoint failed its check. See Evidence below.", "検査に通らないチェックポイントがあります。下の「証拠」を見てください。")),
      el("p.dim", el("bdi", player.name)),
      table && !isClosed(tournament) && el("div.prompt", el("h2", opponent ? tableName(table) : t(`Round ${table.round}: a bye`, `${table.round}回戦:不戦勝`)), time),
      opponent && !isClosed(tournament) && el("p.opponent", t("against ", "対戦相手:"), el("bdi", opponent)),
      matchId ? el("div.answers", button(".primary", label, () => this.screen.openMatch(matchId))) : el("p.waiting", { role: "status" }, this.#stateWords(tournament, player, table)),
      player.penalties?.map(({ kind, reason }) => el("div.notice", el("div", el("b", penaltyName(kind)), el("q", reason)))),
    ];
  }

  #stateWords(tournament, player, table) {
    if (player.disqualified) return t("You have been disqualified.", "失格となりました。");
    if (isClosed(tournament)) return t("The tournament is over.", "大会は終了しました。");
    if (player.dropped) return t("You have dropped, and are paired no more.", "棄権しました。以降の組み合わせには入りません。");
    if (table?.needsJudge) return t("Your table is waiting for a judge.", "この卓はジャッジの裁定を待っています。");
    if (tournament.hasDecks && !player.hasDeck) return t("You are entered. Bring a deck before round 1 is paired.", "エントリー済みです。1回戦の組み合わせまでにデッキを登録してください。");
    const isOut = tournament.round > tournament.swissRounds && (!table || (table.score?.finished && table.score.winner !== player.id));
    if (tournament.round && (!tournament.nextStage || isOut)) return t("You have played all your rounds.", "あなたの対戦はすべて終わりました。");
    return t("Keep this page open. Your next match will open by itself.", "このページを開いたままお待ちください。次の対戦は自動で表示されます。");
  }

  #drawDeck({ tournament: { format }, player, maySetDeck }) {
    const change = (changing) => {
      this.changingDeck = changing;
      this.screen.changed();
    };
    const bring = async (deck) => {
      const problems = await this.player.setDeck(deck);
      if (!problems) change(false);
      return problems;
    };
    const { rulebook, cardLimits } = format;
    const editing = maySetDeck && (this.changingDeck || !player.hasDeck);
    if (editing) this.form ??= new DeckForm({ rulebook, cardLimits }, () => t("Register this deck", "このデッキを登録する"), bring);
    return [
      el("h2", t("Your deck", "あなたのデッキ")),
      player.hasDeck && !editing && el("p.good", t("✓ Your deck is registered.", "✓ デッキは登録済みです。")),
      editing && this.form.draw(),
      player.hasDeck &&
        el(
          "div.answers",
          !editing && workButton(t("See it", "見る"), () => this.#showDeck(rulebook)),
          maySetDeck && button("", editing ? t("Keep my registered deck", "登録済みのデッキのままにする") : t("Change it", "変更する"), () => change(!editing)),
        ),
    ];
  }

  async #showDeck(name) {
    const [list, { rulebook }] = await Promise.all([this.player.deck(), deliver("RulebooksService/GetRulebook", { rulebook: name })]);
    const { deck } = await deliver("RulebooksService/CheckDeck", { rulebook: name, deck: list });
    const names = rulebook.cards.map((card) => [card.id, { name: { en: card.english, ja: card.name } }]);
    const book = new Book(rulebook, "spectator", Object.fromEntries(names));
    openSheet(t("Your deck", "あなたのデッキ"), el("div.deck-lists", drawDeck(rulebook, book, deck)));
  }

  #drawResults({ tables, player }) {
    const row = ({ round, players, names, score = {}, matches = [] }) => {
      const own = players.indexOf(player.id);
      const wins = (at) => score.wins?.[at] ?? 0;
      const [style, result] = !score.finished
        ? ["", t("in play", "対戦中")]
        : { [player.id]: [".running", t("won", "勝ち")], draw: ["", t("drawn", "引き分け")] }[score.winner] ?? [".lost", t("lost", "負け")];
      const open = ({ id }, at) => button(".chip", t(`Match ${at + 1}`, `${at + 1}本目`), () => this.screen.openMatch(id), { "data-key": id });
      return el(
        "li",
        el("span", el("b", t(`Round ${round}`, `${round}回戦`)), " ", el("bdi", names[1 - own] ?? t("bye", "不戦勝"))),
        el(`span.state${style}`, `${result} ${[wins(own), wins(1 - own), ...(score.draws ? [score.draws] : [])].join("–")}`),
        matches.length > 0 && el("div.chips", matches.map(open)),
      );
    };
    return [el("h2", t("Your results", "あなたの成績")), el("ul.seats", tables.map(row))];
  }

  #drawStandings({ standings = [] }, own) {
    const row = ({ rank, player, name, points = 0, dropped, ...line }) =>
      el(
        "tr",
        { "aria-current": player === own && "true" },
        el("td", rank),
        el("th", { scope: "row" }, el("bdi", name), dropped && el("span.dim", t(" (dropped)", "(棄権)"))),
        el("td", el("b", points)),
        drawShares(line, "td.dim"),
      );
    const { rank } = standings.find(({ player }) => player === own) ?? {};
    return [
      el("div.prompt", el("h2", t("Standings", "順位")), rank && el("span.state", t(`You: ${rank} of ${standings.length}`, `${standings.length}人中${rank}位`))),
      el("table", drawStandingsHead(["#", t("Rank", "順位")]), el("tbody", standings.map(row))),
    ];
  }

  #drawEvidence({ tournament: { id, status }, player, tables = [] }) {
    const { checkpoints } = this.player;
    const { kept, faults, ability, latest } = checkpoints;
    const count = kept.length;
    const checked = {
      all: t(`✓ Checkpoints checked and kept: ${count}`, `✓ 検査して保存したチェックポイント:${count}件`),
      proofs: t(
        `Checkpoints kept: ${count}. Their proofs are checked, but this browser can't check their signatures.`,
        `保存したチェックポイント:${count}件。証明は検査しましたが、このブラウザでは署名を検査できません。`,
      ),
      nothing: t(
        `Checkpoints kept: ${count}. They are not checked, because a browser can do that only on a page that came over HTTPS.`,
        `保存したチェックポイント:${count}件。HTTPSでないページではブラウザが検査できないため、検査していません。`,
      ),
    }[ability];
    const save = ({ size, note }, at) => saveFile(`${id}-${String(size).padStart(6, "0")}${at === undefined ? "" : `-${at}`}.checkpoint`, [note]);
    const seats = tables.flatMap(({ matches = [] }) => matches).map((match) => new Saved(`receipts ${match.id} ${"ab"[match.players.indexOf(player.id)]}`));
    const progress = (say) => ({ matchesDone = 0, matches = 0 }) => say(`${matchesDone} / ${matches}`);
    const archive = (say) => saveStream(`${id}.zip`, "TournamentsService/ExportTournament", {}, progress(say));
    const released = status === "TOURNAMENT_STATUS_RELEASED";
    const listAll = () => {
      const one = (each, at) => button(each.fault ? ".warning" : "", t(`After entry ${each.size}`, `エントリー${each.size}の時点`) + (each.fault ? ` · ${faultWords(each.fault)}` : ""), () => save(each, at));
      const whole = () => saveFile(`${id}.proofs.jsonl`, kept.map(({ proof }) => `${JSON.stringify(proof)}\n`));
      openSheet(t("All checkpoints", "すべてのチェックポイント"), el("div.moves", button(".primary", t("All, with their proofs", "証明と一緒にすべて保存"), whole), kept.map(one).reverse()));
    };
    return [
      el("h2", t("Evidence", "証拠")),
      el("p.dim", t("A checkpoint is the server's signed word on the tournament so far. With yours, anyone can show that the record was changed.", "チェックポイントは、その時点までの大会記録に対するサーバーの署名です。これがあれば、記録の改変を誰でも示せます。")),
      faults.length > 0
        ? el("p.error", faultWords(faults[0].fault), t(". Save all the checkpoints, and show them to a judge.", "。すべてのチェックポイントを保存して、ジャッジに見せてください。"))
        : el(ability === "all" ? "p.good" : "p", checked),
      el(
        "div.moves",
        released && workButton(t("Save the archive", "アーカイブを保存"), archive, { class: "primary" }),
        latest && button("", t("Save the latest checkpoint", "最新のチェックポイントを保存"), () => save(latest)),
        button("", t("All checkpoints", "すべてのチェックポイント"), listAll),
        seats.length > 0 && workButton(t("Save receipts", "レシートを保存"), () => saveReceipts(id, seats)),
      ),
      !released && el("p.dim", t("The archive of all matches appears here once the organiser releases it.", "全対戦のアーカイブは、主催者が公開するとここに表示されます。")),
    ];
  }

  #drop() {
    const title = t("Drop from the tournament", "大会を棄権する");
    const question = t("You will not be paired again, and can't come back. A series that you are playing goes on.", "以降の組み合わせから外れ、復帰はできません。対戦中のマッチはそのまま続きます。");
    const drop = () => this.player.drop().catch((error) => openSheet(title, el("p.error", errorWords(error))));
    askFirst(title, question, t("Yes, drop", "はい、棄権します"), drop);
  }
}

const faultWords = (fault) =>
  ({
    unsigned: t("A checkpoint is not signed with the server's key", "サーバーの鍵で署名されていないチェックポイントがあります"),
    rewritten: t("The record no longer continues an earlier checkpoint", "大会記録が以前のチェックポイントと食い違っています"),
    "left out": t("An entry is not in the checkpoint that came with it", "チェックポイントに含まれていないエントリーがあります"),
  })[fault];

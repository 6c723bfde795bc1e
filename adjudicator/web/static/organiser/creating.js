// The form that creates a tournament, and fixes its format.
import { call } from "../api.js";
import { openForm } from "../console/forms.js";
import { choice, el, field, refill } from "../dom.js";
import { local, t } from "../language.js";
import { hint, numberInput } from "./parts.js";
import { tournamentLink } from "./tournament.js";

const linesOf = ({ value }) => value.split("\n").map((line) => line.trim()).filter(Boolean);

/** "Name: 2" as ["Name", 2]. A card with no number is limited to one copy. */
function readLimit(line) {
  const [, name = line, copies = 1] = line.normalize("NFKC").match(/^(.*?)\s*[:\t]\s*(\d{1,4})$/) ?? [];
  return [name, Number(copies)];
}

export function optionWords({ number, word, flag }, { terms = {} }) {
  // Any game's option `first` takes this word, so no rulebook has a term for it.
  if (word === "lot") return t("By lot", "抽選");
  if (word) return local(terms[word]) || word;
  return String(number ?? (flag ? t("Yes", "はい") : t("No", "いいえ")));
}

/** The control for one of a game's options, and a function that reads it as a Value. */
function optionControl({ defaultValue, minimum = null, maximum, choices }, rulebook) {
  if ("number" in defaultValue) {
    const input = numberInput({ value: defaultValue.number, min: minimum, max: maximum, required: true });
    return [input, () => ({ number: input.valueAsNumber })];
  }
  const values = choices?.map((word) => ({ word })) ?? [{ flag: false }, { flag: true }];
  const select = choice(values.map((value) => [JSON.stringify(value), optionWords(value, rulebook)]));
  select.value = JSON.stringify(defaultValue);
  return [select, () => JSON.parse(select.value)];
}

/** The fields that depend on the game. */
function gameFields(rulebook) {
  const [banned, limited] = [0, 1].map(() => el("textarea", { rows: 3, spellcheck: "false" }));
  const openLists = el("input", { type: "checkbox" });
  const decision = numberInput({ value: rulebook.decisionSeconds ?? 0, required: true });
  const bank = numberInput({ value: 0, required: true });
  const options = (rulebook.options ?? []).map((option) => [option, ...optionControl(option, rulebook)]);
  const fields = [
    rulebook.deckSections && [
      el("div.pair", field(t("Banned cards", "禁止カード"), banned), field(t("Limited cards", "制限カード"), limited)),
      hint(t("Write one card a line. A limited card is allowed once, or as often as you say: “Name: 2”.", "1行に1枚ずつ書きます。制限カードは1枚までです。「カード名:2」のように枚数も指定できます。")),
      el("label", openLists, t("Open deck lists", "デッキリストを公開する")),
    ],
    el(
      "details",
      el("summary", t("Clocks and the game's options", "持ち時間とゲームの設定")),
      el(
        "div.pair",
        field(t("Seconds a decision (0: no limit)", "1手の秒数(0は無制限)"), decision),
        field(t("Seconds in each player's bank", "各選手の持ち時間(秒)"), bank),
        options.map(([{ label }, control]) => field(local(label), control)),
      ),
    ),
  ];
  const read = () => ({
    rulebook: `${rulebook.id}@${rulebook.edition}`,
    options: Object.fromEntries(options.map(([{ id }, , value]) => [id, value()])),
    cardLimits: { banned: linesOf(banned), limited: Object.fromEntries(linesOf(limited).map(readLimit)) },
    openDeckLists: openLists.checked,
    clocks: { decisionSeconds: decision.valueAsNumber, bankSeconds: bank.valueAsNumber || undefined },
  });
  return { fields, read };
}

export function openCreation(games) {
  const editionsOf = ({ id, title, editions }) => editions.map((edition) => [`${id}@${edition}`, editions.length > 1 ? `${local(title)} (${edition})` : local(title)]);
  const offered = games.filter(({ fewestSeats }) => fewestSeats <= 2).flatMap(editionsOf);
  const name = el("input", { required: true, maxlength: 128 });
  const game = choice([["", ""], ...offered], { required: true, onchange: changeGame });
  const bestOf = choice([1, 3, 5].map((most) => [most, t(`Best of ${most}`, `${most}本勝負`)]));
  const rounds = numberInput({ min: 1, max: 20, placeholder: t("By the turnout", "人数に応じて") });
  const top = numberInput({ min: 2, max: 64, placeholder: t("No cut", "なし") });
  const time = numberInput({ min: 1, max: 1440, value: 50, placeholder: t("No limit", "無制限") });
  const ofGame = el("div.fields");
  let chosen;

  function changeGame() {
    refill(ofGame);
    const fetching = (chosen = call("RulebooksService/GetRulebook", { rulebook: game.value }).then(({ rulebook }) => gameFields(rulebook)));
    const show = (content) => chosen === fetching && refill(ofGame, content);
    fetching.then(({ fields }) => show(fields), (error) => show(game.value && el("p.error", error.message)));
  }

  async function request() {
    const format = (await chosen.catch(() => (changeGame(), chosen))).read();
    format.clocks.roundSeconds = time.valueAsNumber * 60 || undefined;
    return { name: name.value, format: { ...format, bestOf: Number(bestOf.value), rounds: Number(rounds.value), top: Number(top.value) } };
  }

  openForm(t("New tournament", "大会を作成"), {
    fields: [
      field(t("Name", "大会名"), name),
      field(t("Game", "ゲーム"), game),
      el(
        "div.pair",
        field(t("Series", "対戦形式"), bestOf),
        field(t("Minutes a round", "制限時間(分)"), time),
        field(t("Swiss rounds", "予選ラウンド数"), rounds),
        field(t("Players in the cut", "決勝進出人数"), top),
      ),
      ofGame,
      hint(t("The format can't be changed afterwards.", "作成後にフォーマットは変更できません。")),
    ],
    method: "TournamentsService/CreateTournament",
    request,
    goOn: ({ tournament }) => (location.hash = tournamentLink(tournament.id, { tab: "players" })),
  });
}

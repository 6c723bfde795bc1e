// Entering players, singly or from a roster, and giving them decks.
import { call } from "../api.js";
import { choice, el, field, refill } from "../dom.js";
import { t } from "../language.js";
import { drawProblems, hint, problemWords, readFiles } from "./parts.js";
import { tournamentLink } from "./tournament.js";

// They stand above the button, which must stay in view.
const MOST_PROBLEMS = 3;

/** By tournament, `{added, known, faulty}`. It is kept while a match is open, for the way back. */
export const lastImport = new Map();

/** A deck as text, as a file or by a shipped deck's name. `read()` gives the DeckList, if any. */
function deckFields({ info }, text = "") {
  if (!info.hasDecks) return { fields: null, read: async () => undefined };
  const file = el("input", { type: "file", onchange: () => (list.value = "") });
  const list = el("textarea", { rows: 6, wrap: "off", spellcheck: "false", autocapitalize: "off", oninput: () => (file.value = "") }, text);
  const shipped = el("div.fields");
  const offer = ({ decks = [] }) => {
    const onchange = ({ target }) => ([list.value, file.value] = [decks[target.value]?.text ?? "", ""]);
    refill(shipped, decks.length > 0 && field(t("Or a deck that comes with the game", "またはゲーム付属のデッキ"), choice([["", ""], ...decks.map(({ name }, at) => [at, name])], { onchange })));
  };
  // Without these, the other two ways still work.
  call("RulebooksService/ListShippedDecks", { rulebook: info.format.rulebook }).then(offer, () => {});
  async function read() {
    if (file.files.length) return { data: (await readFiles([...file.files]))[0] };
    return list.value.trim() ? { text: list.value } : undefined;
  }
  return { fields: [field(t("Deck list", "デッキリスト"), list), field(t("Or its file", "またはファイル"), file), shipped], read };
}

function checkProblems({ problems, rows }) {
  const found = problems ?? rows?.[0].problems;
  if (found) throw new Error(found.slice(0, MOST_PROBLEMS).map(problemWords).join(" "));
}

function playerFields(tournament, { name, memberId, deck } = {}) {
  const inputs = [name, memberId].map((value, at) => el("input", { value, required: !at, maxlength: 128, autocomplete: "off" }));
  const list = deckFields(tournament, deck?.text);
  return {
    fields: [el("div.pair", field(t("Name", "名前"), inputs[0]), field(t("Member id (optional)", "会員番号(任意)"), inputs[1])), list.fields],
    read: async () => ({ name: inputs[0].value, memberId: inputs[1].value, deck: await list.read() }),
  };
}

export function openRegistration(tournament) {
  const { fields, read } = playerFields(tournament);
  const later = tournament.info.hasDecks && hint(t("A player can also bring a deck later, on their own page.", "デッキは後から選手自身のページでも登録できます。"));
  tournament.openForm(t("Register a player", "選手を登録"), { fields: [fields, later], method: "RegisterPlayer", request: read, check: checkProblems });
}

export function openMending(tournament, { row, known, problems, asRead }) {
  const { fields, read } = playerFields(tournament, asRead);
  tournament.openForm(t(`Mend row ${row}`, `${row}行目を修正`), {
    fields: [el("div.caution", drawProblems(problems)), fields],
    // An import would take a namesake for the player who has entered, and change that player's deck.
    method: known ? "ImportRoster" : "RegisterPlayer",
    request: async () => (known ? { rows: [{ row, ...(await read()) }], idempotencyKey: undefined } : read()),
    check: checkProblems,
    done: () => {
      const imported = lastImport.get(tournament.id);
      imported.faulty = imported.faulty.filter((each) => each.row !== row);
      imported[known ? "known" : "added"]++;
      tournament.changed();
    },
  });
}

export function openDeck(tournament, { id, name }) {
  const { fields, read } = deckFields(tournament);
  const request = async () => ({ player: id, deck: (await read()) ?? { text: "" } });
  tournament.openForm(`${t("Deck", "デッキ")} · ${name}`, { fields, method: "SetDeck", request, check: checkProblems });
}

export function openImport(tournament) {
  const roster = el("input", { type: "file", required: true });
  const decks = el("input", { type: "file", multiple: true });
  async function request() {
    const [file, ...lists] = await readFiles([...roster.files, ...decks.files]);
    const deckFiles = Object.fromEntries([...decks.files].map(({ name }, at) => [name.normalize(), lists[at]]));
    // A second import doubles nobody, so it has no key.
    return { file, deckFiles, idempotencyKey: undefined };
  }
  function done({ rows }) {
    const [faulty, entered] = [rows.filter(({ problems }) => problems), rows.filter(({ player }) => player)];
    const known = entered.filter((row) => row.known).length;
    lastImport.set(tournament.id, { added: entered.length - known, known, faulty });
    tournament.changed();
  }
  tournament.openForm(t("Import a roster", "名簿を読み込む"), {
    fields: [
      field(t("Roster (CSV)", "名簿(CSV)"), roster),
      hint(t("It needs a column headed Name, and may have Member ID and Deck. You can mend faulty rows afterwards, and a second import doubles nobody.", "「名前」の列が必要です。「会員番号」「デッキ」の列も読み込みます。問題のある行は後で修正でき、再度読み込んでも重複しません。")),
      tournament.info.hasDecks && field(t("Deck files that the roster names (optional)", "名簿に書かれたデッキのファイル(任意)"), decks),
    ],
    method: "ImportRoster",
    request,
    goOn: () => (location.hash = tournamentLink(tournament.id, { tab: "players" })),
    done,
  });
}
